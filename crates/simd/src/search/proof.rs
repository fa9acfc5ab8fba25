//! The depth-first search for one target within a number of moves. It gives up on a wide tree.
//!
//! **Mass.** A tile is the sum of its parts, and a part doubles at most once a move. With `left`
//! moves to go, only tiles of at least `target / 2^left` count, and they must sum to the target.
//! What they have beyond it is *spare*. After a move the smallest of them count no longer, unless
//! they merged. Opposite moves merge equally many, so one count judges a whole axis.
//!
//! **Lookahead.** The move after that loses the unmerged tiles of the next value. It cannot merge
//! more pairs than lie next to each other, and the kernel counts those without building the board.
//!
//! **Same axis.** See [`Repeat`]. **Seen.** A board that was entered with at least as many moves
//! left is searched there.
//!
//! Together these miss nothing. Suppose that the target can be made, and of the boards entered with
//! enough moves left, take the one nearest to it. No bound drops its best move, and the other rules
//! skip that move only if its result is entered elsewhere, which would be nearer still.

use std::ops::ControlFlow;

use maxtile_core::{Board, Cut, Limits, Probe, Tile};
use maxtile_seen::Seen;

use super::{Axis, Halt, Outcome, Position, admit, smallest_rank};
use crate::kernel::{End, Job, Kernel, Merging};

/// With fewer moves left than this, searching a board again is cheaper than looking it up.
const SEEN_FROM: u8 = 7;

/// A tree is judged by its branches at this depth, so that a wide one shows after a small part.
const BRANCH_DEPTH: u8 = 2;

/// On a board that is mostly gaps, `sliced` needs every stage of its shifter and meets many boards
/// twice. Unless it has more threads, it pays only for a tree that is this many times wider.
const SPARSE_ALLOWANCE: u64 = 16;

/// More than one level takes, even in a build without optimisation.
const STACK_RESERVE: usize = 512 << 10;

/// Whether a board needs the moves along the axis of the move that made it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repeat {
    Yes,
    /// The opposite move gave the same lines, packed to the other end. Unless something merges, the
    /// moves on this axis only switch between those two boards.
    IfMerging,
    /// The lines are those of the parent, or of the sibling at the low end, which plays these moves.
    No,
}

/// What the search knows about a board as it enters it.
#[derive(Clone, Copy)]
struct Prospects {
    left: u8,
    spare: u64,
    along: Repeat,
    across: bool,
}

pub(super) struct Attempt<'a, P: ?Sized> {
    pub(super) board: &'a Board,
    /// Above every tile of the board, and within its ceiling for the moves.
    pub(super) target: Tile,
    pub(super) moves: u8,
    pub(super) limits: &'a Limits,
    pub(super) probe: &'a mut P,
}

impl<P: Probe + ?Sized> Job for Attempt<'_, P> {
    type Output = Outcome;

    fn run<K: Kernel>(self, kernel: K, grid: K::Grid) -> Outcome {
        let Attempt { board, target, moves, limits, probe } = self;
        let counts = |tile: &Tile| -> bool { tile.rank() >= target.rank().saturating_sub(moves) };
        let spare = board.tiles().filter(counts).map(Tile::value).sum::<u64>() - target.value();
        let (seen, smallest) = (Seen::new(limits.memory()), smallest_rank(board));
        let is_sparse = 3 * board.tiles().count() < board.cells().len() && limits.threads() == 1;
        let allowance = if is_sparse { SPARSE_ALLOWANCE } else { 1 };
        let branch_nodes = allowance * K::NODES_PER_MOVE * u64::from(moves);
        let mut proof = Proof {
            kernel,
            moves,
            target: target.rank(),
            smallest,
            seen,
            branch_nodes,
            nodes: 0,
            probe,
        };

        let start = Position { grid, lines_are_rows: true };
        let mut outcome =
            proof.enter(&start, Prospects { left: moves, spare, along: Repeat::Yes, across: true });
        proof.probe.table(proof.seen.bytes());
        if let ControlFlow::Break(Halt::Reached(moves)) = &mut outcome {
            // The moves were collected on the way back up.
            moves.reverse();
        }
        outcome
    }
}

struct Proof<'a, K: Kernel, P: ?Sized> {
    kernel: K,
    moves: u8,
    /// The ranks of the target, and of the smallest tile.
    target: u8,
    smallest: u8,
    seen: Seen,
    /// How many boards a branch may have, and how many more the current one may.
    branch_nodes: u64,
    nodes: u64,
    probe: &'a mut P,
}

