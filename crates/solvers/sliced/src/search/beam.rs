//! A breadth-first search that keeps only the most promising boards of each level.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use maxtile_core::{Probe, Record};
use maxtile_deepening::{Axis, Flow, Outcome, Task, TranspositionTable, is_available};

use super::expand::{Expander, Rules};
use crate::kernel::Kernel;
use crate::layout::Layout;
use crate::queue::Queue;
use crate::route;
use crate::slack::Slack;
use crate::thresholds::Thresholds;

/// A beam may take this much whatever the limit, so that small boards always finish.
const MIN_BYTES: usize = 4 << 20;

fn half_memory(task: &Task<'_>) -> usize {
    task.limits.memory().max(MIN_BYTES) / 2
}

/// What each board of a level takes: it has four children, in queues that grow by doubling.
fn bytes_per_board(task: &Task<'_>, depth: usize) -> usize {
    2 * 8 * Queue::bytes_per_board(Layout::new(task.board, task.ceiling), depth)
}

/// How many boards may wait for each axis at `depth`.
pub(super) fn widest(task: &Task<'_>, depth: usize) -> usize {
    half_memory(task) / (2 * bytes_per_board(task, depth))
}

/// Keeps `width` boards for each axis.
pub(super) fn run<P: Probe + ?Sized>(
    kernel: Kernel,
    thresholds: &Thresholds,
    task: &Task<'_>,
    width: usize,
    record: &mut Record<'_>,
    probe: &mut P,
) -> Flow {
    let layout = Layout::new(task.board, task.ceiling);
    let mut expander = Expander::new(kernel, layout, thresholds);
    let table = TranspositionTable::new(half_memory(task));
    let mut level = Queue::pair(layout, 0);
    level.iter_mut().for_each(|queue| queue.push_start(&layout.encode(task.board), Slack(0)));
    let (mut complete, mut top_score, mut last_gain) = (true, 0, 0);

    for depth in 0..task.limits.depth().moves().map_or(usize::MAX, usize::from) {
        let width = width.min(widest(task, depth));
        let is_stale = !complete && depth > last_gain + thresholds.beams.idle_moves;
        let boards: usize = level.iter().map(Queue::len).sum();
        if boards == 0 || is_stale {
            break;
        } else if !is_available(boards * bytes_per_board(task, depth)) {
            return ControlFlow::Break(Outcome::OutOfBudget);
        }
        let mut next = Queue::pair(layout, depth + 1);
        for (axis, queue) in Axis::BOTH.into_iter().zip(&mut level) {
            while !queue.is_empty() {
                let group = expander.take(queue, expander.lanes(), depth, axis);
                // Levels come in order, so any earlier sighting had at least as many moves left.
                let rules = Rules {
                    expiring: None,
                    table: Some((&table, 1)),
                    top_k: None,
                    prefilter: None,
                };
                let before = expander.tally;
                let outcome = expander.expand(&group, rules, &mut next);
                expander.tally.report(before, depth, probe)?;
                outcome?;
            }
        }
        for queue in &mut next {
            let scores = rate(layout, queue, depth + 1, record, probe);
            if let Some(&score) = scores.iter().max().filter(|&&score| score > top_score) {
                (top_score, last_gain) = (score, depth);
            }
            complete &= keep_best(queue, &scores, width) == 0;
        }
        probe.table(table.bytes());
        level = next;
    }
    if complete { ControlFlow::Continue(()) } else { ControlFlow::Break(Outcome::OutOfBudget) }
}

/// Offers each board's largest tile, and returns its score: as in the game, a merge adds its tile.
fn rate<P: Probe + ?Sized>(
    layout: Layout,
    queue: &Queue,
    depth: usize,
    record: &mut Record<'_>,
    probe: &mut P,
) -> Vec<u64> {
    let score = |index: usize| -> u64 {
        let board = layout.decode(queue.words_of(index));
        if board.largest() > record.tile() {
            record.offer(
                board.largest(),
                route::directions(&queue.tags.route_of(index), depth),
                probe,
            );
        }
        board.cells().iter().map(|tile| tile.value() * u64::from(tile.rank())).sum()
    };
    (0..queue.len()).map(score).collect()
}

/// Drops all but the `width` boards with the highest scores, and says how many it dropped.
fn keep_best(queue: &mut Queue, scores: &[u64], width: usize) -> usize {
    if scores.len() <= width {
        return 0;
    }
    let place = |index: usize| -> (Reverse<u64>, usize) { (Reverse(scores[index]), index) };
    let mut places: Vec<(Reverse<u64>, usize)> = (0..scores.len()).map(place).collect();
    let first_dropped = *places.select_nth_unstable(width).1;
    queue.retain(0, |_, index| place(index) < first_dropped)
}
