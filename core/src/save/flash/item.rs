//! An item of the map: a 2-byte label, and then a record.
//!
//! sequential-storage cuts a key's length off each item that it reads, and panics if the item is
//! shorter than that, as one on a corrupt flash may be. So the label belongs to the value, whose
//! length is checked here, and the key takes no bytes of its own.

use sequential_storage::map::{Key, SerializationError, Value};

pub const LABEL_BYTES: usize = size_of::<u16>();

/// The key by which the map knows an item: the label that its value starts with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label(pub u16);

impl Key for Label {
    fn serialize_into(&self, _: &mut [u8]) -> Result<usize, SerializationError> {
        Ok(0)
    }

    fn deserialize_from(item: &[u8]) -> Result<(Self, usize), SerializationError> {
        let label = item.first_chunk().ok_or(SerializationError::BufferTooSmall)?;
        Ok((Self(u16::from_le_bytes(*label)), 0))
    }

    fn get_len(_: &[u8]) -> Result<usize, SerializationError> {
        Ok(0)
    }
}

/// Puts a record at the start of a buffer and returns its length, or `None` if it does not fit.
pub type WriteRecord<'a> = &'a dyn Fn(&mut [u8]) -> Option<usize>;

/// An item to store. It is written straight into the map's buffer, and again if a page turns over.
pub struct NewItem<'a> {
    pub label: u16,
    pub write_record: WriteRecord<'a>,
}

impl Value<'_> for NewItem<'_> {
    fn serialize_into(&self, buffer: &mut [u8]) -> Result<usize, SerializationError> {
        let (label, room) = buffer.split_first_chunk_mut().ok_or(SerializationError::BufferTooSmall)?;
        *label = self.label.to_le_bytes();
        let len = (self.write_record)(room).filter(|&len| len <= room.len());
        Ok(LABEL_BYTES + len.ok_or(SerializationError::BufferTooSmall)?)
    }

    /// Items are read back as plain bytes.
    fn deserialize_from(_: &[u8]) -> Result<(Self, usize), SerializationError> {
        Err(SerializationError::InvalidFormat)
    }
}

/// The length of the record in an item that was read: 0 if the item is too short to hold one.
pub fn record_len(item: &[u8]) -> usize {
    item.len().saturating_sub(LABEL_BYTES)
}
