//! Fits the default solver's [`Handover`] to each kernel, and writes it into the source: `just fit`.
//!
//! Both solvers are timed once on each target of many boards, and the depth of every node of
//! `lookahead` is noted. From that follows what any budget would cost, with no further run. The fit
//! is the budget under which no *cell*, some boards of one family, side and depth, is much slower than the
//! faster solver alone.

use std::fs;
use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::{Context, Result};
use itertools::{Itertools, iproduct};
use maxtile_boards::generate::Family;
use maxtile_core::{Board, Limits, Probe, Tile};
use maxtile_deepening::{Budget, Outcome, TargetSearch, Task};
use maxtile_lookahead::{KernelId, Lookahead};
use maxtile_simd::{Handover, Simd};
use rayon::prelude::*;

use crate::repository;

const SOURCE: &str = "crates/solvers/simd/src/thresholds.rs";

const FAMILIES: [Family; 3] = [Family::Dense, Family::FewValues, Family::Sparse];
const SIDES: [usize; 3] = [8, 14, 20];
const MOVES: [u8; 5] = [8, 10, 11, 12, 14];
/// Each setting has several cells of few boards, so that one board that goes badly wrong shows.
const CELLS_EACH: u64 = 5;
const BOARDS: u64 = 8;
/// Not that of `bench`, so that its boards can test the fit.
const SEED: u64 = 2048;

/// Each search's fastest round counts. One that has had this long is not run again.
const ROUNDS: usize = 9;
const ENOUGH_SECONDS: f64 = 0.03;

const BRANCH_DEPTHS: usize = 4;

/// The first use of `sliced` in a process costs a millisecond or so, for fresh memory, which these
/// rounds do not see. So the fit takes it to be this much slower.
const MARGIN: f64 = 1.15;

/// The search for one target.
struct Sample {
    board: Board,
    moves: u8,
    target: Tile,
    nodes: usize,
    /// For each branch depth and budget: the nodes after which `lookahead` gives up, if it does.
    gives_up_after: [Vec<usize>; BRANCH_DEPTHS],
    /// Those of `lookahead`, and of `sliced`.
    seconds: [f64; 2],
}

struct Cell {
    name: String,
    samples: Vec<Sample>,
}

struct Depths(Vec<usize>);

impl Probe for Depths {
    fn visit(&mut self, depth: usize) -> ControlFlow<()> {
        self.0.push(depth);
        ControlFlow::Continue(())
    }
}

impl Sample {
    /// The targets that the default would try on `board`, not yet timed.
    fn all_of(board: &Board, moves: u8) -> Vec<Sample> {
        let (mut samples, limits) = (Vec::new(), &Limits::moves(moves));
        let task = &Task { board, limits, ceiling: board.ceiling(limits.depth()) };
        for target in (board.largest().rank() + 1..=task.ceiling.rank()).map(Tile::from_rank) {
            let mut depths = Depths(Vec::new());
            let outcome = Lookahead::BEST.find(task, target, Budget::new(u64::MAX, 0), &mut depths);
            let gives_up_after =
                std::array::from_fn(|depth| gives_up_after(&depths.0, depth, moves));
            let (board, nodes) = (board.clone(), depths.0.len());
            samples.push(Sample { board, moves, target, nodes, gives_up_after, seconds: [0.0; 2] });
            if !matches!(outcome, Outcome::Found(_)) {
                break;
            }
        }
        samples
    }

    fn time(&self, solver: &impl TargetSearch) -> f64 {
        let (board, limits) = (&self.board, &Limits::moves(self.moves));
        let task = &Task { board, limits, ceiling: board.ceiling(limits.depth()) };
        let start = Instant::now();
        solver.find(task, self.target, Budget::new(u64::MAX, 0), &mut ());
        start.elapsed().as_secs_f64()
    }

    fn seconds_with(&self, handover: Handover, margin: f64) -> f64 {
        let ([lookahead, sliced], budget) = (self.seconds, handover.nodes(&self.board, self.moves));
        match self.gives_up_after[handover.branch_depth].get(budget as usize) {
            Some(&spent) => lookahead * spent as f64 / self.nodes as f64 + margin * sliced,
            None => lookahead,
        }
    }
}

/// Entry `n` is the number of nodes before the first that is past a budget of `n` for its branch.
fn gives_up_after(depths: &[usize], branch_depth: usize, moves: u8) -> Vec<usize> {
    let (mut spent, mut in_branch, mut deepest) = (Vec::new(), 0_usize, 0);
    for (index, &depth) in depths.iter().enumerate() {
        in_branch = if depth <= branch_depth { 1 } else { in_branch + 1 };
        deepest = depth.max(deepest);
        let doublings = (deepest + 1).saturating_sub(Handover::doubles_at(moves));
        if in_branch.div_ceil(1 << doublings) > spent.len() {
            spent.push(index);
        }
    }
    spent
}

impl Cell {
    /// The default's time over that of the faster solver.
    fn ratio(&self, handover: Handover, margin: f64) -> f64 {
        let total =
            |solver: usize| -> f64 { self.samples.iter().map(|each| each.seconds[solver]).sum() };
        self.samples.iter().map(|each| each.seconds_with(handover, margin)).sum::<f64>()
            / total(0).min(margin * total(1))
    }
}

/// The rounds go over all cells, so that a slow spell of the machine hits no search in all of them.
fn measure(cells: &mut [Cell], simd: Simd) {
    for round in 0..ROUNDS {
        for sample in cells.iter_mut().flat_map(|cell| &mut cell.samples) {
            if round == 0 || sample.seconds[0] * (round as f64) < ENOUGH_SECONDS {
                let now = [sample.time(&simd.lookahead), sample.time(&simd.sliced)];
                sample.seconds = [0, 1].map(|solver| {
                    if round == 0 { now[solver] } else { now[solver].min(sample.seconds[solver]) }
                });
            }
        }
    }
}

