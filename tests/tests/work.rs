//! Pinned counts. A rule that stops cutting keeps every answer right, so only these would notice.

use std::time::Duration;

use maxtile_boards::generate::{Family, Stream, suite, tight_board};
use maxtile_core::{AnySolver, Board, Cut, Limits};
use maxtile_registry::{DEFAULT, kernels, named};
use maxtile_study::compare::{Comparison, Lineup, Row};
use maxtile_study::replay::Replay;
use maxtile_table::Table;
use maxtile_tests::{boards, seeded};
use proptest::prelude::*;

fn compare(board: &Board, moves: u8) -> Comparison {
    Lineup::default().compare(board, &Limits::moves(moves), Duration::MAX, &|| false)
}

#[test]
fn each_rung_of_the_ladder_does_the_work_that_it_did() {
    let comparison = compare(
        &Board::from_rows(&[[4, 8, 0, 2], [8, 8, 0, 16], [0, 0, 8, 0], [2, 16, 0, 2]]).unwrap(),
        6,
    );
    let work: Vec<(u64, u64)> =
        comparison.ladder.iter().map(|row| (row.counts.nodes, row.counts.slides)).collect();
    assert_eq!(
        work,
        [
            (5461, 5460),
            (1107, 1828),
            (783, 1272),
            (597, 962),
            (144, 230),
            (140, 201),
            (121, 171),
            (81, 115),
            (73, 99),
            (72, 97)
        ]
    );
    assert_eq!(comparison.ladder[4].label, "+ mass bound");
    let cuts = Vec::from_iter(comparison.ladder.last().unwrap().counts.cuts.clone());
    assert_eq!(
        cuts,
        [
            (Cut::Still, 26),
            (Cut::Doubling, 2),
            (Cut::Mass, 19),
            (Cut::LastMove, 10),
            (Cut::Opposite, 11),
            (Cut::Axis, 14),
            (Cut::Seen, 15)
        ]
    );
}

#[test]
fn simd_builds_few_boards() {
    let comparison = compare(&Family::Dense.board(1, 0, 20), 7);
    let simd = comparison.solvers.iter().find(|row| row.label == "simd").unwrap();
    assert!((80..=90).contains(&simd.counts.slides), "{:?}", simd.counts);
}

#[test]
fn simd_leaves_six_moves_to_lookahead_on_every_kernel() {
    let board = Family::Dense.board(1, 0, 8);
    let on = |kernel| ["simd", "lookahead"].map(|name| named(&format!("{name}/{kernel}")).unwrap());
    let slides = |solver: &dyn AnySolver, moves| {
        Row::counted(solver, &board, &Limits::moves(moves), Duration::MAX, &|| false).counts.slides
    };
    for kernel in kernels().map(|kernel| kernel.name()).filter(|&kernel| kernel != "plain") {
        let [simd, lookahead] = on(kernel);
        assert_eq!(slides(simd, 6), slides(lookahead, 6), "{kernel}");
    }
    let [simd, lookahead] = on("portable");
    assert_ne!(slides(simd, 7), slides(lookahead, 7));
}

#[test]
fn a_seed_gives_the_same_boards_for_ever() {
    let sums = Family::ALL.iter().map(|family| family.board(7, 3, 20).sum());
    assert_eq!(sums.collect::<Vec<_>>(), [89520, 3064, 24918, 4010, 89514, 25600, 158172905799]);
    assert_eq!(
        Family::mixed(7, 0, None, Some(3)).to_rows(),
        [[4, 8, 256], [2, 256, 2], [128, 512, 16]]
    );
}

#[test]
fn a_seed_gives_the_same_tight_boards_for_ever() {
    let boards = [(3, 2), (3, 5), (4, 10), (6, 7), (20, 5), (5, 12)].map(|(side, moves)| {
        let board = tight_board(7, 3, side, moves);
        (1..).zip(board.cells()).map(|(place, tile)| place * tile.value()).sum::<u64>()
    });
    assert_eq!(boards, [3648, 214, 6236, 2956, 4923332, 6504]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_replay_is_shortest_and_its_winners_sum_to_the_tile(board in boards(1..=8), moves in 0..=6u8) {
        let replay = Replay::shortest(DEFAULT, &board, &Limits::moves(moves), &mut |_| std::ops::ControlFlow::Continue(()));
        let (tile, length) = (replay.solution.tile(), replay.solution.moves().len() as u8);
        prop_assert!(replay.is_shortest);
        prop_assert_eq!(Table.solve(&board, &Limits::moves(moves)).tile(), tile);
        prop_assert!(length == 0 || Table.solve(&board, &Limits::moves(length - 1)).tile() < tile);
        for frame in &replay.frames {
            let winners = frame.board.cells().iter().zip(&frame.marks).filter(|(_, mark)| mark.wins);
            prop_assert_eq!(winners.map(|(tile, _)| tile.value()).sum::<u64>(), tile.value());
        }
        for pair in replay.frames.windows(2) {
            let merged = pair[1].marks.iter().filter(|mark| mark.merged).count();
            prop_assert_eq!(merged, pair[0].board.tiles().count() - pair[1].board.tiles().count());
        }
    }
}

#[test]
fn a_seed_gives_a_program_the_same_boards_however_long_the_suite_is() {
    let sums = [5, 10].map(|moves| {
        let (stream, first) = (Stream::new(7, moves), suite(moves).len());
        (first..first + 20).map(|index| stream.board(index).1.sum()).sum::<u64>()
    });
    assert_eq!(sums, [430420, 451664]);
}
