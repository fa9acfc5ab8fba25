//! Breadth-first search with a visited set, in which a board stands for its eight symmetries.

use std::collections::HashSet;
use std::ops::ControlFlow;

use maxtile_core::{Board, Depth, Direction, Limits, Probe, Record, Solution, Solver, Tile};

/// A mistake that [`Bfs`] can make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BfsBug {
    /// Right and down merge from the start of the line, so of three equal tiles the far pair merges.
    FarPairFirst,
    /// The flags for merged tiles are a `u16`, so a tile past the 16th of a line can merge twice.
    NarrowFlags,
    /// The key joins the ranks with no separator, so that 1, 11 and 11, 1 look alike.
    KeyRunsTogether,
    /// The canonical image is queued in place of the board, so later moves are turned or mirrored.
    QueuesImage,
    /// The depth is checked only after a level is expanded, so a depth of 0 plays one move.
    ChecksDepthLate,
    /// The search ends after two levels in a row with no merge, as if none could follow.
    GivesUpEarly,
    /// The shortcut for a board with nothing to gain unwraps the largest tile of an empty board.
    EmptyPanics,
}
use BfsBug::*;

/// Visits the boards level by level, each only once. `None` is the right solver.
pub struct Bfs(pub Option<BfsBug>);

fn canonical(board: &Board) -> Board {
    board.symmetries().into_iter().min_by(|a, b| a.cells().cmp(b.cells())).expect("eight images")
}

impl Bfs {
    fn has(&self, bug: BfsBug) -> bool {
        self.0 == Some(bug)
    }

    fn key(&self, board: &Board) -> String {
        let separator = if self.has(KeyRunsTogether) { "" } else { "," };
        canonical(board).cells().iter().map(|tile| tile.rank().to_string() + separator).collect()
    }

    /// The tiles of a line after they slide toward its start.
    fn merge(&self, line: impl Iterator<Item = Tile>) -> Vec<Tile> {
        let (mut tiles, mut merged) = (Vec::new(), 0u32);
        for tile in line.filter(|tile| !tile.is_empty()) {
            let last = tiles.len().saturating_sub(1);
            if tiles.last() == Some(&tile) && merged & (1 << last) == 0 {
                tiles[last] = tile.doubled();
                merged |= if self.has(NarrowFlags) { (1 << last) & 0xFFFF } else { 1 << last };
            } else {
                tiles.push(tile);
            }
        }
        tiles
    }
}

impl Solver for Bfs {
    const NAME: &'static str = "bfs";

    fn supports(&self, board: &Board, depth: Depth) -> bool {
        // Every board is kept, and a deep search of a large one would meet too many.
        board.side() <= 5 || matches!(depth, Depth::Moves(..=8))
    }

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let side = board.side();
        let mut slid = Board::from_fn(side, |_, _| Tile::EMPTY);
        let backward = matches!(direction, Direction::Right | Direction::Down);
        for line in 0..side {
            let cell = |at| if direction.is_horizontal() { (line, at) } else { (at, line) };
            let tiles = (0..side).map(|at| board[cell(at)]);
            let tiles = match backward {
                false => self.merge(tiles),
                true if self.has(FarPairFirst) => self.merge(tiles).into_iter().rev().collect(),
                true => self.merge(tiles.rev()),
            };
            for (at, tile) in tiles.into_iter().enumerate() {
                slid[cell(if backward { side - 1 - at } else { at })] = tile;
            }
        }
        slid
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let mut record = Record::new(board, limits.depth());
        let limit = limits.depth().moves().map_or(usize::MAX, usize::from);
        let limit = if self.has(ChecksDepthLate) { limit.max(1) } else { limit };
        // There is nothing to gain unless the tiles sum to twice the largest.
        let largest =
            if self.has(EmptyPanics) { board.tiles().max().unwrap() } else { record.tile() };
        let limit = if board.sum() < 2 * largest.value() { 0 } else { limit };
        let mut seen = HashSet::from([self.key(board)]);
        let mut level = vec![(board.clone(), Vec::new())];
        let mut idle_levels = 0;
        while !level.is_empty() && (idle_levels < 2 || !self.has(GivesUpEarly)) {
            idle_levels += 1;
            for (board, path) in std::mem::take(&mut level) {
                if probe.visit(path.len()).is_break() {
                    return record.conclude(ControlFlow::Break(()));
                } else if path.len() == limit {
                    continue;
                }
                for direction in Direction::ALL {
                    let next = self.slide(&board, direction);
                    if next.tiles().count() < board.tiles().count() {
                        idle_levels = 0;
                    }
                    if seen.insert(self.key(&next)) {
                        let path = [&path[..], &[direction]].concat();
                        record.offer(next.largest(), path.iter().copied(), probe);
                        level.push((
                            if self.has(QueuesImage) { canonical(&next) } else { next },
                            path,
                        ));
                    }
                }
            }
        }
        record.conclude(ControlFlow::Continue(()))
    }
}
