//! Searches whose set of seen boards ignores the moves left.
//!
//! Such a search goes wrong when it meets a board late, and skips it when it meets it again with
//! moves to spare. Whether that happens depends on every detail of the search, so these are all
//! the combinations of the usual details.

use itertools::{Itertools, iproduct};
use maxtile_core::Tile;

use super::reach::{Node, Reach};

#[derive(Clone, Copy, Debug)]
pub(super) struct Search {
    /// Indices of directions, clockwise from left. With [`Key::Turning`], quarter turns.
    order: [usize; 4],
    walk: Walk,
    key: Key,
    bound: Bound,
    /// Whether it marks a board that has no moves left.
    marks_leaves: bool,
    /// Whether it marks a board that the bound rejects.
    marks_hopeless: bool,
    /// Whether it skips a move that changes nothing.
    skips_still: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Walk {
    RecursionMarkingOnEntry,
    RecursionMarkingOnExit,
    /// It scores a board as it pushes it, or else as it pops it.
    Stack {
        marked_on: MarkedOn,
        scores_on_push: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MarkedOn {
    Push,
    Pop,
    /// It looks at the set only before a push, so a board may be on the stack twice.
    PopUnchecked,
}

/// What makes two boards the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Cells,
    Rotations,
    Symmetries,
    /// It has only this one slide, and turns the board without turning it back.
    Turning(usize),
}

/// A sound reason to give up on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bound {
    None,
    /// Doubling on every move would not beat the best.
    Doubling,
    /// The tiles that could still grow into a better one do not add up to it.
    Mass,
}

pub(super) fn all() -> Vec<Search> {
    let both = [false, true];
    let orders = (0..4).permutations(4).map(|order| [order[0], order[1], order[2], order[3]]);
    let stacks = iproduct!([MarkedOn::Push, MarkedOn::Pop, MarkedOn::PopUnchecked], both)
        .map(|(marked_on, scores_on_push)| Walk::Stack { marked_on, scores_on_push });
    let walks =
        [Walk::RecursionMarkingOnEntry, Walk::RecursionMarkingOnExit].into_iter().chain(stacks);
    let keys =
        [Key::Cells, Key::Rotations, Key::Symmetries].into_iter().chain((0..4).map(Key::Turning));
    let bounds = [Bound::None, Bound::Doubling, Bound::Mass];
    iproduct!(orders, walks, keys, bounds, both, both, both)
        .map(|(order, walk, key, bound, marks_leaves, marks_hopeless, skips_still)| Search {
            order,
            walk,
            key,
            bound,
            marks_leaves,
            marks_hopeless,
            skips_still,
        })
        .filter(|search| search.is_distinct() && search.is_natural())
        .collect()
}

impl Search {
    pub(super) fn is_wrong_on(self, reach: &Reach) -> bool {
        let facing = if let Key::Turning(slide) = self.key { slide } else { 0 };
        let start = Visit { node: &reach.nodes[0], left: reach.moves, facing };
        let seen = vec![false; reach.numbers];
        let mut run = Run { search: self, reach, seen, best: start.node.largest };
        match self.walk {
            Walk::Stack { marked_on, scores_on_push } => {
                run.on_a_stack(start, marked_on, scores_on_push)
            }
            _ => run.recurse(start),
        }
        run.best != reach.answer
    }

    /// Leaves out the details that change nothing.
    fn is_distinct(self) -> bool {
        let scores_on_push = matches!(self.walk, Walk::Stack { scores_on_push: true, .. });
        let only_a_bound_tells = scores_on_push || self.marks_hopeless;
        // Otherwise a still move leads to a board that is marked already.
        let meets_itself =
            self.walk == Walk::RecursionMarkingOnExit || matches!(self.key, Key::Turning(_));
        (self.bound != Bound::None || !only_a_bound_tells) && (meets_itself || !self.skips_still)
    }

