//! Raises the target one tile at a time, until one is refuted or the ceiling is reached.
//!
//! A depth-first proof tries each target first, and leaves it to `sliced` if the tree is wide.
//! In a deep search they could spend ages below a poor first move, so they take turns with a beam,
//! and get more room in each round. A beam only ever supplies tiles that it really made, so it
//! cannot make the answer wrong.

mod beam;
mod exhaust;
mod proof;

use std::ops::ControlFlow;

use maxtile_core::{Board, Depth, Direction, Limits, Probe, Record, Solution, Tile};
use maxtile_sliced::{Halt, Outcome};

use self::beam::Beam;
use self::exhaust::Exhaust;
use self::proof::Attempt;
use crate::kernel::{Backend, End, Kernel};

/// From this many moves on, the proof takes turns with beams.
const DEEP: u8 = 18;

/// The beam's width in each round of a deep search.
const WIDTHS: [usize; 4] = [16, 256, 4096, 65536];

/// After a beam, the proof may visit this many boards for each unit of its width.
const NODES_PER_WIDTH: u64 = 256;

pub(crate) fn search<P: Probe + ?Sized>(
    backend: Backend,
    board: &Board,
    limits: &Limits,
    probe: &mut P,
) -> Solution {
    let record = Record::new(board, limits.depth());
    let ceiling = board.ceiling(limits.depth());
    let mut search = Search { backend, board, limits, ceiling, record, probe };
    let ending = search.run();
    search.record.conclude(ending)
}

struct Search<'a, P: ?Sized> {
    backend: Backend,
    board: &'a Board,
    limits: &'a Limits,
    ceiling: Tile,
    record: Record<'a>,
    probe: &'a mut P,
}

impl<P: Probe + ?Sized> Search<'_, P> {
    /// `Continue` once the record is proven to be the answer.
    fn run(&mut self) -> ControlFlow<()> {
        if self.limits.depth().moves().is_none_or(|moves| moves >= DEEP) {
            for width in WIDTHS {
                if self.beam(width)? || self.climb(width as u64 * NODES_PER_WIDTH)? {
                    return ControlFlow::Continue(());
                }
            }
        }
        if self.climb(u64::MAX)? { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    /// Runs a beam, and says whether that proved the record.
    fn beam(&mut self, width: usize) -> ControlFlow<(), bool> {
        let Search { board, limits, ceiling, .. } = *self;
        if self.record.tile() == ceiling {
            return ControlFlow::Continue(true);
        }
        let (smallest, record, probe) = (smallest_rank(board), &mut self.record, &mut *self.probe);
        self.backend.run(board, ceiling, Beam { limits, smallest, ceiling, width, record, probe })
    }

    /// Tries ever larger targets, each within `nodes` boards, and says whether that proved the record.
    fn climb(&mut self, nodes: u64) -> ControlFlow<(), bool> {
        let Search { backend, board, limits, .. } = *self;
        while self.record.tile() < self.ceiling {
            let (target, probe) = (self.record.tile().doubled(), &mut *self.probe);
            let outcome = match limits.depth() {
                Depth::Moves(moves) => {
                    let attempt = Attempt { board, target, moves, limits, probe: &mut *probe };
                    match backend.run(board, target, attempt) {
                        ControlFlow::Break(Halt::Spent) => {
                            backend.sliced().reach(board, (target, moves), limits, nodes, probe)
                        }
                        outcome => outcome,
                    }
                }
                Depth::Unlimited => backend.run(
                    board,
                    target,
                    Exhaust { target, memory: limits.memory(), nodes, probe },
                ),
            };
            match outcome {
                ControlFlow::Continue(()) => break,
                ControlFlow::Break(Halt::Reached(moves)) => {
                    self.record.offer(target, moves, self.probe)
                }
                ControlFlow::Break(Halt::Spent) => return ControlFlow::Continue(false),
                ControlFlow::Break(Halt::Stopped) => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(true)
    }
}

/// A grid that knows which way round it is.
#[derive(Clone, Copy)]
struct Position<K: Kernel> {
    grid: K::Grid,
    lines_are_rows: bool,
}

/// The two moves along one axis of a position.
struct Axis<K: Kernel> {
    from: Position<K>,
    plan: K::Plan,
}

impl<K: Kernel> Position<K> {
    /// The moves along the lines, or across them.
    #[inline(always)]
    fn axis(&self, kernel: K, across: bool) -> Axis<K> {
        let grid = if across { kernel.transpose(&self.grid) } else { self.grid };
        Axis {
            plan: kernel.plan(&grid),
            from: Position { grid, lines_are_rows: self.lines_are_rows != across },
        }
    }
}

impl<K: Kernel> Axis<K> {
    #[inline(always)]
    fn merges(&self, kernel: K, rank: u8) -> u32 {
        kernel.merges(&self.from.grid, &self.plan, rank)
    }

    #[inline(always)]
    fn play(&self, kernel: K, end: End) -> Position<K> {
        Position { grid: kernel.play(&self.from.grid, &self.plan, end), ..self.from }
    }

    fn direction(&self, end: End) -> Direction {
        end.direction(self.from.lines_are_rows)
    }
}

/// Counts a visit against the probe and a budget of nodes.
#[inline(always)]
fn admit<P: Probe + ?Sized>(probe: &mut P, nodes: &mut u64, depth: usize) -> Outcome {
    if *nodes == 0 {
        return ControlFlow::Break(Halt::Spent);
    }
    *nodes -= 1;
    probe.visit(depth).map_break(|()| Halt::Stopped)
}

/// The rank of the smallest tile. No move makes a smaller one.
fn smallest_rank(board: &Board) -> u8 {
    board.tiles().min().map_or(1, Tile::rank)
}
