//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::seed::fresh_seed;

/// Whatever fails, and whenever, `path` holds either what it did or all of `bytes`.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    // A link stays a link, and its target changes.
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    swap_in(&target, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn swap_in(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // A pipe or a device must not be renamed over, and a folder gives its own error.
        Some(old) if !old.is_file() => return fs::write(path, bytes),
        Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let draft = path.with_file_name(format!(".nonogram-{:016x}.tmp", fresh_seed()));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    if let Some(old) = old {
        // Not every file system has permissions.
        let _ = file.set_permissions(old.permissions());
    }
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
