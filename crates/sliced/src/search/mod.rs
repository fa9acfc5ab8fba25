//! Raises the target one tile at a time, until one is refuted or the ceiling is reached.
//!
//! A deep proof could spend ages below poor first moves, so it takes turns with ever wider beams.
//! With unlimited moves there are only the beams.

mod beam;
mod expand;
mod goal;
mod level;
mod proof;
mod team;
mod verdict;

use std::ops::ControlFlow::{Break, Continue};

use maxtile_core::{Board, Limits, Probe, Record, Solution, Tile};

use self::beam::Beam;
pub use self::expand::{Halt, Outcome};
use self::goal::Goal;
use crate::kernel::Kernel;

/// From this many moves on, the proof takes turns with beams.
const DEEP: u8 = 18;

/// The first beam keeps this many boards for each axis, and each later one this many times more.
const WIDENING: usize = 16;

/// After a beam, the proof may visit this many nodes for each unit of its width.
const NODES_PER_WIDTH: u64 = 4096;

pub(crate) fn search<P: Probe + ?Sized>(
    kernel: Kernel,
    board: &Board,
    limits: &Limits,
    probe: &mut P,
) -> Solution {
    let (record, ceiling) = (Record::new(board, limits.depth()), board.ceiling(limits.depth()));
    let mut search = Search { kernel, board, limits, ceiling, record, probe };
    let is_proven = matches!(search.run(), Continue(()));
    search.record.conclude(if is_proven { Continue(()) } else { Break(()) })
}

/// Whether `moves` moves can make `target`, which is above every tile and within the ceiling.
pub(crate) fn reach<P: Probe + ?Sized>(
    kernel: Kernel,
    board: &Board,
    (target, moves): (Tile, u8),
    limits: &Limits,
    nodes: u64,
    probe: &mut P,
) -> Outcome {
    let goal = Goal::new(kernel, board, target, moves);
    team::run(goal, goal.start(board), limits, nodes, probe)
}

struct Search<'a, P: ?Sized> {
    kernel: Kernel,
    board: &'a Board,
    limits: &'a Limits,
    ceiling: Tile,
    record: Record<'a>,
    probe: &'a mut P,
}

/// Each attempt gives `Continue` once the record is proven to be the answer.
impl<P: Probe + ?Sized> Search<'_, P> {
    fn run(&mut self) -> Outcome {
        let Search { kernel, board, limits, ceiling, .. } = *self;
        let is_shallow = limits.depth().moves().is_some_and(|moves| moves < DEEP);
        if is_shallow || self.record.tile() == ceiling {
            return self.climb(u64::MAX);
        }
        let (beam, mut width) = (Beam { kernel, board, limits, ceiling }, WIDENING);
        loop {
            match beam.run(width, &mut self.record, self.probe) {
                Break(Halt::Reached(moves)) => self.record.offer(ceiling, moves, self.probe),
                Break(Halt::Spent) => {}
                settled => return settled,
            }
            if width >= beam.widest(0) {
                return self.climb(u64::MAX);
            }
            match self.climb(width as u64 * NODES_PER_WIDTH) {
                Break(Halt::Spent) => width *= WIDENING,
                settled => return settled,
            }
        }
    }

    /// Tries ever larger targets, each within `nodes`.
    fn climb(&mut self, nodes: u64) -> Outcome {
        while self.record.tile() < self.ceiling {
            let Some(moves) = self.limits.depth().moves() else { return Break(Halt::Spent) };
            let target = self.record.tile().doubled();
            match reach(self.kernel, self.board, (target, moves), self.limits, nodes, self.probe) {
                Break(Halt::Reached(moves)) => self.record.offer(target, moves, self.probe),
                unreached => return unreached,
            }
        }
        Continue(())
    }
}
