//! What can go wrong outside the slide, stage by stage. The catalogue's hints describe each.

use maxtile_core::{Board, Direction, Tile};

use super::area::Area;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    None,
    Depth(Miscount),
    Restore(Restore),
    Score(Score),
    Pruning(Pruning),
    Limit(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miscount {
    Fewer(u8),
    More(u8),
    /// Written for the other problem.
    Swapped {
        asked: u8,
        played: u8,
    },
    /// The loop over the directions spends a move on each one.
    DriftsInTheLoop,
}

/// What the next direction starts from, once a branch has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Restore {
    Nothing,
    /// One backup for all depths is still right after a branch that made no deeper backup.
    LastMoveOnly,
    /// The branch had a copy, but the move itself was played in place.
    AfterTheMove,
    TheInput,
    /// The first 19 rows and columns.
    UpTo19,
    AllButLast {
        row: bool,
        column: bool,
    },
    /// No move is ever built on, so this many take effect: 0 or 1.
    Discards {
        keeping: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    OnlyLeaves,
    OnlyMerges,
    OnlyLastMerges,
    MergesAndLineEnds,
    OneCell,
    OneDirection(Direction),
    LastBranch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pruning {
    SeenIgnoresDepth {
        stores_leaves: bool,
    },
    /// If they are reset, each leaf sets the bests to its tile, halved for each move left.
    BestForEachDepth {
        is_reset: bool,
    },
    NeverRepeats,
    NeverReverses,
    AlternatesAxes,
    /// At most this many moves in a row may merge nothing.
    IdleMovesInARow(u8),
    /// Right and down are skipped when left and up change nothing.
    OneSidedStillTest,
    StopsAtStillMove,
    FirstMoveLeftOrUp,
    LastTwoLeftOrUp,
    DropsSmallTiles,
    FreezesSmallTiles,
    Beam(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    LosesTilesFrom(u64),
    CrashesAbove(u64),
    CrashesAtSide(usize),
}

impl Flaw {
    pub(crate) fn area(self) -> Option<Area> {
        match self {
            Flaw::Depth(_) => Some(Area::Depth),
            Flaw::Restore(_) => Some(Area::Restore),
            Flaw::Score(_) => Some(Area::Score),
            Flaw::Pruning(_) => Some(Area::Pruning),
            Flaw::None | Flaw::Limit(_) => None,
        }
    }

    pub(crate) fn depends_on_order(self) -> bool {
        match self {
            Flaw::Restore(restore) => !matches!(restore, Restore::Discards { .. }),
            Flaw::Pruning(pruning) => matches!(
                pruning,
                Pruning::SeenIgnoresDepth { .. }
                    | Pruning::BestForEachDepth { .. }
                    | Pruning::StopsAtStillMove
            ),
            _ => matches!(
                self,
                Flaw::Score(Score::LastBranch) | Flaw::Depth(Miscount::DriftsInTheLoop)
            ),
        }
    }

    /// If the flaw amounts to a right search of another depth, that depth.
    pub(crate) fn moves_played(self, moves: u8) -> Option<u8> {
        match self {
            Flaw::Depth(Miscount::Fewer(fewer)) => Some(moves.saturating_sub(fewer)),
            Flaw::Depth(Miscount::More(more)) => Some(moves.saturating_add(more)),
            Flaw::Depth(Miscount::Swapped { asked, played }) => {
                Some(if moves == asked { played } else { moves })
            }
            Flaw::Restore(Restore::Discards { keeping }) => Some(moves.min(keeping)),
            _ => None,
        }
    }

    /// What is printed once the search has found `best`, or `None` for a crash.
    pub(crate) fn finish(self, start: &Board, best: Tile) -> Option<Tile> {
        match self {
            Flaw::Limit(Limit::CrashesAtSide(side)) if start.side() == side => None,
            Flaw::Limit(Limit::CrashesAbove(limit)) if best.value() > limit => None,
            Flaw::Limit(Limit::LosesTilesFrom(limit)) if best.value() >= limit => {
                Tile::new(limit / 2).ok()
            }
            _ => Some(best),
        }
    }
}
