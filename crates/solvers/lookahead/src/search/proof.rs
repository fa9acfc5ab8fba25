//! The depth-first search for one target within a number of moves.
//!
//! **Mass.** A tile is the sum of its parts, and a part doubles at most once a move. With `left`
//! moves to go, only tiles of at least `target / 2^left` count, and they must sum to the target.
//! What they have beyond it is *spare*. After a move the smallest of them count no longer, unless
//! they merged. Opposite moves merge equally many, so one count judges a whole axis.
//!
//! **Lookahead.** The move after that loses the unmerged tiles of the next value. It cannot merge
//! more pairs than lie next to each other, and the kernel counts those without building the board.
//!
//! **Same axis.** After `. 2 4` has moved left and merged nothing, right gives what it gave a move
//! earlier. [`Need`] has the cases. **Seen.** A board that was entered with at least as many moves
//! left is searched there.
//!
//! Together these miss nothing. Suppose that the target can be made. Of the boards entered that can
//! make it in time, take one that needs the fewest moves: say three. No bound drops its best move.
//! The other rules skip that move only if its result is entered elsewhere. Either way a board that
//! needs two moves is entered, so three was not the fewest.

use std::ops::ControlFlow;

use maxtile_core::{Cut, Direction, Probe, Tile};
use maxtile_deepening::{Budget, End, Halt, Outcome, Seen, Task};

use super::{Axis, Position, smallest_rank};
use crate::kernel::{Job, Kernel, Merging};

/// More than one level takes, even in a build without optimisation.
const STACK_RESERVE: usize = 512 << 10;

/// Whether a board needs the two moves on one axis. The move that made it has found that out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Yes,
    /// The opposite move gave the same lines, packed to the other end. Unless something merges, the
    /// moves on this axis only switch between those two boards.
    IfMerging,
    /// The lines are those of the parent, or of the sibling at the low end, which plays these moves.
    Repeated,
    /// They would lose more than the spare.
    TooCostly,
}

/// What the search knows about a board as it enters it.
#[derive(Clone, Copy)]
struct Prospects {
    last: Option<Direction>,
    left: u8,
    spare: u64,
    /// The axis of the last move, and the other one.
    along: Need,
    across: Need,
}

pub(super) struct Attempt<'a, P: ?Sized> {
    pub(super) task: &'a Task<'a>,
    /// Above every tile of the board, and within its ceiling for the moves.
    pub(super) target: Tile,
    pub(super) moves: u8,
    pub(super) budget: Budget,
    pub(super) probe: &'a mut P,
}

