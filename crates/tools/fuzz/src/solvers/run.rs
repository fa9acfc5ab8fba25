//! The solvers against each other, on seeded boards.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use maxtile_boards::answer::longest_side;
use maxtile_boards::generate::{Family, Random, corpus, tight};
use maxtile_core::{Board, Limits, Stop};
use maxtile_registry::Labelled;

use super::checks::check_all;
use super::cross_check::Counterexample;
use super::shrink::{shrink_counterexample, shrink_violation};
use super::violation::Violation;
use super::{deep, sampling};
use crate::config::{Config, Tried};

/// The deep boards' numbers start here, so that they take nothing from the other boards' stream.
const DEEP_STREAM: u64 = 1 << 63;

/// The same for the boards that stand in for declined ones.
const SUBSTITUTE_STREAM: u64 = 1 << 62;

/// How deep the searches of a run go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depths {
    /// Up to the moves of the [`Config`].
    Given,
    /// Each board is also followed by one of 6 to 16 moves, which is searched in many ways.
    Mixed,
}

#[derive(Debug)]
pub struct Report {
    /// The deep boards of a mix do not count here.
    pub tried: Tried,
    /// How many boards were tried at each number of moves.
    pub depths: BTreeMap<u8, usize>,
    /// For each solver that declined some boards: how many others it got instead.
    pub substitutes: BTreeMap<String, usize>,
    /// The failure, shrunk.
    pub failure: Option<Violation>,
}

/// What one board, and the deep one that follows it, add to the report.
#[derive(Default)]
struct Round<'a> {
    depths: Vec<u8>,
    /// The solvers that declined the board, and whether each took another.
    declined: Vec<(&'a str, bool)>,
}

enum Failure<'a> {
    Shallow(Violation),
    Deep(Box<Counterexample<'a>>),
}

/// Tests solvers on tight boards and boards of every family. If `config` has several threads, so does
/// a quarter of the searches. A solver that declines a board gets another, which it takes.
pub fn fuzz(config: &Config<'_>, solvers: &[Labelled<'_>], depths: Depths) -> Report {
    let attempt = |index: usize, stop: Stop<'_>| {
        let random = &mut Random::new(config.seed, index as u64);
        let (kind, board, moves) = draw(random, config.moves);
        let threads = if random.percent(25) { config.threads } else { 1 };
        let limits = Limits::moves(moves).with_threads(threads);
        let (config, mut round) = (&Config { stop, ..*config }, Round::default());
        let mut checked = round.check_shallow(config, solvers, (&board, limits), index);
        if checked.is_ok() && depths == Depths::Mixed {
            checked = round.check_deep(config, solvers, index);
        }
        (checked.is_err() || !stop()).then_some((kind, (round, checked)))
    };
    let (mut depths, mut substitutes) = (BTreeMap::new(), BTreeMap::new());
    let (tried, failure) = config.until_failure(attempt, |(round, checked)| {
        round.depths.iter().for_each(|&moves| *depths.entry(moves).or_default() += 1);
        for (label, took_another) in round.declined {
            *substitutes.entry(label.to_owned()).or_default() += usize::from(took_another);
        }
        checked.map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    let failure = failure.map(|failure| match failure {
        Failure::Shallow(violation) => shrink_violation(violation, solvers, config.stop),
        Failure::Deep(counterexample) => shrink_counterexample(counterexample, config.stop),
    });
    Report { tried, depths, substitutes, failure }
}

/// What a solver must pass before it is timed: the boards that show every known mistake, and then
/// those of `config`.
pub fn screen(config: &Config<'_>, solver: &Labelled<'_>) -> Option<Violation> {
    let known = corpus::for_solvers(config.moves).into_iter();
    let mut known = known.filter_map(|board| sampling::refitted(solver.1, &board, config.moves));
    let limits = Limits::moves(config.moves).with_threads(config.threads);
    (known.find_map(|board| examine(solver, &board, &limits, config.stop)))
        .or_else(|| fuzz(config, std::slice::from_ref(solver), Depths::Given).failure)
}

/// What a solver does wrong on this board, shrunk.
pub fn examine(
    solver: &Labelled<'_>,
    board: &Board,
    limits: &Limits,
    stop: Stop<'_>,
) -> Option<Violation> {
    let alone = std::slice::from_ref(solver);
    Some(shrink_violation(check_all(alone, board, limits, stop).err()?, alone, stop))
}

impl<'a> Round<'a> {
    /// Tests one board, and a substitute for each solver that declines it.
    fn check_shallow(
        &mut self,
        config: &Config<'_>,
        solvers: &'a [Labelled<'a>],
        (board, limits): (&Board, Limits),
        index: usize,
    ) -> Result<(), Failure<'a>> {
        self.depths.extend(limits.depth().moves());
        check_all(solvers, board, &limits, config.stop).map_err(Failure::Shallow)?;
        let random = &mut Random::new(config.seed, SUBSTITUTE_STREAM + index as u64);
        for alone in solvers.chunks(1) {
            let (label, solver) = &alone[0];
            if !solver.accepts(board, limits.depth()) {
                let drawn = sampling::draw(*solver, random, config.moves);
                self.declined.push((label, drawn.is_some()));
                if let Some((board, moves)) = drawn {
                    let limits = Limits::moves(moves).with_threads(limits.threads());
                    check_all(alone, &board, &limits, config.stop).map_err(Failure::Shallow)?;
                }
            }
        }
        Ok(())
    }

    fn check_deep(
        &mut self,
        config: &Config<'_>,
        solvers: &'a [Labelled<'a>],
        index: usize,
    ) -> Result<(), Failure<'a>> {
        let random = &mut Random::new(config.seed, DEEP_STREAM + index as u64);
        // Every other deep board is one that all take, so that none narrows the rest's for good.
        let tested = deep::test_one(solvers, index.is_multiple_of(2), random, config.stop);
        self.depths.push(tested.as_ref().map_or_else(|failure| failure.moves, |&at| at));
        tested.map(drop).map_err(Failure::Deep)
    }
}

/// The name of a kind of board, one such board, and up to `most` moves to play on it.
fn draw(random: &mut Random, most: u8) -> (&'static str, Board, u8) {
    let family = random.pick(Family::ALL);
    let any_depth = random.between(0, most.into()) as u8;
    let moves = random.pick(&[most, any_depth]);
    // Most boards are small: they are far quicker, and their rare cases are more common.
    let longest = longest_side(moves).min(random.pick(&[4, 6, 8, 20]));
    let side = random.between(1, longest);
    if random.percent(25) {
        ("tight", tight(random, side, moves), moves)
    } else {
        (family.name(), family.generate(random, side), moves)
    }
}
