//! A whole search, for each solver and kernel.

use std::hint::black_box;

use criterion::Criterion;
use maxtile_core::Limits;
use maxtile_registry::Solvers;

use crate::workloads::{takers, workloads};

const DEPTHS: [u8; 3] = [3, 5, 10];

/// One iteration solves all the boards, since their times differ widely.
pub(crate) fn searches(criterion: &mut Criterion, solvers: &Solvers<'_>) {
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
                        let right = maxtile_registry::DEFAULT.solve(board, &limits).tile();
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
