//! The boards that one run printed.

use std::collections::HashSet;

use maxtile_core::Direction;
use maxtile_judge::{Run, TRANSCRIPT_BYTES};

use super::board::PrintedBoard;

/// Twice the boards of a five-move search. Later ones are not read.
const MOST_BOARDS: usize = 3000;

/// Whether a board is printed before the recursive call that searches it, or after.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Before,
    After,
}

pub(super) struct Transcript {
    pub(super) input: PrintedBoard,
    /// Each different board, in the order in which they first appear.
    pub(super) boards: Vec<PrintedBoard>,
    /// Whether it may turn its boards, and slide to one wall only. Otherwise it has printed a move on each
    /// axis upright.
    pub(super) may_turn: bool,
    /// The [`Transcript::key`] of each board.
    keys: HashSet<PrintedBoard>,
    /// Every board, as often as it was printed.
    pub(super) prints: Vec<PrintedBoard>,
    /// Whether the run ended well and all of it was read. Only then does a board's absence mean anything.
    pub(super) is_whole: bool,
}

impl Transcript {
    pub(super) fn of(input: &PrintedBoard, run: &Run) -> Transcript {
        let side = input.side;
        let read = [&run.stdout, &run.stderr].into_iter().find_map(|stream| {
            let start = start_of(stream);
            let boards = maxtile_boards::read::printed_boards(start, side);
            (!boards.is_empty()).then_some((boards, start.len() < stream.len()))
        });
        let (mut all, is_cut) = read.unwrap_or_default();
        let has_ended_well = !is_cut && run.failure().is_none();
        if !has_ended_well {
            // It may be unfinished.
            all.pop();
        }
        let prints = Vec::from_iter(all.into_iter().map(|cells| PrintedBoard { side, cells }));
        let mut seen = HashSet::new();
        let boards = Vec::from_iter(
            prints.iter().filter(|&board| seen.insert(board)).take(MOST_BOARDS).cloned(),
        );
        let is_printed =
            |(_, gives): &(Direction, PrintedBoard)| gives != input && seen.contains(gives);
        let upright = Vec::from_iter(input.moves().filter(is_printed));
        let has_both_axes =
            upright.iter().any(|(way, _)| way.is_horizontal() != upright[0].0.is_horizontal());
        let is_only_wall = |wall: Direction| upright.iter().all(|(_, gives)| gives.is_packed(wall));
        let may_turn = !has_both_axes || Direction::ALL.into_iter().any(is_only_wall);
        let is_whole = has_ended_well && boards.len() < MOST_BOARDS;
        let run = Transcript {
            input: input.clone(),
            boards,
            may_turn,
            keys: HashSet::new(),
            prints,
            is_whole,
        };
        Transcript { keys: run.boards.iter().map(|board| run.key(board)).collect(), ..run }
    }

    /// What two boards share if they count as the same.
    pub(super) fn key(&self, board: &PrintedBoard) -> PrintedBoard {
        if self.may_turn { board.shape() } else { board.clone() }
    }

    pub(super) fn has(&self, board: &PrintedBoard) -> bool {
        self.keys.contains(&self.key(board))
    }

    /// Every print, with each board before all that the search reached from it.
    pub(super) fn in_order(&self, order: Order) -> Vec<&PrintedBoard> {
        match order {
            Order::Before => self.prints.iter().collect(),
            Order::After => self.prints.iter().rev().collect(),
        }
    }

    /// The boards that right moves make of the input by way of printed boards alone. And the others,
    /// which are *strays*.
    pub(super) fn right_boards_and_strays(&self) -> (Vec<&PrintedBoard>, Vec<&PrintedBoard>) {
        let mut reached = HashSet::from([self.key(&self.input)]);
        let mut unexplored = vec![self.input.clone()];
        while let Some(board) = unexplored.pop() {
            let next = board.moves().map(|(_, gives)| self.key(&gives));
            unexplored.extend(
                next.filter(|next| self.keys.contains(next) && reached.insert(next.clone())),
            );
        }
        self.boards.iter().partition(|board| reached.contains(&self.key(board)))
    }

    /// The moves that change the input and whose result it never printed, each with that result.
    pub(super) fn missing_moves(&self) -> impl Iterator<Item = (Direction, PrintedBoard)> {
        let moves = self.input.moves();
        moves.filter(|(_, gives)| *gives != self.input && !self.has(gives))
    }
}

/// The part of a stream before its middle was left out.
fn start_of(stream: &str) -> &str {
    // Any runner keeps this much, so a program's own dots come sooner.
    let gap = stream.find("\n...\n").filter(|&at| at >= 4000).unwrap_or(stream.len());
    let end = (0..=gap.min(TRANSCRIPT_BYTES as usize)).rfind(|&at| stream.is_char_boundary(at));
    &stream[..end.unwrap_or_default()]
}
