//! One slide for all four directions: three tables and a queue.

use arrayvec::ArrayVec;
use maxtile_core::{Board, Direction, MAX_SIDE, Tile};

// Each table is indexed by direction: left, right, up, down.
pub(crate) const ALONG_ROWS: [bool; 4] = [true, true, false, false];
pub(crate) const STARTS_AT_END: [bool; 4] = [false, true, false, true];
pub(crate) const STEP: [isize; 4] = [1, -1, 1, -1];

pub(crate) struct Queued {
    pub(crate) tile: Tile,
    pub(crate) may_merge: bool,
}

pub(crate) type Queue = ArrayVec<Queued, MAX_SIDE>;

pub(crate) fn slide_in_place(board: &mut Board, direction: Direction) {
    for line in 0..board.side() {
        slide_line(board, direction, line);
    }
}

#[inline]
pub(crate) fn slide_line(board: &mut Board, direction: Direction, line: usize) {
    let cell = walk(board.side(), direction, line);
    let mut queue = Queue::new();
    for distance in 0..board.side() {
        enqueue(&mut queue, std::mem::take(&mut board[cell(distance)]));
    }
    for (distance, queued) in queue.iter().enumerate() {
        board[cell(distance)] = queued.tile;
    }
}

/// Gives the cell of `line` at each distance from the wall.
#[inline]
pub(crate) fn walk(
    side: usize,
    direction: Direction,
    line: usize,
) -> impl Fn(usize) -> (usize, usize) {
    let way = direction as usize;
    let start = if STARTS_AT_END[way] { side - 1 } else { 0 };
    move |distance| {
        let along = start.wrapping_add_signed(STEP[way] * distance as isize);
        if ALONG_ROWS[way] { (line, along) } else { (along, line) }
    }
}

#[inline]
pub(crate) fn enqueue(queue: &mut Queue, tile: Tile) {
    match queue.last_mut() {
        _ if tile.is_empty() => {}
        Some(last) if last.may_merge && last.tile == tile => {
            *last = Queued { tile: tile.doubled(), may_merge: false };
        }
        _ => queue.push(Queued { tile, may_merge: true }),
    }
}
