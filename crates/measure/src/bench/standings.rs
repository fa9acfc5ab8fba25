//! Who is fastest over all workloads, as far as the rounds can tell.

use super::measurement::{Measurement, NOISE_FLOOR, Status};
use super::results::Results;
use super::workload::Workload;

/// With too few rounds to show the noise, only this factor tells two contestants apart.
const BEYOND_ANY_NOISE: f64 = 3.0;

/// A contestant over all workloads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing<'a> {
    /// Its name.
    pub solver: &'a str,
    /// The worst that happened to it.
    pub status: Status,
    /// The geometric mean of its ratios to the fastest, on the workloads that all the ranked finished.
    pub ratio: Option<f64>,
    /// The same mean of its fast rounds, and of its slow ones. One round gives none.
    pub range: Option<(f64, f64)>,
    /// Its place, from 1. Contestants that cannot be told apart share one.
    pub place: Option<usize>,
}

impl Standing<'_> {
    fn is_clearly_ahead_of(&self, other: &Standing<'_>, noise_is_known: bool) -> bool {
        let lead = other.ratio.zip(self.ratio).map_or(1.0, |(theirs, ours)| theirs / ours);
        let overlaps = self.range.zip(other.range).is_some_and(|(ours, theirs)| ours.1 >= theirs.0);
        !overlaps && lead > if noise_is_known { 1.0 + NOISE_FLOOR } else { BEYOND_ANY_NOISE }
    }
}

impl Results {
    /// Every contestant, fastest first. Those without times come last.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let common = self.common_workloads();
        let mut standings: Vec<Standing<'_>> =
            self.contestants().into_iter().map(|solver| self.standing(solver, &common)).collect();
        let ratio = |standing: &Standing<'_>| -> f64 { standing.ratio.unwrap_or(f64::MAX) };
        standings.sort_by(|one, other| ratio(one).total_cmp(&ratio(other)));

        let mut timed = self.measurements.iter().filter(|each| each.seconds().is_some());
        let noise_is_known = timed.all(Measurement::shows_its_noise);
        let ranked = standings.partition_point(|standing| standing.ratio.is_some());
        let mut place = 1;
        for index in 0..ranked {
            // A new place starts only where everyone above is clearly ahead of everyone below.
            let (above, below) = standings[..ranked].split_at(index);
            let leads = |one: &Standing<'_>| -> bool {
                below.iter().all(|other| one.is_clearly_ahead_of(other, noise_is_known))
            };
            if above.iter().all(leads) {
                place = index + 1;
            }
            standings[index].place = Some(place);
        }
        standings
    }

    /// The workloads that the standings rest on: those finished by all who have any time.
    #[doc(hidden)]
    pub fn common_workloads(&self) -> Vec<&Workload> {
        let is_timed = |measurement: &Measurement| -> bool { measurement.seconds().is_some() };
        let ranked = self.contestants().into_iter().filter(|name| self.of(name).any(is_timed));
        let ranked = ranked.count();
        let finishers = |group: &[Measurement]| group.iter().filter(|each| is_timed(each)).count();
        let common = self.by_workload().filter(|group| ranked > 0 && finishers(group) == ranked);
        common.map(|group| &group[0].workload).collect()
    }

    fn standing<'a>(&self, solver: &'a str, common: &[&Workload]) -> Standing<'a> {
        let mean = |seconds: fn(&Measurement) -> Option<f64>| -> Option<f64> {
            let own = self.of(solver).filter(|each| common.contains(&&each.workload));
            let logs = own.map(|each| Some((seconds(each)? / self.fastest(&each.workload)?).ln()));
            let logs: Vec<f64> = logs.collect::<Option<_>>()?;
            (!logs.is_empty()).then(|| (logs.iter().sum::<f64>() / logs.len() as f64).exp())
        };
        let fast = mean(|each| Some(each.usual_range()?.0));
        let slow = mean(|each| Some(each.usual_range()?.1));
        let (status, ratio) = (self.worst_status(solver), mean(Measurement::seconds));
        Standing { solver, status, ratio, range: fast.zip(slow), place: None }
    }
}
