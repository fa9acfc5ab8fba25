//! A beam search: a breadth-first search that keeps only the most promising boards of each level.
//!
//! The boards that it drops may be the only way to the answer, so it is inexact.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::ControlFlow;

use maxtile::{Board, Depth, Direction, Limits, Probe, Record, Solution, Solver};

use crate::Levels;

/// The solver.
pub struct Beam {
    /// How many boards of each level it keeps.
    pub width: usize,
}

/// Every merge raises the sum of the squares, and a merge of large tiles raises it most.
fn score(board: &Board) -> u128 {
    board.tiles().map(|tile| u128::from(tile.value()).pow(2)).sum()
}

impl Solver for Beam {
    const NAME: &'static str = "beam";
    const ABOUT: &'static str = "Keeps only the boards of each level that have merged the most.";
    const PRUNES: bool = true;
    const EXACT: bool = false;

    fn label(&self) -> String {
        format!("beam-{}", self.width)
    }

    fn supports(&self, _board: &Board, depth: Depth) -> bool {
        depth != Depth::Unlimited
    }

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        Levels.slide(board, direction)
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let mut record = Record::new(board, limits.depth());
        let mut seen = HashSet::from([board.clone()]);
        let mut level: Vec<(Board, Vec<Direction>)> = vec![(board.clone(), Vec::new())];
        for depth in 0..limits.depth().moves().map_or(0, usize::from) {
            for (board, moves) in std::mem::take(&mut level) {
                if probe.visit(depth).is_break() {
                    return record.conclude(ControlFlow::Break(()));
                }
                for direction in Direction::ALL {
                    let (slid, moves) =
                        (self.slide(&board, direction), [&moves[..], &[direction]].concat());
                    probe.slide();
                    record.offer(slid.largest(), moves.iter().copied(), probe);
                    if seen.insert(slid.clone()) {
                        level.push((slid, moves));
                    }
                }
            }
            level.sort_by_cached_key(|(board, _)| Reverse(score(board)));
            level.truncate(self.width);
        }
        record.conclude(ControlFlow::Continue(()))
    }
}
