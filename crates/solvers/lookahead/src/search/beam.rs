//! A breadth-first search that keeps only the most promising boards of each level.

use std::cmp::Reverse;

use maxtile_core::{Cut, Direction, Probe, Record, Tile};
use maxtile_deepening::{Axis, End, Outcome, Task, TranspositionTable, is_available};

use super::position::OrientedGrid;
use crate::kernel::Kernel;
use crate::kernel::backend::Job;

pub(super) struct Beam<'a, 'board> {
    pub(super) task: &'a Task<'a>,
    /// The rank of the smallest tile.
    pub(super) smallest: u8,
    pub(super) width: usize,
    pub(super) idle_moves: usize,
    pub(super) record: &'a mut Record<'board>,
    pub(super) probe: &'a mut dyn Probe,
}

/// A move, and the index in the trail of the move before it.
#[derive(Clone, Copy)]
struct Step {
    previous: Option<u32>,
    direction: Direction,
}

struct Candidate<K: Kernel> {
    position: OrientedGrid<K>,
    /// The game's own score: the sum of all the tiles that merges have made.
    score: u64,
    last: Option<Step>,
}

impl Job for Beam<'_, '_> {
    type Output = Outcome;

    const IS_HOT: bool = true;

    fn run<K: Kernel>(mut self, kernel: K, grid: K::Grid) -> Outcome {
        let Task { limits, ceiling, .. } = *self.task;
        // A quarter of the memory for the table, a quarter for the trail as it doubles, and half
        // for two levels with four children a board.
        let quarter = limits.memory() / 4;
        let width = self.width.min(quarter / (4 * size_of::<Candidate<K>>())).max(1);
        let longest_trail = (quarter / (2 * size_of::<Step>())).min(u32::MAX as usize / 2);
        let table = TranspositionTable::new(quarter);
        let mut trail: Vec<Step> = Vec::new();
        let mut level = vec![Candidate {
            position: OrientedGrid { grid, lines_are_rows: true },
            score: 0,
            last: None,
        }];
        let mut next: Vec<Candidate<K>> = Vec::new();
        let (mut complete, mut top_score, mut last_gain) = (true, 0, 0);

        for depth in 0..limits.depth().moves().map_or(usize::MAX, usize::from) {
            let is_stale = !complete && depth > last_gain + self.idle_moves;
            if level.is_empty() || self.record.tile() == ceiling {
                break;
            } else if trail.len() > longest_trail || is_stale {
                return Outcome::OutOfBudget;
            }
            if level.len() > width {
                level.select_nth_unstable_by_key(width, |candidate| Reverse(candidate.score));
                level.truncate(width);
                complete = false;
            }
            let children = 4 * level.len();
            if children > next.capacity() && !is_available(children * size_of::<Candidate<K>>()) {
                return Outcome::OutOfBudget;
            }
            next.reserve_exact(children);
            for parent in &level {
                if self.probe.visit(depth).is_break() {
                    return Outcome::Cancelled;
                }
                if parent.score > top_score {
                    (top_score, last_gain) = (parent.score, depth);
                }
                trail.extend(parent.last);
                self.expand(kernel, parent, &trail, &table, &mut next);
            }
            self.probe.table(table.bytes());
            level.clear();
            std::mem::swap(&mut level, &mut next);
        }
        if complete { Outcome::Unreachable } else { Outcome::OutOfBudget }
    }
}

impl Beam<'_, '_> {
    /// Adds the new children of `parent`, whose own move is the last of `trail`, to `next`.
    fn expand<K: Kernel>(
        &mut self,
        kernel: K,
        parent: &Candidate<K>,
        trail: &[Step],
        table: &TranspositionTable,
        next: &mut Vec<Candidate<K>>,
    ) {
        let previous = parent.last.map(|_| trail.len() as u32 - 1);
        kernel.vectorize(
            #[inline(always)]
            || {
                for axis in [Axis::Across, Axis::Along] {
                    let pair = parent.position.moves(kernel, axis);
                    let (mut score, mut largest_made) = (parent.score, Tile::EMPTY);
                    for rank in self.smallest..=self.record.tile().rank() {
                        let merges = pair.merges(kernel, rank);
                        score += u64::from(merges) << rank;
                        if merges > 0 {
                            largest_made = Tile::from_rank(rank + 1);
                        }
                    }
                    for end in End::BOTH {
                        let step = Step { previous, direction: pair.direction(end) };
                        if largest_made > self.record.tile() {
                            self.record.offer(largest_made, moves_to(step, trail), self.probe);
                        }
                        let position = pair.play(kernel, end);
                        self.probe.slide();
                        // Levels come in order, so any earlier sighting had at least as many moves left.
                        if table.check_and_insert(kernel.fingerprint(&position.grid), 1) {
                            self.probe.cut(Cut::Seen);
                        } else {
                            next.push(Candidate { position, score, last: Some(step) });
                        }
                    }
                }
            },
        );
    }
}

fn moves_to(last: Step, trail: &[Step]) -> Vec<Direction> {
    let steps =
        std::iter::successors(Some(last), |step| step.previous.map(|index| trail[index as usize]));
    let mut moves: Vec<Direction> = steps.map(|step| step.direction).collect();
    moves.reverse();
    moves
}
