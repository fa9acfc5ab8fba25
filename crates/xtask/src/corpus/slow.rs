//! Chooses the family `slow`, with the search of `maxtile fuzz --slowest`.

use maxtile_core::{AnySolver, Board};
use maxtile_fuzz::Config;
use maxtile_fuzz::solvers::slowest;
use maxtile_memo::{Memo, Technique};

/// The slowest board at ten moves for each solver that prunes, and for the classic search.
pub(super) fn choose() -> Vec<Board> {
    let named = |name: &str| maxtile_registry::named(name).expect("it is registered");
    let classic = Memo::NONE.with(Technique::SkipStill).with(Technique::DoublingBound);
    // The slower a solver is, the fewer boards it gets.
    let searches: [(&dyn AnySolver, usize); 5] = [
        (named("lookahead"), 6000),
        (named("sliced"), 6000),
        (named("simd"), 6000),
        (named("memo"), 300),
        (maxtile_registry::memo(&classic), 100),
    ];
    let search = |((solver, boards), seed): ((&dyn AnySolver, usize), u64)| -> Board {
        let config =
            Config { threads: rayon::current_num_threads(), ..Config::new(seed, 10, boards) };
        let found = slowest(&config, &(solver.display_name(), solver), None, &|_| {});
        let (report, slowest) = found.expect("it takes every board, and counts its nodes");
        assert!(report.failure.is_none(), "{:?}", report.failure);
        let cost = slowest.cost().expect("some board was tried");
        println!("{}: {}", solver.name(), cost.in_words());
        cost.board.clone()
    };
    searches.into_iter().zip(1..).map(search).collect()
}
