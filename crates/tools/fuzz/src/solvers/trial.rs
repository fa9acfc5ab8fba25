//! One search by one solver, with its own threads, memory and thresholds, cut short if it runs long.

use std::ops::ControlFlow;

use maxtile_core::{AnySolver, Board, Depth, Limits, Record, Solution, Stop, Tile};
use maxtile_pool::panics::{Panic, catching};

use super::node_limit::NodeLimit;

#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub(super) label: &'a str,
    pub(super) solver: &'a dyn AnySolver,
    pub(super) limits: Limits,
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
        Trial { label, solver, limits, most_nodes, enough: None }
    }

    pub(super) fn at(self, depth: Depth) -> Trial<'a> {
        let limits = Limits::new(depth).with_threads(self.limits.threads());
        let limits = limits.with_memory(self.limits.memory());
        Trial { limits: limits.with_thresholds(self.limits.thresholds()), ..self }
    }

    /// Its limits with one setting each as a user would have it, where that is a change.
    pub(super) fn plainer(self) -> impl Iterator<Item = Trial<'a>> {
        let (limits, usual) = (self.limits, Limits::moves(0));
        [limits.with_threads(1), limits.with_memory(usual.memory()), limits.with_thresholds(None)]
            .into_iter()
            .filter(move |plainer| *plainer != limits)
            .map(move |limits| Trial { limits, ..self })
    }

    /// What is unusual about it as a search of `moves` moves, to begin a sentence with.
    pub(super) fn settings(&self, moves: u8) -> String {
        let (limits, usual) = (self.limits, Limits::moves(moves));
        let settings = [
            (limits.threads() > 1).then(|| format!("on {} threads, ", limits.threads())),
            (limits.memory() != usual.memory()).then(|| format!("in {} bytes, ", limits.memory())),
            limits.thresholds().map(|_| "with other thresholds, ".to_owned()),
            (limits.depth() != usual.depth()).then(|| format!("given {} moves, ", limits.depth())),
        ];
        settings.into_iter().flatten().collect()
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
        let solution = catching(|| self.solver.solve_probed(board, &self.limits, &mut limit))?;
        Ok(Ending { solution, nodes: limit.nodes, was_stopped: limit.has_stopped })
    }
}
