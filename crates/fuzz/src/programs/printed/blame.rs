//! Works out which move a wrong board was meant to be.
//!
//! A program does not say from which board it moved. Deep in its search many boards are alike, and the
//! nearest may be the wrong one. So where all its output is there, only a move of the input is blamed:
//! one whose right result is never printed. And it is not blamed for a board that the program also
//! prints when it starts from the result of another move.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::HashSet;

use maxtile_core::{Board, Direction};

use super::WrongMove;
use super::grid::{Grid, undoing};
use super::transcript::{Kind, Move, Transcript};

/// How a printed board differs from the result of a move. The less, the better it fits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// A wrong slide mostly keeps a line's sum, or else leaves tiles behind the right ones.
    foreign_lines: usize,
    wrong_lines: usize,
    wrong_cells: usize,
    /// How the printed board was turned for the comparison.
    image: usize,
}

/// A printed board, and the move that it is taken for.
#[derive(Clone, Copy)]
struct Match<'a> {
    at: usize,
    meant: &'a Move,
    distance: Distance,
}

impl Transcript {
    /// `transcribe` runs the same program on another board.
    pub(super) fn wrong_move(
        &self,
        transcribe: impl Fn(&Board) -> Option<Transcript>,
    ) -> Option<WrongMove> {
        let found = match self.is_whole {
            _ if self.restores_badly() => return None,
            true => self.wrong_move_of_the_input(transcribe),
            false => self.first_wrong_move().filter(|found| self.is_beyond_doubt(found)),
        };
        match found {
            Some(Match { at, meant, distance }) => {
                wrong_line(meant, undoing(distance.image), &self.boards[at])
            }
            None => self.unchanged_input(),
        }
    }

    /// The board from which the first stray seems to come, to be given as an input in its turn.
    pub(super) fn parent_of_the_first_stray(&self) -> Option<Board> {
        let Match { meant, distance, .. } = self.first_wrong_move()?;
        meant.from.image(undoing(distance.image)).board()
    }

    /// The shapes of all that it prints when it is given the results of its right moves.
    fn after_right_moves(
        &self,
        transcribe: impl Fn(&Board) -> Option<Transcript>,
    ) -> HashSet<Grid> {
        let right = self.moves[..4]
            .iter()
            .filter(|each| each.printed_at.is_some() && each.gives != self.input);
        let runs = right.filter_map(|each| transcribe(&each.gives.board()?));
        runs.flat_map(|run| run.boards).map(|board| board.shape()).collect()
    }

