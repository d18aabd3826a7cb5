//! What is wrong with a file, and where.

use std::fmt;

use crate::untrusted::one_line;

/// Why bytes are no puzzle, or why a puzzle cannot be written. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: Option<usize>,
    cause: String,
}

impl Error {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { line: None, cause: one_line(&cause.to_string()) }
    }

    pub(crate) fn at(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// The line at fault, from 1, if the input has lines.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong, without where.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The message as compilers write one: `NAME:LINE: cause`, or `NAME: cause` if no line is at fault.
    pub fn in_file(&self, name: &str) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {}", one_line(name), self.cause)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Error {}
