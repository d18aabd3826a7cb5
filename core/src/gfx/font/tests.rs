use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn glyph(c: char) -> usize {
    glyph_at(&c.to_string(), 0).unwrap()
}

fn wrap(font: Font, mut text: &str, width: i32) -> Vec<&str> {
    core::iter::from_fn(|| font.take_line(&mut text, width)).collect()
}

#[test]
fn a_font_is_the_largest_that_fits() {
    let heights = [-5, 6, 7, 8, 9, 10, 33, 9000].map(|px| Font::with_height(px).height());
    assert_eq!(heights, [6, 6, 7, 7, 9, 10, 33, 400]);
    let sizes = core::iter::successors(Some(Font::with_height(22)), |font| font.smaller());
    assert!(sizes.map(Font::height).eq([22, 20, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 7, 6]));
}

#[test]
fn lines_do_not_touch() {
    assert_eq!(Font::SMALLEST.line_height(), 7);
    for font in (7..=400).map(Font::with_height) {
        assert!(font.line_height() > font.height() + font.descent(), "{font:?}");
    }
}

#[test]
fn numbers_measure_like_their_text() {
    for n in 0..=u8::MAX {
        for font in [6, 9, 15].map(Font::with_height) {
            assert_eq!(font.number_width(n), font.width(&n.to_string()));
        }
    }
}

#[test]
fn other_characters_have_stand_ins() {
    assert!("Àéñüÿ猫\0".chars().map(glyph).eq("Aenuy??".chars().map(glyph)));
}

#[test]
fn text_breaks_at_spaces_and_newlines_before_it_breaks_words() {
    let font = Font::SMALLEST;
    let lines = |text| wrap(font, text, font.width("aa aa"));
    assert_eq!(lines("aa aa  aa\n\na aaaaaa a "), ["aa aa", "aa", "", "a", "aaaa", "aa a"]);
    assert!(lines(" ").is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn wrapping_fits_and_loses_nothing(text in "[aiWé猫 \t\n]{0,60}", px in 6..20, width in -5..120) {
        let font = Font::with_height(px);
        let lines = wrap(font, &text, width);
        prop_assert!(lines.iter().all(|line| font.width(line) <= width || line.chars().count() <= 1));
        let words: Vec<_> = lines.iter().flat_map(|line| line.split_whitespace()).collect();
        prop_assert_eq!(words.concat(), text.split_whitespace().collect::<String>());
        if text.split_whitespace().all(|word| font.width(word) <= width) {
            prop_assert!(text.split_whitespace().eq(words));
        }
    }
}
