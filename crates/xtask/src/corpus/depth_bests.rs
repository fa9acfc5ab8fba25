//! Searches that drop a board whose largest tile is below the best that they have seen at its depth.
//!
//! A board that is behind can still win, so all of them are wrong. Those that often reset their bests
//! are wrong very seldom. These are all the combinations of the usual details.

use hashbrown::HashMap;
use itertools::{Itertools, iproduct};
use maxtile_boards::answer::answer;
use maxtile_core::{AnySolver as _, Board};
use maxtile_table::Table;

use super::reach::CLOCKWISE;

#[derive(Clone, Copy, Debug)]
pub(super) struct Search {
    /// Indices of directions, clockwise from left. With `turning`, quarter turns.
    order: [usize; 4],
    /// If it turns the board and never turns it back, the direction of its one slide.
    turning: Option<usize>,
    reset: Reset,
    /// Whether it also gives up if doubling on every move would not beat the best.
    has_doubling_bound: bool,
    /// Whether a board with no move left can be dropped too, and then resets nothing.
    drops_leaves: bool,
    /// Whether it skips a move that changes nothing.
    skips_still: bool,
}

/// When the bests of the depths are set afresh, and to what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reset {
    Never,
    /// At every leaf, to the best tile of all, halved for each move left and then doubled this often.
    AtEachLeaf(i32),
    /// Likewise, but from the leaf's own tile.
    FromEachLeaf,
    /// Likewise, but only at a leaf with a better tile than any leaf before it.
    AtABetterLeaf,
    /// At such a leaf, to the tiles along its path. No other board changes them.
    ToTheBestPath,
    /// To nothing, before each first move.
    ForEachFirstMove,
    /// To nothing, so that only the moves of one board compete.
    ForEachParent,
}

pub(super) fn all() -> Vec<Search> {
    use Reset::*;
    let orders = (0..4).permutations(4).map(|order| [order[0], order[1], order[2], order[3]]);
    let turnings = [None].into_iter().chain((0..4).map(Some));
    let resets =
        [Never, FromEachLeaf, AtABetterLeaf, ToTheBestPath, ForEachFirstMove, ForEachParent];
    let resets = resets.into_iter().chain((-1..=1).map(AtEachLeaf));
    let both = [false, true];
    let keeps_turning_one_way =
        |order: [usize; 4]| order.windows(2).map(|two| (4 + two[1] - two[0]) % 4).all_equal();
    iproduct!(orders, turnings, resets, both, both, both)
        .filter(|&(order, turning, ..)| turning.is_none() || keeps_turning_one_way(order))
        .map(|(order, turning, reset, has_doubling_bound, drops_leaves, skips_still)| Search {
            order,
            turning,
            reset,
            has_doubling_bound,
            drops_leaves,
            skips_still,
        })
        .collect()
}

impl Search {
    /// The directions that it tries after `last_move`, or at the start.
    pub(super) fn directions(self, last_move: Option<usize>) -> [usize; 4] {
        self.order
            .map(|step| self.turning.map_or(step, |first| (last_move.unwrap_or(first) + step) % 4))
    }

    /// Whether it is of the two kinds for which boards are still to be found, in some orders or in all.
    /// They let even the worst leaf reset the bests, and to very little.
    #[cfg(test)]
    pub(super) fn can_pass_the_suite(self) -> bool {
        let resets_low = matches!(self.reset, Reset::FromEachLeaf | Reset::AtEachLeaf(-1));
        resets_low && !self.drops_leaves && !self.has_doubling_bound
    }

    /// The rank that the best so far must have, for the search to reach no leaf below some board.
    /// `answers` are that board's, one move before the end and at the end.
    pub(super) fn best_that_drops(self, [before_last, last]: [i32; 2]) -> i32 {
        let doublings = if let Reset::AtEachLeaf(doublings) = self.reset { doublings } else { 0 };
        let tile = if self.drops_leaves { last } else { before_last + 1 };
        if self.has_doubling_bound { tile } else { tile + 1 - doublings }
    }
}

