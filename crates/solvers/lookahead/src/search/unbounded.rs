//! The depth-first search for one target with no limit on the moves.
//!
//! It visits every reachable board, on a stack of its own. The table may forget a board, which is
//! then searched again. The boards of the current line are never forgotten, so no circle of moves
//! is followed twice round and the search ends.

use std::collections::HashSet;
use std::ops::ControlFlow;

use maxtile_core::{Cut, Direction, Probe, Tile};
use maxtile_deepening::{Axis, Budget, End, Flow, Outcome, TranspositionTable};

use super::position::OrientedGrid;
use crate::kernel::Kernel;
use crate::kernel::backend::Job;

/// A line may be this long whatever the memory limit, so that small boards always finish.
const MIN_LONGEST_LINE: usize = 1024;

pub(super) struct Unbounded<'a> {
    pub(super) target: Tile,
    pub(super) memory: usize,
    pub(super) budget: Budget,
    pub(super) probe: &'a mut dyn Probe,
}

/// A board of the current line.
struct Frame<K: Kernel> {
    position: OrientedGrid<K>,
    fingerprint: u128,
    last: Option<Direction>,
    moves_tried: usize,
}

impl Job for Unbounded<'_> {
    type Output = Outcome;

    fn run<K: Kernel>(mut self, kernel: K, grid: K::Grid) -> Outcome {
        self.walk(kernel, grid).into()
    }
}

impl Unbounded<'_> {
    fn walk<K: Kernel>(&mut self, kernel: K, grid: K::Grid) -> Flow {
        // Half of the memory for the table, and half for the line, its set and their growth.
        let table = TranspositionTable::new(self.memory / 2);
        let longest_line = (self.memory / 2 / (3 * size_of::<Frame<K>>())).max(MIN_LONGEST_LINE);
        let (position, fingerprint) =
            (OrientedGrid { grid, lines_are_rows: true }, kernel.fingerprint(&grid));
        let mut line: Vec<Frame<K>> =
            vec![Frame { position, fingerprint, last: None, moves_tried: 0 }];
        let mut on_line = HashSet::from([fingerprint]);

        while let Some(frame) = line.last_mut() {
            if frame.moves_tried == 4 {
                on_line.remove(&frame.fingerprint);
                line.pop();
                continue;
            }
            let pair =
                frame.position.moves(kernel, [Axis::Across, Axis::Along][frame.moves_tried / 2]);
            let end = End::BOTH[frame.moves_tried % 2];
            frame.moves_tried += 1;
            let last = Some(pair.direction(end));
            if pair.merges(kernel, self.target.rank() - 1) > 0 {
                let moves = line.iter().filter_map(|frame| frame.last).chain(last).collect();
                return ControlFlow::Break(Outcome::Found(moves));
            }

            let position = pair.play(kernel, end);
            self.probe.slide();
            self.budget.visit(line.len(), self.probe)?;
            let fingerprint = kernel.fingerprint(&position.grid);
            if table.check_and_insert(fingerprint, u8::MAX) || !on_line.insert(fingerprint) {
                self.probe.cut(Cut::Seen);
            } else if line.len() == longest_line {
                return ControlFlow::Break(Outcome::OutOfBudget);
            } else {
                self.probe.table(table.bytes());
                line.push(Frame { position, fingerprint, last, moves_tried: 0 });
            }
        }
        ControlFlow::Continue(())
    }
}
