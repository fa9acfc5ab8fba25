//! A beam search: a breadth-first search that keeps only the most promising boards of each level.
//!
//! The boards that it drops may be the only way to the answer, so it is inexact.

use std::cmp::Reverse;

use maxtile::{Board, Depth, Direction, Limits, Probe, Solution, Solver};

use crate::levels::{Levels, breadth_first};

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
        breadth_first(board, limits, probe, |level| {
            level.sort_by_cached_key(|(board, _)| Reverse(score(board)));
            level.truncate(self.width);
        })
    }
}
