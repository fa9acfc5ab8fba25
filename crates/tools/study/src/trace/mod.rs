//! The tree that a solver really searched, with each cut and its reason.

mod foresight;
mod mass;
mod node;
mod recorder;
pub mod view;
mod why;

use std::collections::{BTreeMap, HashMap};

use maxtile_core::{AnySolver, Board, Cut, Limits, Solution, Tile};
use maxtile_memo::Memo;

pub use self::mass::Mass;
pub use self::node::Node;
use self::recorder::Recorder;

/// The nodes of a trace take no more than this, whatever limit is asked for.
const MOST_BYTES: usize = 256 << 20;

/// Why a solver's search cannot be drawn as a tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoTree {
    #[error("{0} hands its work to other solvers, and has no tree of its own")]
    HandsOn(String),
    #[error("{0} does not show its boards: a depth-first search can, by calling `Probe::enter`")]
    HidesBoards(String),
    #[error("{0} does not search depth first, and only such a search can be drawn")]
    NotDepthFirst(String),
}

/// A search, written down.
#[derive(Clone, Debug)]
pub struct Trace {
    pub solver: String,
    pub board: Board,
    pub moves: u8,
    /// What the search had found when it ended, or was stopped.
    pub solution: Solution,
    /// In the order of the search, so parents come first. The start is the first, and comes again
    /// for each [target](Node::target).
    pub nodes: Vec<Node>,
    /// Whether this is the whole search. If not, the limit stopped it.
    pub is_whole: bool,
}

impl Trace {
    /// Searches on one thread until the tree has `limit` nodes (at least one), or takes 256 MiB.
    ///
    /// # Errors
    /// If the solver does not show its boards, or not in depth-first order.
    pub fn run(
        solver: &dyn AnySolver,
        board: &Board,
        moves: u8,
        limit: usize,
    ) -> Result<Trace, NoTree> {
        let label = solver.display_name();
        if !maxtile_registry::delegates(solver.name()).is_empty() {
            return Err(NoTree::HandsOn(label));
        }
        let most = MOST_BYTES / (size_of::<Node>() + board.cells().len());
        let mut recorder = Recorder::new(board, limit.clamp(1, most));
        let solution = solver.solve_probed(board, &Limits::moves(moves), &mut recorder);
        let Recorder { mut nodes, overflowed, .. } = recorder;
        if nodes.is_empty() {
            return Err(NoTree::HidesBoards(label));
        } else if !is_depth_first(&nodes) {
            return Err(NoTree::NotDepthFirst(label));
        }
        mark_best_line(&mut nodes, &solution);
        if nodes.iter().any(|node| node.cut == Some(Cut::Seen)) {
            find_twins(&mut nodes, moves);
        }
        Ok(Trace {
            solver: label,
            board: board.clone(),
            moves,
            solution,
            nodes,
            is_whole: !overflowed,
        })
    }

    /// How many boards the search entered: what a comparison calls its nodes.
    pub fn boards(&self) -> u64 {
        self.nodes.iter().filter(|node| node.is_entered()).count() as u64
    }

    /// The index of the start of each tree. There are several if the solver has one for each target.
    pub fn starts(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&index| self.nodes[index].parent.is_none())
    }

    pub fn cuts(&self) -> BTreeMap<Cut, u64> {
        let mut cuts = BTreeMap::new();
        for cut in self.nodes.iter().filter_map(|node| node.cut) {
            *cuts.entry(cut).or_default() += 1;
        }
        cuts
    }

    /// Why one of this trace's nodes was cut, in a sentence. `None` if it was not.
    pub fn why(&self, node: &Node) -> Option<String> {
        why::why(node, &self.nodes, self.moves)
    }
}

/// The recorder takes the last board of the depth above for a node's parent. In any other order, some
/// node is the child of an earlier board instead. A node that is no board's child has a wrong slide,
/// which the tree should show.
fn is_depth_first(nodes: &[Node]) -> bool {
    let is_child = |node: &Node, parent: &Node| -> bool {
        let moved =
            |board: Board| maxtile_registry::DEFAULT.play(&board, node.direction.as_slice());
        parent.depth + 1 == node.depth && parent.board().map(moved) == node.board()
    };
    let stray = nodes.iter().position(|node| {
        node.is_entered() && node.parent.is_some_and(|parent| !is_child(node, &nodes[parent]))
    });
    stray.is_none_or(|at| !nodes[..at].iter().any(|earlier| is_child(&nodes[at], earlier)))
}

fn mark_best_line(nodes: &mut [Node], solution: &Solution) {
    for index in 0..nodes.len() {
        let node = &nodes[index];
        nodes[index].on_best_line = match node.parent {
            None if solution.moves().is_empty() => index == 0,
            None => node.target.is_none_or(|target| target == solution.tile()),
            Some(parent) => {
                nodes[parent].on_best_line
                    && node.is_entered()
                    && node.direction == solution.moves().get(node.depth - 1).copied()
            }
        };
    }
}

/// Of the boards that were searched on, the very same one is the plainest reason, and else an image.
fn find_twins(nodes: &mut [Node], moves: u8) {
    let mut same: HashMap<Box<[Tile]>, usize> = HashMap::new();
    let mut images: HashMap<Vec<u8>, usize> = HashMap::new();
    for index in 0..nodes.len() {
        let node = &nodes[index];
        let Some(board) = node.board() else { continue };
        if node.parent.is_none() {
            (same, images) = Default::default();
        }
        if node.cut == Some(Cut::Seen) {
            let earlier = [same.get(&node.cells), images.get(&Memo::symmetric_key(&board))];
            let twin = earlier.into_iter().flatten().find(|&&twin| nodes[twin].depth <= node.depth);
            nodes[index].twin = twin.copied();
        } else if node.cut.is_none() && node.depth < usize::from(moves) {
            let entries = [
                same.entry(node.cells.clone()).or_insert(index),
                images.entry(Memo::symmetric_key(&board)).or_insert(index),
            ];
            for twin in entries.into_iter().filter(|twin| nodes[**twin].depth >= node.depth) {
                *twin = index;
            }
        }
    }
}
