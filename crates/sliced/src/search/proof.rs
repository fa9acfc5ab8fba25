//! The search for one target within a number of moves: depth first, by whole batches.
//!
//! The deepest queue that can fill a batch goes next, so none ever holds more than three batches.
//! If none is full, the shallowest goes, since it may yet fill the others.
//!
//! The rules of [`expand`](super::expand) miss nothing together. Of the queued boards from which
//! the target is in reach by a move on their axis, take the one nearest to it. The mass bound keeps
//! its best child. The other rules drop that child only if one as near is queued, and so nearer.

use std::ops::ControlFlow;

use maxtile_core::{Board, Probe, Tile};
use maxtile_seen::Seen;

use super::expand::{Expander, Outcome, Rules, Tally};
use crate::kernel::Kernel;
use crate::layout::Layout;
use crate::queue::Queue;
use crate::route::Axis;

/// With fewer moves left than this, searching a board again is cheaper than looking it up.
const SEEN_FROM: u8 = 7;

/// The same for a search in which boards seldom recur, as on large full boards.
const SELDOM_SEEN_FROM: u8 = 11;

/// The queues may take this much whatever the limit, since narrow batches are very slow.
const MIN_QUEUE_BYTES: usize = 4 << 20;

/// A find starts as one of a few survivors, which might never fill a batch. So boards wait for
/// only this many batches, and a quarter of those that have run so far.
const PATIENCE: u64 = 8;

/// What all threads that work on one target have in common.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    kernel: Kernel,
    layout: Layout,
    target: Tile,
    smallest: Tile,
    moves: u8,
}

impl Goal {
    /// `target` is above every tile of `board`, and within its ceiling for `moves`.
    pub(super) fn new(kernel: Kernel, board: &Board, target: Tile, moves: u8) -> Goal {
        let smallest = board.tiles().min().unwrap_or(target);
        Goal { kernel, layout: Layout::new(board, target), target, smallest, moves }
    }

    /// The tile that must merge now or never, with `left` moves left, if there are such tiles.
    fn expiring(self, left: u8) -> Option<Tile> {
        let tile = Tile::from_rank(self.target.rank().saturating_sub(left));
        (self.smallest..self.target).contains(&tile).then_some(tile)
    }

    /// `board`, waiting for each axis that it can afford.
    pub(super) fn start(self, board: &Board) -> Level {
        let expiring = self.expiring(self.moves).unwrap_or(Tile::EMPTY);
        let mass: u64 = board.tiles().filter(|&tile| tile >= expiring).map(Tile::value).sum();
        let (words, mut level) = (self.layout.encode(board), Level::new(self.layout, 0));
        for (axis, queue) in Axis::BOTH.into_iter().zip(&mut level.queues) {
            let needed = self.target.value() + unmerged(board, axis, expiring) * expiring.value();
            if let Some(spare) = mass.checked_sub(needed) {
                queue.push_start(&words, spare);
            }
        }
        level
    }
}

/// How many tiles like `tile` a first move on `axis` leaves unmerged: one in each odd run.
fn unmerged(board: &Board, axis: Axis, tile: Tile) -> u64 {
    let in_line = |line: usize| -> usize {
        let cells = (0..board.side())
            .map(|index| board[if axis == Axis::Along { (line, index) } else { (index, line) }]);
        let tiles: Vec<Tile> = cells.filter(|cell| !cell.is_empty()).collect();
        tiles.split(|&other| other != tile).map(|run| run.len() % 2).sum()
    };
    (0..board.side()).map(in_line).sum::<usize>() as u64
}

/// The boards that wait at one depth.
pub(super) struct Level {
    depth: usize,
    /// For each [`Axis`]: the boards, and the number of the batch since which they have waited.
    queues: [Queue; 2],
    since: [u64; 2],
}

impl Level {
    fn new(layout: Layout, depth: usize) -> Level {
        Level { depth, queues: Queue::pair(layout, depth), since: [0; 2] }
    }

    fn is_empty(&self) -> bool {
        self.queues.iter().all(Queue::is_empty)
    }
}

/// One thread's search.
pub(super) struct Proof<'a> {
    goal: Goal,
    seen: &'a Seen,
    expander: Expander,
    /// The boards in a batch: fewer than its lanes only if memory is short.
    width: usize,
    levels: Vec<Level>,
    batches: u64,
}

