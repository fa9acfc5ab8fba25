use std::fmt;

/// The longest side that a board can have.
pub const MAX_SIDE: usize = 20;

/// How many moves may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// At most this many.
    Moves(u8),
    /// Any number.
    Unlimited,
}

impl Depth {
    /// The number of moves, or `None` if there is no limit.
    pub const fn moves(self) -> Option<u8> {
        match self {
            Depth::Moves(moves) => Some(moves),
            Depth::Unlimited => None,
        }
    }
}

impl fmt::Display for Depth {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Depth::Moves(moves) => fmt::Display::fmt(moves, formatter),
            Depth::Unlimited => formatter.pad("unlimited"),
        }
    }
}

/// What a search may use: moves, threads and memory. Only the moves change the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    depth: Depth,
    threads: usize,
    memory: usize,
}

impl Limits {
    /// This depth, one thread and 256 MiB.
    pub const fn new(depth: Depth) -> Limits {
        Limits { depth, threads: 1, memory: 256 << 20 }
    }

    /// At most `moves` moves, one thread and 256 MiB.
    pub const fn moves(moves: u8) -> Limits {
        Limits::new(Depth::Moves(moves))
    }

    /// Lets the search use up to `threads` threads, and at least one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Limits {
        Limits { threads: threads.max(1), ..self }
    }

    /// Caps the search's caches, over all its threads, at `bytes`.
    #[must_use]
    pub const fn with_memory(self, bytes: usize) -> Limits {
        Limits { memory: bytes, ..self }
    }

    /// How many moves may be played.
    pub const fn depth(&self) -> Depth {
        self.depth
    }

    /// How many threads may run.
    pub const fn threads(&self) -> usize {
        self.threads
    }

    /// How many bytes the caches may take.
    pub const fn memory(&self) -> usize {
        self.memory
    }
}
