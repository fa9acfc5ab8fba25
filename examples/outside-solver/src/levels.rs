//! A breadth-first solver, for any board.
//!
//! It keeps the distinct boards after each number of moves, with one way to reach each.

use std::collections::HashSet;
use std::ops::ControlFlow;

use maxtile::{Board, Direction, Limits, Probe, Record, Solution, Solver, Tile};

/// The solver. It ignores the memory limit, which a serious one would not.
pub struct Levels;

impl Solver for Levels {
    const NAME: &'static str = "levels";
    const ABOUT: &'static str = "Searches breadth first, and keeps each board once.";

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let last = board.side() - 1;
        let mut slid = board.clone();
        for line in 0..=last {
            let cells = (0..=last).map(|step| match direction {
                Direction::Left => (line, step),
                Direction::Right => (line, last - step),
                Direction::Up => (step, line),
                Direction::Down => (last - step, line),
            });
            let mut tiles: Vec<Tile> =
                cells.clone().map(|cell| board[cell]).filter(|tile| !tile.is_empty()).collect();
            for first in 0..last {
                if first + 1 < tiles.len() && tiles[first] == tiles[first + 1] {
                    tiles[first] = tiles.remove(first + 1).doubled();
                }
            }
            for (step, cell) in cells.enumerate() {
                slid[cell] = tiles.get(step).copied().unwrap_or(Tile::EMPTY);
            }
        }
        slid
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        breadth_first(board, limits, probe, |_| {})
    }
}

/// The boards after some number of moves, each with one way to reach it.
pub(crate) type Level = Vec<(Board, Vec<Direction>)>;

/// `select` may drop boards from each new level.
pub(crate) fn breadth_first<P: Probe + ?Sized>(
    board: &Board,
    limits: &Limits,
    probe: &mut P,
    select: impl Fn(&mut Level),
) -> Solution {
    let mut record = Record::new(board, limits.depth());
    let mut seen = HashSet::from([board.clone()]);
    let mut level: Level = vec![(board.clone(), Vec::new())];
    for depth in 0..limits.depth().moves().map_or(usize::MAX, usize::from) {
        if level.is_empty() {
            break;
        }
        for (board, moves) in std::mem::take(&mut level) {
            if probe.visit(depth).is_break() {
                return record.conclude(ControlFlow::Break(()));
            }
            probe.enter(&board, 0, moves.last().copied());
            for direction in Direction::ALL {
                let (slid, moves) =
                    (Levels.slide(&board, direction), [&moves[..], &[direction]].concat());
                probe.slide();
                record.offer(slid.largest(), moves.iter().copied(), probe);
                if seen.insert(slid.clone()) {
                    level.push((slid, moves));
                }
            }
        }
        select(&mut level);
    }
    record.conclude(ControlFlow::Continue(()))
}
