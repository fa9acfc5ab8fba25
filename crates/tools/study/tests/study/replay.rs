use std::collections::BTreeSet;
use std::ops::ControlFlow;

use maxtile_boards::generate::Family;
use maxtile_core::{Board, Direction, Limits};
use maxtile_study::replay::Replay;

/// The answer at seven moves is 16, the ceiling is 32, and `table` first makes 16 the long way.
/// Gives the replay, and how often the watcher was asked after the first search.
fn shortened(after_the_first_search: ControlFlow<()>) -> (Replay, usize) {
    let board: Board = "2 4 8 / 2 4 8 / 2 4 8".parse().unwrap();
    let table = maxtile_registry::named("table").unwrap();
    let (mut most_nodes, mut later_polls) = (0, 0);
    let replay = Replay::shortest(table, &board, &Limits::moves(7), &mut |progress| {
        if progress.nodes > most_nodes {
            most_nodes = progress.nodes;
            return ControlFlow::Continue(());
        }
        later_polls += 1;
        after_the_first_search
    });
    (replay, later_polls)
}

#[test]
fn stopping_the_search_for_a_shorter_way_keeps_the_proof() {
    let (replay, later_polls) = shortened(ControlFlow::Break(()));
    assert!(later_polls > 0);
    assert!(replay.solution.is_proven());
    assert_eq!(replay.solution.tile().value(), 16);
}

#[test]
fn a_shorter_attempt_ends_once_it_has_the_tile() {
    let (replay, later_polls) = shortened(ControlFlow::Continue(()));
    assert!(replay.is_shortest && replay.solution.moves().len() == 1);
    // Whole searches of six, five and four moves would ask 27 times.
    assert!(later_polls <= 3, "{later_polls}");
}

#[test]
fn the_paths_of_a_move_carry_each_tile_to_its_place() {
    for index in 0..50 {
        let replay = Replay::played(&Family::mixed(1, index, None, None), &Direction::ALL);
        assert_eq!(replay.frames.len(), 5);
        for pair in replay.frames.windows(2) {
            let mut carried = vec![0; pair[0].board.cells().len()];
            for &(from, to) in &pair[1].paths {
                carried[to] += pair[0].board.cells()[from].value();
            }
            assert_eq!(carried, pair[1].board.to_rows().concat());
        }
    }
}

#[test]
fn sliced_shows_four_different_lines_and_brackets_only_the_stale_tiles() {
    let sliced = maxtile_registry::named("sliced").unwrap();
    let boards = (0..60).map(|index| Family::mixed(3, index, None, None));
    for board in boards.chain([Board::empty(1).unwrap(), Family::Huge.board(2, 0, 5)]) {
        let stages = sliced.play_in_stages(&board, Direction::Left);
        let lines = BTreeSet::from_iter(stages[0].rows.iter().map(|(_, cells)| cells));
        assert_eq!(lines.len(), 4);
        for (lane, line) in &stages[0].rows {
            let row = Vec::from_iter(line.iter().map(|cell| cell.parse().unwrap_or(0)));
            let alone = Board::from_rows(&vec![row; board.side()]);
            // A child of a huge board may have tiles above those that an input may have.
            let Ok(alone) = alone else { continue };
            let slid = maxtile_registry::named("table").unwrap().play(&alone, &[Direction::Left]);
            let mut expected = slid.to_rows().remove(0);
            expected.retain(|&tile| tile > 0);
            let shifted = stages.iter().flat_map(|stage| &stage.rows);
            let shifted =
                Vec::from_iter(shifted.filter(|(label, _)| *label == format!("{lane} shifted")));
            for (_, cells) in &shifted {
                let live = Vec::from_iter(cells.iter().filter_map(|cell| cell.parse::<u64>().ok()));
                assert_eq!(live, expected, "{cells:?}");
            }
            assert!(shifted.last().unwrap().1[expected.len()..].iter().all(|cell| cell == "."));
        }
    }
}

#[test]
fn every_solvers_last_stage_is_its_slide() {
    let boards = (0..100).map(|index| Family::mixed(2, index, None, None));
    for board in boards.chain([Board::empty(3).unwrap(), Family::Huge.board(2, 0, 5)]) {
        for (name, solver) in maxtile_registry::with_kernels() {
            for direction in Direction::ALL {
                let last = solver.play_in_stages(&board, direction).pop().unwrap();
                assert_eq!(
                    last.board,
                    Some(solver.play(&board, &[direction])),
                    "{name} {direction}"
                );
            }
        }
    }
}
