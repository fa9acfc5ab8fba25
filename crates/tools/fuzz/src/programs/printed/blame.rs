//! Blames a move, if runs show what the program made of it.
//!
//! A program does not say which of its boards comes from which move. So only a first move is blamed, one
//! from the input. A search prints such a board before all that follow from it, or else after them. The
//! first board is therefore taken for a first move, and the program is run on it. The next board that
//! this run lacks is taken for another, and so on. Then:
//!
//! 1. Four runs at most must account for every board. If only leaves are printed, more are left over.
//! 2. Each of those boards must look like the result of a different direction.
//! 3. The one that is blamed must not appear in the other runs, so no other move leads to it.
//! 4. It must lie as the input does, its direction must be plain, and no other board may do as well.

use std::collections::HashSet;

use maxtile_core::Direction;

use super::board::PrintedBoard;
use super::likeness::{distance, likeliest_move};
use super::transcript::{Order, Transcript};

/// One line of a wrong move, from left to right or from top to bottom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongMove {
    pub direction: Direction,
    pub line: Vec<u64>,
    pub expected: Vec<u64>,
    pub got: Vec<u64>,
    /// Whether the whole board stayed as it was.
    pub is_unchanged: bool,
}

/// What the program seems to make of the input in one direction.
struct FirstMove {
    direction: Direction,
    right: PrintedBoard,
    /// Turned to lie as the input does.
    got: PrintedBoard,
    /// Whether it was printed that way, and in a first move's place.
    is_seen: bool,
    /// What the program prints when it is given `got`.
    following: HashSet<PrintedBoard>,
}

/// The four first moves of a run, which account for all its other boards.
pub(super) struct FirstMoves<'a> {
    run: &'a Transcript,
    moves: Vec<FirstMove>,
}

impl<'a> FirstMoves<'a> {
    /// `transcribe` runs the same program on another board.
    pub(super) fn of(
        run: &'a Transcript,
        order: Order,
        transcribe: impl Fn(&PrintedBoard) -> Option<Transcript>,
    ) -> Option<FirstMoves<'a>> {
        let input = &run.input;
        // On a symmetrical board, a turned result can pass for another direction's.
        let is_symmetrical = (1..8).any(|image| input.image(image) == *input);
        // Leaves can pass for first moves, if later moves only go to and fro.
        let is_one_deep_level = (2..=10).any(|depth| run.prints.len() == 1 << (2 * depth));
        if !run.is_whole || is_symmetrical || is_one_deep_level {
            return None;
        }
        let key = |board: &PrintedBoard| run.key(board);