impl<K: Kernel, P: Probe + ?Sized> Proof<'_, K, P> {
    /// The rank that must merge now or never, with `left` moves left, if there are such tiles.
    #[inline(always)]
    fn expiring(&self, left: u8) -> Option<u8> {
        self.target.checked_sub(left).filter(|&rank| rank >= self.smallest)
    }

    /// The recursive call. It moves to a fresh stack if the caller's runs low.
    fn enter(&mut self, position: &Position<K>, prospects: Prospects) -> Outcome {
        stacker::maybe_grow(STACK_RESERVE, 16 * STACK_RESERVE, || {
            self.kernel.vectorize(
                #[inline(always)]
                || self.visit(position, prospects),
            )
        })
    }

    #[inline(always)]
    fn visit(&mut self, position: &Position<K>, prospects: Prospects) -> Outcome {
        let kernel = self.kernel;
        let depth = self.moves - prospects.left;
        if depth <= BRANCH_DEPTH {
            self.nodes = self.branch_nodes;
        }
        admit(self.probe, &mut self.nodes, depth.into())?;
        let left = prospects.left;
        if left >= SEEN_FROM && self.seen.covers(kernel.fingerprint(&position.grid), left) {
            self.probe.cut(Cut::Seen);
            return ControlFlow::Continue(());
        }
        // Across first: the last move has just merged most of what lay along the lines.
        if prospects.across {
            self.try_axis(&position.axis(kernel, true), prospects)?;
        }
        if prospects.along != Repeat::No {
            let axis = position.axis(kernel, false);
            if prospects.along == Repeat::Yes || kernel.merging(&axis.plan) != Merging::Nothing {
                return self.try_axis(&axis, prospects);
            }
            self.probe.cut(Cut::Axis);
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn try_axis(&mut self, axis: &Axis<K>, Prospects { left, spare, .. }: Prospects) -> Outcome {
        let Proof { kernel, target, .. } = *self;
        if axis.merges(kernel, target - 1) > 0 {
            return ControlFlow::Break(Halt::Reached(vec![axis.direction(End::Low)]));
        }
        let lost = match self.expiring(left) {
            Some(rank) => mass(kernel.unmerged(&axis.from.grid, &axis.plan, rank), rank),
            None => 0,
        };
        // The last move either makes the target, above, or fails here: `left` never reaches 0.
        let Some(spare) = spare.checked_sub(lost) else {
            self.probe.cut(Cut::Mass);
            return ControlFlow::Continue(());
        };

        for end in End::BOTH {
            let prospects = self.foresee(axis, end, left - 1, spare);
            if prospects.along == Repeat::No && !prospects.across {
                self.probe.cut(Cut::Lookahead);
                continue;
            }
            self.probe.slide();
            if let ControlFlow::Break(mut halt) = self.enter(&axis.play(kernel, end), prospects) {
                if let Halt::Reached(moves) = &mut halt {
                    moves.push(axis.direction(end));
                }
                return ControlFlow::Break(halt);
            }
        }
        ControlFlow::Continue(())
    }

    /// Which axes are worth trying after the move toward `end`.
    #[inline(always)]
    fn foresee(&self, axis: &Axis<K>, end: End, left: u8, spare: u64) -> Prospects {
        let kernel = self.kernel;
        let along = match (kernel.merging(&axis.plan), end) {
            (Merging::Differently, _) => Repeat::Yes,
            (Merging::Alike, End::Low) => Repeat::IfMerging,
            (Merging::Alike, End::High) | (Merging::Nothing, _) => Repeat::No,
        };
        let Some(rank) = self.expiring(left) else {
            return Prospects { left, spare, along, across: true };
        };
        let outlook = kernel.outlook(&axis.from.grid, &axis.plan, end, rank);
        let may_pass =
            |pairs: u32| -> bool { mass(outlook.tiles.saturating_sub(2 * pairs), rank) <= spare };
        let along = if may_pass(outlook.pairs_along) { along } else { Repeat::No };
        Prospects { left, spare, along, across: may_pass(outlook.pairs_across) }
    }
}

/// The sum of `tiles` tiles of one rank.
#[inline(always)]
fn mass(tiles: u32, rank: u8) -> u64 {
    u64::from(tiles) << (rank - 1)
}
