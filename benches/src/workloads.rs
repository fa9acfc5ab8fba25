//! The boards that the benchmarks run on.

use maxtile_boards::generate::Family;
use maxtile_core::{Board, Depth};
use maxtile_registry::{Labelled, Solvers};

const FAMILIES: [Family; 3] = [Family::Dense, Family::FewValues, Family::Sparse];
const SIDES: [usize; 3] = [4, 10, 20];

/// Enough boards that the branch predictor cannot learn them by heart.
const BOARDS: u64 = 16;

pub(crate) fn workloads() -> impl Iterator<Item = (String, Vec<Board>)> {
    FAMILIES.into_iter().flat_map(|family| {
        SIDES.map(|side| {
            (
                format!("{}/{side}x{side}", family.name()),
                (0..BOARDS).map(|index| family.board(1, index, side)).collect(),
            )
        })
    })
}

pub(crate) fn takers<'a>(solvers: &Solvers<'a>, boards: &[Board], moves: u8) -> Vec<Labelled<'a>> {
    let mut takers = solvers.with_kernels();
    takers.retain(|(_, solver)| {
        boards.iter().all(|board| solver.accepts(board, Depth::Moves(moves)))
    });
    takers
}
