//! Boards up to 4×4 in a `u64`: a nibble for each cell's rank, and 16 bits for each row.

use std::ops::ControlFlow;

use maxtile_core::{Board, Depth, Direction, Limits, Probe, Record, Solution, Solver, Tile};

/// A mistake that [`Bitboard`] can make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BitboardBug {
    /// A tile that a merge has just made can merge again in the same move.
    MergesTwice,
    /// A nibble holds the exponent and not the rank, so the tile 1 packs as an empty cell.
    LosesOnes,
    /// `supports` checks that the given tiles fit a nibble, but not the tiles that they merge into.
    NoRoomToMerge,
    /// Rows are mirrored as if four cells wide, so a smaller board slides into its padding.
    MirrorIgnoresSide,
    /// The scan for the largest tile reads side × side nibbles, as if rows had no padding.
    ScanIgnoresPadding,
    /// The path is kept in 16 bits, which hold only eight moves.
    ShortPath,
    /// The moves after the one that makes the tile are reported too.
    Untrimmed,
}
use BitboardBug::*;

/// Tries every sequence of moves on a packed board. `None` is the right solver.
pub struct Bitboard(pub Option<BitboardBug>);

/// Swaps cells across the diagonal of each 2×2 block, and then the blocks themselves.
fn transpose(bits: u64) -> u64 {
    let swap = |bits: u64, mask: u64, distance: u32| {
        let difference = (bits ^ (bits >> distance)) & mask;
        bits ^ difference ^ (difference << distance)
    };
    swap(swap(bits, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24)
}

impl Bitboard {
    fn has(&self, bug: BitboardBug) -> bool {
        self.0 == Some(bug)
    }

    fn pack(&self, board: &Board) -> u64 {
        let side = board.side();
        board.cells().iter().enumerate().fold(0, |bits, (cell, tile)| {
            let nibble = tile.rank().saturating_sub(self.has(LosesOnes).into());
            bits | u64::from(nibble) << (16 * (cell / side) + 4 * (cell % side))
        })
    }

    fn tile(&self, nibble: u64) -> Tile {
        Tile::from_rank(nibble as u8 + u8::from(self.has(LosesOnes) && nibble != 0))
    }

    fn mirror(&self, bits: u64, side: usize) -> u64 {
        const NIBBLES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        const BYTES: u64 = 0x00FF_00FF_00FF_00FF;
        let bits = (bits & NIBBLES) << 4 | (bits >> 4) & NIBBLES;
        let bits = (bits & BYTES) << 8 | (bits >> 8) & BYTES;
        // The padding of a small board is now on the left, and has to go back.
        if self.has(MirrorIgnoresSide) { bits } else { bits >> (4 * (4 - side)) }
    }

    fn left(&self, bits: u64) -> u64 {
        let mut slid = 0;
        for row in [0, 16, 32, 48] {
            // `open` is the rank of the last tile placed, for as long as it may merge.
            let (mut end, mut open) = (row, 0);
            for rank in (0..4).map(|column| (bits >> (row + 4 * column)) & 15) {
                if rank != 0 && rank == open {
                    slid ^= (rank ^ (rank + 1)) << (end - 4);
                    open = if self.has(MergesTwice) { rank + 1 } else { 0 };
                } else if rank != 0 {
                    slid |= rank << end;
                    (end, open) = (end + 4, rank);
                }
            }
        }
        slid
    }

    fn step(&self, bits: u64, side: usize, direction: Direction) -> u64 {
        let right = |bits| self.mirror(self.left(self.mirror(bits, side)), side);
        match direction {
            Direction::Left => self.left(bits),
            Direction::Right => right(bits),
            Direction::Up => transpose(self.left(transpose(bits))),
            Direction::Down => transpose(right(transpose(bits))),
        }
    }
}

impl Solver for Bitboard {
    const NAME: &'static str = "bitboard";

    fn supports(&self, board: &Board, depth: Depth) -> bool {
        let top =
            if self.has(NoRoomToMerge) { board.largest() } else { board.ceiling(Depth::Unlimited) };
        // Nothing is pruned, so a deeper search would take too long.
        board.side() <= 4 && top.rank() <= 15 && matches!(depth, Depth::Moves(..=10))
    }

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let bits = self.step(self.pack(board), board.side(), direction);
        Board::from_fn(board.side(), |row, column| {
            self.tile((bits >> (16 * row + 4 * column)) & 15)
        })
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let limit = usize::from(limits.depth().moves().expect("a supported depth"));
        let mut record = Record::new(board, limits.depth());
        // A board, its depth, and the path to it at two bits a move.
        let mut stack = vec![(self.pack(board), 0, 0u32)];
        let mut ending = ControlFlow::Continue(());
        while let Some((bits, depth, path)) = stack.pop() {
            ending = probe.visit(depth);
            if ending.is_break() {
                break;
            } else if depth == limit {
                // Scoring leaves is enough: tiles never shrink, and a merge leaves room to move on.
                let cells = if self.has(ScanIgnoresPadding) { board.cells().len() } else { 16 };
                let top = (0..cells).map(|cell| (bits >> (4 * cell)) & 15).fold(0, u64::max);
                let path = if self.has(ShortPath) { path & 0xFFFF } else { path };
                let moves = (0..depth).map(|at| Direction::ALL[(path >> (2 * at)) as usize & 3]);
                record.offer(self.tile(top), moves, probe);
                continue;
            }
            for direction in Direction::ALL {
                let next = self.step(bits, board.side(), direction);
                if next != bits {
                    stack.push((next, depth + 1, path | (direction as u32) << (2 * depth)));
                }
            }
        }
        if self.has(Untrimmed) { record } else { record.trimmed(self) }.conclude(ending)
    }
}
