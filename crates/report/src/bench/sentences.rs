//! What a benchmark found, and how far to trust it, in words.

use maxtile_measure::bench::{Measurement, Results, Standing, Status};
use maxtile_text::printable;

use crate::units;

/// A time whose spread is above this is marked, and warned about.
const LARGE_SPREAD: f64 = 0.25;

pub(super) fn is_noisy(measurement: &Measurement) -> bool {
    measurement.spread().is_some_and(|spread| spread > LARGE_SPREAD)
}

/// Rounded up, since no two rounds are quite alike.
pub(super) fn spread(spread: f64) -> String {
    format!("±{}%", (100.0 * spread).ceil().max(1.0))
}

/// `a`, `a and b`, `a, b and c`.
fn listed<'a>(standings: impl Iterator<Item = &'a Standing<'a>>) -> String {
    let mut names: Vec<String> = standings.map(|standing| printable(standing.solver)).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

pub(super) fn findings(results: &Results, baseline: Option<&Results>) -> Vec<String> {
    if results.measurements.is_empty() {
        return vec!["No workload was finished.".to_owned()];
    }
    let standings = results.standings();
    let mut findings = Vec::from_iter(leaders(&standings));
    for (status, fault) in [(Status::WrongAnswer, "a wrong answer"), (Status::Crash, "a crash")] {
        let names = listed(standings.iter().filter(|standing| standing.status == status));
        findings
            .extend((!names.is_empty()).then(|| format!("No time for {names}, after {fault}.")));
    }
    let (common, all) = (results.common_workloads().len(), results.by_workload().count());
    if common == 0 {
        findings.push("No workload was finished by all, so there are no places.".to_owned());
    } else if common < all {
        findings
            .push(format!("The places rest on the {common} of {all} workloads that all finished."));
    }
    findings.extend(baseline.map(|baseline| changes(results, baseline)));
    findings
}

fn leaders(standings: &[Standing<'_>]) -> Option<String> {
    let first = standings.iter().take_while(|standing| standing.place == Some(1));
    let (names, count) = (listed(first.clone()), first.count());
    if count > 1 {
        return Some(format!("{names} share first place: these rounds cannot tell them apart."));
    }
    let best = standings.first()?.ratio?;
    let Some(next) = standings.get(1).filter(|next| next.ratio.is_some()) else {
        return Some(format!("Only {names} has times."));
    };
    let lead = units::ratio(next.ratio? / best);
    Some(format!(
        "{names} is the fastest. The next, {}, takes {lead} as long.",
        printable(next.solver)
    ))
}

fn changes(results: &Results, baseline: &Results) -> String {
    let (mut faster, mut slower, mut alike, mut unmatched) = (0, 0, 0, 0);
    for measurement in results.measurements.iter().filter(|each| each.seconds().is_some()) {
        match results.change(measurement, baseline) {
            None => unmatched += 1,
            Some(change) if !change.real => alike += 1,
            Some(change) if change.ratio < 1.0 => faster += 1,
            Some(_) => slower += 1,
        }
    }
    let rest = if unmatched > 0 { format!(", {unmatched} not in it") } else { String::new() };
    format!("Against the baseline: {faster} faster, {slower} slower, {alike} within noise{rest}.")
}

pub(super) fn conditions(results: &Results) -> String {
    let Results { cpu, kernel, seed, boards, .. } = results;
    let workloads = || results.by_workload().map(|group| &group[0].workload);
    let mut own: Vec<_> = workloads().filter_map(|workload| workload.input.as_ref()).collect();
    own.dedup();
    let mut conditions = format!("CPU: {cpu}. Kernel: {kernel}.");
    if workloads().any(|workload| workload.input.is_none()) {
        conditions += &format!(" Seed: {seed}. Boards in a workload: {boards}.");
    }
    if !own.is_empty() {
        let boards: usize = own.iter().map(|input| input.boards).sum();
        conditions += &format!(" Boards of your own: {boards}.");
    }
    printable(&conditions)
}

/// Reasons to doubt the figures. Each is to follow "warning: ".
pub fn warnings(results: &Results, baseline: Option<&Results>) -> Vec<String> {
    let timed = || results.measurements.iter().filter(|each| each.seconds().is_some());
    let mut warnings = Vec::new();
    if !timed().all(Measurement::shows_its_noise) {
        warnings.push(
            "fewer than three rounds cannot show the noise, so only large differences count"
                .to_owned(),
        );
    }
    let noisy = || timed().filter(|each| is_noisy(each)).filter_map(Measurement::spread);
    if let Some(largest) = noisy().reduce(f64::max) {
        warnings.push(format!(
            "the spread is large for {} of {} times, up to {}. Was the machine busy?",
            noisy().count(),
            timed().count(),
            spread(largest)
        ));
    }
    let is_foreign = |old: &&Results| (&old.cpu, &old.kernel) != (&results.cpu, &results.kernel);
    if let Some(Results { cpu, kernel, .. }) = baseline.filter(is_foreign) {
        warnings.push(printable(&format!("the baseline ran on {cpu} with the {kernel} kernel")));
    }
    warnings
}
