//! Times solvers, for `compare`, `bench` and the playground's race.

use std::ops::ControlFlow;
use std::time::Duration;

use crate::stopwatch::Stopwatch;
use maxtile_core::{AnySolver, Board, Limits, Probe, Solution, Stop, Tile};

/// A sample repeats its boards for at least this long, since a clock cannot time a microsecond. A
/// browser's is coarser still.
const SHORTEST_SAMPLE: Duration =
    Duration::from_millis(if cfg!(target_family = "wasm") { 10 } else { 1 });

/// A board with its answer. No time is given for any other.
pub struct SolvedBoard {
    pub board: Board,
    pub answer: Tile,
}

impl SolvedBoard {
    /// Whether `solution` has the answer. Only an inexact solver may have less, and none more.
    fn is_met(&self, solver: &dyn AnySolver, solution: &Solution) -> Result<bool, Miss> {
        let tile = solution.tile();
        let is_allowed = tile == self.answer || (tile < self.answer && !solver.is_exact());
        is_allowed.then_some(tile == self.answer).ok_or(Miss::Wrong)
    }
}

pub enum Miss {
    Late,
    Wrong,
}

/// A running clock with a limit. It stands still while this thread waits for a free core.
pub struct Timer<'a> {
    stopwatch: Stopwatch,
    /// While this thread waits, others may do the work. So for several, the clock runs on.
    counts_waits: bool,
    lap_start: Duration,
    limit: Duration,
    stop: Stop<'a>,
    /// Whether a check has found the time to be up.
    pub has_expired: bool,
}

impl<'a> Timer<'a> {
    /// For a search on one thread.
    pub fn start(limit: Duration, stop: Stop<'a>) -> Timer<'a> {
        let (stopwatch, lap_start) = (Stopwatch::start(), Duration::ZERO);
        Timer { stopwatch, counts_waits: false, lap_start, limit, stop, has_expired: false }
    }

    fn for_threads(limits: &Limits, limit: Duration, stop: Stop<'a>) -> Timer<'a> {
        Timer { counts_waits: limits.threads() > 1, ..Timer::start(limit, stop) }
    }

    pub fn elapsed(&mut self) -> Duration {
        let [clock, without_waits] = self.stopwatch.read();
        if self.counts_waits { clock } else { without_waits }.saturating_sub(self.lap_start)
    }

    /// The time so far. It then counts from zero, with the whole limit again.
    pub fn lap(&mut self) -> Duration {
        let lap = self.elapsed();
        self.lap_start += lap;
        lap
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

/// What a solver does on a list of boards.
pub struct Count {
    pub nodes: u64,
    /// The boards on which it finds the true answer.
    pub right: usize,
}

/// Each of `cases` has `limit`.
pub fn count(
    solver: &dyn AnySolver,
    cases: &[SolvedBoard],
    limits: &Limits,
    limit: Duration,
    stop: Stop<'_>,
) -> Result<Count, Miss> {
    let (mut timer, mut count) =
        (Timer::for_threads(limits, limit, stop), Count { nodes: 0, right: 0 });
    for case in cases {
        let (solution, nodes) =
            timer.solve_counted(solver, &case.board, limits).ok_or(Miss::Late)?;
        count.nodes += nodes;
        count.right += usize::from(case.is_met(solver, &solution)?);
        timer.lap();
    }
    Ok(count)
}

/// One timing of a list of boards.
pub struct Sample {
    /// The mean for one board.
    pub seconds: f64,
    /// The same without any wait for a core, which is less only for several threads.
    pub seconds_without_waits: f64,
    pub each_board: Vec<f64>,
}

/// Each of `cases` has `limit`.
pub fn sample(
    solver: &dyn AnySolver,
    cases: &[SolvedBoard],
    limits: &Limits,
    limit: Duration,
    stop: Stop<'_>,
) -> Result<Sample, Miss> {
    let time_each = |timer: &mut Timer<'_>| -> Result<Vec<f64>, Miss> {
        let seconds = cases.iter().map(|case| {
            case.is_met(solver, &timer.solve(solver, &case.board, limits).ok_or(Miss::Late)?)?;
            Ok(timer.lap().as_secs_f64())
        });
        seconds.collect()
    };
    let start = || Timer::for_threads(limits, limit, stop);
    let (mut timer, mut solved) = (start(), cases.len());
    let mut each_board = time_each(&mut timer)?;
    if timer.lap_start < SHORTEST_SAMPLE {
        // That was mostly cold caches and reading the clock. These passes double, and so seldom read it.
        each_board = time_each(&mut start())?;
        (timer, solved) = (start(), 0);
        while solved == 0 || timer.elapsed() < SHORTEST_SAMPLE {
            let batch = solved.max(cases.len());
            for case in cases.iter().cycle().take(batch) {
                case.is_met(solver, &solver.solve(&case.board, limits))?;
            }
            solved += batch;
        }
    }
    let [clock, without_waits] =
        timer.stopwatch.read().map(|time| time.as_secs_f64() / solved as f64);
    let seconds = if timer.counts_waits { clock } else { without_waits };
    Ok(Sample { seconds, seconds_without_waits: without_waits, each_board })
}
