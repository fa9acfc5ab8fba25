//! A breadth-first search with bugs that need one value, one line, one side, or a very large search.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;

use maxtile_core::{Board, Depth, Direction, Limits, Probe, Record, Solution, Solver, Tile};

/// Whether a cell has the bug, from the board's side, the cell's row and its value.
pub type Affects = fn(usize, usize, u64) -> bool;

#[derive(Clone, Copy, Debug)]
pub enum Narrow {
    /// A cell is a `u16`, and `supports` allows tiles up to 1024, which can merge into 65536.
    CellsOf16Bits,
    /// `supports` unwraps the smallest tile, which the empty board lacks.
    SupportsPanics,
    /// A move to the right loses such a tile, if a merge has just made it.
    Slide(Affects),
    /// The key of the visited set leaves such cells out.
    Key(Affects),
    /// The visited set holds 16-bit hashes.
    HashesOf16Bits,
    /// A board names its parent by an index of 16 bits, so after 65,536 parents its line is another's.
    ParentsOf16Bits,
    /// A level is searched in batches of 256 boards, and the last of a full batch is lost.
    LastLane,
    /// With unlimited moves, no line is followed beyond 24.
    ShortLines,
}

/// The board without these cells.
fn without(board: &Board, is_lost: impl Fn(usize, usize) -> bool) -> Board {
    Board::from_fn(board.side(), |row, column| {
        if is_lost(row, column) { Tile::EMPTY } else { board[(row, column)] }
    })
}

impl Narrow {
    fn key(&self, board: &Board) -> u64 {
        let hash = |board: &Board| BuildHasherDefault::<DefaultHasher>::new().hash_one(board);
        match self {
            Narrow::Key(affects) => hash(&without(board, |row, column| {
                affects(board.side(), row, board[(row, column)].value())
            })),
            Narrow::HashesOf16Bits => hash(board) & 0xFFFF,
            _ => hash(board),
        }
    }
}

impl Solver for Narrow {
    const NAME: &'static str = "narrow";

    fn supports(&self, board: &Board, _depth: Depth) -> bool {
        match self {
            Narrow::CellsOf16Bits => board.largest().value() <= 1024,
            Narrow::SupportsPanics => board.smallest().unwrap().value() > 1,
            _ => true,
        }
    }

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let slid =
            maxtile_registry::named("table").expect("it is registered").play(board, &[direction]);
        match self {
            Narrow::CellsOf16Bits => {
                without(&slid, |row, column| slid[(row, column)].value() > 0xFFFF)
            }
            Narrow::Slide(affects) if direction == Direction::Right => {
                without(&slid, |row, column| {
                    let tile = slid[(row, column)];
                    affects(board.side(), row, tile.value())
                        && (0..board.side()).all(|column| board[(row, column)] != tile)
                })
            }
            _ => slid,
        }
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let unlimited = if matches!(self, Narrow::ShortLines) { 24 } else { usize::MAX };
        let most = limits.depth().moves().map_or(unlimited, usize::from);
        if let (Narrow::ShortLines, Ok(moves)) = (self, u8::try_from(most)) {
            // Only a search that prunes gets that far.
            return maxtile_registry::DEFAULT.solve_probed(
                board,
                &Limits::moves(moves),
                &mut Visits(probe),
            );
        }
        let mut record = Record::new(board, limits.depth());
        let (mut seen, mut level) =
            (HashSet::from([self.key(board)]), vec![(board.clone(), Vec::new())]);
        let mut parents = 0;
        while level.first().is_some_and(|(_, line)| line.len() < most) {
            for (lane, (board, line)) in std::mem::take(&mut level).into_iter().enumerate() {
                if probe.visit(line.len()).is_break() {
                    return record.conclude(ControlFlow::Break(()));
                } else if matches!(self, Narrow::LastLane) && lane % 256 == 255 {
                    continue;
                }
                parents += 1;
                let is_lost = matches!(self, Narrow::ParentsOf16Bits) && parents > 1 << 16;
                let line = if is_lost { vec![Direction::Up; line.len()] } else { line };
                for direction in Direction::ALL {
                    let next = self.slide(&board, direction);
                    if seen.insert(self.key(&next)) {
                        let line = [&line[..], &[direction]].concat();
                        record.offer(next.largest(), line.iter().copied(), probe);
                        level.push((next, line));
                    }
                }
            }
        }
        record.conclude(ControlFlow::Continue(()))
    }
}

/// Passes on the visits, as a probe that can be a `dyn`.
pub struct Visits<'a, P: ?Sized>(pub &'a mut P);

impl<P: Probe + ?Sized> Probe for Visits<'_, P> {
    fn visit(&mut self, depth: usize) -> ControlFlow<()> {
        self.0.visit(depth)
    }
}

pub const ALL: [(&str, Narrow); 14] = [
    ("a panic in supports", Narrow::SupportsPanics),
    ("cells of 16 bits", Narrow::CellsOf16Bits),
    ("slide of one value", Narrow::Slide(|_, _, value| value == 1 << 19)),
    ("slide in one line", Narrow::Slide(|_, row, _| row == 17)),
    ("slide at one side", Narrow::Slide(|side, _, _| side == 13)),
    (
        "slide of one value in one line at one side",
        Narrow::Slide(|side, row, value| (side, row, value) == (17, 11, 1 << 23)),
    ),
    ("key of one value", Narrow::Key(|_, _, value| value == 1 << 19)),
    ("key of one line", Narrow::Key(|_, row, _| row == 17)),
    ("key of one line at one side", Narrow::Key(|side, row, _| (side, row) == (13, 6))),
    ("key of one value at one side", Narrow::Key(|side, _, value| (side, value) == (18, 1 << 14))),
    ("hashes of 16 bits", Narrow::HashesOf16Bits),
    ("parents of 16 bits", Narrow::ParentsOf16Bits),
    ("last lane", Narrow::LastLane),
    ("short lines", Narrow::ShortLines),
];
