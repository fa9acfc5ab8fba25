//! Who wins where: for each family, a map over side and depth, and the same in sentences.

use std::collections::{BTreeMap, BTreeSet};

use maxtile_boards::text::printable;
use maxtile_render::units;
use maxtile_render::words::{counted, listed};

use crate::measurement::Measurement;
use crate::results::Results;
use crate::workload::Workload;

/// The contests on one family's workloads.
pub(crate) struct Map<'a> {
    pub(super) family: &'a str,
    pub(super) sides: BTreeSet<usize>,
    pub(super) depths: BTreeSet<u8>,
    /// In a workload of generated boards.
    boards: usize,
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
        let rivals = || group.iter().filter(|each| Map::chosen_by(&each.solver, &names).is_none());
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
    /// None if there is only one contestant.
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
                boards: results.boards,
                contests: contests
                    .map(|each| ((each.workload.side, each.workload.moves), each))
                    .collect(),
            }
        };
        families.filter(|_| results.contestants().len() > 1).map(map).collect()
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

    /// How the winner changes with the depth on each side, or with the side if there is one depth.
    pub(super) fn sentences(&self) -> Vec<String> {
        let contests = Vec::from_iter(self.contests.values());
        let sentences = match contests[..] {
            [] => Vec::new(),
            [first, ..] if self.depths.len() == 1 && self.sides.len() > 1 => {
                let account = account(&contests, "on", |workload| size(workload.side));
                vec![format!("At {}, {account}", depth(first.workload.moves))]
            }
            _ => Vec::from_iter(
                contests.chunk_by(|one, next| one.workload.side == next.workload.side).map(
                    |line| {
                        let account = account(line, "at", |workload| depth(workload.moves));
                        format!("On {}, {account}", size(line[0].workload.side))
                    },
                ),
            ),
        };
        sentences.iter().map(|sentence| printable(sentence)).collect()
    }

    /// A time is the number of nodes times the time for each. This compares both, on the hardest
    /// workload, between its two fastest.
    pub(super) fn why(&self) -> Option<String> {
        let hardest = self.contests.values().rfind(|contest| contest.by_time.len() > 1)?;
        let (first, next) = (hardest.by_time[0], hardest.by_time[1]);
        let work = |each: &Measurement| -> Option<String> {
            let (seconds, nodes) = (each.seconds()?, each.nodes?);
            let boards = each.workload.input.as_ref().map_or(self.boards, |input| input.boards);
            let each_node = units::seconds(seconds * boards as f64 / nodes as f64);
            Some(format!("{} visits {} at {each_node} each", each.solver, counted(nodes, "node")))
        };
        let place = format!("{} at {}", size(first.workload.side), depth(first.workload.moves));
        Some(printable(&format!("On {place}, {}, and {}.", work(first)?, work(next)?)))
    }
}

fn size(side: usize) -> String {
    format!("{side}×{side}")
}

fn depth(moves: u8) -> String {
    format!("K = {moves}")
}

/// Who wins along a line of contests. A leader stays one for as long as it wins or ties.
fn account(line: &[&Contest<'_>], at: &str, place: fn(&Workload) -> String) -> String {
    let mut reigns: Vec<(usize, Vec<&str>)> = Vec::new();
    for (index, contest) in line.iter().enumerate() {
        match reigns.last_mut() {
            Some((_, leaders)) if leaders.iter().any(|name| contest.winners.contains(name)) => {
                leaders.retain(|name| contest.winners.contains(name))
            }
            _ => reigns.push((index, contest.winners.clone())),
        }
    }
    let place = |index: usize| -> String { place(line[index].workload) };
    // From where `name` is among the winners without a break, up to `end`.
    let level_from = |name: &str, end: usize| -> usize {
        end - line[..end].iter().rev().take_while(|contest| contest.winners.contains(&name)).count()
    };
    let act = |names: &[&str], one: &str, several: &str| -> String {
        format!(
            "{} {}",
            listed(names.iter().copied()),
            if names.len() == 1 { one } else { several }
        )
    };

    let mut account = format!("{} from {}", act(&reigns[0].1, "wins", "tie"), place(0));
    if let [(_, leaders)] = &reigns[..] {
        account = act(leaders, "wins", "tie");
        account.extend(
            (line.len() > 1).then(|| format!(" from {} to {}", place(0), place(line.len() - 1))),
        );
    }
    for ((_, old), (start, new)) in reigns.iter().zip(&reigns[1..]) {
        let old = listed(old.iter().copied());
        account += &format!(". {} {old} {at} {}", act(new, "overtakes", "overtake"), place(*start));
        let level = level_from(new[0], *start);
        account.extend((level < *start).then(|| format!(", after a tie from {}", place(level))));
    }
    let (_, leaders) = &reigns[reigns.len() - 1];
    let rising = line[line.len() - 1].winners.iter().filter(|name| !leaders.contains(name));
    for name in rising {
        account += &format!(". {name} draws level {at} {}", place(level_from(name, line.len())));
    }
    account + "."
}
