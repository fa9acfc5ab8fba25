//! Gives boards to a group of solvers, within a budget of work, and counts what was tested.

use maxtile_boards::generate::Random;
use maxtile_core::{AnySolver, Board, Depth, Direction, Stop};
use maxtile_table::Table;

use super::counterexample::Checked;
use super::cross_check::{CrossChecker, check_slide};
use super::domain::{Case, Domain};
use super::oracle::{built_in, independent_of, node_work, replayer};
use super::subject::{Counts, Subject};
use super::trial::Trial;

/// How much work each solver may do, in [cells moved](node_work).
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) in_all: u64,
    pub(super) for_one_search: u64,
}

impl Budget {
    /// All of it may go to one search.
    pub(super) const fn of(work: u64) -> Budget {
        Budget { in_all: work, for_one_search: work }
    }
}

pub(super) struct Tester<'a, 'stop> {
    /// One external solver, or built-in ones, which all accept the same boards.
    pub(super) subjects: &'a [Subject<'a>],
    /// One for each of them.
    pub(super) counts: Vec<Counts>,
    pub(super) stop: Stop<'stop>,
}

impl<'a, 'stop> Tester<'a, 'stop> {
    pub(super) fn new(subjects: &'a [Subject<'a>], stop: Stop<'stop>) -> Self {
        Tester { subjects, counts: vec![Counts::default(); subjects.len()], stop }
    }

    pub(super) fn domain(&self) -> &'a Domain<'a> {
        &self.subjects[0].domain
    }

    /// The four moves of each board that they may be asked to slide.
    pub(super) fn check_slides(&mut self, boards: impl IntoIterator<Item = Board>) -> Checked<'a> {
        let (domain, stop) = (self.domain(), self.stop);
        for board in boards.into_iter().take_while(|_| !stop()) {
            let Some(depth) = domain.slide_depth(&board) else { continue };
            for direction in Direction::ALL {
                let by_table = Table.play(&board, &[direction]);
                for (subject, counts) in self.subjects.iter().zip(&mut self.counts) {
                    let trial =
                        Trial { label: &subject.label, ..Trial::plain(subject.solver, depth, 0) };
                    let other = replayer(subject.solver);
                    let by_other =
                        (other.name() != Table.name()).then(|| other.play(&board, &[direction]));
                    check_slide(trial, &board, direction, by_other.as_ref().unwrap_or(&by_table))?;
                    counts.slides += 1;
                }
            }
        }
        Ok(())
    }

    /// Has each solver slide and search the cases, until its budget is spent. `vary` may change a search.
    pub(super) fn check_cases(
        &mut self,
        cases: impl IntoIterator<Item = Case>,
        budget: Budget,
        mut vary: impl FnMut(Trial<'a>) -> Trial<'a>,
    ) -> Checked<'a> {
        let mut left = vec![budget.in_all; self.subjects.len()];
        for (board, depth) in cases {
            self.check_slides([board.clone()])?;
            let mut checker = CrossChecker::new(&board, self.stop);
            checker.run(self.reference(&board, depth, budget.for_one_search))?;
            for (index, left) in left.iter_mut().enumerate().filter(|(_, left)| **left > 0) {
                let trial =
                    vary(self.trial(index, &board, depth, budget.for_one_search.min(*left)));
                *left = left.saturating_sub(self.search(index, &mut checker, trial)?);
            }
            if left.iter().all(|&left| left == 0) || (self.stop)() {
                break;
            }
        }
        Ok(())
    }

    /// The search that a result is first compared with. For an external solver that is the fast
    /// `lookahead`, which leaves the time to it. Its moves are played, so it need not be trusted.
    fn reference(&self, board: &Board, depth: Depth, work: u64) -> Trial<'a> {
        let last = &self.subjects[self.subjects.len() - 1];
        let solver = if last.is_built_in {
            independent_of(last.solver, board, depth)
        } else {
            built_in("lookahead")
        };
        Trial::plain(solver, depth, work / node_work(board) + 2000)
    }

    /// A plain search by one of the solvers, which may do this much work.
    pub(super) fn trial(&self, index: usize, board: &Board, depth: Depth, work: u64) -> Trial<'a> {
        let subject = &self.subjects[index];
        let most_nodes = work / subject.work_of_a_node(board);
        Trial { label: &subject.label, ..Trial::plain(subject.solver, depth, most_nodes) }
    }

    /// Runs a trial of that solver, if it takes the board. Returns the work to charge for it.
    pub(super) fn search(
        &mut self,
        index: usize,
        checker: &mut CrossChecker<'a, '_>,
        trial: Trial<'a>,
    ) -> Checked<'a, u64> {
        let (subject, counts, depth) =
            (&self.subjects[index], &mut self.counts[index], trial.limits.depth());
        let likely_nodes = (!subject.can_be_stopped).then(|| subject.likely_nodes(depth));
        if !subject.domain.accepts(checker.board, depth) {
            return Ok(subject.work_of_a_search());
        } else if likely_nodes > Some(trial.most_nodes) {
            counts.cut_short += 1;
            return Ok(subject.work_of_a_search());
        }
        let ending = checker.run(trial)?;
        let tile = ending.solution.tile();
        if ending.was_stopped
            && !ending.solution.is_proven()
            && trial.enough.is_none_or(|enough| tile < enough)
        {
            counts.cut_short += 1;
        } else {
            counts.searches += 1;
            counts.too_low += u64::from(!subject.solver.is_exact() && tile < checker.best(depth));
        }
        // With threads the count of nodes varies, and what follows must not.
        let counted = if trial.limits.threads() > 1 { trial.most_nodes / 16 } else { ending.nodes };
        Ok(subject.work_of_a_search()
            + likely_nodes.unwrap_or(counted) * subject.work_of_a_node(checker.board))
    }
}

/// For [`Tester::check_cases`]: settings by chance.
pub(super) fn varied<'a>(mut random: Random, threads: usize) -> impl FnMut(Trial<'a>) -> Trial<'a> {
    move |trial| trial.varied(&mut random, threads)
}
