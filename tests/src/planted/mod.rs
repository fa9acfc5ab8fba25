//! Three solvers, and twenty ordinary bugs that can be switched on in them one at a time.
//!
//! A model wrote them, with no sight of the fuzzer. [`narrow`] has further bugs, which were aimed at it.
//! Each of the twenty comes with a board that shows it, so a checker that passes one has missed a real fault.

pub mod bfs;
pub mod bitboard;
pub mod dfs;
pub mod narrow;

use std::fmt::Debug;

use maxtile_core::{AnySolver, Board, Depth, Solver};

use bfs::{Bfs, BfsBug::*};
use bitboard::{Bitboard, BitboardBug::*};
use dfs::{Dfs, DfsBug::*};

/// A solver with one bug, and a case that it accepts and gets wrong.
pub struct Planted {
    /// The solver and its bug, as in `dfs/MassWraps`.
    pub name: String,
    /// The solver, with the bug switched on.
    pub solver: Box<dyn AnySolver>,
    /// The board that shows the bug.
    pub proof: Board,
    /// The depth at which it does.
    pub depth: Depth,
}

fn plant<B: Debug, S: Solver + 'static>(
    solver: fn(Option<B>) -> S,
    bug: B,
    proof: &str,
    moves: u8,
) -> Planted {
    Planted {
        name: format!("{}/{bug:?}", S::NAME),
        solver: Box::new(solver(Some(bug))),
        proof: proof.parse().expect("a valid board"),
        depth: Depth::Moves(moves),
    }
}

/// Every bug, with its proof.
pub fn planted() -> Vec<Planted> {
    // Sixteen tiles that stay, and then three that must not all merge, above 18 empty rows.
    let long_row = "1 2 ".repeat(8) + "4 4 8" + &format!("/{}", " 0".repeat(19)).repeat(18);
    vec![
        plant(Bitboard, MergesTwice, "2 2 4 / 0 0 0 / 0 0 0", 1),
        plant(Bitboard, LosesOnes, "1 1 / 0 0", 1),
        plant(Bitboard, NoRoomToMerge, "0 16384 / 0 16384", 1),
        plant(Bitboard, MirrorIgnoresSide, "2 0 / 0 0", 1),
        plant(Bitboard, ScanIgnoresPadding, "0 0 0 / 0 0 0 / 2 4 4", 1),
        plant(Bitboard, ShortPath, "2 4 / 0 2", 9),
        plant(Bitboard, Untrimmed, "2 0 / 2 0", 2),
        plant(Dfs, TableIgnoresDepth, "0 0 0 / 4 2 0 / 2 0 4", 3),
        plant(Dfs, KeyOverflows, "2 4 4 8 / 4 8 1 2 / 8 1 4 1 / 1 8 4 2", 5),
        plant(Dfs, DoublingWraps, "2 2 / 0 0", 255),
        plant(Dfs, MassOffByOne, "2 2 / 0 0", 1),
        plant(Dfs, MassWraps, "1073741824 1073741824 / 1073741824 1073741824", 1),
        plant(Dfs, NeverReverses, "2 2 2 / 0 0 2 / 2 0 2", 4),
        plant(Bfs, FarPairFirst, "2 0 2 / 0 0 2 / 2 2 2", 3),
        plant(Bfs, NarrowFlags, &long_row, 1),
        plant(Bfs, KeyRunsTogether, "1024 1 / 0 1024", 2),
        plant(Bfs, QueuesImage, "0 2 / 2 0", 2),
        plant(Bfs, ChecksDepthLate, "2 2 / 0 0", 0),
        plant(Bfs, GivesUpEarly, "0 0 16 / 8 4 0 / 16 0 0", 3),
        plant(Bfs, EmptyPanics, "0 0 / 0 0", 1),
    ]
}

/// The three solvers with no bug.
pub fn right() -> Vec<Box<dyn AnySolver>> {
    vec![Box::new(Bitboard(None)), Box::new(Dfs(None)), Box::new(Bfs(None))]
}
