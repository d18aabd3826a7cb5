//! Records as files, which outlast a crash, a full disk and a second window.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use nonogram_core::save::{Slot, Store, StoreError};

use super::{EXTENSION, FIRST_WINDOW, Memory, copy_out, file_name, prefix_of};
use crate::output::write_atomically;

/// More than any record. No more of a file is read, which is enough to show that it is too long.
const MAX_FILE_BYTES: u64 = 400_000;

/// A window's number, which is its own for as long as it holds the lock.
struct Claim {
    window: u32,
    _lock: File,
}

pub struct Folder {
    root: PathBuf,
    /// None while the folder cannot be written to.
    claim: Option<Claim>,
    /// Records that the disk has not taken yet.
    unwritten: BTreeMap<Slot, Vec<u8>>,
    /// Files that are to be set aside, and must not be replaced until they have been.
    in_the_way: BTreeSet<Slot>,
}

impl Folder {
    /// Never fails: a folder that cannot be used shows at the first save.
    pub fn open(root: PathBuf) -> Self {
        let claim = claim(&root).ok();
        Self { root, claim, unwritten: BTreeMap::new(), in_the_way: BTreeSet::new() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn window(&self) -> u32 {
        self.claim.as_ref().map_or(FIRST_WINDOW, |claim| claim.window)
    }

    pub fn snapshot(&self) -> Memory {
        let window = self.window();
        let names = BTreeSet::from([FIRST_WINDOW, window].map(prefix_of)).into_iter().flat_map(|prefix| {
            let entries = fs::read_dir(self.root.join(&prefix)).into_iter().flatten().flatten();
            entries.filter_map(move |entry| Some(format!("{prefix}{}", entry.file_name().to_str()?)))
        });
        let files = names
            .filter(|name| name.ends_with(EXTENSION) && !name.contains(char::is_whitespace))
            .filter_map(|name| read(&self.root.join(&name)).ok().flatten().map(|bytes| (name, bytes)));
        Memory { window, files: files.collect() }
    }

    /// Does all that the disk still owes, and gives the first failure.
    pub fn catch_up(&mut self) -> io::Result<()> {
        let owed: BTreeSet<_> = self.unwritten.keys().chain(&self.in_the_way).copied().collect();
        let outcomes: Vec<_> = owed.into_iter().map(|slot| self.settle(slot)).collect();
        outcomes.into_iter().collect()
    }

    fn settle(&mut self, slot: Slot) -> io::Result<()> {
        if self.claim.is_none() {
            self.claim = Some(claim(&self.root)?);
        }
        let path = self.path(slot);
        if self.in_the_way.contains(&slot) {
            move_aside(&path)?;
            self.in_the_way.remove(&slot);
        }
        if let Some(bytes) = self.unwritten.get(&slot) {
            // The folder may have been deleted during play.
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            write_atomically(&path, bytes)?;
            self.unwritten.remove(&slot);
        }
        Ok(())
    }

    fn path(&self, slot: Slot) -> PathBuf {
        self.root.join(file_name(slot, self.window()))
    }
}

impl Store for Folder {
    fn load(&mut self, slot: Slot, buffer: &mut [u8]) -> Result<Option<usize>, StoreError> {
        if self.unwritten.contains_key(&slot) || self.in_the_way.contains(&slot) {
            return copy_out(self.unwritten.get(&slot).map(Vec::as_slice), buffer);
        }
        let record = read(&self.path(slot)).map_err(|_| StoreError::Failed)?;
        copy_out(record.as_deref(), buffer)
    }

    fn save(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), StoreError> {
        self.unwritten.insert(slot, bytes.into());
        self.settle(slot).map_err(store_error)?;
        // The failures of other slots were reported when they were saved.
        let _ = self.catch_up();
        Ok(())
    }

    fn set_aside(&mut self, slot: Slot) -> Result<(), StoreError> {
        self.unwritten.remove(&slot);
        self.in_the_way.insert(slot);
        self.settle(slot).map_err(store_error)
    }
}

fn store_error(error: io::Error) -> StoreError {
    use ErrorKind::*;
    match error.kind() {
        StorageFull | QuotaExceeded | FileTooLarge => StoreError::Full,
        // The last two are a file where the folder should be.
        PermissionDenied | ReadOnlyFilesystem | NotADirectory | AlreadyExists => StoreError::ReadOnly,
        _ => StoreError::Failed,
    }
}

/// Takes the lowest number that no running window has. The system frees a lock however its holder ends.
fn claim(root: &Path) -> io::Result<Claim> {
    let mut window = FIRST_WINDOW;
    loop {
        let folder = root.join(prefix_of(window));
        fs::create_dir_all(&folder)?;
        let path = folder.join("lock");
        let lock = File::options().write(true).create(true).truncate(false).open(&path);
        // One that cannot be written to can still be locked.
        let lock = lock.or_else(|error| File::open(&path).map_err(|_| error))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => window += 1,
            // On a file system with no locks, saving unguarded is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(Claim { window, _lock: lock }),
        }
    }
}

pub(super) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        file => file?,
    };
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Renames `NAME.sav` to the first `NAME.sav.aside-N` that is free.
fn move_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..u32::MAX).map(|number| path.with_added_extension(format!("aside-{number}")));
    let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::StorageFull)?;
    match fs::rename(path, free) {
        // Another window got there first.
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
