//! The criterion benchmarks: one slide, and a whole search, for each solver and kernel.

use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use maxtile_core::{AnySolver, Board, Depth, Direction, Limits};
use maxtile_fuzz::Family;

use crate::solvers::{Labelled, Solvers};

const FAMILIES: [Family; 3] = [Family::Dense, Family::FewValues, Family::Sparse];
const SIDES: [usize; 3] = [4, 10, 20];
const DEPTHS: [u8; 3] = [3, 5, 10];

/// Enough boards that the branch predictor cannot learn them by heart.
const BOARDS: u64 = 16;

fn workloads() -> impl Iterator<Item = (String, Vec<Board>)> {
    FAMILIES.into_iter().flat_map(|family| {
        SIDES.map(|side| {
            (
                format!("{}/{side}x{side}", family.name()),
                (0..BOARDS).map(|index| family.board(1, index, side)).collect(),
            )
        })
    })
}

fn takers<'a>(solvers: &Solvers<'a>, boards: &[Board], moves: u8) -> Vec<Labelled<'a>> {
    let mut takers = solvers.with_kernels();
    takers.retain(|(_, solver)| {
        boards.iter().all(|board| solver.accepts(board, Depth::Moves(moves)))
    });
    takers
}

/// Through the trait, so `simd` also pays for converting the board both ways, as its search does not.
fn slides(criterion: &mut Criterion, solvers: &Solvers<'_>) {
    for (name, boards) in workloads() {
        let mut group = criterion.benchmark_group(format!("slide/{name}"));
        for (label, solver) in takers(solvers, &boards, 1) {
            let mut moves = boards
                .iter()
                .flat_map(|board| Direction::ALL.map(|direction| (board, direction)))
                .cycle();
            group.bench_function(label, |bencher| {
                bencher.iter(|| {
                    moves
                        .next()
                        .map(|(board, direction)| solver.play(black_box(board), &[direction]))
                });
            });
        }
    }
}

/// One iteration solves all the boards, since their times differ widely.
fn searches(criterion: &mut Criterion, solvers: &Solvers<'_>) {
    for (name, boards) in workloads() {
        for moves in DEPTHS {
            let mut group = criterion.benchmark_group(format!("search/{name}/k{moves}"));
            let limits = Limits::moves(moves);
            // Without pruning, ten moves take seconds a board.
            for (label, solver) in takers(solvers, &boards, moves)
                .into_iter()
                .filter(|(_, solver)| solver.prunes() || moves <= 5)
            {
                group.bench_function(label, |bencher| {
                    for board in &boards {
                        let right = maxtile_solvers::DEFAULT.solve(board, &limits).tile();
                        assert_eq!(solver.solve(board, &limits).tile(), right, "on\n{board}");
                    }
                    bencher.iter(|| {
                        boards
                            .iter()
                            .map(|board| solver.solve(black_box(board), &limits).tile())
                            .max()
                    });
                });
            }
        }
    }
}

/// The `main` of a criterion benchmark, with `guests` beside the built-in solvers. It needs the feature
/// `criterion`. Filter by name, as in `cargo bench -- search/dense/4x4/k5`.
///
/// # Panics
/// If a guest has another solver's name, or gives a wrong answer.
pub fn criterion_with(guests: &[&dyn AnySolver]) {
    let solvers = Solvers::with(guests).unwrap_or_else(|error| panic!("{error}"));
    let quick = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    let mut criterion = quick.configure_from_args();
    slides(&mut criterion, &solvers);
    searches(&mut criterion, &solvers);
    criterion.final_summary();
}
