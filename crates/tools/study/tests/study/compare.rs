use std::time::Duration;

use maxtile_core::{Board, Cut, Limits};
use maxtile_memo::{Memo, Technique};
use maxtile_study::compare::Lineup;

#[test]
fn a_search_that_is_stopped_at_the_ceiling_has_not_finished() {
    let board: Board = "2 2 / 4 8".parse().unwrap();
    let comparison =
        Lineup::default().compare(&board, &Limits::moves(16), Duration::ZERO, &|| false);
    let row = |label: &str| comparison.rows().find(|row| row.label == label).unwrap();
    assert!(row("rotate").solution.is_proven() && !row("rotate").finished);
    assert!(row("memo").finished);
}

#[test]
fn a_rule_that_is_switched_off_leaves_memo_and_the_ladder() {
    let board: Board = "2 4 0 / 0 0 2 / 0 0 0".parse().unwrap();
    let uses_mass = |lineup: Lineup<'_>| -> bool {
        let comparison = lineup.compare(&board, &Limits::moves(4), Duration::MAX, &|| false);
        let memo = comparison.solvers.iter().filter(|row| row.label == "memo");
        memo.chain(&comparison.ladder)
            .any(|row| row.counts.cuts.contains_key(&Cut::Mass) || row.label == "+ mass bound")
    };
    assert!(uses_mass(Lineup::default()));
    assert!(!uses_mass(Lineup::default().with_memo(Memo::ALL.without(Technique::MassBound))));
}

#[test]
fn the_defaults_nodes_are_those_of_the_two_that_it_chooses_between() {
    let board = maxtile_boards::generate::Family::Dense.board(1, 0, 20);
    for (moves, hands_over) in [(2, false), (13, true)] {
        let limit = Duration::from_millis(100);
        let comparison = Lineup::default().compare(&board, &Limits::moves(moves), limit, &|| false);
        for row in &comparison.solvers {
            let shares = &row.counts.nodes_by_solver;
            if row.label == "simd" {
                assert_eq!(shares["lookahead"] + shares["sliced"], row.counts.nodes);
                assert!(!row.finished || (shares["sliced"] > 0) == hands_over, "{shares:?}");
            } else {
                assert!(shares.is_empty());
            }
        }
    }
}
