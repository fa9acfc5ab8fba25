//! One search by one solver, with its own threads, memory and thresholds, cut short if it runs long.

use std::ops::ControlFlow;

use maxtile_boards::generate::Random;
use maxtile_core::{AnySolver, Board, Depth, Limits, Record, Solution, Stop, Tile};
use maxtile_pool::panics::{Panic, catching};

use super::node_limit::NodeLimit;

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
    pub(super) fn plain(solver: &'a dyn AnySolver, moves: u8, most_nodes: u64) -> Trial<'a> {
        let (label, limits) = (solver.name(), Limits::moves(moves));
        Trial { label, solver, limits, thresholds: None, most_nodes, enough: None }
    }

    pub(super) fn at(self, depth: Depth) -> Trial<'a> {
        let limits = Limits::new(depth).with_threads(self.limits.threads());
        Trial { limits: limits.with_memory(self.limits.memory()), ..self }
    }

    /// The same with one setting each as a user would have it, where that is a change.
    pub(super) fn plainer(self) -> impl Iterator<Item = Trial<'a>> {
        let (limits, usual) = (self.limits, Limits::moves(0));
        let plainer = [limits.with_threads(1), limits.with_memory(usual.memory())]
            .map(|limits| Trial { limits, ..self });
        let plainer = plainer.into_iter().chain([Trial { thresholds: None, ..self }]);
        plainer.filter(move |other| (other.limits, other.thresholds) != (limits, self.thresholds))
    }

    /// What is unusual about it as a search of `moves` moves, to begin a sentence with.
    pub(super) fn settings(&self, moves: u8) -> String {
        let (limits, usual) = (self.limits, Limits::moves(moves));
        let settings = [
            (limits.threads() > 1).then(|| format!("on {} threads, ", limits.threads())),
            (limits.memory() != usual.memory()).then(|| format!("in {} bytes, ", limits.memory())),
            self.with_other_thresholds().map(|_| "with other thresholds, ".to_owned()),
            (limits.depth() != usual.depth()).then(|| format!("given {} moves, ", limits.depth())),
        ];
        settings.into_iter().flatten().collect()
    }

    fn with_other_thresholds(&self) -> Option<Box<dyn AnySolver>> {
        let mut random = Random::new(self.thresholds?, 0);
        maxtile_registry::with_random_thresholds(self.label, &mut |count| {
            random.between(0, count - 1)
        })
    }

    /// A solver that declines the board has been stopped before its first node.
    pub(super) fn run(&self, board: &Board, stop: Stop<'_>) -> Result<Ending, Panic> {
        if !self.solver.accepts(board, self.limits.depth()) {
            let solution = Record::new(board, self.limits.depth()).conclude(ControlFlow::Break(()));
            return Ok(Ending { solution, nodes: 0, was_stopped: true });
        }
        let shares_its_core = self.limits.threads() > 1;
        let mut limit = NodeLimit {
            enough: self.enough,
            stop,
            shares_its_core,
            ..NodeLimit::new(self.most_nodes)
        };
        let other = self.with_other_thresholds();
        let solver = other.as_deref().unwrap_or(self.solver);
        let solution = catching(|| solver.solve_probed(board, &self.limits, &mut limit))?;
        Ok(Ending { solution, nodes: limit.nodes, was_stopped: limit.has_stopped })
    }
}

#[cfg(test)]
mod tests {
    use maxtile_boards::generate::Family;

    use super::*;

    #[test]
    fn other_thresholds_change_the_work_of_every_fast_solver() {
        let board = Family::Dense.board(1, 0, 8);
        for (label, solver) in maxtile_registry::with_kernels().split_off(3) {
            let usual = Trial { label: &label, ..Trial::plain(solver, 8, u64::MAX) };
            let nodes =
                |thresholds| Trial { thresholds, ..usual }.run(&board, &|| false).unwrap().nodes;
            assert!((0..20).any(|seed| nodes(Some(seed)) != nodes(None)), "{label}");
        }
    }
}
