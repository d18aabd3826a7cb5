//! The part of the Pico's own flash that holds the saves.

use core::ops::Range;

use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use rp2040_flash::flash::{flash_range_erase, flash_range_program};

use crate::watchdog;

/// The offsets that [`Flash`] takes.
pub const SAVES: Range<u32> = 0..256 * 1024;
/// Where they lie in the chip: at its end, which memory.x keeps the program out of.
const START: u32 = 2048 * 1024 - SAVES.end;
/// Where the chip appears in memory.
const MAPPED: u32 = 0x1000_0000;
const PAGE: usize = 256;

pub struct Flash;

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        nor_flash::check_read(self, offset, bytes.len())?;
        let source = (MAPPED + START + offset) as *const u8;
        // SAFETY: the range is mapped flash, which no reference points into.
        unsafe { source.copy_to_nonoverlapping(bytes.as_mut_ptr(), bytes.len()) };
        Ok(())
    }

    fn capacity(&self) -> usize {
        SAVES.end as usize
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = 4096;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        nor_flash::check_erase(self, from, to)?;
        // A store that mends itself may erase many sectors in one call, at up to 400 ms each.
        watchdog::feed();
        // SAFETY: these are whole sectors outside the program. The call runs from RAM, and no
        // interrupt, DMA or second core can read the flash meanwhile.
        cortex_m::interrupt::free(|_| unsafe { flash_range_erase(START + from, to - from, true) });
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        nor_flash::check_write(self, offset, bytes.len())?;
        let (mut address, mut rest) = (START + offset, bytes);
        while !rest.is_empty() {
            let skipped = address as usize % PAGE;
            let (part, later) = rest.split_at(rest.len().min(PAGE - skipped));
            // The boot ROM programs whole pages, and 0xFF leaves a byte as it is.
            let mut page = [0xFF; PAGE];
            page[skipped..][..part.len()].copy_from_slice(part);
            // SAFETY: as for an erase; and this is one whole page, from RAM.
            cortex_m::interrupt::free(|_| unsafe {
                flash_range_program(address - skipped as u32, &page, true)
            });
            (address, rest) = (address + part.len() as u32, later);
        }
        Ok(())
    }
}