/// The boards that searches have reached from one start, so that they share the slides.
pub(super) struct Tree {
    moves: usize,
    /// Tiles are ranks here, so halving one subtracts 1.
    answer: i32,
    indices: HashMap<Board, usize>,
    boards: Vec<Board>,
    largest: Vec<i32>,
    children: Vec<[Option<usize>; 4]>,
}

impl Tree {
    pub(super) fn new(start: &Board, moves: u8) -> Tree {
        let (answer, moves) = (answer(start, moves).rank().into(), moves.into());
        let (indices, boards, largest, children) = Default::default();
        let mut tree = Tree { moves, answer, indices, boards, largest, children };
        tree.index_of(start.clone());
        tree
    }

    /// Whether `search` misses the answer.
    pub(super) fn exposes(&mut self, search: Search) -> bool {
        let (bests, path) = (vec![0; self.moves + 1], Vec::new());
        let mut run = Run { search, tree: self, bests, path, best: 0, best_leaf: 0 };
        run.visit(0, None);
        !run.is_over()
    }

    fn index_of(&mut self, board: Board) -> usize {
        *self.indices.entry(board).or_insert_with_key(|board| {
            self.largest.push(board.largest().rank().into());
            self.children.push([None; 4]);
            self.boards.push(board.clone());
            self.boards.len() - 1
        })
    }

    fn child(&mut self, node: usize, direction: usize) -> usize {
        self.children[node][direction].unwrap_or_else(|| {
            let child = self.index_of(Table.play(&self.boards[node], &[CLOCKWISE[direction]]));
            *self.children[node][direction].insert(child)
        })
    }
}

/// One search of one board.
struct Run<'a> {
    search: Search,
    tree: &'a mut Tree,
    /// For each depth, the tile that a board must have.
    bests: Vec<i32>,
    /// The largest tile of each board above the current one.
    path: Vec<i32>,
    best: i32,
    best_leaf: i32,
}

impl Run<'_> {
    fn is_over(&self) -> bool {
        self.best == self.tree.answer
    }

    fn visit(&mut self, node: usize, last_move: Option<usize>) {
        let Search { reset, has_doubling_bound, drops_leaves, skips_still, .. } = self.search;
        let (tile, depth) = (self.tree.largest[node], self.path.len());
        let left = (self.bests.len() - 1 - depth) as i32;
        let is_hopeless = has_doubling_bound && tile + left <= self.best;
        if self.is_over()
            || ((left > 0 || drops_leaves) && (is_hopeless || tile < self.bests[depth]))
        {
            return;
        }
        self.best = self.best.max(tile);
        if reset != Reset::ToTheBestPath {
            self.bests[depth] = tile;
        }
        if left == 0 {
            return self.reset_at_a_leaf(tile);
        } else if reset == Reset::ForEachParent {
            self.bests[depth + 1] = 0;
        }
        self.path.push(tile);
        for direction in self.search.directions(last_move) {
            if reset == Reset::ForEachFirstMove && depth == 0 {
                self.bests.fill(0);
            }
            let child = self.tree.child(node, direction);
            if !(skips_still && child == node) {
                self.visit(child, Some(direction));
            }
        }
        self.path.pop();
    }

    fn reset_at_a_leaf(&mut self, tile: i32) {
        let is_better = tile > self.best_leaf;
        self.best_leaf = self.best_leaf.max(tile);
        let last = match self.search.reset {
            Reset::AtEachLeaf(doublings) => self.best + doublings,
            Reset::FromEachLeaf => tile,
            Reset::AtABetterLeaf if is_better => tile,
            Reset::ToTheBestPath if is_better => {
                return self.bests = [&self.path[..], &[tile]].concat();
            }
            _ => return,
        };
        (0..).zip(self.bests.iter_mut().rev()).for_each(|(left, best)| *best = last - left);
    }
}
