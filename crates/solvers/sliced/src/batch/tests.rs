//! Batches of unlike boards, against a plain slide. Every lane must get its own board's results.

use fearless_simd::Fallback;
use maxtile_core::{Board, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::kernel::{Instructions, Kernel};
use crate::slack::Slack;

fn lines(board: &Board, axis: Axis) -> Vec<Vec<Tile>> {
    let cell = |line, index| board[if axis == Axis::Along { (line, index) } else { (index, line) }];
    let line = |line| (0..board.side()).map(move |index| cell(line, index));
    (0..board.side()).map(|index| line(index).filter(|tile| !tile.is_empty()).collect()).collect()
}

fn runs(board: &Board, axis: Axis) -> Vec<Vec<Tile>> {
    lines(board, axis).iter().flat_map(|line| line.chunk_by(Tile::eq)).map(Vec::from).collect()
}

fn child(board: &Board, axis: Axis, end: End) -> Board {
    let mut child = Board::empty(board.side()).unwrap();
    for (mut line, row) in lines(board, axis).into_iter().zip(child.rows_mut()) {
        if end == End::High {
            line.reverse();
        }
        let pairs = line.chunk_by(Tile::eq).flat_map(|run| run.chunks(2));
        for (cell, pair) in row.iter_mut().zip(pairs) {
            *cell = if pair.len() == 2 { pair[0].doubled() } else { pair[0] };
        }
    }
    child
}

fn check(mut batch: Box<dyn Batches>, layout: Layout, boards: &[Board], axis: Axis, target: Tile) {
    let boards = &boards[..boards.len().min(batch.lanes())];
    let expiring = boards[0].largest();
    let [mut queue, _] = Queue::pair(layout, 0);
    boards.iter().for_each(|board| queue.push_start(&layout.encode(board), Slack(0)));
    let (mut played, mut projected) = ([0; MAX_LANES], [0; MAX_LANES]);
    let start = BufferId { slot: 0, end: End::Low };
    batch.load(&queue, 0, start);
    batch.play(start, axis, Some(layout.code(expiring)), 1, &mut played);
    batch.look_ahead(start, axis, layout.code(expiring), &mut projected);
    let losses = played.map(ChildLosses);
    let lanes: Vec<u8> = (0..boards.len()).map(|lane| lane as u8).collect();

    for end in End::BOTH {
        let mut children = Queue::pair(layout, 0);
        batch.unload(
            BufferId { slot: 1, end },
            &mut [Transfer { lanes: &lanes, queue: &mut children[1] }],
        );
        for (lane, board) in boards.iter().enumerate() {
            let expected = child(board, axis, end);
            assert_eq!(losses[lane].reached(), expected.largest() == target);
            if losses[lane].reached() {
                continue;
            }
            assert_eq!(layout.decode(children[1].words_of(lane)), expected);
            assert_eq!(projected[lane], played[lane]);
            let longest_run = runs(board, axis).iter().map(Vec::len).max().unwrap_or(0);
            for next in Axis::BOTH {
                let odd_runs = runs(&expected, next).into_iter().filter(|run| run.len() % 2 == 1);
                let lost = odd_runs.filter(|run| run[0] == expiring).count() as i64;
                let is_needless = next == Axis::Along && longest_run < 2 + end as usize;
                assert_eq!(losses[lane].of(end, next), (lost, is_needless.into()));
            }
        }
    }
}

/// Boards of one side and a few tiles, which differ in how full they are.
fn batches() -> impl Strategy<Value = Vec<Board>> {
    let palette = prop::collection::vec(prop_oneof![1..=8u8, 1..=31u8], 1..6);
    let cells = (any::<u8>(), prop::collection::vec(any::<(u8, u8)>(), 400));
    let count = prop_oneof![1..4usize, 100..=256usize];
    let boards = count.prop_flat_map(move |count| prop::collection::vec(cells.clone(), count));
    (prop_oneof![1..=20usize, Just(20)], palette, boards).prop_map(|(side, palette, boards)| {
        let board = |(fullness, cells): (u8, Vec<(u8, u8)>)| {
            Board::from_fn(side, |row, column| {
                let (chance, pick) = cells[row * 20 + column];
                let is_tile = chance <= fullness.saturating_add(60) || row + column == 0;
                Tile::from_rank(if is_tile {
                    palette[usize::from(pick) % palette.len()]
                } else {
                    0
                })
            })
        };
        boards.into_iter().map(board).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_lane_gets_its_own_children_and_counts(boards in batches(), headroom in 1..=2u8) {
        let tiles = || boards.iter().flat_map(Board::tiles);
        let target = Tile::from_rank(tiles().max().unwrap().rank() + headroom);
        let smallest = Board::from_fn(boards[0].side(), |_, _| tiles().min().unwrap());
        let layout = Layout::new(&smallest, target);
        for axis in Axis::BOTH {
            let without_vectors = new(Fallback::new(), Fallback::new(), layout);
            for batch in [Instructions::All, Instructions::WithoutAvx512, Instructions::Portable].map(|allowed| Kernel::best(allowed).batches(layout)).into_iter().chain([without_vectors]) {
                check(batch, layout, &boards, axis, target);
            }
        }
    }
}
