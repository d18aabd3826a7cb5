//! A [`Store`] on NOR flash: a sequential-storage map with one item for each record.
//!
//! An item's key is `generation << 12 | slot`, and a slot's record is that of its highest
//! generation. An empty item is an empty slot. So setting a record aside is one small write, of an
//! empty item in the next generation.

#[cfg(test)]
mod forged_tests;
mod key;
mod pages;
#[cfg(test)]
mod released_tests;
#[cfg(test)]
mod tests;

use core::ops::Range;

use embassy_futures::block_on;
use embedded_storage::nor_flash::NorFlash;
use sequential_storage::Error;
use sequential_storage::cache::key_pointers::ArrayKeyPointers;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage, SerializationError, Value};

use super::{Aligned, Slot, Store, StoreError};
use crate::capacity::Storage;
use key::Key;
use pages::Pages;

/// The longest item, with its key. It is part of the format: every lookup reads past other items.
const ITEM_BYTES: usize = 2176;
const RECORD_BYTES: usize = ITEM_BYTES - size_of::<u16>();
const GENERATION: u16 = 1 << 12;
const CACHED_KEYS: usize = 16;
const LISTED_KEYS: usize = 48;

const _: () = assert!(super::game::longest::<crate::Small>() <= RECORD_BYTES, "a game must fit an item");
const _: () =
    assert!(size_of::<<crate::Small as Storage>::SaveBuffer>() >= ITEM_BYTES, "games lend their buffer");

type Map<F> = MapStorage<Key, Pages<F>, Cache<Uncached, Uncached, ArrayKeyPointers<Key, CACHED_KEYS>, Key>>;

/// A [`Store`] on any NOR flash, which spreads the wear and survives a power cut at any moment.
///
/// It holds any record of a [`Small`](crate::Small) game. A record of more than 2,174 bytes is
/// refused as [`StoreError::Full`]. A call takes a buffer of that size on the stack, unless it is
/// handed one of 2,176 bytes or more that is aligned to 4.
pub struct FlashStore<F: NorFlash> {
    /// False after a failure, which may have left a page half erased.
    is_mounted: bool,
    /// Looking for a key that is not there reads the whole flash, so those that are there are
    /// listed. A full list may lack some.
    keys: heapless::Vec<u16, LISTED_KEYS>,
    /// `None` if the range is too small.
    map: Option<Map<F>>,
}

impl<F: NorFlash> FlashStore<F> {
    /// A store in the whole erase blocks of `range`, **erasing whatever else they hold**. It needs
    /// two pages of at least 4 KiB; with fewer, every save is [`StoreError::Full`].
    ///
    /// This finds every record, so that later calls are quick. It may take seconds, so call it
    /// before starting a watchdog.
    pub fn new(flash: F, range: Range<u32>) -> Self {
        let pages = Pages::new(flash, range);
        let cache = Cache::new(Uncached, Uncached, ArrayKeyPointers::new());
        let map = MapConfig::try_new(0..pages.inner_len()).ok().map(|config| Map::new(pages, config, cache));
        let mut store = Self { map, keys: heapless::Vec::new(), is_mounted: false };
        // If this fails, the first call tries again and reports it.
        _ = store.load(Slot::SETTINGS, &mut []);
        store
    }

    fn mount(&mut self, work: &mut [u8]) -> Result<(), StoreError> {
        let Some(map) = self.map.as_mut().filter(|_| !self.is_mounted) else { return Ok(()) };
        map.flash().mend().map_err(|_| StoreError::Failed)?;
        self.keys.clear();
        list_all(map, work, &mut self.keys)?;
        // Fetching a record leaves its address in the cache.
        for index in 0..self.keys.len().min(CACHED_KEYS) {
            self.fetch(work, self.keys[index])?;
        }
        self.is_mounted = true;
        Ok(())
    }

    /// The key of the slot's highest generation.
    fn key(&mut self, work: &mut [u8], slot: Slot) -> Result<u16, StoreError> {
        self.mount(work)?;
        let mut key = slot.number();
        while let Some(next) = key.checked_add(GENERATION)
            && self.fetch(work, next)?.is_some()
        {
            key = next;
        }
        Ok(key)
    }

