//! Raises the target one tile at a time, until one cannot be made, or the *ceiling* is reached: the
//! largest tile that the sum of the tiles allows.
//!
//! The *proof* is the depth-first search that misses nothing. With many moves, it could spend ages
//! below a poor first move. So it takes turns with a *beam*: a breadth-first search that keeps only
//! the most promising boards of each level.
//!
//! Both get more room in each round. A beam supplies only tiles that it really made, so it cannot
//! make the answer wrong. If it never had to drop a board, it has seen them all, which is a proof.
//!
//! A search that long may be stopped, and then reports a range, such as 16384..65536. So it also tries
//! the range from above. 65536 has less mass to spare than 32768, and is refuted far sooner.

use std::ops::ControlFlow::{Break, Continue};

use maxtile_core::{Board, Depth, Limits, Probe, Record, Solution, Tile};

use crate::halt::{Budget, Halt, Outcome};
use crate::tuning::{Beams, Tuning};

/// One board to solve.
pub struct Task<'a> {
    pub board: &'a Board,
    pub limits: &'a Limits,
    pub tuning: Tuning,
    /// The largest tile that the sum of the tiles allows. See [`Board::ceiling`].
    pub ceiling: Tile,
}

/// The two searches of a solver that climbs.
pub trait Climber {
    /// Whether the moves can make `target`, which is above every tile and within the ceiling.
    fn prove<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        target: Tile,
        budget: Budget,
        probe: &mut P,
    ) -> Outcome;

    /// Runs a beam of `width` boards with the ceiling as its target, and offers `record` the tiles
    /// that it makes on the way. `Continue` if it saw every board.
    fn beam<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        width: usize,
        record: &mut Record<'_>,
        probe: &mut P,
    ) -> Outcome;

    /// How the two take turns.
    fn beams(&self, task: &Task<'_>) -> Beams;

    /// The ceiling has been made, so no further target is tried. A solver may tell its probe so.
    fn at_ceiling<P: Probe + ?Sized>(&self, _task: &Task<'_>, _probe: &mut P) {}
}

/// The whole of [`Solver::search`](maxtile_core::Solver::search), for a solver that climbs.
pub fn climb<P: Probe + ?Sized>(
    climber: &impl Climber,
    board: &Board,
    limits: &Limits,
    probe: &mut P,
) -> Solution {
    let tuning = limits.thresholds().map_or(Tuning::FITTED, Tuning::drawn);
    let task = Task { board, limits, tuning, ceiling: board.ceiling(limits.depth()) };
    let mut record = Record::new(board, limits.depth());
    let outcome = take_turns(climber, &task, &mut record, probe);
    record.conclude(outcome.map_break(drop))
}

/// `Continue` once the record is proven to be the answer.
fn take_turns<P: Probe + ?Sized>(
    climber: &impl Climber,
    task: &Task<'_>,
    record: &mut Record<'_>,
    probe: &mut P,
) -> Outcome {
    // A beam is no tree, so a search that is being drawn does without.
    let has_beams =
        |moves: u8| -> bool { moves >= task.tuning.beams_from && !probe.wants_boards() };
    let is_deep = task.limits.depth().moves().is_none_or(has_beams);
    let mut width = task.tuning.widening;
    // With unlimited moves, a larger target is no easier to refute.
    let mut may_descend = task.limits.depth() != Depth::Unlimited;
    while is_deep && record.tile() < task.ceiling {
        match climber.beam(task, width, record, probe) {
            Break(Halt::Reached(moves)) => record.offer(task.ceiling, moves, probe),
            Break(Halt::Spent) => {}
            settled => return settled,
        }
        let Beams { widest, nodes_per_width } = climber.beams(task);
        if width >= widest {
            break;
        }
        match raise_target(climber, task, width as u64 * nodes_per_width, record, probe) {
            Break(Halt::Spent) => {}
            settled => return settled,
        }
        if may_descend
            && width >= task.tuning.descend_after
            && record.tile().doubled() < task.ceiling
        {
            may_descend = false;
            match lower_target(climber, task, record, probe) {
                Break(Halt::Spent) => {}
                // What is left is of a size that the proof can finish, so wider beams would not pay.
                Continue(()) => break,
                stopped => return stopped,
            }
        }
        width *= task.tuning.widening;
    }
    raise_target(climber, task, u64::MAX, record, probe)
}

/// Tries ever larger targets, each within `nodes` boards.
fn raise_target<P: Probe + ?Sized>(
    climber: &impl Climber,
    task: &Task<'_>,
    nodes: u64,
    record: &mut Record<'_>,
    probe: &mut P,
) -> Outcome {
    while record.tile() < record.highest_below(task.ceiling) {
        let target = record.tile().doubled();
        match climber.prove(task, target, Budget::new(nodes, 0), probe) {
            Break(Halt::Reached(moves)) => record.offer(target, moves, probe),
            unreached => return unreached,
        }
    }
    climber.at_ceiling(task, probe);
    Continue(())
}

/// Tries ever smaller targets from the ceiling down, until one doubling at most is left open.
fn lower_target<P: Probe + ?Sized>(
    climber: &impl Climber,
    task: &Task<'_>,
    record: &mut Record<'_>,
    probe: &mut P,
) -> Outcome {
    while record.tile().doubled() < record.highest_below(task.ceiling) {
        let target = record.highest_below(task.ceiling);
        match climber.prove(task, target, Budget::new(task.tuning.nodes_from_above, 0), probe) {
            Continue(()) => record.refute(target),
            Break(Halt::Reached(moves)) => record.offer(target, moves, probe),
            unsettled => return unsettled,
        }
    }
    Continue(())
}
