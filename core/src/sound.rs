//! The sounds that the game asks for.

/// Something worth hearing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sound {
    /// Cells were filled.
    Fill,
    /// Cells were crossed.
    Cross,
    /// Cells were opened again.
    Clear,
    /// A line now matches its clue.
    Line,
    /// A line can no longer match its clue.
    Broken,
    /// A step was undone or redone.
    Undo,
    /// The puzzle is solved.
    Win,
}

/// One note of a [`Sound`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tone {
    /// The pitch, or 0 for a rest.
    pub hertz: u16,
    /// How long it lasts.
    pub ms: u16,
}

// Notes of C major, so that any two sounds agree. A piezo is faint much below 500 Hz.
const REST: u16 = 0;
const C5: u16 = 523;
const D5: u16 = 587;
const E5: u16 = 659;
const G5: u16 = 784;
const A5: u16 = 880;
const C6: u16 = 1047;
const E6: u16 = 1319;
const G6: u16 = 1568;

macro_rules! tones {
    ($($hertz:ident $ms:literal),+) => { &[$(Tone { hertz: $hertz, ms: $ms }),+] };
}

impl Sound {
    /// The notes to play, one after another. A move's own sound is the shortest, as it is heard most.
    pub fn tones(self) -> &'static [Tone] {
        match self {
            Self::Fill => tones![A5 40],
            Self::Cross => tones![E6 25],
            Self::Clear => tones![E5 35],
            Self::Line => tones![C6 55, G6 90],
            Self::Broken => tones![D5 70, REST 25, C5 130],
            Self::Undo => tones![G5 35, D5 45],
            Self::Win => tones![G5 90, C6 90, E6 90, G6 140, REST 40, E6 90, G6 320],
        }
    }

    /// The variant's name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fill => "fill",
            Self::Cross => "cross",
            Self::Clear => "clear",
            Self::Line => "line",
            Self::Broken => "broken",
            Self::Undo => "undo",
            Self::Win => "win",
        }
    }
}

/// Sounds that wait for the frontend. A frontend with no speaker never takes them, so the oldest give way.
pub(crate) struct SoundQueue(heapless::Deque<Sound, 4>);

impl SoundQueue {
    pub const EMPTY: Self = Self(heapless::Deque::new());

    pub fn push(&mut self, sound: Sound) {
        if self.0.is_full() {
            self.0.pop_front();
        }
        _ = self.0.push_back(sound);
    }

    pub fn take(&mut self) -> Option<Sound> {
        self.0.pop_front()
    }
}
