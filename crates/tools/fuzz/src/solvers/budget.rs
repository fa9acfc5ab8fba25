//! Deep searches for a solver that may never finish them, and the record of those that it did not.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;

use maxtile_boards::generate::Family;
use maxtile_core::{AnySolver, Board, Limits, Solution};

use super::checks::check_one;
use super::node_limit::NodeLimit;
use super::oracle::{moves_of, node_cost, reference, unpruned_cost};
use super::sampling::refitted;
use super::violation::Violation;

/// In cells moved, so that every machine skips the same. One search may do ten moves on a small
/// board with no pruning, and all together may do three times that.
const FOR_ONE_SEARCH: u64 = 100_000_000;
const FOR_ALL_SEARCHES: u64 = 3 * FOR_ONE_SEARCH;

/// The searches whose answers went unchecked, because they were too much work for the solver.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// The solver's name.
    pub solver: &'static str,
    /// How many there were at each number of moves.
    pub by_moves: BTreeMap<u8, usize>,
}

impl Skipped {
    pub(super) fn of(solver: &dyn AnySolver, moves: impl IntoIterator<Item = u8>) -> Skipped {
        Skipped { solver: solver.name(), by_moves: moves.into_iter().map(|at| (at, 1)).collect() }
    }

    pub(super) fn tell(&self) {
        if !self.by_moves.is_empty() {
            // Written directly, because the test harness hides `eprintln!` from passing tests.
            let _ = writeln!(std::io::stderr(), "{self}");
        }
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.by_moves.iter().map(|(moves, count)| format!("{count} at K = {moves}"));
        match Vec::from_iter(counts).join(", ").as_str() {
            "" => write!(formatter, "skipped for {}: nothing", self.solver),
            list => write!(formatter, "skipped for {}, as too much work: {list}", self.solver),
        }
    }
}

/// The work that one solver may still do.
pub(super) struct WorkBudget<'a> {
    solver: &'a dyn AnySolver,
    left: u64,
    /// The fewest moves at which it has used up a search's share. Deeper ones are not started.
    gave_up_at: Option<u8>,
    pub(super) skipped: Skipped,
}

impl<'a> WorkBudget<'a> {
    pub(super) fn new(solver: &'a dyn AnySolver) -> WorkBudget<'a> {
        let skipped = Skipped::of(solver, []);
        WorkBudget { solver, left: FOR_ALL_SEARCHES, gave_up_at: None, skipped }
    }

    /// Checks the slides, and the search if it ends in time. One that `is_free` has no limit.
    pub(super) fn check(
        &mut self,
        board: &Board,
        limits: &Limits,
        is_free: bool,
    ) -> Result<(), Violation> {
        let (solver, moves) = (self.solver, moves_of(limits));
        check_one((solver.name(), solver), board, limits, || {
            let solution =
                if is_free { Some(solver.solve(board, limits)) } else { self.solve(board, limits) };
            if solution.is_none() {
                *self.skipped.by_moves.entry(moves).or_default() += 1;
            }
            Some((solution?, reference(board, moves).solve(board, limits).tile()))
        })
    }

    fn solve(&mut self, board: &Board, limits: &Limits) -> Option<Solution> {
        let (moves, share) = (moves_of(limits), self.left.min(FOR_ONE_SEARCH));
        let at_worst = unpruned_cost(board, moves);
        if self.gave_up_at.is_some_and(|deepest| moves >= deepest) {
            return None;
        } else if !self.can_be_stopped() {
            self.left -= Some(at_worst).filter(|&cost| cost <= share)?;
            return Some(self.solver.solve(board, limits));
        }
        let mut limit = NodeLimit::new(share / node_cost(board));
        let solution = self.solver.solve_probed(board, limits, &mut limit);
        self.left = self.left.saturating_sub(limit.nodes * node_cost(board));
        if limit.has_stopped {
            self.gave_up_at = Some(moves);
            return None;
        }
        Some(solution)
    }

    /// Whether it tells its probe of its visits, and obeys it. Nothing else can end a search.
    fn can_be_stopped(&self) -> bool {
        let mut limit = NodeLimit::new(0);
        if let Some(board) = refitted(self.solver, &Family::FewValues.board(1, 0, 4), 4) {
            self.solver.solve_probed(&board, &Limits::moves(4), &mut limit);
        }
        (1..=4).contains(&limit.nodes)
    }
}
