//! Breaking text into lines.

use super::Font;

impl Font {
    /// How many times [`Self::take_line`] would find a line.
    pub fn line_count(self, mut text: &str, width: i32) -> i32 {
        let mut count = 0;
        while self.take_line(&mut text, width).is_some() {
            count += 1;
        }
        count
    }

    /// Takes the first line off `text`: at most `width` wide, unless it is a single character. It breaks
    /// at spaces and newlines, and inside a word only if the word alone is too wide.
    pub fn take_line<'t>(self, text: &mut &'t str, width: i32) -> Option<&'t str> {
        let all = text.trim_ascii_end();
        if all.is_empty() {
            return None;
        }
        let (mut start, mut end, mut next) = (None, all.len(), all.len());
        let (mut used, mut last_space) = (-self.gap(), None);
        for index in 0..all.len() {
            let c = all.as_bytes()[index];
            if c == b'\n' {
                (end, next) = (index, index + 1);
                break;
            }
            if c.is_ascii_whitespace() && start.is_none() {
                continue;
            }
            used = used.saturating_add(self.advance(all, index));
            if c.is_ascii_whitespace() {
                last_space = Some(index);
            } else if used > width && start.is_some() && all.is_char_boundary(index) {
                end = last_space.unwrap_or(index);
                next = end;
                break;
            }
            start.get_or_insert(index);
        }
        *text = all.get(next..all.len())?;
        all.get(start.unwrap_or(end)..end).map(str::trim_ascii_end)
    }
}
