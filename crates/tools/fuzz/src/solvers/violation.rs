//! A board on which a solver breaks a rule.

use std::fmt;

use maxtile_core::{AnySolver, Board, Limits, Solution};

use super::oracle::{built_in, moves_of, reference};

/// Which rule was broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ViolationKind {
    /// A move gives the wrong board.
    WrongSlide,
    /// It reports, or rules out, a tile that it must not.
    WrongAnswer,
    /// Its moves are too many, or do not end by making its tile.
    WrongMoves,
    /// It gives a range, though nothing stopped it.
    Unproven,
    /// Its results break a law, such as that a mirrored board has the same answer.
    BrokenLaw,
    /// It does not take the board.
    Declined,
    /// It gave no answer at all.
    Panic,
}

/// A kind of violation, with what the solver did in words.
pub(super) type Problem = (ViolationKind, String);

/// A board on which a solver breaks a rule.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Violation {
    /// The solver's name.
    pub solver: String,
    /// The board.
    pub board: Box<Board>,
    /// The moves allowed.
    pub moves: u8,
    /// The threads and memory of the search that failed.
    pub limits: Limits,
    /// Which rule it broke.
    pub kind: ViolationKind,
    /// What it did, and what it should have done.
    pub problem: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Violation { solver, board, moves, problem, .. } = self;
        write!(formatter, "{solver} with {moves} moves: {problem}\n{board}")
    }
}

impl std::error::Error for Violation {}

impl Violation {
    pub(super) fn new(
        solver: &str,
        board: &Board,
        limits: Limits,
        (kind, problem): Problem,
    ) -> Violation {
        let (solver, board) = (solver.to_owned(), Box::new(board.clone()));
        Violation { solver, board, moves: moves_of(&limits), limits, kind, problem }
    }

    /// The right answer, and the name of who gave it: a solver that shares no search with the one
    /// at fault. That is `table` where it is quick, and else `memo`.
    pub fn expected(&self) -> (&'static str, Solution) {
        let is_blamed = |solver: &dyn AnySolver| self.solver.starts_with(solver.name());
        let solver = match reference(&self.board, self.moves) {
            solver if !is_blamed(solver) => solver,
            _ if !is_blamed(built_in("memo")) => built_in("memo"),
            _ => built_in("lookahead/plain"),
        };
        (solver.name(), solver.solve(&self.board, &Limits::moves(self.moves)))
    }
}