impl<'a> Proof<'a> {
    /// A search with no work yet, whose queues stay within `memory`.
    pub(super) fn new(goal: Goal, seen: &'a Seen, memory: usize) -> Proof<'a> {
        let (expander, moves) = (Expander::new(goal.kernel, goal.layout), usize::from(goal.moves));
        // Two queues a level, each with room for up to four batches.
        let bytes_per_lane = moves * 2 * 4 * Queue::bytes_per_board(goal.layout, moves);
        let width = (memory.max(MIN_QUEUE_BYTES) / bytes_per_lane).min(expander.lanes());
        Proof { goal, seen, expander, width, levels: Vec::new(), batches: 0 }
    }

    pub(super) fn is_done(&self) -> bool {
        self.expander.waiting.is_empty() && self.levels.iter().all(Level::is_empty)
    }

    pub(super) fn nodes(&self) -> u64 {
        self.expander.tally.nodes
    }

    /// Takes on work, after its own is done.
    pub(super) fn accept(&mut self, mut level: Level) {
        let depth = level.depth;
        self.deepen(depth);
        level.since = [self.batches; 2];
        self.levels[depth] = level;
    }

    /// Gives up the shallowest boards, which hold the most work, unless they are all that it has.
    pub(super) fn spare_work(&mut self) -> Option<Level> {
        let mut busy = self.levels.iter_mut().filter(|level| !level.is_empty());
        let (shallowest, _) = (busy.next()?, busy.next()?);
        let empty = Level::new(self.goal.layout, shallowest.depth);
        Some(std::mem::replace(shallowest, empty))
    }

    /// Runs one batch, if there is any work.
    pub(super) fn advance<P: Probe + ?Sized>(&mut self, probe: &mut P) -> Outcome {
        let mut since = self.batches;
        let group = if let Some((depth, axis)) = self.next_queue() {
            let level = &mut self.levels[depth];
            let waited_since = std::mem::replace(&mut level.since[axis as usize], self.batches);
            let queue = &mut level.queues[axis as usize];
            // The children of boards that ran out of patience have none either.
            since = if queue.len() < self.width { waited_since } else { since };
            self.expander.take(queue, self.width, depth, axis)
        } else if let Some(group) = self.expander.waiting.pop() {
            group
        } else {
            return ControlFlow::Continue(());
        };
        self.batches += 1;

        // A board that can afford its last move makes the target with it, so the depth stays below the moves.
        let left = self.goal.moves - 1 - group.depth as u8;
        let seen = self.is_worth_looking_up(left).then_some((self.seen, left));
        let rules = Rules { expiring: self.goal.expiring(left), seen };
        self.deepen(group.depth + 1);
        let children = &mut self.levels[group.depth + 1];
        for (queue, waited_since) in children.queues.iter().zip(&mut children.since) {
            if queue.is_empty() {
                *waited_since = since;
            }
        }
        self.expander.expand(&group, rules, &mut children.queues, probe)
    }

    /// The queue to take a batch from, unless a group that stayed in its lanes goes first.
    fn next_queue(&self) -> Option<(usize, Axis)> {
        let group_depth = self.expander.waiting.last().map(|group| group.depth);
        let levels = self.levels[group_depth.unwrap_or(0)..].iter();
        let queues = levels.flat_map(|level| Axis::BOTH.map(|axis| (level, axis)));
        let mut waiting = queues.filter(|(level, axis)| !level.queues[*axis as usize].is_empty());
        let is_due = |&(level, axis): &(&Level, Axis)| -> bool {
            level.queues[axis as usize].len() >= self.width
                || self.batches - level.since[axis as usize] > PATIENCE + self.batches / 4
        };
        let due = waiting.clone().rfind(is_due);
        let (level, axis) =
            if group_depth.is_some() { due } else { due.or_else(|| waiting.next()) }?;
        Some((level.depth, axis))
    }

    fn is_worth_looking_up(&self, left: u8) -> bool {
        let Tally { looked_up, seen, .. } = self.expander.tally;
        // The first thousand or so are too few to tell.
        let boards_recur = 32 * (seen + 32) >= looked_up;
        left >= if boards_recur { SEEN_FROM } else { SELDOM_SEEN_FROM }
    }

    fn deepen(&mut self, depth: usize) {
        while self.levels.len() <= depth {
            self.levels.push(Level::new(self.goal.layout, self.levels.len()));
        }
    }
}
