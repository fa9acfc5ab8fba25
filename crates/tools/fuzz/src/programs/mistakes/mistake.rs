//! One mistake, and what a program that has it does.

use maxtile_core::{Board, Direction, Limits, Probe, Solution, Solver, Tile};

use super::area::Area;
use super::flaw::{Flaw, Pruning, Restore};
use super::mover::{Best, Mover};
use super::order::Order;
use super::slide::{LineFlaw, Scope, Slide};
use super::{beam, shared_board, tree};

/// One variation of a mistake. Variations share a name, and differ in the directions that they
/// affect or in the order of their moves.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub(crate) name: &'static str,
    pub(crate) hint: &'static str,
    pub(crate) slide: Slide,
    pub(crate) flaw: Flaw,
    pub(crate) order: Order,
}

/// What a program does with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    Prints(u64),
    Crashes,
}

impl Mistake {
    /// A short, stable name, such as `merges-twice`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What is wrong, and what to look for.
    pub fn hint(&self) -> String {
        match self.slide.scope {
            Scope::Everywhere => self.hint.to_owned(),
            scope => format!("Only when moving {scope}: {}", self.hint),
        }
    }

    /// Where it lies. `None` for an overflow or a crash, which can be anywhere.
    pub fn area(&self) -> Option<Area> {
        self.slide.flaw.map(|_| Area::Slide).or(self.flaw.area())
    }

    /// If it amounts to a right search of another depth than `moves`, that depth.
    pub(crate) fn moves_played(&self, moves: u8) -> Option<u8> {
        self.flaw.moves_played(moves)
    }

    /// Whether it is no mistake at all when `moves` moves are asked for.
    pub fn is_harmless_at(&self, moves: u8) -> bool {
        match self.flaw {
            // One idle move too many, and then the merge that is missed.
            Flaw::Pruning(Pruning::IdleMovesInARow(most)) => moves < most + 2,
            _ => self.moves_played(moves) == Some(moves),
        }
    }

    /// What a program with this mistake does, or `None` if working that out would take too long.
    pub fn predict(&self, board: &Board, moves: u8) -> Option<Prediction> {
        let best = self.best(board, moves)?;
        Some(
            self.flaw
                .finish(board, best.tile)
                .map_or(Prediction::Crashes, |tile| Prediction::Prints(tile.value())),
        )
    }

    fn best(&self, board: &Board, moves: u8) -> Option<Best> {
        let (mut start, mut slide) = (board.clone(), self.slide);
        let too_small_to_matter = board.largest().value().checked_shr(moves.into()).unwrap_or(0);
        let moves = usize::from(self.moves_played(moves).unwrap_or(moves));
        match self.flaw {
            Flaw::Restore(Restore::Discards { .. }) => {}
            Flaw::Restore(Restore::UpTo19) if board.side() < 20 => {}
            Flaw::Restore(restore) => {
                return shared_board::search(Mover::new(slide), self.order, restore, board, moves);
            }
            Flaw::Pruning(Pruning::Beam(width)) => {
                return beam::search(Mover::new(slide), start, moves, width);
            }
            Flaw::Pruning(Pruning::FreezesSmallTiles) => {
                slide.flaw = Some(LineFlaw::NoMergeUpTo(too_small_to_matter));
            }
            Flaw::Pruning(Pruning::DropsSmallTiles) => {
                let cells = start.cells_mut().iter_mut();
                cells
                    .filter(|tile| tile.value() <= too_small_to_matter)
                    .for_each(|tile| *tile = Tile::EMPTY);
            }
            _ => {}
        }
        tree::search(Mover::new(slide), self.order, self.flaw, &start, moves)
    }
}

impl Solver for Mistake {
    const NAME: &'static str = "mistake";

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        self.slide.apply(board, direction)
    }

    /// Where the model crashes or runs out of time, this claims an empty board.
    fn search<P: Probe + ?Sized>(
        &self,
        board: &Board,
        limits: &Limits,
        _probe: &mut P,
    ) -> Solution {
        let best = self.best(board, limits.depth().moves().unwrap_or(u8::MAX));
        let claim = best.and_then(|best| Some((self.flaw.finish(board, best.tile)?, best.moves)));
        let (tile, moves) = claim.unwrap_or((Tile::EMPTY, Vec::new()));
        Solution::proven(tile, moves)
    }
}
