//! Who is faster than whom, as far as the rounds can tell.
//!
//! Every judgement is between two contestants alone. If `b` is too noisy to be told from `a` or from
//! `c`, that makes no tie between `a` and `c`.

use super::measurement::{Measurement, NOISE_FLOOR, Status};
use super::results::Results;

/// This factor tells two contestants apart, however few or noisy their rounds are.
const BEYOND_ANY_NOISE: f64 = 3.0;

/// A contestant over all workloads.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing<'a> {
    pub solver: &'a str,
    /// The worst that happened to it.
    pub status: Status,
    /// Its time over the first contestant's: the geometric mean on the workloads that both finished.
    pub ratio: Option<f64>,
    /// The same mean of its fast rounds, and of its slow ones. One round gives none.
    pub range: Option<(f64, f64)>,
    /// 1, plus the number of contestants that are clearly ahead of it.
    pub place: Option<usize>,
}

/// Two contestants' measurements, on each workload that both ran.
struct PairwiseComparison<'a>(Vec<(&'a Measurement, &'a Measurement)>);

/// Picks one figure from a measurement's rounds.
type Seconds = fn(&Measurement) -> Option<f64>;
const MEDIAN: Seconds = Measurement::seconds;
const FAST: Seconds = |each| Some(each.usual_range()?.0);
const SLOW: Seconds = |each| Some(each.usual_range()?.1);

impl PairwiseComparison<'_> {
    /// Whether the first has fewer timeouts, or as many and times that are clearly shorter.
    fn is_won(&self) -> bool {
        let is_late = |each: &Measurement| -> bool { each.status == Status::Timeout };
        let ours = self.0.iter().filter(|(ours, theirs)| is_late(ours) && !is_late(theirs)).count();
        let theirs =
            self.0.iter().filter(|(ours, theirs)| !is_late(ours) && is_late(theirs)).count();
        if ours != theirs {
            return ours < theirs;
        }
        let noise_is_known = self
            .finished()
            .all(|(ours, theirs)| ours.shows_its_noise() && theirs.shows_its_noise());
        let is_apart = noise_is_known && self.ratio(SLOW, FAST).is_none_or(|ratio| ratio < 1.0);
        let lead = if is_apart { 1.0 + NOISE_FLOOR } else { BEYOND_ANY_NOISE };
        self.ratio(MEDIAN, MEDIAN).is_some_and(|ratio| ratio * lead < 1.0)
    }

    fn finished(&self) -> impl Iterator<Item = &(&Measurement, &Measurement)> {
        self.0.iter().filter(|(ours, theirs)| ours.seconds().and(theirs.seconds()).is_some())
    }

    /// The geometric mean of the first's figure over the second's.
    fn ratio(&self, of_ours: Seconds, of_theirs: Seconds) -> Option<f64> {
        let logs =
            self.finished().map(|(ours, theirs)| Some((of_ours(ours)? / of_theirs(theirs)?).ln()));
        let logs: Vec<f64> = logs.collect::<Option<_>>()?;
        (!logs.is_empty()).then(|| (logs.iter().sum::<f64>() / logs.len() as f64).exp())
    }
}

impl Measurement {
    pub(super) fn has_run(&self) -> bool {
        matches!(self.status, Status::Ok | Status::Timeout)
    }

    /// The fastest of `rivals`, which are on one workload, and then those that cannot be told from it.
    pub fn winners<'a>(rivals: impl IntoIterator<Item = &'a Measurement>) -> Vec<&'a Measurement> {
        let mut timed = Measurement::by_time(rivals);
        if let Some(&fastest) = timed.first() {
            timed.retain(|&rival| !PairwiseComparison(vec![(fastest, rival)]).is_won());
        }
        timed
    }

    /// Those of `rivals` that have a time, fastest first.
    pub(crate) fn by_time<'a>(
        rivals: impl IntoIterator<Item = &'a Measurement>,
    ) -> Vec<&'a Measurement> {
        let mut timed =
            Vec::from_iter(rivals.into_iter().filter_map(|each| Some((each.seconds()?, each))));
        timed.sort_by(|one, other| one.0.total_cmp(&other.0));
        timed.into_iter().map(|(_, each)| each).collect()
    }
}

impl Results {
    /// Whether a measurement is the fastest on its workload, or cannot be told from the fastest.
    pub fn wins(&self, measurement: &Measurement) -> bool {
        let rivals = self.measurements.iter().filter(|each| each.workload == measurement.workload);
        Measurement::winners(rivals).contains(&measurement)
    }

    /// Every contestant, by its place. Those without times come last.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let names = self.contestants();
        let finished = |name: &str| self.of(name).filter_map(Measurement::seconds).count();
        let ranked = Vec::from_iter(names.iter().copied().filter(|name| finished(name) > 0));
        let place = |name: &str| -> Option<usize> {
            let ahead = ranked.iter().filter(|rival| self.pairwise(rival, name).is_won());
            ranked.contains(&name).then(|| 1 + ahead.count())
        };
        let mut standings = Vec::from_iter(names.iter().map(|&solver| {
            let status = self.worst_status(solver);
            Standing { solver, status, ratio: None, range: None, place: place(solver) }
        }));
        standings.sort_by_key(|standing| standing.place.unwrap_or(usize::MAX));
        let leaders = standings.iter().filter(|each| each.place == standings[0].place);
        let faster = |one, other| match self.pairwise(other, one).ratio(MEDIAN, MEDIAN) {
            Some(ratio) if ratio < 1.0 => other,
            _ => one,
        };
        let first = leaders.map(|leader| leader.solver).reduce(faster).unwrap_or_default();
        for standing in &mut standings {
            let pairwise = self.pairwise(standing.solver, first);
            standing.ratio = pairwise.ratio(MEDIAN, MEDIAN);
            standing.range = pairwise.ratio(FAST, MEDIAN).zip(pairwise.ratio(SLOW, MEDIAN));
        }
        // The bits of positive floats are in their order.
        standings.sort_by_key(|each| {
            let ratio = each.ratio.unwrap_or(f64::MAX).to_bits();
            (each.place.unwrap_or(usize::MAX), each.solver != first, ratio)
        });
        standings
    }

    fn pairwise(&self, one: &str, other: &str) -> PairwiseComparison<'_> {
        let pairs = self.by_workload().filter_map(|group| {
            let of = |name: &str| group.iter().find(|each| each.solver == name && each.has_run());
            of(one).zip(of(other))
        });
        PairwiseComparison(pairs.collect())
    }
}
