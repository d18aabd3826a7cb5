//! Any contents of a flash chip, and then any calls on the `FlashStore` over it.

#![no_main]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::LazyLock;

use arbitrary::Arbitrary;
use crc::{Algorithm, CRC_16_IBM_SDLC, CRC_32_ISCSI, Crc};
use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use libfuzzer_sys::fuzz_target;
use nonogram_core::Small;
use nonogram_core::save::{FlashStore, MY_PICTURES, Slot, Store, StoreError, my_picture};
use nonogram_fuzz::Shelf;

const PAGE: usize = 4096;
const WORD: usize = 4;
const SEAL_AND_ERASE_MARK: &[u8; 16] = b"nonogram\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
const LONGEST_RECORD: usize = 2174;
const MOST_CALLS: usize = 40;
/// Far more than the calls of one run take.
const READS_OF_A_HANG: usize = 20_000_000;

/// The checksums that sequential-storage gives an item's data and its length.
static DATA_CRC: Crc<u32> = Crc::<u32>::new(&Algorithm { init: 0x7777_7777, ..CRC_32_ISCSI });
static LENGTH_CRC: Crc<u16> = Crc::<u16>::new(&Algorithm { poly: 0x7458, ..CRC_16_IBM_SDLC });

/// Only the game can name a slot, so these are some that it asks for.
static SLOTS: LazyLock<Vec<Slot>> = LazyLock::new(|| {
    let mut shelf = Shelf::default();
    (0..MY_PICTURES).for_each(|index| _ = my_picture::<Small>(&mut shelf, index));
    shelf.loaded.into_iter().collect()
});

#[derive(Arbitrary, Debug)]
struct Page {
    is_sealed: bool,
    first_marker: u8,
    last_marker: u8,
    pieces: Vec<Piece>,
}

#[derive(Arbitrary, Debug)]
enum Piece {
    Bytes(Vec<u8>),
    Repeated(u8, u16),
    /// An item whose checksums are right.
    Item {
        slot: u8,
        generation: u8,
        len: u16,
    },
}

#[derive(Arbitrary, Debug)]
enum Call {
    Load { slot: u8 },
    Save { slot: u8, len: u16, byte: u8 },
    SetAside { slot: u8 },
    Restart,
}

fn slot(choice: u8) -> Slot {
    SLOTS[usize::from(choice) % SLOTS.len()]
}

impl Page {
    fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        if self.is_sealed {
            bytes.extend(SEAL_AND_ERASE_MARK.iter().chain(&[self.first_marker; WORD]));
        }
        for piece in &self.pieces {
            match *piece {
                _ if bytes.len() >= PAGE => break,
                Piece::Bytes(ref junk) => bytes.extend(junk),
                Piece::Repeated(byte, len) => bytes.extend(vec![byte; usize::from(len) % PAGE]),
                Piece::Item { slot: choice, generation, len } => {
                    bytes
                        .extend(item(slot(choice).number() | u16::from(generation) << 12, len % PAGE as u16));
                }
            }
        }
        bytes.resize(PAGE - WORD, 0xFF);
        bytes.extend([self.last_marker; WORD]);
        bytes
    }
}

fn item(key: u16, len: u16) -> Vec<u8> {
    let mut data = key.to_le_bytes().to_vec();
    data.resize(len.into(), 0);
    let (checksum, len) = (DATA_CRC.checksum(&data), len.to_le_bytes());
    let checksum = checksum ^ u32::from(matches!(checksum as u8, 0 | 0xFF));
    data.resize(data.len().next_multiple_of(WORD), 0xFF);
    [&checksum.to_le_bytes()[..], &len, &LENGTH_CRC.checksum(&len).to_le_bytes(), &data].concat()
}

fuzz_target!(|input: ([Page; 2], Option<[Page; 2]>, Vec<Call>)| {
    let (first, more, calls) = input;
    let pages = first.iter().chain(more.iter().flatten());
    let bytes = pages.map(Page::bytes).collect::<Vec<_>>().concat();
    // Junk behind a seal is a chip that has failed, which may lose records. Other junk must lose none.
    let is_sound = !bytes.chunks(PAGE).any(looks_sealed);
    let (range, chip) = (0..bytes.len() as u32, Chip { bytes: bytes.into(), reads: Cell::new(0) });
    let (mut store, mut expected) = (FlashStore::new(&chip, range.clone()), BTreeMap::new());
    for call in calls.into_iter().take(MOST_CALLS) {
        let result = match call {
            Call::Load { slot: choice } => {
                let buffer = &mut [0; LONGEST_RECORD];
                store.load(slot(choice), buffer).map(|len| {
                    let record = len.map(|len| buffer[..len].to_vec());
                    assert!(!is_sound || record.as_ref() == expected.get(&slot(choice)), "a record was lost");
                })
            }
            Call::Save { slot: choice, len, byte } => {
                let record = vec![byte; 1 + usize::from(len) % LONGEST_RECORD];
                store.save(slot(choice), &record).map(|()| _ = expected.insert(slot(choice), record))
            }
            Call::SetAside { slot: choice } => {
                store.set_aside(slot(choice)).map(|()| _ = expected.remove(&slot(choice)))
            }
            Call::Restart => {
                store = FlashStore::new(&chip, range.clone());
                Ok(())
            }
        };
        assert!(!is_sound || matches!(result, Ok(()) | Err(StoreError::Full)), "{call:?}: {result:?}");
    }
});

fn looks_sealed(page: &[u8]) -> bool {
    page.iter().zip(SEAL_AND_ERASE_MARK).map(|(found, wanted)| (found ^ wanted).count_ones()).sum::<u32>()
        <= 2
}

/// NOR flash that panics on a call that is out of range or not aligned.
struct Chip {
    bytes: RefCell<Vec<u8>>,
    reads: Cell<usize>,
}

impl ErrorType for &Chip {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for &Chip {
    const READ_SIZE: usize = WORD;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        nor_flash::check_read(self, offset, bytes.len()).unwrap();
        assert!(self.reads.replace(self.reads.get() + 1) < READS_OF_A_HANG, "it hangs");
        bytes.copy_from_slice(&self.bytes.borrow()[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.borrow().len()
    }
}

impl NorFlash for &Chip {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = PAGE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        nor_flash::check_erase(self, from, to).unwrap();
        self.bytes.borrow_mut()[from as usize..to as usize].fill(0xFF);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        nor_flash::check_write(self, offset, bytes.len()).unwrap();
        self.bytes.borrow_mut()[offset as usize..].iter_mut().zip(bytes).for_each(|(old, new)| *old &= new);
        Ok(())
    }
}
