//! Checks the moves of a program that prints its boards. One wrong line says more than any model.

mod blame;
mod grid;
#[cfg(test)]
mod tests;
mod transcript;

use maxtile_boards::family::a_judge_could_give;
use maxtile_core::{Board, Direction};
use maxtile_verdict::{Run, Runner};

use self::transcript::{Kind, Transcript};
use crate::campaign::Campaign;

/// No tiles can merge here, so it shows how a program prints, whatever is wrong with its merges.
const NO_MERGES: &str = "0 2 0 4\n8 0 0 16\n0 32 64 0\n128 0 256 0";

/// Their rows have pairs, gaps, runs and large tiles, and each board is given with them as columns too.
/// On most, a second move along a row changes it again, and left differs from right.
const SHOWING: [&str; 5] = [
    "2 2 2 2\n0 8 4 4\n16 0 0 16\n8 8 8 0",
    "0 2 2 2 0\n4 4 8 0 0\n0 0 32 16 16\n2 0 2 8 0\n8 16 8 8 4",
    "2 2 4 8\n32 16 8 8\n4 4 4 16\n64 8 32 32",
    "128 128 0 256 0 0\n2 2 4 4 8 8\n0 512 512 512 0 2\n4 8 4 0 8 16\n0 0 64 32 0 32\n16 0 0 0 0 16",
    // For a bug that spoils every line with a merge.
    "0 0 64 0\n2 2 0 4\n0 16 0 0\n0 0 0 32",
];

/// Leaves room for the boards on which a wrong move is tried again.
const MOST_RUNS: usize = 18;

/// On a smaller board, a label cannot be told from a row.
const SHORTEST_SIDE: usize = 3;

/// What the boards that a program prints show of its moves.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PrintedMoves {
    /// How many different boards were right.
    pub right: usize,
    /// The first wrong move that could be pinned down.
    pub wrong: Option<WrongMove>,
    /// Without a wrong move: whether no move gives some board, though none can be blamed for it.
    pub is_unclear: bool,
    /// Whether only the start of its output was read, because there was too much or it crashed.
    pub is_cut_short: bool,
    /// Whether it printed only some of the four moves of every input.
    pub leaves_out_moves: bool,
}

/// One line of a wrong move, from left to right or top to bottom, on the board as it was printed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongMove {
    /// Where the tiles were to go.
    pub direction: Direction,
    /// The line before the move.
    pub line: Vec<u64>,
    /// What it must become.
    pub expected: Vec<u64>,
    /// What it became.
    pub got: Vec<u64>,
    /// Whether the whole board stayed as it was.
    pub is_unchanged: bool,
}

impl PrintedMoves {
    /// Whether every board was right.
    pub fn is_all_right(&self) -> bool {
        self.wrong.is_none() && !self.is_unclear
    }
}

/// Whether `run` printed enough to hold a board, if only one of a single cell.
pub(super) fn may_print_boards(run: &Run) -> bool {
    run.stdout.contains(char::is_whitespace) || (run.failure().is_none() && !run.stderr.is_empty())
}

/// `None` if it prints no boards. It also gets `failing`, in case its fault needs that very board.
pub(super) fn check(
    program: &impl Runner,
    campaign: &Campaign<'_>,
    failing: Option<&Board>,
) -> Option<PrintedMoves> {
    let transcribe = |board: &Board| -> Option<Transcript> {
        Transcript::of(board, &program.transcribe(&board.to_string(), campaign.stop).ok()??)
    };
    let plain = transcribe(&board(NO_MERGES))?;
    let skips_moves = plain.only_skips_moves(campaign.moves);
    let mut may_blame = !skips_moves && !plain.prints_in_mid_move();

    let showing = SHOWING
        .map(board)
        .into_iter()
        .flat_map(|rows| [0, 4].map(|image| rows.symmetries()[image].clone()));
    let failing = failing.filter(|board| board.side() >= SHORTEST_SIDE).cloned();
    let mut inputs = Vec::from_iter(showing.chain([board(NO_MERGES)]).chain(failing));
    let mut found = PrintedMoves { leaves_out_moves: !skips_moves, ..PrintedMoves::default() };
    for index in 0..MOST_RUNS {
        let Some(input) = inputs.get(index) else { break };
        let Some(transcript) = transcribe(input) else { continue };
        let strays = transcript.of_kind(Kind::Stray).count();
        found.right += transcript.firsts.len() - strays;
        found.is_cut_short |= index == 0 && !transcript.is_whole;
        found.leaves_out_moves &= index > 1 || transcript.missing_moves().next().is_some();
        if transcript.only_skips_moves(campaign.moves) {
            found.right += strays;
            continue;
        }
        may_blame &= index > 0 || !transcript.prints_in_mid_move();
        if let Some(wrong) = may_blame.then(|| transcript.wrong_move(transcribe)).flatten() {
            return Some(PrintedMoves {
                right: found.right,
                wrong: Some(wrong),
                ..PrintedMoves::default()
            });
        }
        found.is_unclear |= strays > 0;
        let parent = transcript.parent_of_the_first_stray();
        inputs.extend(parent.filter(|board| a_judge_could_give(board) && !inputs.contains(board)));
    }
    // Half of the boards do not clear a slide.
    (!(campaign.stop)()).then_some(found)
}

fn board(rows: &str) -> Board {
    let cases = maxtile_text::parse(rows.as_bytes()).expect("these boards are well formed");
    cases.iter().next().expect("there is at least one").board
}
