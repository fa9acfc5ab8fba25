//! What a rule gets to see.

use maxtile_core::{Board, Direction, Tile};

/// A board in the middle of a search. It has been scored, and has at least one move left.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Position<'a> {
    /// The board.
    pub board: &'a Board,
    /// The moves that led here from the start.
    pub moves: &'a [Direction],
    /// How many of the latest of those merged nothing.
    pub moves_without_merge: usize,
    /// How many moves may still be played.
    pub moves_left: u8,
    /// The largest tile that the search has made so far, here or anywhere else.
    pub best: Tile,
}
