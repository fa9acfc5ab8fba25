//! The search for one target, as the loop sees it.

use std::ops::ControlFlow;

use maxtile_core::{Board, Direction, Limits, Probe, Record, Tile};

use crate::schedule::BeamSchedule;

/// One board to solve.
pub struct Task<'a> {
    pub board: &'a Board,
    pub limits: &'a Limits,
    /// The largest tile that the sum of the tiles allows. See [`Board::ceiling`].
    pub ceiling: Tile,
}

/// What a solver must have.
pub trait TargetSearch {
    /// Whether the moves can make `target`, which is above every tile and within the ceiling.
    fn find<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        target: Tile,
        budget: Budget,
        probe: &mut P,
    ) -> Outcome;

    /// Runs a beam of `width` boards with the ceiling as its target, and offers `record` the tiles
    /// that it makes on the way. `Unreachable` if it saw every board.
    fn beam<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        width: usize,
        record: &mut Record<'_>,
        probe: &mut P,
    ) -> Outcome;

    /// How those two take turns.
    fn schedule(&self, task: &Task<'_>) -> BeamSchedule;

    /// The ceiling has been made, so no further target is tried. A solver may tell its probe so.
    fn at_ceiling<P: Probe + ?Sized>(&self, _task: &Task<'_>, _probe: &mut P) {}
}

/// How the search for one target ends.
pub enum Outcome {
    /// These moves make it.
    Found(Vec<Direction>),
    /// Everything was tried.
    Unreachable,
    /// The search used up its nodes or its memory, and has settled nothing.
    OutOfBudget,
    /// The probe stopped it.
    Cancelled,
}

/// What a step of a search returns, so that `?` can end the whole search.
pub type Flow<T = ()> = ControlFlow<Outcome, T>;

/// A search that nothing ended early has tried everything.
impl From<Flow> for Outcome {
    fn from(flow: Flow) -> Outcome {
        flow.break_value().unwrap_or(Outcome::Unreachable)
    }
}

/// How many boards a search may visit before it gives up.
#[derive(Clone, Copy)]
pub struct Budget {
    pub nodes: u64,
    /// Each branch that starts this many moves deep gets `nodes` afresh. At 0, that is the whole tree.
    branch_depth: usize,
    /// The first visit at this depth doubles `nodes`, and so does the first at each greater one.
    doubles_at: usize,
    left: u64,
}

impl Budget {
    pub fn new(nodes: u64, branch_depth: usize) -> Budget {
        Budget { nodes, branch_depth, doubles_at: usize::MAX, left: nodes }
    }

    #[must_use]
    pub fn doubling_from(self, depth: usize) -> Budget {
        Budget { doubles_at: depth, ..self }
    }

    /// Counts a visit of a depth-first search, and tells the probe.
    #[inline(always)]
    pub fn visit<P: Probe + ?Sized>(&mut self, depth: usize, probe: &mut P) -> Flow {
        if depth <= self.branch_depth {
            self.left = self.nodes;
        }
        if depth >= self.doubles_at {
            self.doubles_at += 1;
            self.left = self.left.saturating_add(self.nodes);
            self.nodes = self.nodes.saturating_mul(2);
        }
        if self.left == 0 {
            return Flow::Break(Outcome::OutOfBudget);
        }
        self.left -= 1;
        probe.visit(depth).map_break(|()| Outcome::Cancelled)
    }
}
