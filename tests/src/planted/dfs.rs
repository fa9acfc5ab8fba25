//! Depth-first search with two bounds and a transposition table, for any side.

use std::collections::HashMap;
use std::ops::ControlFlow;

use maxtile_core::{Board, Depth, Direction, Limits, Probe, Record, Solution, Solver, Tile};

/// A mistake that [`Dfs`] can make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DfsBug {
    /// A board in the table is skipped even when it is met again with more moves left.
    TableIgnoresDepth,
    /// The key shifts five bits a cell into a `u64`, so only the last 13 cells count.
    KeyOverflows,
    /// The doubling bound adds the moves left to a rank in a `u8`, which wraps.
    DoublingWraps,
    /// The mass bound leaves out the smallest tiles that can still grow in time.
    MassOffByOne,
    /// The mass bound sums tiles in a `u32`, which wraps.
    MassWraps,
    /// The opposite of the last move is skipped, as if it only undid that move.
    NeverReverses,
}
use DfsBug::*;

/// Skips the boards that cannot beat the record. `None` is the right solver.
pub struct Dfs(pub Option<DfsBug>);

struct Search<'a, P: ?Sized> {
    solver: &'a Dfs,
    probe: &'a mut P,
    record: Record<'a>,
    path: Vec<Direction>,
    /// The most moves left with which each board has been searched.
    table: HashMap<Vec<u8>, u8>,
    capacity: usize,
}

impl Dfs {
    fn has(&self, bug: DfsBug) -> bool {
        self.0 == Some(bug)
    }

    fn key(&self, board: &Board) -> Vec<u8> {
        let ranks = board.cells().iter().map(|tile| tile.rank());
        if self.has(KeyOverflows) {
            return ranks.fold(0, |key, rank| key << 5 | u64::from(rank)).to_le_bytes().into();
        }
        ranks.collect()
    }

    /// Whether `left` moves might make `target`, given that a tile doubles at most once a move.
    fn may_make(&self, board: &Board, left: u8, target: Tile) -> bool {
        let add = if self.has(DoublingWraps) { u8::wrapping_add } else { u8::saturating_add };
        if add(board.largest().rank(), left) < target.rank() {
            return false;
        }
        let smallest = target.rank().saturating_sub(left) + u8::from(self.has(MassOffByOne));
        let mass: u64 = board.tiles().filter(|tile| tile.rank() >= smallest).map(Tile::value).sum();
        let mass = if self.has(MassWraps) { u64::from(mass as u32) } else { mass };
        mass >= target.value()
    }
}

impl<P: Probe + ?Sized> Search<'_, P> {
    fn explore(&mut self, board: &Board, left: u8) -> ControlFlow<()> {
        let solver = self.solver;
        self.probe.visit(self.path.len())?;
        self.record.offer(board.largest(), self.path.iter().copied(), self.probe);
        if left == 0 || !solver.may_make(board, left, self.record.tile().doubled()) {
            return ControlFlow::Continue(());
        }
        let key = solver.key(board);
        if self.table.get(&key).is_some_and(|&had| had >= left || solver.has(TableIgnoresDepth)) {
            return ControlFlow::Continue(());
        }
        // A full table costs time, but never the answer.
        if self.table.len() < self.capacity {
            self.table.insert(key, left);
        }
        for direction in Direction::ALL {
            if solver.has(NeverReverses) && self.path.last() == Some(&direction.opposite()) {
                continue;
            }
            let next = solver.slide(board, direction);
            if next != *board {
                self.path.push(direction);
                self.explore(&next, left - 1)?;
                self.path.pop();
            }
        }
        ControlFlow::Continue(())
    }
}

impl Solver for Dfs {
    const NAME: &'static str = "dfs";
    const PRUNES: bool = true;

    fn supports(&self, _board: &Board, depth: Depth) -> bool {
        depth != Depth::Unlimited
    }

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let side = board.side();
        let mut slid = Board::from_fn(side, |_, _| Tile::EMPTY);
        for line in 0..side {
            let cell = |from_wall| match direction {
                Direction::Left => (line, from_wall),
                Direction::Right => (line, side - 1 - from_wall),
                Direction::Up => (from_wall, line),
                Direction::Down => (side - 1 - from_wall, line),
            };
            let tiles = (0..side).map(|at| board[cell(at)]).filter(|tile| !tile.is_empty());
            let (mut tiles, mut end) = (tiles.peekable(), 0);
            while let Some(tile) = tiles.next() {
                slid[cell(end)] = tiles.next_if_eq(&tile).map_or(tile, Tile::doubled);
                end += 1;
            }
        }
        slid
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let record = Record::new(board, limits.depth());
        // An entry takes its key's bytes, and about a hundred more in the map.
        let capacity = limits.memory() / (board.cells().len() + 100);
        let (path, table) = (Vec::new(), HashMap::new());
        let mut search = Search { solver: self, probe, record, path, table, capacity };
        let ending = search.explore(board, limits.depth().moves().expect("a supported depth"));
        search.record.conclude(ending)
    }
}
