//! One search by one solver, with its own threads, memory and thresholds, cut short if it runs long.

use std::ops::ControlFlow;

use maxtile_core::{AnySolver, Board, Depth, Limits, Probe, Record, Solution, Stop, Tile};

use crate::panics::{Panic, catching};

#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub(super) label: &'a str,
    pub(super) solver: &'a dyn AnySolver,
    pub(super) limits: Limits,
    /// It is stopped after this many nodes. That is no time limit, so a seed gives one result.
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
        let mut leash = Leash { trial: self, stop, nodes: 0, is_pulled: false };
        let solution = catching(|| self.solver.solve_probed(board, &self.limits, &mut leash))?;
        Ok(Ending { solution, nodes: leash.nodes, was_stopped: leash.is_pulled })
    }
}

struct Leash<'a> {
    trial: &'a Trial<'a>,
    stop: Stop<'a>,
    nodes: u64,
    is_pulled: bool,
}

impl Leash<'_> {
    fn flow(&self) -> ControlFlow<()> {
        if self.is_pulled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Probe for Leash<'_> {
    fn visit(&mut self, _depth: usize) -> ControlFlow<()> {
        self.nodes += 1;
        self.is_pulled |= self.nodes > self.trial.most_nodes;
        // A small search would be over before its other threads got a core.
        if self.trial.limits.threads() > 1 && self.nodes.is_power_of_two() {
            std::thread::yield_now();
        }
        if self.nodes.is_multiple_of(1024) { self.wait() } else { self.flow() }
    }

    fn wait(&mut self) -> ControlFlow<()> {
        self.is_pulled |= (self.stop)();
        self.flow()
    }

    fn improve(&mut self, tile: Tile) {
        self.is_pulled |= self.trial.enough.is_some_and(|enough| tile >= enough);
    }
}
