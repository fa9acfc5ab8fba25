//! A line of the user's own source.

use std::fmt;

use crate::recursion::{ENDLESS, overflow_in};

/// Where a program crashed, or did something undefined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The source file, as the user named it.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// That line of the source, trimmed.
    pub text: String,
    /// What happened there, such as `IndexError: list index out of range`.
    pub what: String,
}

impl Location {
    pub fn new(file: &str, line: usize, text: &str, what: &str) -> Location {
        Location { file: file.into(), line, text: text.trim().into(), what: what.trim().into() }
    }

    /// Whether this is a call that was made again and again, until the stack was full.
    pub fn is_endless_recursion(&self) -> bool {
        self.what.starts_with(ENDLESS)
    }

    /// Whether the stack was full here, for whatever reason.
    pub fn is_stack_overflow(&self) -> bool {
        overflow_in(&self.what).is_some()
    }
}

/// `FILE:LINE: WHAT`, as a compiler writes it.
impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.file, self.line, self.what)
    }
}