fn best(cells: &[Cell]) -> Handover {
    // 0, and then steps of 1.4 from 4 to 4096.
    let steps = (4..=24).map(|half| 2_f64.powf(f64::from(half) / 2.0).round() as u64).chain([0]);
    let candidates = iproduct!(0..BRANCH_DEPTHS, steps.clone(), steps.clone(), steps).map(
        |(branch_depth, fixed, for_cells, for_tiles)| Handover {
            branch_depth,
            fixed,
            for_cells,
            for_tiles,
        },
    );
    // A high power lets the worst cells decide, and not just the one worst.
    let loss = |handover: Handover| -> f64 {
        cells.iter().map(|cell| cell.ratio(handover, MARGIN).powi(8)).sum()
    };
    let losses: Vec<(f64, Handover)> =
        Vec::from_iter(candidates).into_par_iter().map(|each| (loss(each), each)).collect();
    losses
        .into_iter()
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .expect("there are candidates")
        .1
}

/// `source` with the line of `kernel` made anew.
fn rewritten(source: &str, kernel: KernelId, handover: Handover) -> Result<String> {
    let (Handover { branch_depth, fixed, for_cells, for_tiles }, start) =
        (handover, format!("KernelId::{kernel:?} => ["));
    let (before, rest) =
        source.split_once(&start).with_context(|| format!("{SOURCE} lacks `{start}`"))?;
    let after = rest.trim_start_matches(|character| character != ']');
    Ok(format!("{before}{start}{branch_depth}, {fixed}, {for_cells}, {for_tiles}{after}"))
}

/// For the kernels that are named, or else for all.
pub(crate) fn run(names: &[String]) -> Result<()> {
    let all =
        Vec::from_iter(Lookahead::available().filter(|each| each.kernel() != KernelId::Plain));
    let named = |name: &String| {
        let found = all.iter().copied().find(|each| each.kernel().name() == name);
        found.with_context(|| format!("this CPU has no kernel `{name}` to fit"))
    };
    let chosen =
        if names.is_empty() { all.clone() } else { names.iter().map(named).try_collect()? };
    let mut cells = Vec::from_iter(iproduct!(FAMILIES, SIDES, MOVES, 0..CELLS_EACH).map(
        |(family, side, moves, cell)| {
            let boards = (0..BOARDS).map(|index| family.board(SEED, cell * BOARDS + index, side));
            let samples = boards.flat_map(|board| Sample::all_of(&board, moves)).collect();
            Cell { name: format!("{}, side {side}, {moves} moves", family.name()), samples }
        },
    ));
    for simd in chosen.into_iter().map(Simd::on) {
        measure(&mut cells, simd);
        let (kernel, handover) = (simd.lookahead.kernel(), best(&cells));
        for (when, handover) in [("before", Handover::fitted(kernel)), ("fitted", handover)] {
            let ratios = cells.iter().map(|cell| (cell.ratio(handover, 1.0), &cell.name));
            let (ratio, name) =
                ratios.max_by(|one, other| one.0.total_cmp(&other.0)).expect("there are cells");
            println!(
                "{}, {when}: at worst {ratio:.2} times the faster solver ({name})",
                kernel.name()
            );
        }
        fs::write(
            repository::path(SOURCE),
            rewritten(&repository::read(SOURCE), kernel, handover)?,
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn the_model_gives_up_where_the_search_does() {
        let (board, limits) = (&Family::Dense.board(1, 0, 12), &Limits::moves(9));
        // The target that is refuted, and the last that is made.
        for sample in Sample::all_of(board, 9).iter().rev().take(2) {
            let task = &Task { board, limits, ceiling: sample.target };
            for (depth, nodes) in iproduct!(0..BRANCH_DEPTHS, [0, 1, 7, 20, 50, 100_000]) {
                let mut depths = Depths(Vec::new());
                let budget = Budget::new(nodes, depth).doubling_from(Handover::doubles_at(9));
                let outcome = Lookahead::BEST.find(task, sample.target, budget, &mut depths);
                let spent = matches!(outcome, Outcome::OutOfBudget).then_some(depths.0.len());
                assert_eq!(sample.gives_up_after[depth].get(nodes as usize).copied(), spent);
            }
        }
    }

    #[test]
    fn the_fit_hands_over_the_large_tree_and_keeps_the_small_one() {
        let cell = |nodes: usize, seconds| {
            let (board, depths) = (Board::empty(4).unwrap(), vec![9; nodes]);
            let gives_up_after = std::array::from_fn(|depth| gives_up_after(&depths, depth, 20));
            let samples = vec![Sample {
                board,
                moves: 10,
                target: Tile::EMPTY,
                nodes,
                gives_up_after,
                seconds,
            }];
            Cell { name: String::new(), samples }
        };
        let cells = [cell(100, [1.0, 5.0]), cell(10_000, [100.0, 20.0])];
        let budget = best(&cells).nodes(&cells[0].samples[0].board, 10);
        assert!((100..110).contains(&budget), "{budget}");
    }

    #[test]
    fn each_kernel_has_a_line_to_rewrite() {
        let source = repository::read(SOURCE);
        for kernel in maxtile_registry::kernels() {
            let fitted = Handover::fitted(kernel);
            assert_eq!(rewritten(&source, kernel, fitted).unwrap(), source);
            assert!(
                rewritten(&source, kernel, Handover { for_tiles: 12345, ..fitted })
                    .unwrap()
                    .contains(", 12345],")
            );
        }
    }
}
