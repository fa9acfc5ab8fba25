//! What to measure.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use maxtile_core::{Board, Stop};
use maxtile_fuzz::Family;
use maxtile_program::Error;

use super::contestant::Contestant;
use crate::bench::{Results, Workload};

/// What to measure. Start from [`Plan::default`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// Chooses the boards.
    pub seed: u64,
    /// The families of the workloads.
    pub families: Vec<Family>,
    /// Their sides.
    pub sides: Vec<usize>,
    /// Their depths.
    pub moves: Vec<u8>,
    /// Boards in each workload of a family. There is always at least one.
    pub boards: usize,
    /// Named lists of the user's own boards. Each gives a workload for each of its sides and each depth.
    pub inputs: Vec<(String, Vec<Board>)>,
    /// Timed rounds, after the warm-up.
    pub rounds: usize,
    /// The longest that a solver may take for one board. A program brings its own limit.
    pub timeout: Duration,
    /// Beyond this many moves, a solver gets less than `timeout`, so that a slow one soon drops out.
    #[doc(hidden)]
    pub impatient_beyond: u8,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan {
            seed: 1,
            families: vec![Family::Dense, Family::FewValues, Family::Sparse],
            sides: vec![4, 10, 20],
            moves: vec![3, 5, 8],
            boards: 2,
            inputs: Vec::new(),
            rounds: 5,
            timeout: Duration::from_secs(2),
            impatient_beyond: u8::MAX,
        }
    }
}

impl Plan {
    /// Runs the plan, and tells `on_workload` as each starts. Once `stop` says so, gives the
    /// workloads that were finished.
    ///
    /// # Errors
    /// If a process cannot be started.
    pub fn run(
        &self,
        contestants: &[Contestant<'_>],
        stop: Stop<'_>,
        on_workload: &dyn Fn(&Workload),
    ) -> Result<Results, Error> {
        let [results] = self.run_in_turns([contestants], stop, on_workload)?;
        Ok(results)
    }

    /// Whether `baseline` has a time for any of these contestants on any workload of this plan.
    #[doc(hidden)]
    pub fn overlaps(&self, contestants: &[Contestant<'_>], baseline: &Results) -> bool {
        let times = contestants.iter().flat_map(|contestant| baseline.of(contestant.name()));
        let times = Vec::from_iter(times.filter(|old| old.seconds().is_some()));
        self.workloads()
            .any(|(workload, _)| times.iter().any(|old| old.workload.matches(&workload)))
    }

    /// Whether `baseline` timed any of the user's own boards in this plan, at any depth.
    #[doc(hidden)]
    pub fn shares_input_with(&self, baseline: &Results) -> bool {
        let mut inputs = self.own_workloads().filter_map(|(workload, _)| workload.input);
        inputs.any(|input| {
            baseline.measurements.iter().any(|old| old.workload.input.as_ref() == Some(&input))
        })
    }

    /// Each workload with its boards. Within a family, the easier come first.
    pub(super) fn workloads(&self) -> impl Iterator<Item = (Workload, Vec<Board>)> {
        let families = self.families.iter().enumerate();
        let distinct = families.filter(|&(index, family)| !self.families[..index].contains(family));
        let generated = distinct.flat_map(move |(_, &family)| {
            ascending(&self.sides).flat_map(move |side| {
                ascending(&self.moves).map(move |moves| {
                    let indices = 0..self.boards.max(1) as u64;
                    let boards = indices.map(|index| family.board(self.seed, index, side));
                    (Workload::generated(family.name(), side, moves), boards.collect())
                })
            })
        });
        generated.chain(self.own_workloads())
    }

    fn own_workloads(&self) -> impl Iterator<Item = (Workload, Vec<Board>)> {
        self.inputs.iter().flat_map(move |(name, boards)| {
            let mut by_side: BTreeMap<usize, Vec<Board>> = BTreeMap::new();
            for board in boards {
                by_side.entry(board.side()).or_default().push(board.clone());
            }
            by_side.into_values().flat_map(move |boards| {
                let depths = ascending(&self.moves);
                depths.map(move |moves| (Workload::own(name, &boards, moves), boards.clone()))
            })
        })
    }
}

fn ascending<T: Copy + Ord>(values: &[T]) -> impl Iterator<Item = T> {
    values.iter().copied().collect::<BTreeSet<T>>().into_iter()
}
