//! What the fuzz targets share.

mod player;
mod shelf;

use crc::{CRC_32_ISO_HDLC, Crc};
pub use player::{Player, panel};
pub use shelf::Shelf;

/// The checksum of saves and packs.
pub static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Makes the last four bytes the checksum of the others, which a fuzzer could not guess.
pub fn fix_checksum(bytes: &mut [u8]) {
    if let Some((checked, checksum)) = bytes.split_last_chunk_mut() {
        *checksum = CRC.checksum(checked).to_le_bytes();
    }
}

/// A refusal is one line, and short however long the input was.
pub fn assert_one_line(message: &str) {
    assert!(!message.contains(char::is_control) && (1..1000).contains(&message.len()), "{message:?}");
}
