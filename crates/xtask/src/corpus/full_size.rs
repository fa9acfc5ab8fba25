//! Chooses the suite's slowest boards.
//!
//! Without pruning, every full-size board takes about as long as the next, and a full one longest.
//! With the classic rules, which skip still moves and bound by doubling, it depends on the tiles.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use maxtile_boards::generate::Family;
use maxtile_core::{AnySolver, Board, Limits, MAX_SIDE, Probe};
use maxtile_memo::{Memo, Technique};
use rayon::prelude::*;

/// The classic search was accepted at ten moves, so no board may take it past the judge's second.
/// This many slides leave room for one that is written less tightly, on a slower machine.
const MOST_SLIDES: u64 = 150_000;

/// Counts slides, and stops a search that has made too many.
struct Slides(u64);

impl Probe for Slides {
    fn visit(&mut self, _depth: usize) -> ControlFlow<()> {
        if self.0 > MOST_SLIDES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn slide(&mut self) {
        self.0 += 1;
    }
}

fn classic_slides(board: &Board) -> u64 {
    let classic = Memo::NONE.with(Technique::SkipStill).with(Technique::DoublingBound);
    let mut slides = Slides(0);
    classic.solve_probed(board, &Limits::moves(10), &mut slides);
    slides.0
}

/// Of each family that fills the board and can move, the slowest that is allowed.
pub(super) fn choose() -> Vec<Board> {
    let slowest = |family: Family| -> Option<Board> {
        let boards = (0..12).into_par_iter().map(|index| family.board(0, index, MAX_SIDE));
        let mut boards: Vec<(u64, Board)> =
            boards.map(|board| (classic_slides(&board), board)).collect();
        boards.sort_by_key(|(slides, _)| Reverse(*slides));
        println!(
            "{}: {:?}",
            family.name(),
            Vec::from_iter(boards.iter().map(|(slides, _)| slides))
        );
        boards.into_iter().find(|(slides, _)| *slides <= MOST_SLIDES).map(|(_, board)| board)
    };
    [Family::Sparse, Family::Skewed, Family::FewValues, Family::Dense]
        .into_iter()
        .filter_map(slowest)
        .collect()
}
