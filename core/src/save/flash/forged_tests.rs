//! Items that no store writes, though their checksums are right.

use super::tests::{Chip, boot, load};
use super::*;

/// Of no bytes, and of one: each has the checksum of its data, its length, and the checksum of that.
const SHORTER_THAN_A_LABEL: [&[u8]; 2] = [
    &[0x11, 0x11, 0x11, 0x11, 0x00, 0x00, 0x03, 0xE2],
    &[0x2C, 0x06, 0x59, 0xB0, 0x01, 0x00, 0x5B, 0xF0, 0x00],
];

#[test]
fn an_item_shorter_than_its_label_is_no_record() {
    for item in SHORTER_THAN_A_LABEL {
        let chip = Chip::filled(2, 0xFF);
        let page = [b"nonogram", &[0xFF; 8][..], &[0], item].concat();
        chip.borrow_mut().bytes[..page.len()].copy_from_slice(&page);
        assert_eq!(load(&mut boot(&chip), Slot::SETTINGS), None);
        // Enough to turn both pages over.
        for turn in 0..12 {
            boot(&chip).save(Slot::SETTINGS, &[turn; 1000]).unwrap();
            assert_eq!(load(&mut boot(&chip), Slot::SETTINGS).unwrap(), [turn; 1000]);
        }
    }
}

#[test]
fn a_corrupt_store_is_told_from_a_record_that_is_too_long() {
    let chip = Chip::filled(2, 0xFF);
    let mut store = boot(&chip);
    assert_eq!(store.save(Slot::SETTINGS, &[0; RECORD_BYTES + 1]), Err(StoreError::Full));
    assert_eq!(store.save_using(Slot::SETTINGS, &mut [], &|_| Some(usize::MAX)), Err(StoreError::Full));
    assert_eq!(store.save(Slot::SETTINGS, b"sound"), Ok(()));

    let mut map = store.map.unwrap();
    let too_long = NewItem { label: 1, write_record: &|_| Some(RECORD_BYTES + 1) };
    block_on(map.store_item_generic(&mut [0; 2 * ITEM_BYTES], &Label(1), &too_long)).unwrap();
    assert_eq!(boot(&chip).load(Slot::SETTINGS, &mut [0; 8]), Err(StoreError::Corrupt));
    assert_eq!(boot(&chip).save(Slot::SETTINGS, b"sound"), Err(StoreError::Corrupt));
}
