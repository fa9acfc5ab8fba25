//! How much a printed board looks like the result of a move. This only makes guesses, which `blame` tests.

use std::cmp::Reverse;

use maxtile_core::Direction;

use super::board::PrintedBoard;

/// How a board differs from the result of a move. The less, the better it fits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// A wrong slide mostly keeps a line's sum, or else leaves tiles behind the right ones.
    pub(super) foreign_lines: usize,
    wrong_lines: usize,
    wrong_cells: usize,
}

impl Distance {
    /// The less, the likelier `board` is a first move. Right and then left looks much like left alone,
    /// but has had more chances to merge.
    pub(super) fn as_first_move(
        self,
        board: &PrintedBoard,
        right: &PrintedBoard,
    ) -> (usize, Reverse<usize>) {
        let unmerged = if board.sum() == right.sum() { board.tiles().len() } else { 0 };
        (self.foreign_lines, Reverse(unmerged))
    }
}

/// `None` if `board` is so unlike `right`, the result of moving in `direction`, that it is something else.
pub(super) fn distance(
    board: &PrintedBoard,
    direction: Direction,
    right: &PrintedBoard,
) -> Option<Distance> {
    let (mut distance, mut lines) = (Distance::default(), 0);
    for index in 0..board.side {
        let (mut wrong, mut surplus, mut has_all, mut has_tiles) = (0, 0_i128, true, false);
        for (right, got) in right.line(direction, index).zip(board.line(direction, index)) {
            wrong += usize::from(right != got);
            surplus += i128::from(got) - i128::from(right);
            has_all &= right == 0 || right == got;
            has_tiles |= right > 0 || got > 0;
        }
        lines += usize::from(has_tiles);
        distance.foreign_lines += usize::from(surplus != 0 && !has_all);
        distance.wrong_lines += usize::from(wrong > 0);
        distance.wrong_cells += wrong;
    }
    (distance.foreign_lines == 0 || 2 * distance.wrong_lines <= lines).then_some(distance)
}

/// Which of `moves` the `printed` board stands for, and that board turned to lie as the move's result does.
pub(super) fn likeliest_move(
    printed: &PrintedBoard,
    moves: &[(Direction, PrintedBoard)],
) -> Option<(usize, PrintedBoard)> {
    let images = (0..8).map(|image| printed.image(image));
    let pairs = images.flat_map(|image| (0..moves.len()).map(move |index| (index, image.clone())));
    let ranked = pairs.filter_map(|(index, image)| {
        let (direction, right) = &moves[index];
        Some((distance(&image, *direction, right)?, (index, image)))
    });
    ranked.min_by_key(|&(distance, _)| distance).map(|(_, found)| found)
}

/// Of `boards`, the one from which `stray` seems to come by a wrong move.
pub(super) fn likeliest_parent<'a>(
    boards: &[&'a PrintedBoard],
    stray: &PrintedBoard,
) -> Option<&'a PrintedBoard> {
    let fit = |&board: &&'a PrintedBoard| -> Option<(Distance, &'a PrintedBoard)> {
        let moves =
            board.moves().filter_map(|(direction, right)| distance(stray, direction, &right));
        Some((moves.min()?, board))
    };
    // Of those that fit equally well, the latest is the likeliest.
    boards
        .iter()
        .rev()
        .filter_map(fit)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, board)| board)
}