        let mut explained = HashSet::from([key(input)]);
        let mut unseen = Vec::from_iter(input.moves());
        let mut firsts: Vec<FirstMove> = Vec::new();
        let prints = run.in_order(order);
        for (place, &printed) in prints.iter().enumerate() {
            if !explained.insert(key(printed)) {
                continue;
            }
            let (index, got) = likeliest_move(printed, &unseen)?;
            let (direction, right) = unseen.remove(index);
            let next = transcribe(&got).filter(|next| next.is_whole)?;
            let following = HashSet::from_iter(next.boards.iter().map(key));
            explained.extend(following.iter().cloned());
            // After a first move comes what its own run begins with, unless no more is printed.
            let other = |prints: &[&PrintedBoard]| {
                prints.iter().find(|&&board| *board != got).map(|&board| board.clone())
            };
            let is_searched = run.prints.len() <= 2 * Direction::ALL.len()
                || other(&prints[place..]) == other(&next.in_order(order));
            firsts.push(FirstMove {
                direction,
                right,
                is_seen: *printed == got && is_searched,
                got,
                following,
            });
        }
        if is_printed_before_merging(run, order, &firsts) {
            return None;
        }
        let is_searched_on = searches_on_from_the_input(run);
        for (direction, right) in unseen {
            let is_missing = !run.has(&right);
            if is_missing && is_searched_on {
                firsts.push(FirstMove {
                    direction,
                    right,
                    got: input.clone(),
                    is_seen: true,
                    following: HashSet::new(),
                });
            } else if !is_missing {
                let following = transcribe(&right)?.boards.iter().map(key).collect();
                firsts.push(FirstMove {
                    direction,
                    got: right.clone(),
                    right,
                    is_seen: false,
                    following,
                });
            }
        }
        Some(FirstMoves { run, moves: firsts })
    }

    /// Whether each direction has one result. Where no deeper move gives a right result, a wrong one
    /// beside it was printed in the middle of the move.
    pub(super) fn has_each_move_once(&self) -> bool {
        let is_single =
            |first: &&FirstMove| first.got == first.right || !self.run.has(&first.right);
        self.moves.iter().filter(is_single).count() == Direction::ALL.len()
    }

    /// The shortest wrong line of a move that is beyond doubt.
    pub(super) fn wrong_move(&self) -> Option<WrongMove> {
        let (run, input, firsts) = (self.run, &self.run.input, &self.moves);
        let key = |board: &PrintedBoard| run.key(board);
        let is_certain = |first: &&FirstMove| -> bool {
            let mut others = firsts.iter().filter(|other| other.direction != first.direction);
            let Some(opposite) = firsts.iter().find(|other| other.is_opposite_to(first)) else {
                return false;
            };
            first.got != first.right
                && first.is_seen
                && !others.any(|other| other.following.contains(&key(&first.got)))
                && first.has_a_plain_direction(input, opposite, run.may_turn)
                && !run
                    .boards
                    .iter()
                    .any(|board| board != input && first.may_really_be(board, opposite, key))
                && !run.boards.iter().any(|board| first.is_completed_by(board, input))
                && first.started_from_the_input(run)
        };
        let lines = firsts.iter().filter(is_certain).flat_map(|first| first.wrong_lines(input));
        // A move there and back gives the right tiles in another order, so any other line is surer.
        let is_only_reordered = |wrong: &WrongMove| -> bool {
            let count =
                |cells: &[u64], tile: &u64| cells.iter().filter(|cell| *cell == tile).count();
            wrong.got.iter().all(|tile| count(&wrong.got, tile) == count(&wrong.expected, tile))
                && wrong
                    .got
                    .iter()
                    .map(|&cell| cell > 0)
                    .eq(wrong.expected.iter().map(|&cell| cell > 0))
        };
        lines.min_by_key(|wrong| {
            (is_only_reordered(wrong), wrong.line.iter().filter(|&&cell| cell > 0).count())
        })
    }
}

/// Whether some move leaves the input as it is, and is still played. It then prints a whole tree, of
/// four moves to a board, in which the input comes again.
fn searches_on_from_the_input(run: &Transcript) -> bool {
    let prints = run.prints.len();
    let times = |board: &PrintedBoard| run.prints.iter().filter(|&print| print == board).count();
    // The input may be printed at the start too.
    let below_the_start = prints - prints % 4;
    let mut trees = std::iter::successors(Some(4 + 16), |boards| Some(4 + 4 * boards)).take(6);
    let prints_before_each_move = || run.boards.iter().all(|board| times(board) % 4 == 0);
    trees.any(|boards| boards == below_the_start)
        && times(&run.input) > 1 + prints % 4
        && !prints_before_each_move()
}

/// A print between packing and merging shows merges only one move later.
fn is_printed_before_merging(run: &Transcript, order: Order, firsts: &[FirstMove]) -> bool {
    let has_merged = |board: &PrintedBoard| board.tiles() != run.input.tiles();
    let is_still = firsts.iter().all(|first| first.got == run.input);
    let starts_merged = match order {
        Order::Before => firsts.iter().any(|first| has_merged(&first.got)),
        Order::After => {
            run.boards.iter().find(|board| **board != run.input).is_some_and(has_merged)
        }
    };
    is_still || (!starts_merged && run.boards.iter().any(has_merged))
}

impl FirstMove {
    fn is_opposite_to(&self, other: &FirstMove) -> bool {
        self.direction != other.direction
            && self.direction.is_horizontal() == other.direction.is_horizontal()
    }

