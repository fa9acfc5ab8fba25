//! Rotate, then slide left: the solver to read first.
//!
//! Four directions are four chances to get the slide wrong, so this solver writes one, to the
//! left, and turns the board to bring each wall there. To move down, turn clockwise once:
//!
//! ```text
//!  start      turned     slid left    (the same, turned back)
//!  2 4        2 2        4 .           . .
//!  2 .        . 4        4 .           4 4
//! ```
//!
//! The search never turns a board back, since a turned board has the same best tile. It tries all
//! 4^K sequences depth first, makes a new board for each move, and scores the boards at the end.
//! That is enough because the largest tile never shrinks.
//!
//! ```
//! use maxtile_core::{AnySolver, Board, Limits};
//! use maxtile_rotate::Rotate;
//!
//! let board = Board::from_rows(&[[2, 4], [2, 0]])?;
//! let solution = Rotate.solve(&board, &Limits::moves(5));
//! assert_eq!(solution.tile().value(), 8);
//! assert_eq!(Rotate.play(&board, solution.moves()).largest().value(), 8);
//! # Ok::<(), maxtile_core::BoardError>(())
//! ```

mod slide;
mod stages;

use std::ops::ControlFlow;

use maxtile_core::{Board, Direction, Limits, Probe, Record, Solution, Solver, Stage};

use crate::slide::{LEFT_WALL, slide_left, turn_clockwise};

/// The rotate-then-slide-left solver. It does not prune.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rotate;

impl Solver for Rotate {
    const NAME: &'static str = "rotate";
    const ABOUT: &'static str = "Slides only to the left, and turns the board to bring each wall there. It tries every sequence.";

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let mut board = board.clone();
        // One full circle, with a slide when the wanted wall comes by.
        for wall in LEFT_WALL {
            if wall == direction {
                board = slide_left(&board);
            }
            board = turn_clockwise(&board);
        }
        board
    }

    fn stages(&self, board: &Board, direction: Direction) -> Vec<Stage> {
        stages::of(board, direction)
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let mut search = Search {
            // Nobody will see 4^255 sequences end, so that stands in for no limit.
            moves: limits.depth().moves().unwrap_or(u8::MAX).into(),
            path: Vec::new(),
            record: Record::new(board, limits.depth()),
            probe,
        };
        let ending = search.explore(board, 0);
        search.record.trimmed(self).conclude(ending)
    }
}

struct Search<'a, P: ?Sized> {
    moves: usize,
    path: Vec<Direction>,
    record: Record<'a>,
    probe: &'a mut P,
}

impl<P: Probe + ?Sized> Search<'_, P> {
    /// Tries every way on from `board`, which has been turned `turns_so_far` times.
    fn explore(&mut self, board: &Board, turns_so_far: usize) -> ControlFlow<()> {
        self.probe.visit(self.path.len())?;
        self.probe.enter(board, turns_so_far, self.path.last().copied());
        if self.path.len() == self.moves {
            self.record.offer(board.largest(), self.path.iter().copied(), self.probe);
            return ControlFlow::Continue(());
        }
        let mut turned = board.clone();
        // Turns add up along a branch, so the direction played is not simply the loop's step.
        for turns in turns_so_far..turns_so_far + 4 {
            self.path.push(LEFT_WALL[turns % 4]);
            self.probe.slide();
            self.explore(&slide_left(&turned), turns)?;
            self.path.pop();
            turned = turn_clockwise(&turned);
        }
        ControlFlow::Continue(())
    }
}