impl<P: Probe + ?Sized> Job for Attempt<'_, P> {
    type Output = Outcome;

    fn run<K: Kernel>(self, kernel: K, grid: K::Grid) -> Outcome {
        let Attempt { task: Task { board, limits, tuning, .. }, target, moves, budget, probe } =
            self;
        let counts = |tile: &Tile| -> bool { tile.rank() >= target.rank().saturating_sub(moves) };
        let spare = board.tiles().filter(counts).map(Tile::value).sum::<u64>() - target.value();
        let mut proof = Proof {
            kernel,
            side: board.side(),
            moves,
            target: target.rank(),
            smallest: smallest_rank(board),
            seen: Seen::new(limits.memory()),
            seen_from: tuning.seen_from,
            budget,
            probe,
        };

        let start = Position { grid, lines_are_rows: true };
        let prospects =
            Prospects { last: None, left: moves, spare, along: Need::Yes, across: Need::Yes };
        let mut outcome = proof.enter(&start, prospects);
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
    side: usize,
    moves: u8,
    /// The ranks of the target, and of the smallest tile.
    target: u8,
    smallest: u8,
    seen: Seen,
    seen_from: u8,
    budget: Budget,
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
        let (kernel, left) = (self.kernel, prospects.left);
        self.budget.visit((self.moves - left).into(), self.probe)?;
        self.show(|| *position, prospects.last);
        if left >= self.seen_from && self.seen.covers(kernel.fingerprint(&position.grid), left) {
            self.probe.cut(Cut::Seen);
            return ControlFlow::Continue(());
        }
        // Across first: the last move has just merged most of what lay along the lines.
        self.try_axis(position, true, prospects)?;
        self.try_axis(position, false, prospects)
    }

    #[inline(always)]
    fn try_axis(&mut self, position: &Position<K>, across: bool, prospects: Prospects) -> Outcome {
        let (kernel, target, Prospects { left, spare, .. }) = (self.kernel, self.target, prospects);
        let on_rows = position.lines_are_rows != across;
        let need = if across { prospects.across } else { prospects.along };
        match need {
            Need::TooCostly => return self.skip(Cut::Mass, on_rows),
            Need::Repeated => return self.skip(Cut::Axis, on_rows),
            Need::Yes | Need::IfMerging => {}
        }
        let axis = &position.axis(kernel, across);
        if need == Need::IfMerging && kernel.merging(&axis.plan) == Merging::Nothing {
            return self.skip(Cut::Axis, on_rows);
        } else if axis.merges(kernel, target - 1) > 0 {
            return self.reach(axis, left);
        }
        let lost = match self.expiring(left) {
            Some(rank) => mass(kernel.unmerged(&axis.from.grid, &axis.plan, rank), rank),
            None => 0,
        };
        // The last move either makes the target, above, or fails here: `left` never reaches 0.
        let Some(spare) = spare.checked_sub(lost) else { return self.skip(Cut::Mass, on_rows) };

        for end in End::BOTH {
            let prospects = self.foresee(axis, end, left - 1, spare);
            if let (Need::Repeated | Need::TooCostly, Need::TooCostly) =
                (prospects.along, prospects.across)
            {
                self.probe.cut_move(Cut::Lookahead, axis.direction(end));
                continue;
            }
            self.probe.slide();
            if let ControlFlow::Break(mut halt) = self.enter(&axis.play(kernel, end), prospects) {
                if let Halt::Reached(moves) = &mut halt {
                    moves.push(axis.direction(end));
                }
                return ControlFlow::Break(halt);
            }
            self.probe.leave();
        }
        ControlFlow::Continue(())
    }

    /// Which axes are worth trying after the move toward `end`.
    #[inline(always)]
    fn foresee(&self, axis: &Axis<K>, end: End, left: u8, spare: u64) -> Prospects {
        let (kernel, last) = (self.kernel, Some(axis.direction(end)));
        let along = match (kernel.merging(&axis.plan), end) {
            (Merging::Differently, _) => Need::Yes,
            (Merging::Alike, End::Low) => Need::IfMerging,
            (Merging::Alike, End::High) | (Merging::Nothing, _) => Need::Repeated,
        };
        let Some(rank) = self.expiring(left) else {
            return Prospects { last, left, spare, along, across: Need::Yes };
        };
        let outlook = kernel.outlook(&axis.from.grid, &axis.plan, end, rank);
        let judged = |need: Need, pairs: u32| -> Need {
            let least_loss = mass(outlook.tiles.saturating_sub(2 * pairs), rank);
            if least_loss <= spare { need } else { Need::TooCostly }
        };
        let (along, across) =
            (judged(along, outlook.pairs_along), judged(Need::Yes, outlook.pairs_across));
        Prospects { last, left, spare, along, across }
    }
}

/// What the probe hears. With none listening, this compiles to next to nothing.
impl<K: Kernel, P: Probe + ?Sized> Proof<'_, K, P> {
    /// The board just visited.
    #[inline(always)]
    fn show(&mut self, position: impl FnOnce() -> Position<K>, last: Option<Direction>) {
        if self.probe.wants_boards() {
            let Position { grid, lines_are_rows } = position();
            self.probe.enter(&self.kernel.unload(&grid, self.side, lines_are_rows), 0, last);
        }
    }

    /// Leaves out both moves along the rows, or both along the columns.
    #[inline(always)]
    fn skip(&mut self, reason: Cut, on_rows: bool) -> Outcome {
        for end in End::BOTH {
            self.probe.cut_move(reason, end.direction(on_rows));
        }
        ControlFlow::Continue(())
    }

    /// Ends the search on the board that has the target. Either move on `axis` makes it.
    #[inline(always)]
    fn reach(&mut self, axis: &Axis<K>, left: u8) -> Outcome {
        let (kernel, last) = (self.kernel, axis.direction(End::Low));
        self.probe.visit((self.moves - left + 1).into()).map_break(|()| Halt::Stopped)?;
        self.show(|| axis.play(kernel, End::Low), Some(last));
        ControlFlow::Break(Halt::Reached(vec![last]))
    }
}

/// The sum of `tiles` tiles of one rank.
#[inline(always)]
fn mass(tiles: u32, rank: u8) -> u64 {
    u64::from(tiles) << (rank - 1)
}
