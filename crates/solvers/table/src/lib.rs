//! Direction tables: one slide for all four directions, on one board, in place.
//!
//! The directions differ only in the order in which they walk the cells. A small table says, for
//! each, which axis the lines lie on, at which end a line starts, and which way it steps. The
//! tiles of a line pass through a queue, each with a flag that says whether it may still merge:
//!
//! ```text
//!  moving right, the line  2 2 . 2  is read from its right end
//!
//!  read 2   queue: 2?         (? = may still merge)
//!  read 2   queue: 4          merged, so the flag is cleared
//!  read 2   queue: 4 2?       written back from the right:  . . 2 4
//! ```
//!
//! The search tries all 4^K sequences on that one board. It saves the board before the branches
//! and restores it after each. Only the reported moves live on the heap.
//!
//! ```
//! use maxtile_core::{AnySolver, Board, Direction, Limits};
//! use maxtile_table::Table;
//!
//! let board = Board::from_rows(&[[2, 2, 2], [4, 4, 4], [8, 8, 8]])?;
//! assert_eq!(Table.play(&board, &[Direction::Right]).to_rows()[0], [0, 2, 4]);
//! assert_eq!(Table.solve(&board, &Limits::moves(5)).tile().value(), 16);
//! # Ok::<(), maxtile_core::BoardError>(())
//! ```

mod slide;
mod stages;

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use maxtile_core::{Board, Direction, Limits, Probe, Record, Solution, Solver, Stage};

use crate::slide::slide_in_place;

/// The direction-table solver. It does not prune.
#[derive(Clone, Copy, Debug, Default)]
pub struct Table;

impl Solver for Table {
    const NAME: &'static str = "table";
    const ABOUT: &'static str = "Looks up how to walk each line, passes its tiles through a queue, and moves one board in place. It tries every sequence.";

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let mut board = board.clone();
        slide_in_place(&mut board, direction);
        board
    }

    fn stages(&self, board: &Board, direction: Direction) -> Vec<Stage> {
        stages::of(board, direction)
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let mut search = Search {
            board: board.clone(),
            path: ArrayVec::new(),
            record: Record::new(board, limits.depth()),
            probe,
        };
        // Nobody will see 4^255 sequences end, so that stands in for no limit.
        let ending = search.explore(limits.depth().moves().unwrap_or(u8::MAX));
        search.record.trimmed(self).conclude(ending)
    }
}

struct Search<'a, P: ?Sized> {
    board: Board,
    path: ArrayVec<Direction, { u8::MAX as usize }>,
    record: Record<'a>,
    probe: &'a mut P,
}

impl<P: Probe + ?Sized> Search<'_, P> {
    fn explore(&mut self, moves_left: u8) -> ControlFlow<()> {
        self.probe.visit(self.path.len())?;
        self.probe.enter(&self.board, 0, self.path.last().copied());
        if moves_left == 0 {
            self.record.offer(self.board.largest(), self.path.iter().copied(), self.probe);
            return ControlFlow::Continue(());
        }
        let saved = self.board.clone();
        for direction in Direction::ALL {
            slide_in_place(&mut self.board, direction);
            self.probe.slide();
            self.path.push(direction);
            self.explore(moves_left - 1)?;
            self.path.pop();
            self.board.clone_from(&saved);
        }
        ControlFlow::Continue(())
    }
}
