//! Slides with one thing wrong.

use std::fmt;

use arrayvec::ArrayVec;
use maxtile_core::{Board, Direction, MAX_SIDE, Tile};

/// Cells in order, from the wall outward.
type Line = ArrayVec<Tile, MAX_SIDE>;

/// What goes wrong within a line. The catalogue's hints describe each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineFlaw {
    MergesWithNext,
    MergesBack,
    FarPair,
    StopsAtGaps,
    LeavesHoles,
    NeverPacks,
    FixedPairs,
    OneMerge,
    JumpsOverTiles,
    NeedsAMerge,
    FlagsOutliveTheLine,
    KeepsOldCells,
    SkipsFarCell,
    SkipsLastLine,
    DoesNothing,
    NoMergeFrom(u64),
    NoMergeUpTo(u64),
}

/// The directions that have the flaw.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Scope {
    Everywhere,
    One(Direction),
    Two(Direction, Direction),
}

impl Scope {
    pub(crate) const ALL: [Scope; 9] = {
        use Direction::{Down, Left, Right, Up};
        use Scope::{Everywhere, One, Two};
        [
            Everywhere,
            Two(Right, Down),
            Two(Left, Up),
            Two(Left, Right),
            Two(Up, Down),
            One(Left),
            One(Right),
            One(Up),
            One(Down),
        ]
    };

    fn covers(self, direction: Direction) -> bool {
        match self {
            Scope::Everywhere => true,
            Scope::One(only) => direction == only,
            Scope::Two(one, other) => direction == one || direction == other,
        }
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Scope::Everywhere => write!(formatter, "in any direction"),
            Scope::One(only) => write!(formatter, "{only}"),
            Scope::Two(one, other) => write!(formatter, "{one} or {other}"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slide {
    pub(crate) flaw: Option<LineFlaw>,
    pub(crate) scope: Scope,
}

impl Slide {
    pub(crate) const CORRECT: Slide = Slide { flaw: None, scope: Scope::Everywhere };

    pub(crate) fn apply(self, board: &Board, direction: Direction) -> Board {
        let flaw = self.flaw.filter(|_| self.scope.covers(direction));
        let side = board.side();
        let mut slid = board.clone();
        let mut merged_at = [false; MAX_SIDE];
        for index in 0..side - usize::from(flaw == Some(LineFlaw::SkipsLastLine)) {
            let cell = |from_wall: usize| cell(side, direction, index, from_wall);
            if flaw != Some(LineFlaw::FlagsOutliveTheLine) {
                merged_at = [false; MAX_SIDE];
            }
            let length = side - usize::from(flaw == Some(LineFlaw::SkipsFarCell));
            let before: Line = (0..length).map(|from_wall| board[cell(from_wall)]).collect();
            let after = slide_line(&before, flaw, &mut merged_at);
            for from_wall in 0..length {
                let rest = if flaw == Some(LineFlaw::KeepsOldCells) {
                    before[from_wall]
                } else {
                    Tile::EMPTY
                };
                slid[cell(from_wall)] = after.get(from_wall).copied().unwrap_or(rest);
            }
        }
        slid
    }
}

/// The row and column of a cell, given its line and its distance from the wall of `direction`.
pub(crate) fn cell(
    side: usize,
    direction: Direction,
    line: usize,
    from_wall: usize,
) -> (usize, usize) {
    match direction {
        Direction::Left => (line, from_wall),
        Direction::Right => (line, side - 1 - from_wall),
        Direction::Up => (from_wall, line),
        Direction::Down => (side - 1 - from_wall, line),
    }
}

/// The line after the move, without the empty cells at its end.
fn slide_line(cells: &Line, flaw: Option<LineFlaw>, merged_at: &mut [bool; MAX_SIDE]) -> Line {
    let tiles = packed(cells);
    match flaw {
        Some(LineFlaw::DoesNothing) => cells.clone(),
        Some(LineFlaw::FarPair) => {
            let backward: Line = tiles.into_iter().rev().collect();
            stack(&backward, None, merged_at).into_iter().rev().collect()
        }
        Some(LineFlaw::StopsAtGaps) => packed(&merge_in_place(cells.clone(), 1, 1)),
        Some(LineFlaw::LeavesHoles) => merge_in_place(tiles, 1, 1),
        Some(LineFlaw::NeverPacks) => merged_where_they_lie(cells),
        Some(LineFlaw::FixedPairs) => packed(&merge_in_place(tiles, 2, 1)),
        Some(LineFlaw::JumpsOverTiles) => packed(&merge_in_place(tiles, 1, MAX_SIDE)),
        Some(LineFlaw::NeedsAMerge) if tiles.windows(2).all(|pair| pair[0] != pair[1]) => {
            cells.clone()
        }
        _ => stack(&tiles, flaw, merged_at),
    }
}

fn packed(cells: &Line) -> Line {
    cells.iter().copied().filter(|tile| !tile.is_empty()).collect()
}

/// Takes every `step`th cell, and merges it with the first equal one within `reach` behind it.
fn merge_in_place(mut cells: Line, step: usize, reach: usize) -> Line {
    for near in (0..cells.len()).step_by(step) {
        if let Some(far) =
            (near + 1..cells.len()).take(reach).find(|&far| cells[far] == cells[near])
        {
            (cells[near], cells[far]) = (cells[near].doubled(), Tile::EMPTY);
        }
    }
    cells
}

/// The right merges, each in the cell of its near tile, and no sliding.
fn merged_where_they_lie(cells: &Line) -> Line {
    let mut merged = merge_in_place(packed(cells), 1, 1).into_iter();
    cells
        .iter()
        .map(|&tile| if tile.is_empty() { tile } else { merged.next().unwrap_or_default() })
        .collect()
}

/// The usual slide: each tile lands on a stack, or merges with its top.
fn stack(tiles: &Line, flaw: Option<LineFlaw>, merged_at: &mut [bool; MAX_SIDE]) -> Line {
    let mut stack = Line::new();
    for &tile in tiles {
        stack.push(tile);
        while let [.., below, top] = stack[..] {
            let place = stack.len() - 2;
            let may_merge = match flaw {
                Some(LineFlaw::MergesWithNext | LineFlaw::MergesBack) => true,
                Some(LineFlaw::OneMerge) => !merged_at.contains(&true),
                Some(LineFlaw::NoMergeFrom(limit)) => !merged_at[place] && top.value() < limit,
                Some(LineFlaw::NoMergeUpTo(limit)) => !merged_at[place] && top.value() > limit,
                _ => !merged_at[place],
            };
            if below != top || !may_merge {
                break;
            }
            stack.pop();
            (stack[place], merged_at[place]) = (top.doubled(), true);
            if flaw != Some(LineFlaw::MergesBack) {
                break;
            }
        }
    }
    stack
}
