//! A store in memory.

use std::collections::{BTreeMap, BTreeSet};

use nonogram_core::save::{Slot, Store, StoreError};

/// It panics if the game refuses a record that the game itself wrote.
#[derive(Default)]
pub struct Shelf {
    /// By the slot's number.
    pub records: BTreeMap<u16, Vec<u8>>,
    /// Every slot that was asked for.
    pub loaded: BTreeSet<Slot>,
    pub has_set_aside: bool,
    written: BTreeSet<Slot>,
}

impl Store for Shelf {
    fn load(&mut self, slot: Slot, buffer: &mut [u8]) -> Result<Option<usize>, StoreError> {
        self.loaded.insert(slot);
        let Some(record) = self.records.get(&slot.number()) else { return Ok(None) };
        buffer.get_mut(..record.len()).ok_or(StoreError::Damaged)?.copy_from_slice(record);
        Ok(Some(record.len()))
    }

    fn save(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), StoreError> {
        self.written.insert(slot);
        self.records.insert(slot.number(), bytes.into());
        Ok(())
    }

    fn set_aside(&mut self, slot: Slot) -> Result<(), StoreError> {
        assert!(!self.written.contains(&slot), "the game cannot read back its own {slot}");
        self.has_set_aside = true;
        self.records.remove(&slot.number());
        Ok(())
    }
}
