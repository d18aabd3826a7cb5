//! Long work on one puzzle: when it must stop, and what whoever waits is told meanwhile.

use std::fmt::Arguments;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::terminal::note;

/// Work that ends sooner than this shows no progress, on a terminal and in a log.
const QUIET: Duration = Duration::from_millis(500);
const QUIET_IN_LOG: Duration = Duration::from_secs(2);
const REDRAW_EVERY: Duration = Duration::from_millis(100);

/// On a terminal, progress is one line of standard error that is redrawn, and at last wiped.
pub struct Watch {
    start: Instant,
    limit: Option<Duration>,
    is_terminal: bool,
    next_report: Option<Duration>,
    /// Made when first due, so that quick work writes nothing.
    bar: Option<ProgressBar>,
}

impl Watch {
    pub fn start(limit: Option<Duration>) -> Self {
        let is_terminal = io::stderr().is_terminal();
        let next_report = is_terminal.then_some(QUIET);
        Self { start: Instant::now(), limit, is_terminal, next_report, bar: None }
    }

    /// With no terminal, writes a line each time that the wait has doubled.
    pub fn logged(mut self, is_logged: bool) -> Self {
        self.next_report = self.next_report.or(is_logged.then_some(QUIET_IN_LOG));
        self
    }

    /// Reports `stage` if that is due, and says whether there is time left.
    pub fn allows(&mut self, stage: Arguments<'_>) -> bool {
        let spent = self.start.elapsed();
        if self.next_report.is_some_and(|due| due <= spent) {
            let report = format!("{} s: {stage}", spent.as_secs());
            if self.is_terminal {
                self.bar.get_or_insert_with(status_line).set_message(report);
            } else {
                note(&report);
            }
            self.next_report = Some(spent + if self.is_terminal { REDRAW_EVERY } else { spent });
        }
        self.limit.is_none_or(|limit| spent < limit)
    }
}

/// A search cannot tell how much is left, so its bar is only a message.
fn status_line() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_msg}").expect("the template is well formed");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}
