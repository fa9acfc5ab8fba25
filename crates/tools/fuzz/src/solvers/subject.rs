//! A solver under test: what it accepts, what its searches cost, and how far it has been tested.

use std::ops::AddAssign;
use std::sync::OnceLock;

use maxtile_boards::generate::Family;
use maxtile_core::{AnySolver, Board, Depth, Limits};
use maxtile_pool::panics::catching;

use super::domain::Domain;
use super::node_limit::NodeLimit;
use super::oracle::{is_built_in, moves_of, node_work};
use super::trial::Trial;

/// On a shorter side, a search has few different boards. On a longer one, each costs more.
pub(super) const TYPICAL_SIDE: usize = 9;

const MEASURED_MOVES: u8 = 7;

pub(super) struct Subject<'a> {
    pub(super) label: String,
    pub(super) solver: &'a dyn AnySolver,
    pub(super) domain: Domain<'a>,
    pub(super) is_built_in: bool,
    /// Whether it tells its probe of its visits, and obeys it. Nothing else can end a search.
    pub(super) can_be_stopped: bool,
    /// Its work on a typical board with [`MEASURED_MOVES`], and the factor for each further move.
    growth: OnceLock<(f64, f64)>,
}

impl<'a> Subject<'a> {
    pub(super) fn new(label: &str, solver: &'a dyn AnySolver, deepest: Depth) -> Subject<'a> {
        let domain = Domain::of(solver, deepest);
        let is_built_in = is_built_in(solver);
        let can_be_stopped = is_built_in || obeys_its_probe(solver, &domain);
        Subject {
            label: label.to_owned(),
            solver,
            domain,
            is_built_in,
            can_be_stopped,
            growth: OnceLock::new(),
        }
    }

    /// Whether it is one of the built-in vector solvers.
    pub(super) fn is_fast(&self) -> bool {
        self.is_built_in && self.solver.prunes() && self.solver.name() != "memo"
    }

    /// What a node is charged. The built-in solvers share their rounds, so the plain ones among them
    /// get a small part of each.
    pub(super) fn work_of_a_node(&self, board: &Board) -> u64 {
        match self.is_built_in {
            true if self.is_fast() => node_work(board) / 8,
            true => node_work(board) * 8,
            false => node_work(board),
        }
    }

    /// What a search is charged besides its nodes.
    pub(super) fn work_of_a_search(&self) -> u64 {
        if self.is_built_in { 60_000 } else { 3000 }
    }

    /// The nodes that a search which cannot be stopped is taken to need.
    pub(super) fn likely_nodes(&self, depth: Depth) -> u64 {
        let branching: f64 = if self.solver.prunes() { 3.0 } else { 4.0 };
        branching.powf(moves_of(depth) as f64) as u64
    }

    /// About the most moves that it can search on a full board with this much work.
    pub(super) fn reach(&self, work: u64) -> u8 {
        let work_for = |moves: u8| -> Option<f64> {
            let typical = Family::Dense.board(1, 0, TYPICAL_SIDE);
            let (board, depth) = self.domain.refitted(&typical, Depth::Moves(moves))?;
            let nodes = match self.can_be_stopped {
                true => {
                    Trial::plain(self.solver, depth, 1 << 15).run(&board, &|| false).ok()?.nodes
                }
                false => self.likely_nodes(depth),
            };
            Some((nodes.max(1) * self.work_of_a_node(&board)) as f64)
        };
        let (measured, factor) = *self.growth.get_or_init(|| {
            // If it declines those depths, it is taken not to prune.
            let [less, more] = [(MEASURED_MOVES - 2, 1e5), (MEASURED_MOVES, 16e5)]
                .map(|(moves, unpruned)| work_for(moves).unwrap_or(unpruned));
            (more, (more / less).sqrt().clamp(2.0, 4.0))
        });
        // A search that skips boards skips more of them deeper down.
        let further = (work as f64 / measured).log(factor) * if factor < 3.5 { 1.3 } else { 1.0 };
        (f64::from(MEASURED_MOVES) + further) as u8
    }

    pub(super) fn coverage(&self, counts: Counts) -> Coverage {
        let sides = &self.domain.sides;
        Coverage {
            solver: self.label.clone(),
            is_exact: self.solver.is_exact(),
            is_built_in: self.is_built_in,
            can_be_stopped: self.can_be_stopped,
            sides: sides.iter().map(|side| side.length).collect(),
            largest_tile: sides.iter().map(|side| 1 << (side.top - 1)).max(),
            counts,
        }
    }
}

/// Tells it to stop at its first node. It must do so, on some board that it searches at all.
fn obeys_its_probe(solver: &dyn AnySolver, domain: &Domain<'_>) -> bool {
    let boards = (0..4).map(|index| Family::FewValues.board(1, index, 4));
    let depth =
        domain.sides.last().and_then(|side| side.depth_from(4).or(side.depths.last().copied()));
    let visits =
        boards.filter_map(|board| domain.refitted(&board, depth?)).map(|(board, depth)| {
            let mut limit = NodeLimit::new(0);
            // The tests proper will report a panic.
            let _ = catching(|| solver.solve_probed(&board, &Limits::new(depth), &mut limit));
            limit.nodes
        });
    visits.max().is_some_and(|most| (1..=16).contains(&most))
}

/// How far one solver was tested.
#[derive(Clone, Debug)]
pub struct Coverage {
    pub solver: String,
    pub is_exact: bool,
    pub is_built_in: bool,
    pub can_be_stopped: bool,
    /// What it accepts.
    pub sides: Vec<usize>,
    pub largest_tile: Option<u64>,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Those that were finished.
    pub rounds: u64,
    pub slides: u64,
    /// Those that came to an answer.
    pub searches: u64,
    /// Those that were too much work, and were stopped or not begun.
    pub cut_short: u64,
    /// The answers of an inexact solver that were too low.
    pub too_low: u64,
}

impl AddAssign for Counts {
    fn add_assign(&mut self, more: Counts) {
        self.rounds += more.rounds;
        self.slides += more.slides;
        self.searches += more.searches;
        self.cut_short += more.cut_short;
        self.too_low += more.too_low;
    }
}
