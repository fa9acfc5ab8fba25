//! The pieces still to come. What a number means shows only in those that follow it.

use std::collections::VecDeque;

use super::part::{Part, Piece, is_whole_board};
use super::pieces::Pieces;

/// A `distance` counts pieces from the next one, which is at 0.
#[derive(Default)]
pub(crate) struct Upcoming<'a> {
    pieces: Pieces<'a>,
    ahead: VecDeque<Piece>,
}

impl<'a> Upcoming<'a> {
    pub(crate) fn new(text: &'a str) -> Upcoming<'a> {
        Upcoming { pieces: Pieces::new(text), ahead: VecDeque::new() }
    }

    /// Makes `piece` the next one.
    pub(crate) fn put_back(&mut self, piece: Piece) {
        self.ahead.push_front(piece);
    }

    pub(crate) fn skip_edges(&mut self) {
        let edges = self.past_edges(0);
        self.ahead.drain(..edges);
    }

    pub(crate) fn peek(&mut self, distance: usize) -> Option<&Piece> {
        while self.ahead.len() <= distance {
            self.ahead.push_back(self.pieces.next()?);
        }
        self.ahead.get(distance)
    }

    pub(crate) fn take(&mut self) -> Option<Piece> {
        self.ahead.pop_front().or_else(|| self.pieces.next())
    }

    /// Takes the next piece, which [`Self::lone`] has accepted, as its number and its line.
    pub(crate) fn take_lone(&mut self) -> (u64, usize) {
        self.lone(0).zip(self.take().map(|piece| piece.line)).unwrap_or_default()
    }

    pub(crate) fn values(&mut self, distance: usize) -> Option<&[u64]> {
        match &self.peek(distance)?.part {
            Part::Numbers { values, .. } => Some(values),
            _ => None,
        }
    }

    /// The number that stands by itself on a line.
    pub(crate) fn lone(&mut self, distance: usize) -> Option<u64> {
        match &self.peek(distance)?.part {
            Part::Numbers { values, bracketed: false, .. } if values.len() == 1 => Some(values[0]),
            _ => None,
        }
    }

    /// The distance of the first piece from `distance` on that is not an edge, within reason.
    pub(crate) fn past_edges(&mut self, distance: usize) -> usize {
        let is_edge = |piece: &Piece| -> bool { matches!(piece.part, Part::Edge) };
        (distance..distance + 3).find(|&at| !self.peek(at).is_some_and(is_edge)).unwrap_or(distance)
    }

    /// Whether the first row of a board of this side stands at `distance`.
    pub(crate) fn has_first_row(&mut self, distance: usize, side: u64) -> bool {
        let at = self.past_edges(distance);
        let fits = self.values(at).is_some_and(|row| row.len() as u64 == side);
        fits && !self.heads_rows(at)
    }

    /// Whether a lone number is the side of the rows right below it, and so no 1×1 board's cell.
    fn heads_rows(&mut self, distance: usize) -> bool {
        self.lone(distance).is_some_and(|side| self.width_below(distance) == Some(side))
    }

    /// The length of the row under a piece, if it has several cells and is no farther from the piece
    /// than what stands above.
    pub(crate) fn width_below(&mut self, distance: usize) -> Option<u64> {
        let width = self.values(distance + 1)?.len() as u64;
        let gap = |at: usize| -> usize { self.ahead[at].setting.blank_lines };
        (width >= 2 && gap(distance + 1) <= gap(distance)).then_some(width)
    }

    /// Whether the next row is a sentence's example: it has words around it, and too few rows below.
    pub(crate) fn is_quoted_row(&mut self) -> bool {
        let width = self.values(0).filter(|row| !is_whole_board(row)).map_or(0, <[u64]>::len);
        let rows =
            (0..3).take_while(|&at| self.values(at).is_some_and(|row| row.len() > 1)).count();
        (1..width.min(3)).contains(&rows)
            && self.ahead.iter().take(rows).all(|row| row.setting.in_sentence)
    }

    /// Whether the next row is `. . .`, and no two more follow that would make it a board.
    pub(crate) fn is_ellipsis(&mut self) -> bool {
        self.peek(0).is_some_and(|piece| piece.setting.may_be_ellipsis)
            && !(1..3).all(|at| self.values(at).is_some_and(|row| row.len() == 3))
    }

    /// Whether a lone number stands at `distance` that heads no rows.
    pub(crate) fn could_be_answer(&mut self, distance: usize) -> bool {
        self.lone(distance).is_some()
            && !self.is_side(distance)
            && self.width_below(distance).is_none()
    }

    pub(crate) fn is_side(&mut self, distance: usize) -> bool {
        self.lone(distance).is_some_and(|side| self.has_first_row(distance + 1, side))
    }
}