    /// Whether it cannot be the opposite move, nor that move as a program that mirrors its board prints it.
    fn has_a_plain_direction(
        &self,
        input: &PrintedBoard,
        opposite: &FirstMove,
        may_turn: bool,
    ) -> bool {
        let line =
            |board: &PrintedBoard, index: usize| Vec::from_iter(board.line(self.direction, index));
        let some_line_goes = |way: &PrintedBoard, other_way: &PrintedBoard| -> bool {
            (0..input.side).any(|index| {
                let got = line(&self.got, index);
                // A wrong slide may leave old tiles behind the right ones.
                let is_like = |board: &PrintedBoard| {
                    line(board, index)
                        .iter()
                        .zip(&got)
                        .all(|(&tile, &got)| tile == 0 || tile == got)
                };
                is_like(way) && !is_like(other_way) && got != line(input, index)
            })
        };
        let is_other_known =
            !may_turn && opposite.got == opposite.right && opposite.right != *input;
        let cannot_be = |other: &PrintedBoard| -> bool {
            let is_shown =
                is_other_known || self.got == *input || some_line_goes(&self.right, other);
            is_shown && !some_line_goes(other, &self.right)
        };
        let mirrored = opposite.right.image(if self.direction.is_horizontal() { 1 } else { 2 });
        cannot_be(&opposite.right) && (!may_turn || cannot_be(&mirrored))
    }

    /// Whether `board` could be the first move instead: it fits better, or else it follows `got` with no
    /// merge. Each of the two may then lead to the other, and the runs cannot tell which came first.
    fn may_really_be(
        &self,
        board: &PrintedBoard,
        opposite: &FirstMove,
        key: impl Fn(&PrintedBoard) -> PrintedBoard,
    ) -> bool {
        let from =
            |board: &PrintedBoard, right: &PrintedBoard| distance(board, self.direction, right);
        let (Some(its), Some(ours)) = (from(board, &self.right), from(&self.got, &self.right))
        else {
            return false;
        };
        let is_the_other_way = from(board, &opposite.right).is_some_and(|other| other < its);
        let fits_better =
            its.as_first_move(board, &self.right) < ours.as_first_move(&self.got, &self.right);
        let may_come_first = its.foreign_lines <= ours.foreign_lines
            && board.tiles() == self.got.tiles()
            && self.following.contains(&key(board));
        ![&self.got, &opposite.got].contains(&board)
            && !is_the_other_way
            && (fits_better || may_come_first)
    }

    /// Whether `board` is `got` with more of its lines moved, so that `got` may be half a move.
    fn is_completed_by(&self, board: &PrintedBoard, input: &PrintedBoard) -> bool {
        let fits = |index: usize| -> bool {
            let [before, half, whole] = [input, &self.got, board]
                .map(|board| Vec::from_iter(board.line(self.direction, index)));
            whole == half
                || (half == before
                    && board.line_sum(self.direction, index)
                        == input.line_sum(self.direction, index))
        };
        self.got != *input && *board != self.got && (0..input.side).all(fits)
    }

    /// A board that is restored badly also gives a wrong first move. Deeper boards show that, since the
    /// runs then differ. Without them, each line must at least hold its own tiles.
    fn started_from_the_input(&self, run: &Transcript) -> bool {
        let has_own_tiles = |index: usize| -> bool {
            self.got.line_sum(self.direction, index) == run.input.line_sum(self.direction, index)
        };
        run.boards.len() > 1 + Direction::ALL.len() || (0..run.input.side).all(has_own_tiles)
    }

    fn wrong_lines<'a>(&'a self, input: &'a PrintedBoard) -> impl Iterator<Item = WrongMove> {
        let FirstMove { direction, right, got, .. } = self;
        let lines = (0..input.side).map(move |index| {
            let [line, expected, cells] =
                [input, right, got].map(|board| board.line(*direction, index).collect());
            WrongMove {
                direction: *direction,
                line,
                expected,
                got: cells,
                is_unchanged: got == input,
            }
        });
        lines.filter(|wrong| wrong.got != wrong.expected)
    }
}