    /// The whole item, which starts with its key.
    fn fetch<'a>(&mut self, work: &'a mut [u8], key: u16) -> Result<Option<&'a [u8]>, StoreError> {
        match &mut self.map {
            Some(map) if self.keys.is_full() || is_listed(&self.keys, key) => {
                block_on(map.fetch_item(work, &Key(key))).map_err(cause)
            }
            _ => Ok(None),
        }
    }

    /// Stores a record in the slot's generation, or with `step` in the next one if there is one.
    fn put(&mut self, slot: Slot, step: u16, buffer: &mut [u8], record: Record) -> Result<(), StoreError> {
        with_work(buffer, &mut |work| {
            let key = self.key(work, slot)?;
            let key = key.checked_add(step).unwrap_or(key);
            let result = store(self.map.as_mut().ok_or(StoreError::Full)?, work, key, &record);
            list(&mut self.keys, key);
            self.is_mounted = result != Err(StoreError::Failed);
            result
        })
    }

    /// Leaves the slot's record at the start of `work`, and returns its length.
    fn get(&mut self, work: &mut [u8], slot: Slot) -> Result<usize, StoreError> {
        let key = self.key(work, slot)?;
        let len = self.fetch(work, key)?.map_or(0, <[u8]>::len).saturating_sub(size_of_val(&key));
        (0..len).for_each(|index| work[index] = work[index + size_of_val(&key)]);
        Ok(len)
    }

    fn get_into_short(&mut self, buffer: &mut [u8], slot: Slot) -> Result<usize, StoreError> {
        let work = &mut Aligned([0; ITEM_BYTES]).0;
        let len = self.get(work, slot)?;
        buffer.get_mut(..len).ok_or(StoreError::Damaged)?.copy_from_slice(&work[..len]);
        Ok(len)
    }
}

impl<F: NorFlash> Store for FlashStore<F> {
    fn load(&mut self, slot: Slot, buffer: &mut [u8]) -> Result<Option<usize>, StoreError> {
        let len = match as_work(buffer) {
            Some(work) => self.get(work, slot)?,
            None => self.get_into_short(buffer, slot)?,
        };
        Ok((len > 0).then_some(len))
    }

    fn save(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), StoreError> {
        self.save_using(slot, &mut [], &|room| {
            room.get_mut(..bytes.len())?.copy_from_slice(bytes);
            Some(bytes.len())
        })
    }

    fn set_aside(&mut self, slot: Slot) -> Result<(), StoreError> {
        self.set_aside_using(slot, &mut [])
    }

    fn save_using(
        &mut self,
        slot: Slot,
        buffer: &mut [u8],
        write: &dyn Fn(&mut [u8]) -> Option<usize>,
    ) -> Result<(), StoreError> {
        self.put(slot, 0, buffer, Record(write))
    }

    fn set_aside_using(&mut self, slot: Slot, buffer: &mut [u8]) -> Result<(), StoreError> {
        self.put(slot, GENERATION, buffer, Record(&|_| Some(0)))
    }
}

/// A record that is written straight into the map's buffer, and again if a page turns over.
struct Record<'a>(&'a dyn Fn(&mut [u8]) -> Option<usize>);

impl Value<'_> for Record<'_> {
    fn serialize_into(&self, buffer: &mut [u8]) -> Result<usize, SerializationError> {
        self.0(buffer).ok_or(SerializationError::BufferTooSmall)
    }

    /// Records are read back as plain bytes.
    fn deserialize_from(_: &[u8]) -> Result<(Self, usize), SerializationError> {
        Err(SerializationError::InvalidFormat)
    }
}

/// The start of `buffer`, if the map can work in it.
fn as_work(buffer: &mut [u8]) -> Option<&mut [u8]> {
    buffer.get_mut(..ITEM_BYTES).filter(|work| work.as_ptr().cast::<u32>().is_aligned())
}

type Job<'a> = &'a mut dyn FnMut(&mut [u8]) -> Result<(), StoreError>;

/// Does `job` in `buffer` if that will do, or else on the stack.
fn with_work(buffer: &mut [u8], job: Job) -> Result<(), StoreError> {
    fn on_stack(job: Job) -> Result<(), StoreError> {
        job(&mut Aligned([0; ITEM_BYTES]).0)
    }
    match as_work(buffer) {
        Some(work) => job(work),
        None => on_stack(job),
    }
}

// A future is large, so each has a frame of its own.
fn store<F: NorFlash>(
    map: &mut Map<F>,
    work: &mut [u8],
    key: u16,
    record: &Record,
) -> Result<(), StoreError> {
    block_on(map.store_item_generic(work, &Key(key), record)).map_err(cause)
}

fn list_all<F: NorFlash>(
    map: &mut Map<F>,
    work: &mut [u8],
    keys: &mut heapless::VecView<u16>,
) -> Result<(), StoreError> {
    let mut items = block_on(map.fetch_all_items(work)).map_err(cause)?;
    while let Some((Key(key), _)) = block_on(items.next::<&[u8]>(work)).map_err(cause)? {
        list(keys, key);
    }
    Ok(())
}

fn list(keys: &mut heapless::VecView<u16>, key: u16) {
    if !is_listed(keys, key) {
        _ = keys.push(key);
    }
}

/// `contains` is unrolled, which takes more code.
fn is_listed(keys: &[u16], key: u16) -> bool {
    keys.iter().filter(|&&listed| listed == key).count() > 0
}

fn cause<E>(error: Error<E>) -> StoreError {
    match error {
        Error::FullStorage
        | Error::ItemTooBig
        | Error::SerializationError(SerializationError::BufferTooSmall) => StoreError::Full,
        _ => StoreError::Failed,
    }
}
