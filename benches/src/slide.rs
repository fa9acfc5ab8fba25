//! One slide, for each solver and kernel.

use std::hint::black_box;

use criterion::Criterion;
use maxtile_core::Direction;
use maxtile_registry::Solvers;

use crate::workloads::{takers, workloads};

/// Through the trait, so `simd` also pays for converting the board both ways, as its search does not.
pub(crate) fn slides(criterion: &mut Criterion, solvers: &Solvers<'_>) {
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
