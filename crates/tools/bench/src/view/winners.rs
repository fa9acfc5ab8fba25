//! Who wins where: for each family, a map over side and depth, and the same in sentences.

use std::collections::{BTreeMap, BTreeSet};

use maxtile_boards::text::printable;
use maxtile_render::words::listed;

use crate::measurement::Measurement;
use crate::results::Results;
use crate::workload::Workload;

/// The contests on one family's workloads.
pub(crate) struct Map<'a> {
    pub(super) family: &'a str,
    pub(super) sides: BTreeSet<usize>,
    pub(super) depths: BTreeSet<u8>,

    contests: BTreeMap<(usize, u8), Contest<'a>>,
}

/// One workload that somebody finished.
pub(super) struct Contest<'a> {
    workload: &'a Workload,
    /// The fastest, and those that tie with it.
    pub(super) winners: Vec<&'a str>,
    by_time: Vec<&'a Measurement>,
}

impl<'a> Contest<'a> {
    pub(super) fn on(results: &Results, group: &'a [Measurement]) -> Option<Contest<'a>> {
        let names = results.contestants();
        let rivals = || {
            group
                .iter()
                .filter(|each| results.is_exact(&each.solver))
                .filter(|each| Map::chosen_by(&each.solver, &names).is_none())
        };
        let winners = Measurement::winners(rivals()).into_iter().map(|each| each.solver.as_str());
        let by_time = Measurement::by_time(rivals());
        Some(Contest { workload: &by_time.first()?.workload, winners: winners.collect(), by_time })
    }

    /// How many times as long the next takes, if there is one winner.
    pub(super) fn lead(&self) -> Option<f64> {
        let next = self.by_time.get(1).filter(|_| self.winners.len() == 1)?;
        Some(next.seconds()? / self.seconds()?)
    }

    pub(super) fn seconds(&self) -> Option<f64> {
        self.by_time[0].seconds()
    }
}

impl<'a> Map<'a> {
    /// None if there is only one exact contestant.
    pub(super) fn all(results: &'a Results) -> Vec<Map<'a>> {
        let families =
            results.measurements.chunk_by(|one, next| one.workload.family == next.workload.family);
        let map = |own: &'a [Measurement]| -> Map<'a> {
            let groups = own.chunk_by(|one, next| one.workload == next.workload);
            let contests = groups.filter_map(|group| Contest::on(results, group));
            Map {
                family: &own[0].workload.family,
                sides: own.iter().map(|each| each.workload.side).collect(),
                depths: own.iter().map(|each| each.workload.moves).collect(),

                contests: contests
                    .map(|each| ((each.workload.side, each.workload.moves), each))
                    .collect(),
            }
        };
        let exact = results.contestants().into_iter().filter(|name| results.is_exact(name)).count();
        families.filter(|_| exact > 1).map(map).collect()
    }

    /// If `label` only chooses between others, as `simd` does, and all of those compete: their labels.
    /// It would tie with whichever it chose, and so hide who that is.
    pub(crate) fn chosen_by(label: &str, contestants: &[&str]) -> Option<Vec<String>> {
        let (name, variant) = label.split_at(label.find('/').unwrap_or(label.len()));
        let chosen = maxtile_registry::delegates(name).iter();
        let chosen = Vec::from_iter(chosen.map(|name| format!("{name}{variant}")));
        let all_compete = chosen.iter().all(|label| contestants.contains(&label.as_str()));
        (!chosen.is_empty() && all_compete).then_some(chosen)
    }

    /// A row for each depth, with a place for each side.
    pub(super) fn rows(&self) -> impl Iterator<Item = (String, Vec<Option<&Contest<'a>>>)> {
        self.depths.iter().map(|&moves| {
            let contests = self.sides.iter().map(|&side| self.contests.get(&(side, moves)));
            (depth(moves), contests.collect())
        })
    }

    pub(super) fn columns(&self) -> Vec<String> {
        self.sides.iter().copied().map(size).collect()
    }

    /// Who wins at which depth on each side, or on which side if there is one depth.
    pub(super) fn sentences(&self) -> Vec<String> {
        let line = |start: String,
                    contests: Vec<(usize, Option<&Contest<'_>>)>,
                    before: &str,
                    number: fn(usize) -> String| {
            Some(printable(&format!("{start}, {}.", account(&contests, before, number)?)))
        };
        let contest = |side: usize, moves: u8| self.contests.get(&(side, moves));
        if let (&[&moves], 2..) = (&Vec::from_iter(&self.depths)[..], self.sides.len()) {
            let contests = self.sides.iter().map(|&side| (side, contest(side, moves)));
            return Vec::from_iter(line(
                format!("At {}", depth(moves)),
                contests.collect(),
                "on ",
                size,
            ));
        }
        Vec::from_iter(self.sides.iter().filter_map(|&side| {
            let contests = self.depths.iter().map(|&moves| (moves.into(), contest(side, moves)));
            line(format!("On {}", size(side)), contests.collect(), "at K = ", |moves| {
                moves.to_string()
            })
        }))
    }
}

pub(super) fn size(side: usize) -> String {
    format!("{side}×{side}")
}

pub(super) fn depth(moves: u8) -> String {
    format!("K = {moves}")
}

/// Each outcome in a line of the map, with exactly the cells that have it, such as
/// "a wins at K = 3 to 8 and 12; a and b tie at K = 10".
fn account(
    line: &[(usize, Option<&Contest<'_>>)],
    before: &str,
    number: fn(usize) -> String,
) -> Option<String> {
    let winners = |cell: &(usize, Option<&Contest<'_>>)| -> BTreeSet<String> {
        cell.1.iter().flat_map(|contest| &contest.winners).map(|&name| name.to_owned()).collect()
    };
    let mut outcomes: Vec<(BTreeSet<String>, Vec<String>)> = Vec::new();
    for stretch in line.chunk_by(|one, next| winners(one) == winners(next)) {
        let mut ends = vec![number(stretch[0].0), number(stretch[stretch.len() - 1].0)];
        ends.dedup();
        let names = winners(&stretch[0]);
        match outcomes.iter_mut().find(|(others, _)| *others == names) {
            Some((_, stretches)) => stretches.push(ends.join(" to ")),
            None if names.is_empty() => {}
            None => outcomes.push((names, vec![ends.join(" to ")])),
        }
    }
    let clauses = Vec::from_iter(outcomes.into_iter().map(|(names, stretches)| {
        let verb = if names.len() == 1 { "wins" } else { "tie" };
        format!("{} {verb} {before}{}", listed(names), listed(stretches))
    }));
    (!clauses.is_empty()).then(|| clauses.join("; "))
}
