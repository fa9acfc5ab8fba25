//! A search that keeps only the boards that look best.

use std::cmp::Reverse;

use maxtile_core::{Board, Direction};

use super::mover::{Best, Mover};

/// Keeps the `width` boards with the largest tile, and then with the fewest tiles.
pub(crate) fn search(mut mover: Mover, start: Board, moves: usize, width: usize) -> Option<Best> {
    let mut best = Best { tile: start.largest(), moves: Vec::new() };
    let mut level: Vec<(Board, Vec<Direction>)> = vec![(start, Vec::new())];
    for _ in 0..moves {
        let mut next: Vec<(Board, Vec<Direction>)> = Vec::new();
        for (board, path) in &level {
            for direction in Direction::ALL {
                let slid = mover.play(board, direction)?;
                if slid != *board && next.iter().all(|(other, _)| *other != slid) {
                    next.push((slid, [path.as_slice(), &[direction]].concat()));
                }
            }
        }
        next.sort_by_key(|(board, _)| (Reverse(board.largest()), board.tiles().count()));
        next.truncate(width);
        if let Some((board, path)) = next.first().filter(|(board, _)| board.largest() > best.tile) {
            best = Best { tile: board.largest(), moves: path.clone() };
        }
        level = next;
    }
    Some(best)
}
