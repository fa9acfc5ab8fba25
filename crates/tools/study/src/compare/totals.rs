//! Many comparisons added up: for each depth, each row over all boards.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Comparison, Row};

/// The factor by which a count grows with each move, between two pairs of moves and a count.
pub fn growth((fewer_moves, before): (u8, u64), (moves, after): (u8, u64)) -> f64 {
    (after as f64 / before as f64).powf(1.0 / f64::from(moves - fewer_moves))
}

#[derive(Default)]
pub struct Totals(pub(super) BTreeMap<u8, AtDepth>);

#[derive(Default)]
pub(super) struct AtDepth {
    pub(super) boards: usize,
    pub(super) disagreements: usize,
    /// The boards whose answer no row has proved.
    pub(super) unproven: usize,
    pub(super) solvers: Vec<Total>,
    pub(super) ladder: Vec<Total>,
}

#[derive(Default)]
pub(super) struct Total {
    pub(super) label: String,
    /// The boards that it took, those that it finished, and those on which it found the proven answer.
    pub(super) boards: usize,
    pub(super) finished: usize,
    pub(super) right: usize,
    pub(super) is_exact: bool,
    pub(super) nodes: u64,
    pub(super) slides: u64,
    pub(super) elapsed: Duration,
    pub(super) worst: Duration,
}

impl Totals {
    /// `comparison` is at a depth of `moves`.
    pub fn add(&mut self, moves: u8, comparison: &Comparison) {
        let (totals, answer) = (self.0.entry(moves).or_default(), comparison.answer());
        totals.boards += 1;
        totals.disagreements += usize::from(!comparison.agrees());
        totals.unproven += usize::from(answer.is_none());
        for (sums, rows) in
            [(&mut totals.solvers, &comparison.solvers), (&mut totals.ladder, &comparison.ladder)]
        {
            for Row { label, solution, finished, is_exact, counts, elapsed, .. } in rows {
                let index = sums.iter().position(|sum| sum.label == *label).unwrap_or_else(|| {
                    sums.push(Total {
                        label: label.clone(),
                        is_exact: *is_exact,
                        ..Total::default()
                    });
                    sums.len() - 1
                });
                let sum = &mut sums[index];
                sum.boards += 1;
                sum.finished += usize::from(*finished);
                sum.right += usize::from(*finished && Some(solution.tile()) == answer);
                sum.nodes += counts.nodes;
                sum.slides += counts.slides;
                sum.elapsed += *elapsed;
                sum.worst = sum.worst.max(*elapsed);
            }
        }
    }

    /// How the nodes of `total` grow from the next lower depth, if it finished the same boards at both.
    pub(super) fn growth(&self, moves: u8, total: &Total) -> Option<f64> {
        let (&fewer_moves, lower) = self.0.range(..moves).next_back()?;
        let before =
            lower.solvers.iter().chain(&lower.ladder).find(|each| each.label == total.label)?;
        let is_whole = [before.boards, before.finished, total.finished] == [total.boards; 3];
        (is_whole && before.nodes > 0)
            .then(|| growth((fewer_moves, before.nodes), (moves, total.nodes)))
    }
}

#[cfg(test)]
mod tests {
    use maxtile_core::{Board, Limits};

    use super::*;
    use crate::compare::{Lineup, view};

    #[test]
    fn a_row_that_timed_out_makes_its_totals_lower_bounds() {
        let board = Board::from_rows(&[[2, 2], [4, 0]]).unwrap();
        let lineup = Lineup::only(vec![("rotate".to_owned(), maxtile_registry::ALL[0])]);
        let compare =
            |moves| lineup.compare(&board, &Limits::moves(moves), Duration::MAX, &|| false);
        let (mut totals, mut late) = (Totals::default(), compare(3));
        late.solvers[0].finished = false;
        for (moves, comparison) in [
            (1, compare(1)),
            (1, compare(1)),
            (2, compare(2)),
            (2, compare(2)),
            (3, compare(3)),
            (3, late),
        ] {
            totals.add(moves, &comparison);
        }
        let text = Vec::from_iter(view::totals_text(&totals).split_whitespace()).join(" ");
        for part in ["rotate 2 of 2 10 - ", "rotate 2 of 2 42 4.20× ", "rotate 1 of 2 > 170 - "] {
            assert!(text.contains(part), "{part}: {text}");
        }
    }
}
