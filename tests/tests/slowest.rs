//! The search for a solver's slowest board, and the family that it made.

use maxtile_boards::generate::{a_judge_could_give, generate};
use maxtile_core::{AnySolver, Limits};
use maxtile_fuzz::Config;
use maxtile_fuzz::solvers::slowest;
use maxtile_registry::named;
use maxtile_study::compare::Row;
use maxtile_tests::planted::bitboard::Bitboard;
use maxtile_tests::planted::dfs::{Dfs, DfsBug};

fn labelled(solver: &dyn AnySolver) -> (String, &dyn AnySolver) {
    (solver.display_name(), solver)
}

#[test]
fn a_seed_gives_one_very_slow_board_on_any_threads() {
    let [alone, shared] = [1, 3].map(|threads| {
        let config = Config { threads, ..Config::new(1, 10, 100) };
        let (_, found) =
            slowest(&config, &labelled(named("lookahead").unwrap()), None, &|_| {}).unwrap();
        found.cost().unwrap().clone()
    });
    assert_eq!((&alone.board, alone.nodes), (&shared.board, shared.nodes));
    assert!(alone.nodes > Some(50_000) && a_judge_could_give(&alone.board), "{alone:?}");
}

#[test]
fn it_keeps_to_what_the_solver_accepts_and_checks_every_answer() {
    let (config, bitboard) = (Config::new(1, 5, 200), Bitboard(None));
    let (report, found) = slowest(&config, &labelled(&bitboard), None, &|_| {}).unwrap();
    assert!(report.failure.is_none() && found.cost().unwrap().board.side() == 4);
    let refusal = slowest(&config, &labelled(&bitboard), Some(9), &|_| {}).unwrap_err();
    assert_eq!(refusal.to_string(), "bitboard declines boards of side 9 with --moves 5");
    let (report, _) =
        slowest(&config, &labelled(&Dfs(Some(DfsBug::KeyOverflows))), None, &|_| {}).unwrap();
    assert_eq!(report.failure.unwrap().solver, "dfs");
}

#[test]
fn the_stored_family_is_slow_for_each_fast_solver() {
    let boards = [0, 1, 2, 3, 4].map(|index| generate(Some("slow"), None, 10, 0, index).unwrap());
    for (name, least) in [("lookahead", 60_000), ("sliced", 130_000)] {
        let nodes = boards.iter().map(|board| {
            let time = std::time::Duration::MAX;
            Row::counted(named(name).unwrap(), board, &Limits::moves(10), time, &|| false)
                .counts
                .nodes
        });
        assert!(nodes.max() > Some(least), "{name}");
    }
}
