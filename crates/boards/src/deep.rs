//! Boards on which some tile is likely to first appear after many moves. It is for the
//! caller to find out which tile that is, and when.

use maxtile_core::{Board, Direction, MAX_SIDE, Solver, Tile};
use maxtile_table::Table;

use crate::answer::moves_needed;
use crate::family::Family;
use crate::pair::any_pair;
use crate::random::Random;
use crate::tight::{close_values, spread};

/// The rank of the largest tile that may be given.
const TOP_RANK: usize = Tile::MAX_INPUT.ilog2() as usize + 1;

/// A board of any side and range of tiles, meant for about `moves` moves, which is 16 at most.
pub fn candidate(random: &mut Random, moves: u8) -> Board {
    let longest = random.pick(&[5, 8, 12, MAX_SIDE]);
    let side = random.between(3, longest);
    let mut board = match random.between(0, 19) {
        0..6 => chain(random, side, moves),
        6..14 => close_values(random, side),
        14 => any_pair(random),
        15 => Family::Dense.generate(random, MAX_SIDE),
        _ => {
            let side = random.between(1, longest);
            random.pick(Family::ALL).generate(random, side)
        }
    };
    if random.percent(20) {
        let side = random.between(board.side(), MAX_SIDE);
        let side = random.pick(&[side, MAX_SIDE]);
        board = spread(random, &board, side);
    }
    if random.percent(25) { stretched(random, &board) } else { board }
}

/// The same board every time, whose answer needs every one of `moves` moves, and which a search with
/// a mass bound is soon done with. `side` is at least 5, and `moves` at most 16.
pub fn needing(moves: u8, side: usize) -> Board {
    let chains = (0..).map(|index| chain(&mut Random::new(moves.into(), index), side, moves));
    let mut fitting = chains.take(100_000).filter(|board| moves_needed(board, moves) == moves);
    fitting.next().expect("about one chain in twenty needs every move")
}

/// The board with all its tiles larger, and perhaps one far below them. Solvers give a tile as few
/// bits as the range allows, and keep sums that large tiles could overflow.
fn stretched(random: &mut Random, board: &Board) -> Board {
    let room = TOP_RANK - usize::from(board.largest().rank());
    let any_lift = random.between(0, room);
    let lift = random.pick(&[any_lift, room]) as u8;
    let mut board = Board::from_fn(board.side(), |row, column| match board[(row, column)] {
        Tile::EMPTY => Tile::EMPTY,
        tile => Tile::from_rank(tile.rank() + lift),
    });
    let gap = board.cells().iter().position(|tile| tile.is_empty());
    if random.percent(60) {
        board.cells_mut()[gap.unwrap_or(0)] = Tile::from_rank(1);
    }
    board
}

/// A board with no mass to spare, and next to no choice: one tile must meet its equal again and
/// again, as in `2 2 4 8 16`. Other tiles only stand in its way.
///
/// It is made by playing random moves on tiles that all differ. Whichever one the *head* meets turns
/// out to have had just the head's value.
fn chain(random: &mut Random, side: usize, moves: u8) -> Board {
    let count = (usize::from(moves) + random.between(1, 14)).min(side * side - 1);
    let mut free: Vec<usize> = (0..side * side).collect();
    let cells: Vec<usize> =
        (0..count).map(|_| free.swap_remove(random.between(0, free.len() - 1))).collect();
    // While playing, a tile's rank is its index in `cells`, and the head is above them all.
    let mut played = Board::from_fn(side, |_, _| Tile::EMPTY);
    for (index, &cell) in cells.iter().enumerate() {
        played.cells_mut()[cell] = Tile::from_rank(if index == 0 { count } else { index } as u8);
    }
    let (mut links, eagerness) = (vec![0], random.pick(&[30, 50, 75, 100]));
    let mut on_rows = random.percent(50);
    for _ in 0..moves {
        on_rows ^= random.percent(90);
        let direction = Direction::ALL[2 * usize::from(!on_rows) + random.between(0, 1)];
        played = Table.slide(&played, direction);
        if let Some(met) = beside_the_head(random, &played, on_rows)
            && random.percent(eagerness)
        {
            links.push(usize::from(played[met].rank()));
            played[met] = played.largest();
            played = Table.slide(&played, direction);
        }
    }

    // The others are too small to count, or else of any value, which leaves some mass to spare.
    let (others, are_small) = (count - links.len(), random.percent(60));
    let first = if are_small { others + 1 } else { random.between(1, 3) };
    let mut board = Board::from_fn(side, |_, _| Tile::EMPTY);
    let mut smaller = 1..;
    for (index, &cell) in cells.iter().enumerate() {
        let rank = match links.iter().position(|&link| link == index) {
            Some(order) => first + order.saturating_sub(1),
            None if are_small => smaller.next().unwrap_or(1),
            None => random.between(1, first + links.len().saturating_sub(2)),
        };
        board.cells_mut()[cell] = Tile::from_rank(rank as u8);
    }
    board
}

/// The cell of a tile that touches the largest one, in its row or in its column.
fn beside_the_head(random: &mut Random, board: &Board, on_rows: bool) -> Option<(usize, usize)> {
    let head = board.cells().iter().position(|&tile| tile == board.largest())?;
    let (row, column) = (head / board.side(), head % board.side());
    let steps = if random.percent(50) { [1, -1] } else { [-1, 1] };
    let cells = steps.map(|step: isize| match on_rows {
        true => (row, column.wrapping_add_signed(step)),
        false => (row.wrapping_add_signed(step), column),
    });
    cells.into_iter().find(|&cell| cell.0.max(cell.1) < board.side() && !board[cell].is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answer::answer;

    #[test]
    fn candidates_can_be_read_back_and_have_every_side() {
        let boards = (0..3000).map(|index| candidate(&mut Random::new(1, index), 16));
        let sides = boards.map(|board| Board::from_rows(&board.to_rows()).unwrap().side());
        assert_eq!(std::collections::HashSet::<usize>::from_iter(sides).len(), MAX_SIDE);
    }

    #[test]
    fn many_chains_reach_their_ceiling_with_the_last_move() {
        let chains = (0..200).map(|index| chain(&mut Random::new(1, index), 12, 14));
        let tight = chains.filter(|board| {
            let ceiling = board.ceiling(maxtile_core::Depth::Moves(14));
            answer(board, 14) == ceiling && moves_needed(board, 14) == 14
        });
        assert!(tight.clone().count() >= 10, "{}", tight.count());
    }
}
