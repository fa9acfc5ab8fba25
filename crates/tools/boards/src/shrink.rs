//! Makes a failing board smaller: first its side, then the number of its tiles, then their sum.

use std::collections::HashSet;

use maxtile_core::{Board, Direction, Tile};

use crate::answer::answer;
use crate::generate::power;

/// Smaller is better: the side, then the number of tiles, then their sum.
pub fn size(board: &Board) -> (usize, usize, u64) {
    (board.side(), board.tiles().count(), board.sum())
}

/// Steps to ever smaller boards for as long as `first_failing` picks one of those offered.
/// Only boards that are `allowed` are offered, and none twice.
pub fn shrink(
    mut board: Board,
    moves: u8,
    allowed: impl Fn(&Board) -> bool,
    mut first_failing: impl FnMut(&[Board]) -> Option<usize>,
) -> Board {
    let mut passed: HashSet<Board> = HashSet::new();
    loop {
        let (current, mut offered) = (size(&board), HashSet::new());
        let mut candidates = steps(&board, moves);
        candidates.retain(|step| {
            size(step) < current
                && allowed(step)
                && !passed.contains(step)
                && offered.insert(step.clone())
        });
        let Some(index) = first_failing(&candidates) else { return board };
        board = candidates[index].clone();
        passed.extend(candidates.drain(..index));
    }
}

/// Boards much like this one, the boldest changes first.
fn steps(board: &Board, moves: u8) -> Vec<Board> {
    let mut steps = Vec::from(with_the_same_answer(board, moves));
    steps.push(without_empty_lines(board));
    steps.extend(corners(board));
    steps.extend(without_a_row_and_a_column(board));
    steps.extend(
        Direction::ALL.map(|direction| maxtile_registry::DEFAULT.play(board, &[direction])),
    );
    steps.extend(with_blocks_cleared(board));
    steps.extend(with_smaller_tiles(board));
    steps
}

/// The answer by itself, and one merge short of it: enough where only the size of a tile matters.
fn with_the_same_answer(board: &Board, moves: u8) -> [Board; 2] {
    let tile = answer(board, moves);
    [
        Board::from_fn(1, |_, _| tile),
        Board::from_fn(2, |row, _| if row == 0 { halved(tile) } else { Tile::EMPTY }),
    ]
}

fn halved(tile: Tile) -> Tile {
    Tile::from_rank(tile.rank().saturating_sub(1))
}

/// The board of these rows and columns, padded to a square.
fn select(board: &Board, rows: &[usize], columns: &[usize]) -> Board {
    Board::from_fn(rows.len().max(columns.len()).max(1), |row, column| {
        match (rows.get(row), columns.get(column)) {
            (Some(&row), Some(&column)) => board[(row, column)],
            _ => Tile::EMPTY,
        }
    })
}

fn without_empty_lines(board: &Board) -> Board {
    let lines = || 0..board.side();
    let rows: Vec<usize> =
        lines().filter(|&row| lines().any(|column| !board[(row, column)].is_empty())).collect();
    let columns: Vec<usize> =
        lines().filter(|&column| lines().any(|row| !board[(row, column)].is_empty())).collect();
    select(board, &rows, &columns)
}

fn corners(board: &Board) -> impl Iterator<Item = Board> {
    let side = board.side();
    [1, 2, 3, side / 2, side * 3 / 4, side - 1]
        .into_iter()
        .filter(move |part| (1..side).contains(part))
        .flat_map(move |part| {
            let far = side - part;
            [(0, 0), (0, far), (far, 0), (far, far)].map(|(top, left)| {
                Board::from_fn(part, |row, column| board[(top + row, left + column)])
            })
        })
}

/// Every pair on a small board. On a large one that would be hundreds, so only the diagonal.
fn without_a_row_and_a_column(board: &Board) -> impl Iterator<Item = Board> {
    let side = board.side();
    let all_but =
        move |dropped: usize| -> Vec<usize> { (0..side).filter(|&line| line != dropped).collect() };
    let pairs = (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)));
    pairs
        .filter(move |(row, column)| side <= 6 || row == column)
        .map(move |(row, column)| select(board, &all_but(row), &all_but(column)))
}

/// Halves of the tiles, then quarters, and so on down to single ones.
fn with_blocks_cleared(board: &Board) -> Vec<Board> {
    let occupied: Vec<usize> =
        (0..board.cells().len()).filter(|&cell| !board.cells()[cell].is_empty()).collect();
    let lengths = std::iter::successors(Some(occupied.len() / 2), |length| Some(length / 2))
        .take_while(|&length| length > 0);
    let blocks = lengths.flat_map(|length| occupied.chunks(length));
    blocks.map(|block| changed(board, |cell, _| block.contains(&cell), |_| Tile::EMPTY)).collect()
}

fn with_smaller_tiles(board: &Board) -> Vec<Board> {
    let mut values: Vec<Tile> = board.tiles().collect();
    values.sort();
    values.dedup();
    let excess =
        values.first().map_or(0, |smallest| smallest.rank().saturating_sub(power(1).rank()));

    let mut steps = vec![changed(
        board,
        |_, _| true,
        |tile| Tile::from_rank(tile.rank().saturating_sub(excess)),
    )];
    steps.extend(values.iter().map(|&value| changed(board, |_, tile| tile >= value, halved)));
    steps.extend(values.iter().map(|&value| changed(board, |_, tile| tile == value, |_| power(1))));
    for only in 0..board.cells().len() {
        steps.push(changed(board, |cell, _| cell == only, |_| power(1)));
        steps.push(changed(board, |cell, _| cell == only, halved));
    }
    steps
}

fn changed(
    board: &Board,
    affects: impl Fn(usize, Tile) -> bool,
    change: impl Fn(Tile) -> Tile,
) -> Board {
    let mut board = board.clone();
    for (cell, tile) in board.cells_mut().iter_mut().enumerate() {
        if affects(cell, *tile) {
            *tile = change(*tile);
        }
    }
    board
}

/// A step of shrinking may merge tiles past what the reader takes back.
pub fn is_readable(board: &Board) -> bool {
    board.largest().value() <= Tile::MAX_INPUT
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Family, a_judge_could_give};

    #[test]
    fn a_full_board_shrinks_to_the_least_that_still_fails() {
        let fails = |board: &Board| answer(board, 5) > board.largest();
        let small = shrink(Family::Dense.board(1, 0, 20), 5, a_judge_could_give, |boards| {
            boards.iter().position(fails)
        });
        assert_eq!(size(&small), (2, 2, 4));
    }
}
