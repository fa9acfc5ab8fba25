//! One search by one solver, with its own threads, memory and thresholds, cut short if it runs long.

use maxtile_boards::generate::Random;
use maxtile_core::{AnySolver, Board, Depth, Limits, Solution, Stop, Tile};
use maxtile_pool::panics::{Panic, catching};

use super::node_limit::NodeLimit;
use super::oracle::is_built_in;

/// An external solver may recurse, and a stack overflow would end the fuzzer with no report.
const DEEPEST_RECURSION: usize = 400;

#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub(super) label: &'a str,
    pub(super) solver: &'a dyn AnySolver,
    pub(super) limits: Limits,
    /// The seed of other thresholds, for a solver that has some.
    pub(super) thresholds: Option<u64>,
    /// It is stopped after this many nodes.
    pub(super) most_nodes: u64,
    /// It is stopped once it has made this tile, which saves refuting the next.
    pub(super) enough: Option<Tile>,
}

pub(super) struct Ending {
    pub(super) solution: Solution,
    pub(super) nodes: u64,
    pub(super) was_stopped: bool,
}

impl<'a> Trial<'a> {
    /// As a user would run it.
    pub(super) fn plain(solver: &'a dyn AnySolver, depth: Depth, most_nodes: u64) -> Trial<'a> {
        let (label, limits) = (solver.name(), Limits::new(depth));
        Trial { label, solver, limits, thresholds: None, most_nodes, enough: None }
    }

    pub(super) fn at(self, depth: Depth) -> Trial<'a> {
        let limits = Limits::new(depth).with_threads(self.limits.threads());
        Trial { limits: limits.with_memory(self.limits.memory()), ..self }
    }

    /// With memory and thresholds by chance, and threads if `threads` is above 1. None of them may
    /// change the answer.
    pub(super) fn varied(self, random: &mut Random, threads: usize) -> Trial<'a> {
        let (usual, seed) = (self.limits.memory(), random.between(0, i32::MAX as usize) as u64);
        // Three are more than most splits of a search can share out evenly.
        let several = random.pick(&[1, 1, 1, 1, 1, 2, 3, threads]);
        let limits: Limits = (self.limits)
            .with_threads(if threads > 1 { several } else { 1 })
            .with_memory(random.pick(&[usual, usual, usual, 1 << 16, 1]));
        let thresholds = random.percent(88).then_some(seed);
        Trial { limits, thresholds, ..self }
    }

    /// The same with one setting each as a user would have it, where that is a change.
    pub(super) fn plainer(self) -> impl Iterator<Item = Trial<'a>> {
        let (limits, usual) = (self.limits, Limits::moves(0));
        let plainer = [limits.with_threads(1), limits.with_memory(usual.memory())]
            .map(|limits| Trial { limits, ..self });
        let plainer = plainer.into_iter().chain([Trial { thresholds: None, ..self }]);
        plainer.filter(move |other| (other.limits, other.thresholds) != (limits, self.thresholds))
    }

    pub(super) fn with_other_thresholds(&self) -> Option<Box<dyn AnySolver>> {
        let mut random = Random::new(self.thresholds?, 0);
        maxtile_registry::with_random_thresholds(self.label, &mut |count| {
            random.between(0, count - 1)
        })
    }

    pub(super) fn run(&self, board: &Board, stop: Stop<'_>) -> Result<Ending, Panic> {
        let mut limit = NodeLimit {
            enough: self.enough,
            deepest: if is_built_in(self.solver) { usize::MAX } else { DEEPEST_RECURSION },
            stop,
            shares_its_core: self.limits.threads() > 1,
            ..NodeLimit::new(self.most_nodes)
        };
        let other = self.with_other_thresholds();
        let solver = other.as_deref().unwrap_or(self.solver);
        let solution = catching(|| {
            // Every command asks this first, and it may panic too.
            solver.accepts(board, self.limits.depth());
            solver.solve_probed(board, &self.limits, &mut limit)
        })?;
        Ok(Ending { solution, nodes: limit.nodes, was_stopped: limit.has_stopped })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use maxtile_boards::generate::Family;

    use super::*;

    #[test]
    fn other_thresholds_change_the_work_of_every_fast_solver() {
        let board = Family::Dense.board(1, 0, 8);
        for (label, solver) in maxtile_registry::with_kernels().split_off(3) {
            let usual = Trial { label: &label, ..Trial::plain(solver, Depth::Moves(8), u64::MAX) };
            let nodes =
                |thresholds| Trial { thresholds, ..usual }.run(&board, &|| false).unwrap().nodes;
            assert!((0..20).any(|seed| nodes(Some(seed)) != nodes(None)), "{label}");
        }
    }

    #[test]
    fn every_choice_of_every_threshold_is_reached() {
        let (mut reached, mut choices) = (HashSet::new(), Vec::new());
        for index in 0..200 {
            let trial = Trial::plain(maxtile_registry::DEFAULT, Depth::Moves(8), 0);
            let Some(seed) = trial.varied(&mut Random::new(1, index), 1).thresholds else {
                continue;
            };
            let mut random = Random::new(seed, 0);
            choices.clear();
            maxtile_registry::with_random_thresholds(trial.label, &mut |count| {
                let choice = random.between(0, count - 1);
                reached.insert((choices.len(), choice));
                choices.push(count);
                choice
            });
        }
        assert!(choices.len() > 20);
        assert_eq!(reached.len(), choices.iter().sum::<usize>());
    }
}
