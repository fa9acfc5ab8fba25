//! Iterative deepening on the target, which `lookahead`, `sliced` and `simd` share.
//!
//! If the largest tile so far is 16, ask whether the moves can make 32, and then 64, until the answer
//! is no. The tile that is asked for is the *target*. A fixed target gives a sharp bound: it says which
//! tiles can still grow into it in time, and what they must sum to.
//!
//! | file | holds |
//! |---|---|
//! | `plain.rs` | that loop. Read it first |
//! | `search.rs` | what the loop asks of a solver, and the answers that it can get |
//! | `beams.rs`, `schedule.rs` | what is added from 18 moves on |
//! | `table.rs` | the transposition table |

mod baseline;
mod beams;
mod dynamic;
mod memory;
mod moves;
mod plain;
mod random;
mod schedule;
mod search;
mod table;

use std::ops::ControlFlow;

use maxtile_core::{Board, Limits, Probe, Record, Solution};

pub use crate::baseline::baseline_simd;
pub use crate::dynamic::Dynamic;
pub use crate::memory::is_available;
pub use crate::moves::{Axis, End};
pub use crate::random::{Rng, pick};
pub use crate::schedule::BeamSchedule;
pub use crate::search::{Budget, Flow, Outcome, TargetSearch, Task};
pub use crate::table::TranspositionTable;

/// The whole of [`Solver::search`](maxtile_core::Solver::search), for a solver that has a [`TargetSearch`].
pub fn solve<P: Probe + ?Sized>(
    search: &impl TargetSearch,
    board: &Board,
    limits: &Limits,
    probe: &mut P,
) -> Solution {
    let task = &Task { board, limits, ceiling: board.ceiling(limits.depth()) };
    let (mut record, schedule) = (Record::new(board, limits.depth()), search.schedule(task));
    let is_shallow = u16::from(limits.depth().moves().unwrap_or(u8::MAX)) < schedule.from_moves;
    // A beam is no tree, so a search that is being drawn does without, if it can.
    let outcome = if is_shallow || (probe.wants_boards() && limits.depth().moves().is_some()) {
        plain::raise_target(search, task, u64::MAX, &mut record, probe)
    } else {
        beams::alternate(search, task, schedule, &mut record, probe)
    };
    record.conclude(match outcome {
        Outcome::Unreachable => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    })
}
