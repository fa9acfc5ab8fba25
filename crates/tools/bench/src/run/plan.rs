//! What to measure.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use maxtile_boards::generate::{Family, NoBoard, generate};
use maxtile_core::Board;

use super::contestant::Contestant;
use crate::results::Results;
use crate::workload::Workload;

#[derive(Clone, Debug)]
pub struct Plan {
    pub seed: u64,
    pub families: Vec<String>,
    pub sides: Vec<usize>,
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
    pub short_timeout_beyond: u8,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan {
            seed: 1,
            families: [Family::Dense, Family::FewValues, Family::Sparse]
                .map(|family| family.name().to_owned())
                .into(),
            sides: vec![4, 10, 20],
            moves: vec![3, 5, 8],
            boards: 2,
            inputs: Vec::new(),
            rounds: 5,
            timeout: Duration::from_secs(2),
            short_timeout_beyond: u8::MAX,
        }
    }
}

impl Plan {
    /// Whether `baseline` has a time for any of these contestants on any workload of this plan.
    pub fn overlaps(&self, contestants: &[Contestant<'_>], baseline: &Results) -> bool {
        let times = contestants.iter().flat_map(|contestant| baseline.of(contestant.name()));
        let times = Vec::from_iter(times.filter(|old| old.seconds().is_some()));
        self.workloads()
            .any(|(workload, _)| times.iter().any(|old| old.workload.matches(&workload)))
    }

    /// Refuses a family that has no board for any of the sides and depths.
    pub fn check_families(&self) -> Result<(), NoBoard> {
        let has_none =
            |family: &&String| self.workloads_of(family).all(|workload| workload.is_err());
        let first =
            self.families.iter().find(has_none).and_then(|family| self.workloads_of(family).next());
        first.transpose().map(drop)
    }

    /// Refuses a baseline that was made on other boards.
    pub fn check_same_boards(&self, baseline: &Results) -> anyhow::Result<()> {
        let Results { seed, boards, measurements, .. } = baseline;
        let own = measurements.iter().find(|old| old.workload.input.is_some());
        let made_with = match own {
            Some(old) => format!("the boards of {}", old.workload.family),
            None => format!("--seed {seed} --boards {boards}"),
        };
        let is_same = if self.inputs.is_empty() {
            own.is_none() && (*seed, *boards) == (self.seed, self.boards)
        } else {
            self.shares_input_with(baseline)
        };
        anyhow::ensure!(is_same, "the baseline has other boards: it was made with {made_with}");
        Ok(())
    }

    /// Whether `baseline` timed any of the user's own boards in this plan, at any depth.
    fn shares_input_with(&self, baseline: &Results) -> bool {
        let mut inputs = self.own_workloads().filter_map(|(workload, _)| workload.input);
        inputs.any(|input| {
            baseline.measurements.iter().any(|old| old.workload.input.as_ref() == Some(&input))
        })
    }

    /// Each workload with its boards. Within a family, the easier come first.
    pub(super) fn workloads(&self) -> impl Iterator<Item = (Workload, Vec<Board>)> {
        let families = self.families.iter().enumerate();
        let distinct = families.filter(|&(index, family)| !self.families[..index].contains(family));
        let generated = distinct.flat_map(|(_, family)| self.workloads_of(family).flatten());
        generated.chain(self.own_workloads())
    }

    /// A stored family has boards only for some sides and depths.
    fn workloads_of(
        &self,
        family: &str,
    ) -> impl Iterator<Item = Result<(Workload, Vec<Board>), NoBoard>> {
        ascending(&self.sides).flat_map(move |side| {
            ascending(&self.moves).map(move |moves| {
                let indices = 0..self.boards.max(1) as u64;
                let boards = indices
                    .map(|index| generate(Some(family), Some(side), moves, self.seed, index));
                Ok((Workload::generated(family, side, moves), boards.collect::<Result<_, _>>()?))
            })
        })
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
