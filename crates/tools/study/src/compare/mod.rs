//! The work that each solver does on one board.

mod row;
mod totals;
pub mod view;

use std::time::Duration;

use maxtile_core::{AnySolver, Board, Depth, Limits, Stop, Tile};
use maxtile_memo::{Memo, Technique};

pub use self::row::{Counts, Row};
pub use self::totals::{Totals, growth};

/// Who takes part in a [`Comparison`]. The default is every registered solver, and all of `memo`'s rules.
#[derive(Clone)]
pub struct Lineup<'a> {
    solvers: Vec<(String, &'a dyn AnySolver)>,
    memo: Memo,
    has_ladder: bool,
}

impl Default for Lineup<'_> {
    fn default() -> Self {
        let nobody = Lineup { has_ladder: true, ..Lineup::only(Vec::new()) };
        maxtile_registry::ALL.iter().copied().fold(nobody, Lineup::with)
    }
}

impl<'a> Lineup<'a> {
    /// Only these labelled solvers, and no ladder.
    #[doc(hidden)]
    pub fn only(solvers: Vec<(String, &'a dyn AnySolver)>) -> Lineup<'a> {
        Lineup { solvers, memo: Memo::ALL, has_ladder: false }
    }

    /// Adds a solver of your own.
    #[must_use]
    pub fn with(mut self, solver: &'a dyn AnySolver) -> Lineup<'a> {
        self.solvers.push((solver.display_name(), solver));
        self
    }

    /// Lets `memo`, and its ladder, use only the rules of this one.
    #[must_use]
    pub fn with_memo(self, memo: Memo) -> Lineup<'a> {
        Lineup { memo, ..self }
    }

    /// Gives each row up to `time_limit`. Rows that have not started when `stop` says so are left out.
    pub fn compare(
        &self,
        board: &Board,
        limits: &Limits,
        time_limit: Duration,
        stop: Stop<'_>,
    ) -> Comparison {
        let row = |label: String, about: &'static str, solver: &dyn AnySolver| -> Option<Row> {
            let counted =
                (!stop()).then(|| Row::counted(solver, board, limits, time_limit, stop))?;
            Some(Row { label, about, ..counted.retimed(solver, board, limits, stop) })
        };
        let (takers, decliners): (Vec<_>, Vec<_>) =
            self.solvers.iter().partition(|(_, solver)| solver.accepts(board, limits.depth()));
        let solvers = takers.into_iter().filter_map(|(label, solver)| {
            let solver = if label == self.memo.name() {
                maxtile_registry::memo(&self.memo)
            } else {
                *solver
            };
            row(label.clone(), solver.about(), solver)
        });
        let solvers = solvers.collect();

        let (rungs, without): (Vec<Technique>, Vec<Technique>) =
            Technique::ALL.iter().partition(|&&technique| self.memo.uses(technique));
        let (mut memo, mut ladder) = (Memo::NONE, Vec::new());
        if self.has_ladder {
            let about = "Tries every sequence, with no rule.";
            ladder.extend(row("memo, bare".to_owned(), about, maxtile_registry::memo(&memo)));
            for technique in rungs {
                memo = memo.with(technique);
                ladder.extend(row(
                    format!("+ {}", technique.name()),
                    technique.about(),
                    maxtile_registry::memo(&memo),
                ));
            }
        }
        let declined = decliners.into_iter().map(|(label, _)| label.clone()).collect();
        let (board, depth) = (board.clone(), limits.depth());
        Comparison { board, depth, solvers, declined, ladder, without }
    }
}

/// Every solver on one board, and then `memo` with its techniques added one at a time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The board.
    pub board: Board,
    /// The moves allowed.
    pub depth: Depth,
    /// One row for each solver that takes the board.
    pub solvers: Vec<Row>,
    /// The names of those that do not.
    pub declined: Vec<String>,
    /// `memo` with no technique, and with each added to those before it.
    pub ladder: Vec<Row>,
    /// The techniques that were switched off.
    pub without: Vec<Technique>,
}

impl Comparison {
    /// The solvers, and then the ladder.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.solvers.iter().chain(&self.ladder)
    }

    /// Whether one answer fits every row, and every row's moves make its tile. A row that ran out of
    /// time still rules some answers out. One of an inexact solver may be too low.
    pub fn agrees(&self) -> bool {
        self.with_wrong_moves().next().is_none()
            && self.rows().map(|row| row.solution.tile()).max()
                <= self.rows().map(|row| row.solution.upper_bound()).min()
    }

    fn with_wrong_moves(&self) -> impl Iterator<Item = &Row> {
        self.rows().filter(|Row { solution, .. }| {
            let made = maxtile_registry::DEFAULT.play(&self.board, solution.moves()).largest();
            made != solution.tile()
                || self.depth.moves().is_some_and(|most| solution.moves().len() > most.into())
        })
    }

    /// The answer, if some row proves it.
    fn answer(&self) -> Option<Tile> {
        self.rows().find(|row| row.solution.is_proven()).map(|row| row.solution.tile())
    }
}

#[cfg(test)]
mod tests {
    use maxtile_core::{Direction, Solution};

    use super::*;

    #[test]
    fn one_row_with_another_answer_is_a_disagreement() {
        let board = Board::from_rows(&[[2, 2], [4, 0]]).unwrap();
        let mut comparison =
            Lineup::default().compare(&board, &Limits::moves(3), Duration::MAX, &|| false);
        assert!(comparison.agrees());
        comparison.ladder[2].solution = Solution::proven(Tile::new(4).unwrap(), Vec::new());
        assert!(!comparison.agrees());
        comparison.ladder[2].solution =
            Solution::proven(Tile::new(8).unwrap(), vec![Direction::Up]);
        assert!(!comparison.agrees(), "the tile is right, but the move does not make it");
    }
}
