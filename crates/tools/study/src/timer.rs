//! Times solvers, for `compare`, `bench` and the playground's race.

use std::ops::ControlFlow;
use std::time::Duration;

use maxtile_core::{AnySolver, Board, Limits, Probe, Solution, Stop, Tile};
use web_time::Instant;

/// A sample repeats its boards for at least this long, since a clock cannot time a microsecond. A
/// browser's is coarser still.
const SHORTEST_SAMPLE: Duration =
    Duration::from_millis(if cfg!(target_family = "wasm") { 10 } else { 2 });

/// A board with its answer. No time is given for any other.
pub struct SolvedBoard {
    pub board: Board,
    pub answer: Tile,
}

pub enum Miss {
    Late,
    Wrong,
}

/// A running clock with a limit.
pub struct Timer<'a> {
    started: Instant,
    limit: Duration,
    stop: Stop<'a>,
    /// Whether a check has found the time to be up.
    pub has_expired: bool,
}

impl<'a> Timer<'a> {
    pub fn start(limit: Duration, stop: Stop<'a>) -> Timer<'a> {
        Timer { started: Instant::now(), limit, stop, has_expired: false }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn check(&mut self) -> ControlFlow<()> {
        self.has_expired |= self.elapsed() > self.limit || (self.stop)();
        if self.has_expired { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// `None` if the time is up first.
    pub fn solve(
        &mut self,
        solver: &dyn AnySolver,
        board: &Board,
        limits: &Limits,
    ) -> Option<Solution> {
        // A short search never reports its progress, and a workload may have thousands.
        if (self.stop)() {
            return None;
        }
        let solution = solver.solve_watched(board, limits, &mut |_| self.check());
        // A solver that never asks its probe is late all the same.
        self.check().is_continue().then_some(solution)
    }

    /// The same, with the number of nodes that the calling thread visited.
    pub(crate) fn solve_counted(
        &mut self,
        solver: &dyn AnySolver,
        board: &Board,
        limits: &Limits,
    ) -> Option<(Solution, u64)> {
        self.check().continue_value()?;
        let mut counter = Nodes { nodes: 0, timer: self };
        let (solution, nodes) = (solver.solve_probed(board, limits, &mut counter), counter.nodes);
        self.check().is_continue().then_some((solution, nodes))
    }
}

struct Nodes<'a, 'stop> {
    nodes: u64,
    timer: &'a mut Timer<'stop>,
}

impl Probe for Nodes<'_, '_> {
    fn visit(&mut self, _depth: usize) -> ControlFlow<()> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) { self.wait() } else { ControlFlow::Continue(()) }
    }

    fn wait(&mut self) -> ControlFlow<()> {
        self.timer.check()
    }
}

/// The nodes for all of `cases`, each of which has `limit`.
pub fn count(
    solver: &dyn AnySolver,
    cases: &[SolvedBoard],
    limits: &Limits,
    limit: Duration,
    stop: Stop<'_>,
) -> Result<u64, Miss> {
    let nodes = |SolvedBoard { board, answer }: &SolvedBoard| -> Result<u64, Miss> {
        let counted = Timer::start(limit, stop).solve_counted(solver, board, limits);
        let (solution, nodes) = counted.ok_or(Miss::Late)?;
        (solution.tile() == *answer).then_some(nodes).ok_or(Miss::Wrong)
    };
    cases.iter().map(nodes).sum()
}

/// The mean seconds for one of `cases`, each of which has `limit`.
pub fn sample(
    solver: &dyn AnySolver,
    cases: &[SolvedBoard],
    limits: &Limits,
    limit: Duration,
    stop: Stop<'_>,
) -> Result<f64, Miss> {
    let (started, mut solved) = (Instant::now(), 0);
    while solved == 0 || started.elapsed() < SHORTEST_SAMPLE {
        // Only the first pass can be late. The later ones double, and so seldom read the clock.
        for SolvedBoard { board, answer } in cases.iter().cycle().take(solved.max(cases.len())) {
            let solution = match solved {
                0 => Timer::start(limit, stop).solve(solver, board, limits).ok_or(Miss::Late)?,
                _ => solver.solve(board, limits),
            };
            if solution.tile() != *answer {
                return Err(Miss::Wrong);
            }
        }
        solved += solved.max(cases.len());
    }
    Ok(started.elapsed().as_secs_f64() / solved as f64)
}
