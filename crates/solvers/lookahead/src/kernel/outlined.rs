//! A kernel whose operations are called, not inlined. Inlining gains about a tenth, but into every
//! search on every kernel it would add a minute to the build.

use maxtile_core::{Board, Tile};

use super::{End, Kernel, Merging, PairCounts};

#[derive(Clone, Copy)]
pub(super) struct Outlined<K>(pub(super) K);

macro_rules! outlined {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[inline(never)]
        fn $name(self, $($argument: $type),*) -> $result {
            self.0.vectorize(#[inline(always)] || self.0.$name($($argument),*))
        }
    )*};
}

impl<K: Kernel> Kernel for Outlined<K> {
    type Grid = K::Grid;
    type Plan = K::Plan;

    outlined! {
        fn load(board: &Board) -> K::Grid;
        fn tile(grid: &K::Grid, line: usize, position: usize) -> Tile;
        fn fingerprint(grid: &K::Grid) -> u128;
        fn merging(plan: &K::Plan) -> Merging;
        fn transpose(grid: &K::Grid) -> K::Grid;
        fn plan(grid: &K::Grid) -> K::Plan;
        fn merges(grid: &K::Grid, plan: &K::Plan, rank: u8) -> u32;
        fn unmerged(grid: &K::Grid, plan: &K::Plan, rank: u8) -> u32;
        fn pair_counts(grid: &K::Grid, plan: &K::Plan, rank: u8) -> [PairCounts; 2];
        fn play(grid: &K::Grid, plan: &K::Plan, end: End) -> K::Grid;
    }
}
