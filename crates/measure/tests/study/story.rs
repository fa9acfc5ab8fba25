use std::ops::ControlFlow;

use maxtile_core::{Board, Direction, Limits};
use maxtile_fuzz::Family;
use maxtile_measure::Story;

/// The answer at seven moves is 16, the ceiling is 32, and `table` first makes 16 the long way.
/// Gives the story, and how often the watcher was asked after the first search.
fn shortened(after_the_first_search: ControlFlow<()>) -> (Story, usize) {
    let board: Board = "2 4 8 / 2 4 8 / 2 4 8".parse().unwrap();
    let table = maxtile_solvers::named("table").unwrap();
    let (mut most_nodes, mut later_polls) = (0, 0);
    let story = Story::shortest(table, &board, &Limits::moves(7), &mut |progress| {
        if progress.nodes > most_nodes {
            most_nodes = progress.nodes;
            return ControlFlow::Continue(());
        }
        later_polls += 1;
        after_the_first_search
    });
    (story, later_polls)
}

#[test]
fn stopping_the_search_for_a_shorter_way_keeps_the_proof() {
    let (story, later_polls) = shortened(ControlFlow::Break(()));
    assert!(later_polls > 0);
    assert!(story.solution.is_proven());
    assert_eq!(story.solution.tile().value(), 16);
}

#[test]
fn a_shorter_attempt_ends_once_it_has_the_tile() {
    let (story, later_polls) = shortened(ControlFlow::Continue(()));
    assert!(story.is_shortest && story.solution.moves().len() == 1);
    // Whole searches of six, five and four moves would ask 27 times.
    assert!(later_polls <= 3, "{later_polls}");
}

#[test]
fn the_paths_of_a_move_carry_each_tile_to_its_place() {
    for index in 0..50 {
        let story = Story::played(&Family::mixed(1, index, None, None), &Direction::ALL);
        assert_eq!(story.frames.len(), 5);
        for pair in story.frames.windows(2) {
            let mut carried = vec![0; pair[0].board.cells().len()];
            for &(from, to) in &pair[1].paths {
                carried[to] += pair[0].board.cells()[from].value();
            }
            assert_eq!(carried, pair[1].board.to_rows().concat());
        }
    }
}

#[test]
fn every_solvers_last_stage_is_its_slide() {
    let boards = (0..100).map(|index| Family::mixed(2, index, None, None));
    for board in boards.chain([Board::empty(3).unwrap(), Family::Huge.board(2, 0, 5)]) {
        for (name, solver) in maxtile_solvers::with_kernels() {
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
