//! The boards of one run, each held against the moves from the input and from the boards before it.

use std::collections::{HashMap, HashSet};

use maxtile_core::{Board, Direction};
use maxtile_verdict::{Run, TRANSCRIPT_BYTES};

use super::grid::Grid;

/// Twice the boards of a five-move search. Later ones are not read.
const MOST_BOARDS: usize = 3000;

/// The search for boards that take several moves goes no deeper.
const DEEPEST: u8 = 7;

/// A move that the program could have made, once it had `from`.
pub(super) struct Move {
    pub(super) from: Grid,
    pub(super) direction: Direction,
    pub(super) gives: Grid,
    /// How many boards had been printed by then: 0 for the input.
    pub(super) since: usize,
    /// Where `gives` is first printed, turned in any way.
    pub(super) printed_at: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A move gives it.
    Right,
    /// A move gives it, or it was there already, if it is turned.
    Turned,
    /// No move gives it.
    Stray,
}

pub(super) struct Transcript {
    pub(super) input: Grid,
    pub(super) boards: Vec<Grid>,
    /// Where each different board is first printed.
    pub(super) firsts: Vec<(usize, Kind)>,
    /// Those of the input come first.
    pub(super) moves: Vec<Move>,
    /// Whether the run ended well and all of it was read. Only then does a board's absence mean anything.
    pub(super) is_whole: bool,
}

impl Transcript {
    /// `None` if it printed no board.
    pub(super) fn of(input: &Board, run: &Run) -> Option<Transcript> {
        let side = input.side();
        let (mut boards, is_cut) = [&run.stdout, &run.stderr].into_iter().find_map(|stream| {
            let start = start_of(stream);
            let boards = maxtile_text::printed_boards(start, side);
            (!boards.is_empty()).then_some((boards, start.len() < stream.len()))
        })?;
        let is_whole = !is_cut && run.failure().is_none();
        if !is_whole {
            // It may be unfinished.
            boards.pop();
        }
        let boards = boards.into_iter().map(|cells| Grid { side, cells }).collect();
        Some(Transcript::read(Grid::of(input), boards, is_whole))
    }

    fn read(input: Grid, mut boards: Vec<Grid>, is_whole: bool) -> Transcript {
        let (mut moves, mut firsts) = (Vec::new(), Vec::new());
        let (mut known, mut shapes) = (HashSet::new(), HashMap::new());
        let (mut results, mut turned) = (HashSet::from([input.clone()]), HashSet::new());
        let mut read = boards.len();
        for (since, board) in [&input].into_iter().chain(&boards).enumerate() {
            if known.len() > MOST_BOARDS {
                read = since - 1;
                break;
            } else if !known.insert(board) {
                continue;
            }
            let shape = board.shape();
            if let Some(at) = since.checked_sub(1) {
                let other = if turned.contains(&shape) { Kind::Turned } else { Kind::Stray };
                firsts.push((at, if results.contains(board) { Kind::Right } else { other }));
            }
            shapes.entry(shape.clone()).or_insert(since.saturating_sub(1));
            turned.insert(shape);
            for (direction, gives) in board.moves() {
                turned.insert(gives.shape());
                results.insert(gives.clone());
                moves.push(Move { from: board.clone(), direction, gives, since, printed_at: None });
            }
        }
        for each in &mut moves {
            each.printed_at = shapes.get(&each.gives.shape()).copied();
        }
        let is_whole = is_whole && read == boards.len();
        boards.truncate(read);
        Transcript { is_whole, input, boards, firsts, moves }
    }

    pub(super) fn of_kind(&self, wanted: Kind) -> impl Iterator<Item = usize> {
        self.firsts.iter().filter(move |&&(_, kind)| kind == wanted).map(|&(at, _)| at)
    }

    /// The moves of the input that it never printed.
    pub(super) fn missing_moves(&self) -> impl Iterator<Item = &Move> {
        self.moves[..4].iter().filter(|each| self.is_whole && each.printed_at.is_none())
    }

    /// How many moves of the input it printed without turning the board. One that turns it has one at most.
    pub(super) fn upright_moves(&self) -> usize {
        self.moves[..4].iter().filter(|each| self.boards.contains(&each.gives)).count()
    }

    /// Whether the print is inside the loop over lines: the first new board has moved only an outer
    /// line, and the next one keeps that line.
    pub(super) fn prints_in_mid_move(&self) -> bool {
        let (shape, last) = (self.input.shape(), self.input.side - 1);
        let mut new = self.firsts.iter().filter(|&&(at, _)| self.boards[at].shape() != shape);
        let (Some(&(first, Kind::Stray)), Some(&(next, _))) = (new.next(), new.next()) else {
            return false;
        };
        let (first, next) = (&self.boards[first], &self.boards[next]);
        let fits = |input: &Grid, way: Direction| -> bool {
            let stays = |other: &Grid, at: usize| first.line(way, at).eq(other.line(way, at));
            let moved = Vec::from_iter((0..=last).filter(|&at| !stays(input, at)));
            (moved == [0] || moved == [last]) && stays(next, moved[0])
        };
        let mut inputs = (0..8).map(|image| self.input.image(image));
        inputs.any(|input| fits(&input, Direction::Left) || fits(&input, Direction::Up))
    }

    /// Whether it has strays, but only because it does not print after every move. One move more
    /// than `moves` is allowed, since that is no fault of a slide.
    pub(super) fn only_skips_moves(&self, moves: u8) -> bool {
        let strays =
            HashSet::from_iter(self.of_kind(Kind::Stray).map(|at| self.boards[at].shape()));
        let mut reached = HashSet::from([self.input.shape()]);
        let mut level = vec![self.input.clone()];
        for _ in (0..=moves.min(DEEPEST - 1)).take_while(|_| !strays.is_empty()) {
            let next = level.iter().flat_map(Grid::moves).map(|(_, gives)| gives.shape());
            level = next.filter(|shape| reached.insert(shape.clone())).collect();
        }
        !strays.is_empty() && reached.is_superset(&strays)
    }
}

/// The part of a stream before its middle was left out.
fn start_of(stream: &str) -> &str {
    // Any runner keeps this much, so a program's own dots come sooner.
    let gap = stream.find("\n...\n").filter(|&at| at >= 4000).unwrap_or(stream.len());
    let end = (0..=gap.min(TRANSCRIPT_BYTES as usize)).rfind(|&at| stream.is_char_boundary(at));
    &stream[..end.unwrap_or_default()]
}