    fn wrong_move_of_the_input(
        &self,
        transcribe: impl Fn(&Board) -> Option<Transcript>,
    ) -> Option<Match<'_>> {
        let deeper = LazyCell::new(|| self.after_right_moves(transcribe));
        let upright = self.upright_moves();
        let (mut used, mut matches): (Vec<&Move>, Vec<Match<'_>>) = (Vec::new(), Vec::new());
        for &(at, kind) in &self.firsts {
            // From a program that does not turn its board, a mirrored result is a wrong one.
            let images = match kind {
                Kind::Stray if upright < 3 => 8,
                Kind::Stray | Kind::Turned if upright >= 2 => 1,
                _ => continue,
            };
            let Some(ours) = self.nearest(at, images, self.missing_moves()) else { continue };
            if !self.is_credible(&ours) || deeper.contains(&self.boards[at].shape()) {
                continue;
            }
            // A move has one result, so it explains one board.
            let is_free = |each: &&Move| !used.iter().any(|&other| std::ptr::eq(other, *each));
            match self.nearest(at, images, self.open_moves(at).filter(is_free)) {
                Some(rival) if rival.distance < ours.distance => used.push(rival.meant),
                _ => matches.push(ours),
            }
        }
        // Left and then right looks much like right alone, but has had more chances to merge.
        let unmerged = |found: &Match<'_>| -> Reverse<usize> {
            let board = &self.boards[found.at];
            Reverse(if board.sum() == self.input.sum() { board.tiles() } else { 0 })
        };
        let likeliest = |meant: &Move| {
            let its = matches.iter().filter(|found| std::ptr::eq(found.meant, meant));
            its.min_by_key(|found| (found.distance.foreign_lines, unmerged(found), found.distance))
        };
        self.missing_moves().filter_map(likeliest).min_by_key(|found| found.distance).copied()
    }

    fn first_wrong_move(&self) -> Option<Match<'_>> {
        let at = self.of_kind(Kind::Stray).next()?;
        // Of moves that fit equally well, the latest board's is the likeliest.
        let nearest = self.nearest(at, 8, self.open_moves(at).rev())?;
        (nearest.meant.printed_at.is_none() && self.is_credible(&nearest)).then_some(nearest)
    }

    /// Whether it is the first move of all, or no other move comes near.
    fn is_beyond_doubt(&self, &Match { at, meant, distance }: &Match<'_>) -> bool {
        // A program that prints only at the end of a sequence starts with one move made many times.
        let again = |board: &Grid| board.moves().find(|(way, _)| *way == meant.direction);
        let repeated =
            std::iter::successors(Some(meant.gives.clone()), |board| Some(again(board)?.1));
        let printed = self.boards[at].image(distance.image);
        if at == 0 {
            return repeated.take(printed.side).all(|board| board != printed);
        }
        let others =
            self.moves.iter().filter(|other| other.since <= at && !std::ptr::eq(*other, meant));
        let is_far = |rival: Match<'_>| rival.distance.wrong_lines >= distance.wrong_lines + 2;
        distance.wrong_lines == 1 && self.nearest(at, 8, others).is_none_or(is_far)
    }

    /// The moves that the board at `at` could be. If one's result follows soon, it is half of that move.
    fn open_moves(&self, at: usize) -> impl DoubleEndedIterator<Item = &Move> {
        let soon = at..at + self.input.side + 2;
        self.moves.iter().filter(move |each| {
            each.since <= at && each.printed_at.is_none_or(|result| soon.contains(&result))
        })
    }

    fn nearest<'a>(
        &self,
        at: usize,
        images: usize,
        moves: impl Iterator<Item = &'a Move>,
    ) -> Option<Match<'a>> {
        let images = Vec::from_iter((0..images).map(|image| self.boards[at].image(image)));
        let fit = |meant: &'a Move| -> Option<Match<'a>> {
            let distances =
                images.iter().enumerate().map(|(image, board)| distance(meant, board, image));
            Some(Match { at, meant, distance: distances.min()? })
        };
        moves.filter_map(fit).min_by_key(|found| found.distance)
    }

    /// Whether the board is so like the move's result that it cannot be something else, misread.
    fn is_credible(&self, &Match { at, meant, distance }: &Match<'_>) -> bool {
        let (printed, right) = (self.boards[at].image(distance.image), &meant.gives);
        let has_tiles =
            |board: &Grid, index: usize| board.line(meant.direction, index).any(|cell| cell > 0);
        let lines =
            (0..right.side).filter(|&at| has_tiles(right, at) || has_tiles(&printed, at)).count();
        distance.foreign_lines == 0 || 2 * distance.wrong_lines <= lines || lines == 1
    }

    /// Whether the first stray is a right move, on a board that kept an edge of the one printed last.
    fn restores_badly(&self) -> bool {
        let Some(at) = self.of_kind(Kind::Stray).next().filter(|&at| at > 0) else { return false };
        let (stale, side) = (&self.boards[at - 1], self.input.side);
        let edges = [None, Some(0), Some(side - 1)];
        let edges = edges.iter().flat_map(|&row| edges.map(|column| (row, column))).skip(1);
        let parents = self.moves.iter().step_by(4).filter(|each| each.since <= at);
        parents.flat_map(|each| edges.clone().map(|edge| (&each.from, edge))).any(
            |(parent, edge)| {
                let mixed = Grid::from_fn(side, |row, column| {
                    let is_stale = edge.0 == Some(row) || edge.1 == Some(column);
                    if is_stale { stale.at(row, column) } else { parent.at(row, column) }
                });
                mixed.moves().any(|(_, gives)| gives == self.boards[at])
            },
        )
    }

    /// The input is printed again, in place of one of its moves.
    fn unchanged_input(&self) -> Option<WrongMove> {
        let missing = self.missing_moves().next()?;
        let images = Vec::from_iter((0..8).map(|image| self.input.image(image)));
        let image_at = |at: usize| images.iter().position(|image| *image == self.boards[at]);
        let mut repeats = (1..self.boards.len()).filter(|&at| image_at(at).is_some());
        // Some programs print the board before each move as well, or after they undo it.
        let follows_its_parent = |&(at, _): &(usize, Kind)| {
            let is_move = |(_, gives): (Direction, Grid)| gives.shape() == self.boards[at].shape();
            at == 0 || self.boards[at - 1].moves().any(is_move)
        };
        let prints_parents = 10
            * self.firsts.iter().filter(|first| follows_its_parent(first)).count()
            > 8 * self.firsts.len();
        let at = repeats.nth(if prints_parents { 4 - self.missing_moves().count() } else { 0 })?;
        let has_strays = self.of_kind(Kind::Stray).next().is_some();
        wrong_line(missing, image_at(at).filter(|_| !has_strays)?, &self.boards[at])
    }
}

fn distance(meant: &Move, printed: &Grid, image: usize) -> Distance {
    let mut distance = Distance { foreign_lines: 0, wrong_lines: 0, wrong_cells: 0, image };
    for index in 0..printed.side {
        let (mut wrong, mut surplus, mut has_all) = (0, 0_i128, true);
        for (right, got) in
            meant.gives.line(meant.direction, index).zip(printed.line(meant.direction, index))
        {
            wrong += usize::from(right != got);
            has_all &= right == 0 || right == got;
            surplus += i128::from(got) - i128::from(right);
        }
        distance.foreign_lines += usize::from(surplus != 0 && !has_all);
        distance.wrong_lines += usize::from(wrong > 0);
        distance.wrong_cells += wrong;
    }
    distance
}

/// The wrong line with the fewest tiles, once `meant` is turned to lie as `printed` does.
fn wrong_line(meant: &Move, image: usize, printed: &Grid) -> Option<WrongMove> {
    let (from, gives) = (meant.from.image(image), meant.gives.image(image));
    let is_horizontal = meant.direction.is_horizontal() == (image < 4);
    let (direction, _) = from
        .moves()
        .find(|(way, result)| way.is_horizontal() == is_horizontal && *result == gives)?;
    let lines = (0..from.side).map(|index| {
        let [line, expected, got] =
            [&from, &gives, printed].map(|board| board.line(direction, index).collect());
        WrongMove { direction, line, expected, got, is_unchanged: *printed == from }
    });
    let tiles = |wrong: &WrongMove| wrong.line.iter().filter(|&&cell| cell > 0).count();
    lines.filter(|wrong| wrong.got != wrong.expected).min_by_key(tiles)
}