    /// A program that turns its board keeps turning it the same way.
    fn is_natural(self) -> bool {
        let turns = self.order.windows(2).map(|pair| (4 + pair[1] - pair[0]) % 4);
        !matches!(self.key, Key::Turning(_)) || turns.into_iter().all_equal()
    }
}

#[derive(Clone, Copy)]
struct Visit<'a> {
    node: &'a Node,
    left: u8,
    /// The last move, for [`Key::Turning`].
    facing: usize,
}

/// One search of one board. It ends as soon as it has the answer.
struct Run<'a> {
    search: Search,
    reach: &'a Reach,
    seen: Vec<bool>,
    best: Tile,
}

impl<'a> Run<'a> {
    fn recurse(&mut self, visit: Visit<'a>) {
        self.score(visit);
        if self.best == self.reach.answer || self.is_seen(visit) {
            return;
        }
        let is_marked = self.would_mark(visit);
        if is_marked && self.search.walk == Walk::RecursionMarkingOnEntry {
            self.mark(visit);
        }
        self.children(visit).for_each(|child| self.recurse(child));
        if is_marked {
            self.mark(visit);
        }
    }

    fn on_a_stack(&mut self, start: Visit<'a>, marked_on: MarkedOn, scores_on_push: bool) {
        let mut stack = vec![start];
        while let Some(visit) = stack.pop().filter(|_| self.best != self.reach.answer) {
            self.score(visit);
            if marked_on == MarkedOn::Pop && self.is_seen(visit) {
                continue;
            }
            if self.would_mark(visit) {
                self.mark(visit);
            }
            for child in self.children(visit) {
                if scores_on_push {
                    self.score(child);
                }
                if !self.is_seen(child) {
                    stack.push(child);
                }
                if marked_on == MarkedOn::Push && self.would_mark(child) {
                    self.mark(child);
                }
            }
        }
    }

    fn children(&self, visit: Visit<'a>) -> impl Iterator<Item = Visit<'a>> + use<'a> {
        let (Search { order, key, skips_still, .. }, reach) = (self.search, self.reach);
        let moves = (visit.left > 0 && !self.is_hopeless(visit)).then_some(order);
        let children = moves.into_iter().flatten().map(move |step| {
            let facing =
                if matches!(key, Key::Turning(_)) { (visit.facing + step) % 4 } else { step };
            Visit { node: &reach.nodes[visit.node.next[facing]], left: visit.left - 1, facing }
        });
        children.filter(move |child| !(skips_still && std::ptr::eq(child.node, visit.node)))
    }

    fn score(&mut self, visit: Visit<'a>) {
        self.best = self.best.max(visit.node.largest);
    }

    fn is_hopeless(&self, Visit { node, left, .. }: Visit<'a>) -> bool {
        let target = self.best.doubled().value();
        let can_grow = |value: &u64| value << left >= target;
        match self.search.bound {
            Bound::None => false,
            Bound::Doubling => !can_grow(&node.largest.value()),
            Bound::Mass => {
                node.board.tiles().map(Tile::value).filter(can_grow).sum::<u64>() < target
            }
        }
    }

    fn would_mark(&self, visit: Visit<'a>) -> bool {
        match visit.left {
            0 => self.search.marks_leaves,
            _ => self.search.marks_hopeless || !self.is_hopeless(visit),
        }
    }

    fn is_seen(&self, visit: Visit<'a>) -> bool {
        self.seen[self.key(visit)]
    }

    fn mark(&mut self, visit: Visit<'a>) {
        let key = self.key(visit);
        self.seen[key] = true;
    }

    fn key(&self, Visit { node, facing, .. }: Visit<'a>) -> usize {
        let least = |numbers: [usize; 4]| numbers.into_iter().fold(usize::MAX, usize::min);
        match self.search.key {
            Key::Cells => node.turned[0],
            Key::Rotations => least(node.turned),
            Key::Symmetries => least(node.turned).min(least(node.mirrored)),
            Key::Turning(_) => node.turned[facing],
        }
    }
}
