//! Shares a run between the solvers.
//!
//! Each external solver has rounds of its own, and the built-in ones have theirs together. A round does
//! not depend on who else takes part, so the clock may decide whose turn it is, and a failure can still
//! be repeated from the seed.

use std::collections::BTreeMap;

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use maxtile_core::{Board, Depth, Limits, Stop};
use maxtile_registry::Labelled;

use super::round::{self, Drawn};
use super::shrink::shrunk;
use super::subject::{Counts, Coverage, Subject};
use super::tester::{Budget, Tester};
use super::trial::Trial;
use super::violation::Violation;
use crate::config::{Config, Tried};

/// An external solver gets this many times the time of all the built-in ones: it is the one in doubt.
const EXTERNAL_SHARE: u32 = 3;

#[derive(Debug, Default)]
pub struct Report {
    /// The family of the first board of each round, for the solver that failed or had the most rounds.
    pub tried: Tried,
    /// How many of those boards, and of its deep ones, had each number of moves.
    pub depths: BTreeMap<u8, usize>,
    pub coverage: Vec<Coverage>,
    /// The failure, shrunk.
    pub failure: Option<Violation>,
    /// Who shared the round that failed, and how many rounds it takes to get there.
    pub repeat_with: (Vec<String>, usize),
}

/// Solvers that share their rounds, and what those have shown.
struct Group<'a> {
    subjects: &'a [Subject<'a>],
    counts: Vec<Counts>,
    tried: Tried,
    depths: BTreeMap<u8, usize>,
}

/// Tests solvers with up to `deepest` moves, in `config.boards` rounds each.
pub fn fuzz(config: &Config<'_>, solvers: &[Labelled<'_>], deepest: Depth) -> Report {
    let mut subjects =
        Vec::from_iter(solvers.iter().map(|(label, solver)| Subject::new(label, *solver, deepest)));
    subjects.sort_by_key(|subject| subject.is_built_in);
    let members =
        Vec::from_iter(subjects.chunk_by(|one, next| one.is_built_in && next.is_built_in));
    let mut groups = Vec::from_iter(members.iter().map(|&subjects| Group {
        subjects,
        counts: vec![Counts::default(); subjects.len()],
        tried: Tried::new(),
        depths: BTreeMap::new(),
    }));

    let spent = Mutex::new(vec![Duration::ZERO; groups.len()]);
    let spent = || spent.lock().unwrap_or_else(PoisonError::into_inner);
    let mut begun = vec![0; groups.len()];
    let turns = std::iter::from_fn(|| {
        let is_due = |&group: &usize| {
            begun[group] < config.boards && !members[group][0].domain.sides.is_empty()
        };
        let time = |group: usize| {
            if config.time_limit.is_zero() { Duration::ZERO } else { spent()[group] }
        };
        let group =
            (0..members.len()).filter(is_due).min_by_key(|&group| (time(group), begun[group]))?;
        begun[group] += 1;
        (!(config.stop)()).then_some((group, begun[group] - 1))
    });
    let play = |(group, round): (usize, usize), is_needless: Stop<'_>| {
        let (started, stop) = (Instant::now(), || is_needless() || (config.stop)());
        let (mut tester, mut drawn) = (Tester::new(members[group], &stop), Drawn::default());
        let checked = round::play(&mut tester, config, round, &mut drawn);
        spent()[group] +=
            started.elapsed() * if members[group][0].is_built_in { EXTERNAL_SHARE } else { 1 };
        let is_whole = checked.is_err() || !stop();
        tester.counts.iter_mut().for_each(|counts| counts.rounds = is_whole.into());
        (group, round, tester.counts, is_whole.then_some(drawn), checked)
    };
    let (mut failure, mut most_rounds) = (None, 0);
    maxtile_pool::for_each(
        turns,
        config.threads,
        play,
        |(index, round, counts, drawn, checked)| {
            let group = &mut groups[index];
            group.counts.iter_mut().zip(counts).for_each(|(sum, more)| *sum += more);
            if let Some(Drawn { family: Some(family), depths }) = drawn {
                *group.tried.entry(family).or_default() += 1;
                depths
                    .iter()
                    .filter_map(|depth| depth.moves())
                    .for_each(|moves| *group.depths.entry(moves).or_default() += 1);
                if round >= most_rounds {
                    most_rounds = round + 1;
                    (config.on_board)(family);
                }
            }
            failure = checked.err().map(|counterexample| (index, round, counterexample));
            if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    );

    let coverage = groups.iter().flat_map(|group| group.subjects.iter().zip(&group.counts));
    let coverage = coverage.map(|(subject, &counts)| subject.coverage(counts)).collect();
    let busiest = groups.iter().max_by_key(|group| group.tried.values().sum::<usize>());
    let Some(group) = failure.as_ref().map(|&(index, ..)| &groups[index]).or(busiest) else {
        return Report::default();
    };
    let labels = group.subjects.iter().map(|subject| subject.label.clone()).collect();
    Report {
        tried: group.tried.clone(),
        depths: group.depths.clone(),
        coverage,
        repeat_with: (labels, failure.as_ref().map_or(0, |&(_, round, _)| round + 1)),
        failure: failure.map(|(.., counterexample)| shrunk(counterexample, config.interrupted)),
    }
}

/// What a solver does wrong on this board, shrunk.
pub fn examine(
    (label, solver): &Labelled<'_>,
    board: &Board,
    limits: &Limits,
    stop: Stop<'_>,
) -> Option<Violation> {
    let subjects = [Subject::new(label, *solver, limits.depth())];
    let case = (board.clone(), limits.depth());
    let checked =
        Tester::new(&subjects, stop).check_cases([case], Budget::of(u64::MAX / 8), |trial| Trial {
            limits: *limits,
            ..trial
        });
    Some(shrunk(checked.err()?, stop))
}
