//! Every slide against every other, in all four directions.

use maxtile_core::{AnySolver, Board, Direction, Tile};
use maxtile_rotate::Rotate;
use maxtile_tests::seeded;
use proptest::prelude::*;

fn assert_all_slide_alike(solvers: &[(String, &dyn AnySolver)], board: &Board) {
    for direction in Direction::ALL {
        let expected = Rotate.play(board, &[direction]);
        for (label, solver) in solvers {
            assert_eq!(
                solver.play(board, &[direction]),
                expected,
                "{label}, {direction}, {board:?}"
            );
        }
    }
}

#[test]
fn the_rules_by_example() {
    let examples: [([u64; 4], [u64; 4]); 6] = [
        ([0, 2, 0, 4], [2, 4, 0, 0]),
        ([2, 0, 0, 2], [4, 0, 0, 0]),
        ([2, 2, 2, 0], [4, 2, 0, 0]),
        ([2, 2, 4, 8], [4, 4, 8, 0]),
        ([4, 2, 2, 0], [4, 4, 0, 0]),
        ([2, 4, 2, 4], [2, 4, 2, 4]),
    ];
    for (before, after) in examples {
        let slid = Rotate.play(&Board::from_rows(&[before; 4]).unwrap(), &[Direction::Left]);
        assert_eq!(slid.to_rows(), [after; 4]);
    }
}

#[test]
fn on_every_line_of_up_to_eight_cells() {
    let solvers = maxtile_registry::with_kernels();
    for side in 1..=8 {
        // Line number `n` is `n` in base 4: a gap, or one of three tiles.
        let cell =
            |line: usize, position: usize| Tile::from_rank((line >> (2 * position) & 3) as u8);
        for first in (0..1 << (2 * side)).step_by(side) {
            assert_all_slide_alike(
                &solvers,
                &Board::from_fn(side, |row, column| cell(first + row, column)),
            );
            assert_all_slide_alike(
                &solvers,
                &Board::from_fn(side, |row, column| cell(first + column, row)),
            );
        }
    }
}

#[test]
fn on_full_lines_of_every_length_and_tile() {
    let solvers = maxtile_registry::with_kernels();
    for (side, rank) in (1..=20).flat_map(|side| (1..=39).map(move |rank| (side, rank))) {
        let mut board = Board::from_fn(side, |_, _| Tile::from_rank(rank));
        assert_all_slide_alike(&solvers, &board);
        // The smallest tile decides how many bit planes the others need.
        board[(0, 0)] = Tile::from_rank(1);
        assert_all_slide_alike(&solvers, &board);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn on_long_lines(side in 9..=20usize, palette in prop::collection::vec(prop_oneof![Just(0), 1..=31u8], 1..6), picks in prop::collection::vec(any::<u8>(), 400)) {
        let board = Board::from_fn(side, |row, column| Tile::from_rank(palette[usize::from(picks[20 * row + column]) % palette.len()]));
        assert_all_slide_alike(&maxtile_registry::with_kernels(), &board);
    }
}
