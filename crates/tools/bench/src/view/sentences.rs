//! What a benchmark found, and how far to trust it, in words.

use maxtile_boards::text::printable;
use maxtile_render::units;
use maxtile_render::words::{counted, listed};

use super::winners::{Contest, Map};
use crate::measurement::{Measurement, Regression, Status};
use crate::results::Results;
use crate::standings::Standing;

/// A time whose spread is above this is marked, and warned about.
const LARGE_SPREAD: f64 = 0.25;

pub(super) fn is_noisy(measurement: &Measurement) -> bool {
    measurement.spread().is_some_and(|spread| spread > LARGE_SPREAD)
}

/// Rounded up, since no two rounds are quite alike.
pub(super) fn spread(spread: f64) -> String {
    format!("±{}%", (100.0 * spread).ceil().max(1.0))
}

fn names<'a>(standings: impl Iterator<Item = &'a Standing<'a>>) -> String {
    listed(standings.map(|standing| printable(standing.solver)))
}

/// What has to be said before who wins: faults, and how things have changed.
pub(super) fn alerts(results: &Results, baseline: Option<&Results>) -> Vec<String> {
    if results.measurements.is_empty() {
        return vec!["No workload was finished.".to_owned()];
    }
    let (standings, mut alerts) = (results.standings(), Vec::new());
    for (status, fault) in [(Status::WrongAnswer, "a wrong answer"), (Status::Crash, "a crash")] {
        let names = names(standings.iter().filter(|standing| standing.status == status));
        alerts.extend((!names.is_empty()).then(|| format!("No time for {names}, after {fault}.")));
    }
    alerts.extend(results.contestants().into_iter().filter_map(|name| regression(results, name)));
    alerts.extend(baseline.map(|baseline| changes(results, baseline)));
    alerts
}

/// A contestant's worst.
fn regression(results: &Results, name: &str) -> Option<String> {
    let found = || results.of(name).filter_map(|each| Some((each.regression?, &each.workload)));
    let factor = |regression: Regression| match regression {
        Regression::Nodes { before, now } => now as f64 / before as f64,
        Regression::Time(ratio) => ratio,
    };
    let (worst, workload) =
        found().max_by(|one, other| factor(one.0).total_cmp(&factor(other.0)))?;
    let what = match worst {
        Regression::Nodes { before, now } => {
            format!("visits {} in place of {}", counted(now, "node"), units::count(before))
        }
        Regression::Time(ratio) if ratio.is_infinite() => "now runs out of time".to_owned(),
        Regression::Time(ratio) => format!("takes {} as long", units::ratio(ratio)),
    };
    let others = match found().count() as u64 - 1 {
        0 => String::new(),
        others => format!(" It does worse on {} too.", counted(others, "other workload")),
    };
    Some(printable(&format!("REGRESSION: {name} {what} on {workload}.{others}")))
}

/// How each contestant that the maps leave out keeps up with the winners.
pub(super) fn choosers(results: &Results) -> Vec<String> {
    let names = results.contestants();
    let sentence = |name: &&str| -> Option<String> {
        let chosen = listed(Map::chosen_by(name, &names)?);
        let ratios = Vec::from_iter(results.by_workload().filter_map(|group| {
            let own = group.iter().find(|each| each.solver == *name)?;
            Some(own.seconds()? / Contest::on(results, group)?.seconds()?)
        }));
        let [least, most] = [f64::min, f64::max].map(|pick| ratios.iter().copied().reduce(pick));
        let mut range = vec![units::ratio(least?), units::ratio(most?)];
        range.dedup();
        Some(format!(
            "{name} only chooses between {chosen}, so it is not counted as a winner here. It takes {} the winner's time.",
            range.join(" to ")
        ))
    };
    names.iter().filter_map(sentence).collect()
}

/// Who is first over all workloads. Its figure is the one in the standings.
pub(super) fn overall(results: &Results) -> String {
    let standings = results.standings();
    let first = standings.iter().take_while(|standing| standing.place == Some(1));
    let (leaders, count) = (names(first.clone()), first.count());
    let next = standings.get(1).filter(|next| next.place.is_some());
    match (count, next) {
        (0, _) if standings[0].place.is_none() => "Nobody has a time.".to_owned(),
        (0, _) => "Nobody is first overall: each is behind another on the workloads that both ran."
            .to_owned(),
        (1, None) => format!("Only {leaders} has times."),
        (1, Some(next)) => {
            let lag = match next.ratio.filter(|&ratio| ratio > 1.0) {
                Some(ratio) => format!("takes {} as long", units::ratio(ratio)),
                None => "runs out of time more often".to_owned(),
            };
            format!(
                "Overall, {leaders} is the fastest. The next, {}, {lag}.",
                printable(next.solver)
            )
        }
        _ => format!("Overall, {leaders} share first place: nobody is clearly ahead of them."),
    }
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
