use std::ops::ControlFlow;

use crate::{Board, Depth, Direction, Probe, Solution, Solver, Tile};

/// The best tile that a running search has made so far, and how.
#[derive(Debug)]
pub struct Record<'a> {
    start: &'a Board,
    depth: Depth,
    tile: Tile,
    moves: Vec<Direction>,
    /// The smallest tile that is known to be out of reach.
    refuted: Option<Tile>,
}

impl<'a> Record<'a> {
    /// The record before any move: the largest tile of `start`.
    pub fn new(start: &'a Board, depth: Depth) -> Record<'a> {
        Record { start, depth, tile: start.largest(), moves: Vec::new(), refuted: None }
    }

    /// The tile to beat.
    #[inline]
    pub fn tile(&self) -> Tile {
        self.tile
    }

    /// Notes that `moves` makes `tile`, if that beats the record, and tells the probe.
    #[inline]
    pub fn offer<P: Probe + ?Sized>(
        &mut self,
        tile: Tile,
        moves: impl IntoIterator<Item = Direction>,
        probe: &mut P,
    ) {
        if tile > self.tile {
            self.tile = tile;
            self.moves = moves.into_iter().collect();
            probe.improve(tile);
        }
    }

    /// Notes that `tile` cannot be made, and so no larger one. A search that is stopped reports less.
    pub fn refute(&mut self, tile: Tile) {
        self.refuted = Some(self.refuted.map_or(tile, |refuted| refuted.min(tile)));
    }

    /// The largest tile that is neither refuted nor above `ceiling`.
    pub fn highest_below(&self, ceiling: Tile) -> Tile {
        self.refuted.map_or(ceiling, |refuted| Tile::from_rank(refuted.rank() - 1).min(ceiling))
    }

    /// Drops the moves after the one that makes the tile: for searches that score only leaves.
    #[must_use]
    pub fn trimmed(mut self, solver: &impl Solver) -> Record<'a> {
        let mut board = self.start.clone();
        self.moves.retain(|&direction| {
            let still_needed = board.largest() < self.tile;
            if still_needed {
                board = solver.slide(&board, direction);
            }
            still_needed
        });
        self
    }

    /// The solution of a search that ran to its end (`Continue`) or was stopped (`Break`).
    pub fn conclude(self, ending: ControlFlow<()>) -> Solution {
        let upper_bound = match ending {
            ControlFlow::Continue(()) => self.tile,
            ControlFlow::Break(()) => self.highest_below(self.start.ceiling(self.depth)),
        };
        Solution { tile: self.tile, moves: self.moves, upper_bound }
    }
}
