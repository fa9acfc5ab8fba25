//! Flaws that show in few places: one line, one move, one value, one run of directions.
//!
//! They are too many to name in a diagnosis. They stand in for the bugs that the catalogue lacks.

use maxtile_core::{Board, Direction, MAX_SIDE, Solver, Tile};
use maxtile_fuzz::programs::mistakes::{Mistake, catalogue};
use maxtile_registry::DEFAULT;

const WRONG_SLIDES: [&str; 9] = [
    "merges-twice",
    "merges-back",
    "far-pair-merges",
    "no-merge-across-gap",
    "no-packing-after-merge",
    "one-merge-a-line",
    "merges-over-a-tile",
    "loop-one-short",
    "direction-missing",
];

#[derive(Clone, Copy, Debug)]
pub(super) enum Flaw {
    /// In this direction and scope, it slides as the mistake does.
    Slides(Direction, Scope, &'static Mistake),
    /// In this direction, such pairs do not merge.
    Spares(Direction, Pair),
    NeverPlays(Moves),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Scope {
    Line(usize),
    LastLine,
    /// Every line, after this many moves.
    Move(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Pair {
    OfValue(u64),
    /// Its far tile is at least this far from the wall.
    Beyond(usize),
    /// Its line has had this many merges already.
    AfterMerges(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Moves {
    At(usize, Direction),
    Opening([Direction; 2]),
    InARow([Direction; 2]),
    /// Three moves in a row, by how each relates to the one before.
    Turning([Turn; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Same,
    Opposite,
    Across,
}

pub(super) fn all(moves: u8) -> Vec<Flaw> {
    let all_but_the_last = || 0..usize::from(moves) - 1;
    let scopes = [0, MAX_SIDE / 2, MAX_SIDE - 1]
        .map(Scope::Line)
        .into_iter()
        .chain([Scope::LastLine])
        .chain(all_but_the_last().map(Scope::Move));
    let pairs = (7..15)
        .map(|exponent| Pair::OfValue(1 << exponent))
        .chain([10, 16, 19].map(Pair::Beyond))
        .chain([2, 3, 4, 5].map(Pair::AfterMerges));
    let turns = [Turn::Same, Turn::Opposite, Turn::Across];

    let mut flaws = Vec::new();
    for direction in Direction::ALL {
        for name in WRONG_SLIDES {
            let mistake = catalogue().iter().find(|mistake| mistake.name() == name).unwrap();
            flaws.extend(scopes.clone().map(|scope| Flaw::Slides(direction, scope, mistake)));
        }
        flaws.extend(pairs.clone().map(|pair| Flaw::Spares(direction, pair)));
        flaws.extend(
            all_but_the_last().map(|played| Flaw::NeverPlays(Moves::At(played, direction))),
        );
        for two in Direction::ALL.map(|next| [direction, next]) {
            flaws.extend([Moves::Opening(two), Moves::InARow(two)].map(Flaw::NeverPlays));
        }
    }
    for first in turns {
        flaws.extend(turns.map(|second| Flaw::NeverPlays(Moves::Turning([first, second]))));
    }
    flaws
}

impl Flaw {
    /// The board after the last of `moves`, or `None` if that move is never played.
    pub(super) fn play(self, board: &Board, moves: &[Direction]) -> Option<Board> {
        let (&direction, before) = moves.split_last()?;
        let right = || DEFAULT.play(board, &[direction]);
        Some(match self {
            Flaw::NeverPlays(skipped) if skipped.end(moves) => return None,
            Flaw::Spares(affected, pair) if affected == direction => {
                slide_sparing(board, direction, pair)
            }
            Flaw::Slides(affected, scope, mistake) if affected == direction => {
                let (right, wrong) = (right(), mistake.slide(board, direction));
                Board::from_fn(board.side(), |row, column| {
                    let line = if direction.is_horizontal() { row } else { column };
                    let is_here = match scope {
                        Scope::Line(only) => line == only,
                        Scope::LastLine => line == board.side() - 1,
                        Scope::Move(played) => before.len() == played,
                    };
                    if is_here { wrong[(row, column)] } else { right[(row, column)] }
                })
            }
            _ => right(),
        })
    }
}

impl Moves {
    fn end(self, moves: &[Direction]) -> bool {
        let turn = |from: Direction, to: Direction| match from.is_horizontal() == to.is_horizontal()
        {
            true if from == to => Turn::Same,
            true => Turn::Opposite,
            false => Turn::Across,
        };
        match self {
            Moves::At(played, direction) => moves.get(played..) == Some(&[direction]),
            Moves::Opening(two) => moves == two,
            Moves::InARow(two) => moves.ends_with(&two),
            Moves::Turning(turns) => {
                matches!(*moves, [.., a, b, c] if [turn(a, b), turn(b, c)] == turns)
            }
        }
    }
}

fn slide_sparing(board: &Board, direction: Direction, spared: Pair) -> Board {
    let (last, mut slid) = (board.side() - 1, Board::empty(board.side()).unwrap());
    for line in 0..=last {
        let cell = |distance: usize| {
            let along = if matches!(direction, Direction::Left | Direction::Up) {
                distance
            } else {
                last - distance
            };
            if direction.is_horizontal() { (line, along) } else { (along, line) }
        };
        let (mut written, mut merges, mut may_merge) = (0, 0, Tile::EMPTY);
        for distance in (0..=last).filter(|&distance| !board[cell(distance)].is_empty()) {
            let tile = board[cell(distance)];
            let is_spared = match spared {
                Pair::OfValue(value) => tile.value() == value,
                Pair::Beyond(from) => distance >= from,
                Pair::AfterMerges(most) => merges == most,
            };
            if tile == may_merge && !is_spared {
                slid[cell(written - 1)] = tile.doubled();
                (merges, may_merge) = (merges + 1, Tile::EMPTY);
            } else {
                slid[cell(written)] = tile;
                (written, may_merge) = (written + 1, tile);
            }
        }
    }
    slid
}
