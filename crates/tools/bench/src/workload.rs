//! The boards that contestants are timed on.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The stored family of the slowest boards known.
pub(crate) const SLOW: &str = "slow";

/// A few boards of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Workload {
    /// The family's name, or `input:NAME` for the user's own boards.
    pub family: String,
    pub side: usize,
    pub moves: u8,
    /// Which boards these are, if no seed can make them again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input: Option<OwnBoards>,
}

/// Tells one list of the user's boards from any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnBoards {
    pub boards: usize,
    /// The XXH3 hash of them in the judge's format, in hexadecimal.
    pub digest: String,
}

impl Workload {
    pub fn generated(family: &str, side: usize, moves: u8) -> Workload {
        Workload { family: family.to_owned(), side, moves, input: None }
    }

    /// `boards` are at least one, and all of one side.
    #[cfg(feature = "programs")]
    pub(super) fn own(name: &str, boards: &[maxtile_core::Board], moves: u8) -> Workload {
        let text: String = boards.iter().map(ToString::to_string).collect();
        let digest = digest(text.as_bytes());
        // The prefix keeps a file named `dense` from passing for the family.
        let (family, side) = (format!("input:{name}"), boards[0].side());
        Workload { family, side, moves, input: Some(OwnBoards { boards: boards.len(), digest }) }
    }

    /// Whether both ask the same, given one seed. The user's boards go by content, and not by name.
    pub(super) fn matches(&self, other: &Workload) -> bool {
        match self.input {
            Some(_) => (&self.input, self.moves) == (&other.input, other.moves),
            None => self == other,
        }
    }

    /// Whether who ran out of time on this would do so on `other` too.
    #[cfg(feature = "programs")]
    pub(super) fn is_no_harder_than(&self, other: &Workload) -> bool {
        (&self.family, &self.input) == (&other.family, &other.input)
            && self.side <= other.side
            && self.moves <= other.moves
    }
}

/// Saved results rely on this hash staying the same.
#[cfg(feature = "programs")]
pub(super) fn digest(bytes: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(bytes))
}

impl fmt::Display for Workload {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}, N = {}, K = {}", self.family, self.side, self.moves)
    }
}
