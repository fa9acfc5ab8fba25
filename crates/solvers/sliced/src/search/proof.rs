//! The search for one target within a number of moves: depth first, by whole batches.
//!
//! Boards wait in a queue for each depth and axis. The deepest queue that can fill a batch goes next,
//! so none ever holds more than three batches. If none is full, the shallowest goes, since its
//! children may fill the others. A few moves from the end, the mass bound rejects nearly every child.
//! There a [cheap test](super::sieve) comes first, and only boards that pass it are moved in full.
//!
//! The rules of [`expand`](super::expand) miss nothing together. Suppose that the target can be made.
//! Of the queued boards that can make it in time, starting with a move on their axis, take one that
//! needs the fewest moves: say three. Its best child needs two, and the mass bound keeps that child.
//! The other rules drop it only if a board just as good is queued. Either way a board that needs
//! two moves is queued, so three was not the fewest.

use std::ops::ControlFlow;

use maxtile_core::{Board, Probe};
use maxtile_deepening::{Outcome, Seen, Tuning};

use super::expand::{Expander, Rules};
use super::goal::Goal;
use super::level::{Level, Slot};
use super::sieve::Sieve;
use super::survivors::Group;
use super::tally::Tally;
use crate::queue::Queue;

/// The queues may take this much whatever the limit, since narrow batches are very slow.
const MIN_QUEUE_BYTES: usize = 4 << 20;

/// One thread's search.
pub(super) struct Proof<'a> {
    goal: Goal,
    tuning: &'a Tuning,
    seen: &'a Seen,
    expander: Expander,
    /// The boards in a batch: fewer than its lanes only if memory is short.
    width: usize,
    levels: Vec<Level>,
    batches: u64,
    /// For a greedy pass: the children that it keeps for every 100 boards.
    kept_percent: Option<usize>,
}

