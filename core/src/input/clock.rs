//! From the times that a frontend gives to the time that has passed.

/// A turn that is stamped this much before the latest time is on a clock that was set back.
const SET_BACK_MS: u32 = 1000;

/// Times are milliseconds from any start, and may wrap around.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    latest_ms: Option<u32>,
}

impl Clock {
    pub const NEW: Self = Self { latest_ms: None };

    /// The time that has passed up to an event. An event that waited in a queue is stamped before
    /// the last turn; going back to its stamp would count the time since then twice.
    pub fn event(&mut self, stamp_ms: u32) -> u32 {
        let ahead = stamp_ms.wrapping_sub(*self.latest_ms.get_or_insert(stamp_ms));
        if ahead.cast_signed() < 0 {
            return 0;
        }
        self.latest_ms = Some(stamp_ms);
        ahead
    }

    /// The time that has passed up to a turn. Only a turn can set the clock back, which keeps the
    /// game from standing still until such a clock has caught up.
    pub fn turn(&mut self, now_ms: u32) -> u32 {
        let passed = self.event(now_ms);
        if self.latest_ms.is_some_and(|latest| latest.wrapping_sub(now_ms) > SET_BACK_MS) {
            self.latest_ms = Some(now_ms);
        }
        passed
    }
}
