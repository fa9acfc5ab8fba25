//! How the search for one target ends.

use std::ops::ControlFlow;

use maxtile_core::{Direction, Probe};

/// Why a search ended before it had tried everything.
pub enum Halt {
    /// These moves make the target.
    Reached(Vec<Direction>),
    /// It used up its budget or its memory, and has settled nothing.
    Spent,
    /// The probe stopped it.
    Stopped,
}

/// `Continue` means that it tried everything, so the target cannot be made.
pub type Outcome = ControlFlow<Halt>;

/// How many boards a search may visit before it gives up.
#[derive(Clone, Copy)]
pub struct Budget {
    pub nodes: u64,
    /// Each branch that starts this many moves deep gets `nodes` afresh. At 0, that is the whole tree.
    branch_depth: usize,
    left: u64,
}

impl Budget {
    pub fn new(nodes: u64, branch_depth: usize) -> Budget {
        Budget { nodes, branch_depth, left: nodes }
    }

    /// Counts a visit of a depth-first search, and tells the probe.
    #[inline(always)]
    pub fn visit<P: Probe + ?Sized>(&mut self, depth: usize, probe: &mut P) -> Outcome {
        if depth <= self.branch_depth {
            self.left = self.nodes;
        }
        if self.left == 0 {
            return ControlFlow::Break(Halt::Spent);
        }
        self.left -= 1;
        probe.visit(depth).map_break(|()| Halt::Stopped)
    }
}