impl<'a> Proof<'a> {
    /// A search with no work yet, whose queues stay within `memory`.
    pub(super) fn new(goal: Goal, tuning: &'a Tuning, seen: &'a Seen, memory: usize) -> Proof<'a> {
        let expander = Expander::new(goal.kernel, goal.layout, tuning);
        let moves = usize::from(goal.moves);
        // Two queues a level, each with room for up to four batches. Only a few levels are sifted.
        let bytes_per_lane = moves * 2 * 4 * Queue::bytes_per_board(goal.layout, moves);
        let lanes = expander.lanes().min(tuning.widest_batch);
        let width = (memory.max(MIN_QUEUE_BYTES) / bytes_per_lane).min(lanes);
        Proof {
            goal,
            tuning,
            seen,
            expander,
            width,
            levels: Vec::new(),
            batches: 0,
            kept_percent: None,
        }
    }

    /// A search like this one, with no work yet, that drops the children with the least to spare.
    pub(super) fn greedy(&self, percent: usize) -> Proof<'a> {
        let expander = Expander::new(self.goal.kernel, self.goal.layout, self.tuning);
        Proof { expander, levels: Vec::new(), batches: 0, kept_percent: Some(percent), ..*self }
    }

    /// Takes on the whole search.
    pub(super) fn begin(&mut self, board: &Board) {
        let mut level = Level::new(self.goal.layout, 0);
        level.fresh = self.goal.start(board);
        self.accept(level);
    }

    pub(super) fn is_done(&self) -> bool {
        self.expander.waiting.is_empty() && self.levels.iter().all(Level::is_empty)
    }

    pub(super) fn nodes(&self) -> u64 {
        self.expander.tally.nodes + self.expander.ahead.nodes
    }

    /// Whether any board has passed the mass bound with only two moves left.
    pub(super) fn has_come_close(&self) -> bool {
        let mut last = self.levels.iter().skip(usize::from(self.goal.moves.saturating_sub(2)));
        last.any(|level| level.nodes > 0)
    }

    /// Takes on work, after its own is done.
    pub(super) fn accept(&mut self, mut level: Level) {
        let depth = level.depth;
        self.deepen(depth);
        Slot::ALL.into_iter().for_each(|slot| level.set_since(slot, self.batches));
        self.levels[depth] = level;
    }

    /// Gives up the shallowest boards, which hold the most work, unless they are all that it has.
    pub(super) fn spare_work(&mut self) -> Option<Level> {
        let queued = self.levels.iter().filter(|level| !level.is_empty()).map(|level| level.depth);
        let waiting = self.expander.waiting.iter().map(|group| group.depth);
        if queued.clone().count() + waiting.len() < 2 {
            return None;
        }
        let depth = queued.chain(waiting).min()?;
        let mut level = Level::new(self.goal.layout, depth);
        if self.levels[depth].is_empty() {
            self.expander.evict_first(&mut level.fresh);
        } else {
            std::mem::swap(&mut self.levels[depth], &mut level);
        }
        Some(level)
    }

    /// Runs one batch, if there is any work.
    pub(super) fn advance<P: Probe + ?Sized>(&mut self, probe: &mut P) -> Outcome {
        let before = [self.expander.tally, self.expander.ahead];
        let (depth, outcome) = if let Some((depth, slot)) = self.next_queue() {
            (depth, self.serve(depth, slot))
        } else if let Some(group) = self.expander.waiting.pop() {
            (group.depth, self.expand(&group, self.batches))
        } else {
            return ControlFlow::Continue(());
        };
        self.batches += 1;
        let tallies = before.into_iter().zip([self.expander.tally, self.expander.ahead]);
        for (level, (before, after)) in self.levels[depth..].iter_mut().zip(tallies) {
            level.note_work(before, after);
            after.report(before, level.depth, probe)?;
        }
        outcome
    }

    /// The queue to take a batch from, unless a group that stayed in its lanes goes first.
    fn next_queue(&self) -> Option<(usize, Slot)> {
        let group_depth = self.expander.waiting.last().map(|group| group.depth);
        let levels = self.levels[group_depth.unwrap_or(0)..].iter();
        let queues = levels.flat_map(|level| Slot::ALL.map(|slot| (level, slot)));
        let mut waiting = queues.filter(|&(level, slot)| level.len(slot) > 0);
        let is_due = |&(level, slot): &(&Level, Slot)| -> bool {
            level.len(slot) >= self.width
                || self.batches - level.since(slot) > self.tuning.batch_patience + self.batches / 4
        };
        let due = waiting.clone().rfind(is_due);
        let (level, slot) =
            if group_depth.is_some() { due } else { due.or_else(|| waiting.next()) }?;
        Some((level.depth, slot))
    }

    /// Takes one batch from a queue.
    fn serve(&mut self, depth: usize, slot: Slot) -> Outcome {
        let sieve = self.sieve(depth);
        let level = &mut self.levels[depth];
        let is_full = level.len(slot) >= self.width;
        // If this batch runs early because it has waited too long, its children inherit that waiting
        // time, so they run early too.
        let since = if is_full { self.batches } else { level.since(slot) };
        level.set_since(slot, self.batches);
        level.expect(self.batches);

        let sifts =
            !slot.is_sifted && level.len(slot) >= self.width.min(self.tuning.sifting.waiting);
        let queues = [&mut level.fresh[slot.axis as usize], &mut level.sifted[slot.axis as usize]];
        if let Some(sieve) = sieve.filter(|_| sifts) {
            self.expander.sift(queues, self.width, slot.axis, sieve);
            return ControlFlow::Continue(());
        }
        let group =
            self.expander.take(queues[usize::from(slot.is_sifted)], self.width, depth, slot.axis);
        self.expand(&group, since)
    }

    /// For the boards at `depth`, if those are worth sifting.
    fn sieve(&self, depth: usize) -> Option<Sieve> {
        let left = self.goal.moves.checked_sub(depth as u8)?.checked_sub(1)?;
        let is_worth = self.levels[depth].is_worth_sifting(self.tuning.sifting);
        self.goal.expiring(left).filter(|_| is_worth).map(|tile| Sieve::new(self.goal.layout, tile))
    }

    fn expand(&mut self, group: &Group, since: u64) -> Outcome {
        let left = self.left_after(group.depth);
        let seen = self.is_worth_looking_up(left).then_some((self.seen, left));
        let (expiring, boards) = (self.goal.expiring(left), group.boards);
        let richest = self.kept_percent.filter(|_| expiring.is_some());
        let richest = richest.map(|percent| boards.max(self.width / 2) * percent / 100);
        let rules = Rules { expiring, seen, richest };
        self.deepen(group.depth + 1);
        let sieve = self.sieve(group.depth + 1);
        let children = &mut self.levels[group.depth + 1];
        children.expect(since);
        self.expander.expand(
            group,
            rules,
            &mut children.fresh,
            sieve.zip(Some(&mut children.sifted)),
        )
    }

    /// A board that passes the mass bound for its last move makes the target with it. So every
    /// board that is expanded has a move left.
    fn left_after(&self, depth: usize) -> u8 {
        self.goal.moves - 1 - depth as u8
    }

    fn is_worth_looking_up(&self, left: u8) -> bool {
        let Tally { looked_up, seen, .. } = self.expander.tally;
        // The first thousand or so are too few to tell.
        let boards_recur = 32 * (seen + 32) >= looked_up;
        let from = if boards_recur { self.tuning.seen_from } else { self.tuning.seldom_seen_from };
        // A board in the cache is taken to be searched in full, and a greedy pass does not do that.
        left >= from && self.kept_percent.is_none()
    }

    fn deepen(&mut self, depth: usize) {
        while self.levels.len() <= depth {
            self.levels.push(Level::new(self.goal.layout, self.levels.len()));
        }
    }
}
