//! Threads, memory and stopping early change how a search runs, and never its answer.

use std::ops::ControlFlow;

use maxtile_boards::generate::{Family, Random};
use maxtile_core::{AnySolver, Board, Depth, Limits, Probe, Tile};
use maxtile_memo::{Memo, Technique};
use maxtile_registry::{ALL, DEFAULT, with_kernels, with_random_thresholds};
use maxtile_table::Table;
use maxtile_tests::{boards, seeded};
use proptest::prelude::*;

#[derive(Default)]
struct Peaks {
    depth: usize,
    cache_bytes: usize,
    nodes: u64,
    stop_after: Option<u64>,
}

impl Probe for Peaks {
    fn visit(&mut self, depth: usize) -> ControlFlow<()> {
        (self.depth, self.nodes) = (self.depth.max(depth), self.nodes + 1);
        self.wait()
    }

    fn wait(&mut self) -> ControlFlow<()> {
        if self.stop_after.is_some_and(|most| self.nodes > most) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn table(&mut self, bytes: usize) {
        self.cache_bytes = self.cache_bytes.max(bytes);
    }
}

/// The tiles 1, 1, 2, 4, 8 and so on, scattered. Their sum makes a larger tile, but only if every
/// pair meets in turn, so a search stirs them for as long as it may.
fn long_chain() -> Board {
    let mut board = Board::empty(9).unwrap();
    for index in 0..31 {
        board.cells_mut()[index * 23 % 81] = Tile::from_rank(index.max(1) as u8);
    }
    board
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_answer_does_not_depend_on_threads_or_memory(board in boards(12..=20), moves in 10..=11u8, threads in 2..=5usize, memory in prop_oneof![Just(0), Just(1 << 20)]) {
        let expected = Memo::ALL.solve(&board, &Limits::moves(moves)).tile();
        let limits = Limits::moves(moves).with_threads(threads).with_memory(memory);
        for (label, solver) in with_kernels().into_iter().filter(|(_, solver)| solver.prunes() && solver.name() != "memo") {
            let solution = solver.solve(&board, &limits);
            prop_assert_eq!((solution.tile(), solution.is_proven()), (expected, true), "{}", label);
            prop_assert_eq!(Table.play(&board, solution.moves()).largest(), expected);
        }
    }

    #[test]
    fn a_stopped_search_brackets_the_answer(board in boards(3..=20), nodes in 0..300u64, depth in prop_oneof![Just(Depth::Moves(7)), Just(Depth::Unlimited)]) {
        prop_assume!(depth != Depth::Unlimited || board.side() <= 4 || board.tiles().count() == 400);
        let limits = Limits::new(depth).with_threads(2);
        let answer = DEFAULT.solve(&board, &limits).tile();
        for solver in ALL {
            let mut probe = Peaks { stop_after: Some(nodes), ..Peaks::default() };
            let stopped = solver.solve_probed(&board, &limits, &mut probe);
            prop_assert!(stopped.tile() <= answer && answer <= stopped.upper_bound(), "{}", solver.name());
            prop_assert_eq!(Table.play(&board, stopped.moves()).largest(), stopped.tile());
            prop_assert!(probe.nodes <= nodes + 1);
        }
    }
}

/// Other thresholds send these small searches through greedy passes, and at the range from above.
#[test]
fn no_threshold_changes_the_answer_or_narrows_a_range_past_it() {
    let mut narrowed = 0;
    for index in 0..24 {
        let board = [Family::Dense, Family::Skewed][index as usize % 2].board(1, index, 8);
        let answer = Table.solve(&board, &Limits::moves(7)).tile();
        for draw in 50 * index..50 * (index + 1) {
            let (name, mut random) =
                (["lookahead", "sliced"][draw as usize % 2], Random::new(draw, 0));
            let solver =
                with_random_thresholds(name, &mut |count| random.between(0, count - 1)).unwrap();
            let limits = Limits::moves(7);
            let mut whole = Peaks::default();
            assert_eq!(solver.solve_probed(&board, &limits, &mut whole).tile(), answer, "{draw}");
            let mut nearly = Peaks { stop_after: Some(whole.nodes * 9 / 10), ..Peaks::default() };
            let stopped = solver.solve_probed(&board, &limits, &mut nearly);
            assert!(stopped.tile() <= answer && answer <= stopped.upper_bound(), "{draw}");
            let is_narrowed = stopped.upper_bound() < board.ceiling(limits.depth());
            narrowed += usize::from(is_narrowed && !stopped.is_proven());
        }
    }
    assert!(narrowed >= 10, "{narrowed}");
}

proptest! {
    #![proptest_config(seeded(200))]

    /// With no room for a beam or a cache, the depth-first walks must end by themselves.
    #[test]
    fn unlimited_moves_need_next_to_no_memory(board in boards(2..=3)) {
        let limits = Limits::new(Depth::Unlimited);
        let expected = Memo::ALL.solve(&board, &limits).tile();
        for (label, solver) in with_kernels().into_iter().filter(|(_, solver)| solver.prunes()) {
            let solution = solver.solve(&board, &limits.with_memory(4096));
            prop_assert_eq!((solution.tile(), solution.is_proven()), (expected, true), "{}", label);
            prop_assert_eq!(Table.play(&board, solution.moves()).largest(), expected);
        }
    }
}

#[test]
fn memo_ends_a_circle_of_moves_without_its_cache() {
    let board = Board::from_rows(&[[2, 4], [8, 0]]).unwrap();
    let solution =
        Memo::NONE.with(Technique::SkipStill).solve(&board, &Limits::new(Depth::Unlimited));
    assert_eq!((solution.tile().value(), solution.is_proven()), (8, true));
}

#[test]
fn caches_stay_within_the_memory_limit() {
    let board = Family::Dense.board(1, 0, 20);
    // The default solver leaves half of the memory to the queues of `sliced`.
    for (solver, moves, limit) in [(&Memo::ALL as &dyn AnySolver, 9, 20_000), (DEFAULT, 14, 40_000)]
    {
        let [(roomy, large), (tight, small)] = [1 << 28, limit].map(|memory| {
            let mut probe = Peaks::default();
            (
                solver
                    .solve_probed(&board, &Limits::moves(moves).with_memory(memory), &mut probe)
                    .tile(),
                probe.cache_bytes,
            )
        });
        assert_eq!(tight, roomy);
        assert!(
            (10_000..=20_000).contains(&small) && large > 20_000,
            "{}: {small}, {large}",
            solver.name()
        );
    }
}

/// Test threads have 2 MiB of stack, as the threads of most callers do.
#[test]
fn the_deepest_searches_fit_an_ordinary_stack() {
    let board = long_chain();
    for (label, solver) in with_kernels() {
        let mut probe = Peaks { stop_after: Some(20_000), ..Peaks::default() };
        solver.solve_probed(&board, &Limits::moves(255).with_memory(0), &mut probe);
        assert!(probe.depth > 200, "{label} went {} deep", probe.depth);
    }
}

#[test]
fn a_full_board_of_the_largest_tile_merges_past_32_bits() {
    let board = Board::from_rows(&[[1 << 30; 20]; 20]).unwrap();
    for (label, solver) in with_kernels().into_iter().filter(|(_, solver)| solver.prunes()) {
        assert_eq!(
            solver.solve(&board, &Limits::new(Depth::Unlimited)).tile().value(),
            1 << 38,
            "{label}"
        );
    }
}

/// The same tiles, placed so that moves which merge nothing go on for long before a board repeats.
fn long_orbit() -> Board {
    let ranks = [
        [12, 0, 26, 0, 15, 16, 22],
        [7, 3, 11, 8, 1, 19, 24],
        [17, 0, 5, 18, 30, 29, 0],
        [0, 0, 6, 4, 0, 23, 0],
        [13, 31, 21, 20, 0, 0, 0],
        [0, 0, 0, 0, 0, 27, 0],
        [28, 10, 2, 9, 25, 1, 14],
    ];
    Board::from_fn(7, |row, column| Tile::from_rank(ranks[row][column]))
}

#[test]
fn a_line_that_outgrows_the_memory_ends_the_search_unproven() {
    let deepest = |memory| {
        let mut probe = Peaks::default();
        let solution = Memo::ALL.solve_probed(
            &long_orbit(),
            &Limits::new(Depth::Unlimited).with_memory(memory),
            &mut probe,
        );
        assert!(!solution.is_proven());
        probe.depth
    };
    assert_eq!(deepest(0), 1024);
    assert!((1100..1300).contains(&deepest(10 << 20)), "{}", deepest(10 << 20));
}
