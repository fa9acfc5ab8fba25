//! The work that each solver does on one board.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use maxtile_core::{AnySolver, Board, Cut, Depth, Limits, Probe, Solution, Stop};
use maxtile_memo::{Memo, Technique};
use web_time::Instant;

/// A search quicker than this is timed again without the counting, which would distort it.
const RETIME_BELOW: Duration = Duration::from_millis(200);

/// Counts for depths beyond this are added to it.
const DEEPEST_COUNTED: usize = 255;

/// What a search did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Boards visited.
    pub nodes: u64,
    /// Boards visited at each number of moves from the start.
    pub nodes_by_depth: Vec<u64>,
    /// Boards built.
    pub slides: u64,
    /// Moves and boards skipped, by reason. [`Cut::Seen`] counts the table's hits.
    pub cuts: BTreeMap<Cut, u64>,
    /// The most that its table took.
    pub table_bytes: usize,
}

/// One solver on one board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// A solver's name, or a rung of the ladder such as `+ mass bound`.
    pub label: String,
    /// What it found. It is unproven if time ran out.
    pub solution: Solution,
    /// What it did.
    pub counts: Counts,
    /// How long that took.
    pub elapsed: Duration,
}

/// Every solver on one board, and then `memo` with its techniques added one at a time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The board.
    pub board: Board,
    /// The moves allowed.
    pub depth: Depth,
    /// One row for each solver.
    pub solvers: Vec<Row>,
    /// `memo` with no technique, and with each added to those before it.
    pub ladder: Vec<Row>,
}

impl Comparison {
    /// Gives each row up to `time_limit`. Rows that have not started when `stop` says so are left out.
    pub fn run(board: &Board, limits: &Limits, time_limit: Duration, stop: Stop<'_>) -> Comparison {
        let row = |label: String, solver: &dyn AnySolver| -> Option<Row> {
            (!stop()).then(|| Row::run(label, solver, board, limits, time_limit, stop))
        };
        let solvers = maxtile_solvers::ALL
            .iter()
            .filter_map(|&solver| row(solver.name().to_owned(), solver))
            .collect();
        let mut memo = Memo::NONE;
        let mut ladder = Vec::from_iter(row("memo, bare".to_owned(), &memo));
        for &technique in Technique::ALL {
            memo = memo.with(technique);
            ladder.extend(row(format!("+ {}", technique.name()), &memo));
        }
        Comparison { board: board.clone(), depth: limits.depth(), solvers, ladder }
    }

    /// The solvers, and then the ladder.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.solvers.iter().chain(&self.ladder)
    }

    /// Whether one answer fits every row. A row that ran out of time still rules some out.
    pub fn agrees(&self) -> bool {
        self.rows().map(|row| row.solution.tile()).max()
            <= self.rows().map(|row| row.solution.upper_bound()).min()
    }
}

impl Row {
    fn run(
        label: String,
        solver: &dyn AnySolver,
        board: &Board,
        limits: &Limits,
        time_limit: Duration,
        stop: Stop<'_>,
    ) -> Row {
        let mut counter = Counter {
            counts: Counts::default(),
            started: Instant::now(),
            time_limit,
            stop,
            stopped: false,
        };
        let solution = solver.solve_probed(board, limits, &mut counter);
        let mut elapsed = counter.started.elapsed();
        if elapsed < RETIME_BELOW && !counter.stopped {
            for _ in 0..3 {
                let started = Instant::now();
                std::hint::black_box(solver.solve(board, limits));
                elapsed = elapsed.min(started.elapsed());
            }
        }
        Row { label, solution, counts: counter.counts, elapsed }
    }
}

struct Counter<'a> {
    counts: Counts,
    started: Instant,
    time_limit: Duration,
    stop: Stop<'a>,
    stopped: bool,
}

impl Probe for Counter<'_> {
    fn visit(&mut self, depth: usize) -> ControlFlow<()> {
        let (by_depth, depth) = (&mut self.counts.nodes_by_depth, depth.min(DEEPEST_COUNTED));
        by_depth.resize(by_depth.len().max(depth + 1), 0);
        by_depth[depth] += 1;
        self.counts.nodes += 1;
        if self.counts.nodes.is_multiple_of(1024) { self.wait() } else { ControlFlow::Continue(()) }
    }

    fn wait(&mut self) -> ControlFlow<()> {
        self.stopped = self.started.elapsed() > self.time_limit || (self.stop)();
        if self.stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn slide(&mut self) {
        self.counts.slides += 1;
    }

    fn cut(&mut self, reason: Cut) {
        *self.counts.cuts.entry(reason).or_default() += 1;
    }

    fn table(&mut self, bytes: usize) {
        self.counts.table_bytes = self.counts.table_bytes.max(bytes);
    }
}

#[cfg(test)]
mod tests {
    use maxtile_core::Tile;

    use super::*;

    #[test]
    fn one_row_with_another_answer_is_a_disagreement() {
        let board = Board::from_rows(&[[2, 2], [4, 0]]).unwrap();
        let mut comparison = Comparison::run(&board, &Limits::moves(3), Duration::MAX, &|| false);
        assert!(comparison.agrees());
        comparison.ladder[2].solution = Solution::proven(Tile::new(4).unwrap(), Vec::new());
        assert!(!comparison.agrees());
    }
}
