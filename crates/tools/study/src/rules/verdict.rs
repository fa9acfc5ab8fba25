//! What the bench has to say about a rule.

use std::fmt;

use maxtile_core::{Board, Solution, Tile};
use maxtile_render::units;

/// A rule is refuted, or it has survived. Testing never proves one.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// A search with this rule alone gets a board wrong.
    Refuted(Box<Refutation>),
    /// It got every board right.
    Survived(Box<Survival>),
}

/// A board on which a rule loses the answer, shrunk as far as it would go.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Refutation {
    /// The board.
    pub board: Board,
    /// The moves allowed.
    pub moves: u8,
    /// The answer, and a shortest way to it.
    pub solution: Solution,
    /// What the search with the rule gives.
    pub found: Tile,
}

/// How far a rule was tested, and what it is worth.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Survival {
    /// How many different boards it got right.
    pub boards: usize,
    /// The moves allowed.
    pub moves: u8,
    /// What it saves a search with no other rule.
    pub alone: Saving,
    /// What it saves on top of `memo`'s rules, or a board that they get wrong together.
    pub with_memo: Result<Saving, Refutation>,
}

/// Slides, summed over a dense, a few-values, a skewed and a sparse 8×8 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saving {
    /// Without the rule.
    pub before: u64,
    /// With it.
    pub after: u64,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Survival { boards, moves, alone, with_memo } = match self {
            Verdict::Refuted(refutation) => return write!(formatter, "Refuted. {refutation}"),
            Verdict::Survived(survival) => &**survival,
        };
        writeln!(
            formatter,
            "Survived {boards} boards at K = {moves}. That is evidence, not a proof."
        )?;
        writeln!(formatter, "alone:             {alone}")?;
        match with_memo {
            Ok(saving) => writeln!(formatter, "with memo's rules: {saving}"),
            Err(clash) => write!(formatter, "with memo's rules: wrong. {clash}"),
        }
    }
}

impl fmt::Display for Refutation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Refutation { board, moves, solution, found } = self;
        let letters = units::letters(solution.moves());
        write!(
            formatter,
            "At K = {moves} it gives {found}, but {letters} makes {}:\n{board}",
            solution.tile()
        )
    }
}

impl fmt::Display for Saving {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Saving { before, after } = *self;
        match after {
            _ if after == before => write!(formatter, "{after} slides, as without it"),
            _ => write!(formatter, "{after} slides in place of {before}"),
        }
    }
}
