//! The search by itself. Most of its choices change only the work, so the work is pinned.

use std::ops::ControlFlow;

use maxtile_core::{AnySolver, Board, Cut, Depth, Limits, Probe, Solution, Tile};
use maxtile_memo::Memo;
use maxtile_sliced::Sliced;
use xxhash_rust::xxh3::xxh3_64;

/// Each cell is one of `values` tiles, or one of `gaps` kinds of nothing.
fn board(seed: u64, side: usize, values: u64, gaps: u64) -> Board {
    Board::from_fn(side, |row, column| {
        let pick = xxh3_64(format!("{seed} {row} {column}").as_bytes()) % (values + gaps);
        Tile::from_rank(if pick < values { pick as u8 + 2 } else { 0 })
    })
}

/// Tiles that make a larger one only if every pair meets in turn, which takes very many moves.
fn chain() -> Board {
    let mut board = Board::empty(9).unwrap();
    (0..31).for_each(|index: usize| {
        board.cells_mut()[index * 23 % 81] = Tile::from_rank(index.max(1) as u8)
    });
    board
}

#[derive(Default)]
struct Work {
    nodes: u64,
    slides: u64,
    depths: u64,
    cuts: [u64; 3],
    cache_bytes: u64,
    most_nodes: Option<u64>,
    /// Lets the other threads get work even on a busy machine.
    dawdles: bool,
}

impl Probe for Work {
    fn visit(&mut self, depth: usize) -> ControlFlow<()> {
        (self.nodes, self.depths) = (self.nodes + 1, self.depths + depth as u64);
        if self.dawdles && self.nodes.is_multiple_of(128) {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        if Some(self.nodes) == self.most_nodes {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn slide(&mut self) {
        self.slides += 1;
    }

    fn cut(&mut self, reason: Cut) {
        self.cuts
            [[Cut::Mass, Cut::Axis, Cut::Seen].iter().position(|&cut| cut == reason).unwrap()] += 1;
    }

    fn table(&mut self, bytes: usize) {
        self.cache_bytes = self.cache_bytes.max(bytes as u64);
    }
}

fn solve(board: &Board, limits: Limits, work: &mut Work) -> Solution {
    let solution = Sliced::PORTABLE.solve_probed(board, &limits, work);
    assert_eq!(Memo::ALL.play(board, solution.moves()).largest(), solution.tile());
    assert!(limits.depth().moves().is_none_or(|moves| solution.moves().len() <= moves.into()));
    solution
}

#[test]
fn it_agrees_with_memo() {
    for seed in 0..240 {
        let board = board(seed, 2 + seed as usize % 4, 3 + seed % 5, seed % 3);
        let depth = if seed % 23 == 0 { Depth::Unlimited } else { Depth::Moves(seed as u8 % 23) };
        let solution = solve(&board, Limits::new(depth), &mut Work::default());
        let expected = Memo::ALL.solve(&board, &Limits::new(depth)).tile();
        assert_eq!((solution.tile(), solution.is_proven()), (expected, true), "{board:?}, {depth}");
    }
}

#[test]
fn a_beam_that_drops_nothing_is_a_proof() {
    let board = Board::from_rows(&[[2, 4], [8, 2]]).unwrap();
    let solution = solve(&board, Limits::new(Depth::Unlimited), &mut Work::default());
    assert_eq!((solution.tile().value(), solution.is_proven()), (8, true));
    assert_eq!(board.ceiling(Depth::Unlimited).value(), 16);
}

/// The first beam drops boards of these, and none of its tiles is a proof.
#[test]
fn beams_prove_no_more_than_they_saw() {
    let nodes = [
        (board(170, 4, 7, 2), Depth::Unlimited),
        (board(183, 4, 12, 0), Depth::Moves(19)),
        (board(58, 5, 7, 1), Depth::Unlimited),
        (board(61, 5, 10, 1), Depth::Moves(19)),
        (board(90, 5, 7, 0), Depth::Moves(19)),
    ]
    .map(|(board, depth)| {
        let (limits, mut work) = (Limits::new(depth), Work::default());
        let solution = solve(&board, limits.with_memory(0), &mut work);
        assert_eq!(
            (solution.tile(), solution.is_proven()),
            (Memo::ALL.solve(&board, &limits).tile(), true)
        );
        work.nodes
    });
    assert_eq!(nodes, [2299, 5095, 3758, 18408, 15374]);
}

#[test]
fn it_does_the_work_that_it_did() {
    let unlimited = Limits::new(Depth::Unlimited);
    let searches = [
        (board(1, 20, 10, 0), Limits::moves(12)),
        (board(2, 16, 4, 0), Limits::moves(11)),
        (board(3, 12, 10, 10), Limits::moves(15).with_memory(100_000)),
        (board(4, 8, 10, 2), Limits::moves(18)),
        (board(5, 20, 10, 0), unlimited),
        (chain(), Limits::moves(200).with_memory(0)),
        (board(19, 12, 8, 1), unlimited.with_memory(0)),
        (board(38, 6, 11, 2), Limits::moves(19).with_memory(5 << 20)),
        (board(9, 20, 10, 0), Limits::moves(22).with_memory(0)),
        (chain(), Limits::moves(60).with_memory(12 << 20)),
        (chain(), unlimited.with_memory(0)),
    ];
    let work = searches.map(|(board, limits)| {
        let mut work = Work { most_nodes: Some(120_000), ..Work::default() };
        let solution = solve(&board, limits, &mut work);
        assert!(work.slides / 2 + 1 >= work.nodes && work.slides <= 2 * work.nodes);
        let [mass, axis, seen] = work.cuts;
        let range = [solution.tile(), solution.upper_bound()].map(|tile| tile.rank().into());
        [range[0], range[1], work.nodes, work.depths, mass, axis, seen, work.cache_bytes]
    });
    // The ranks reached and possible, nodes, the sum of their depths, cuts, and the cache's size.
    let expected = [
        [14, 14, 57254, 436905, 126006, 43483, 66, 65536],
        [10, 10, 10207, 61938, 23004, 4152, 20, 27648],
        [14, 14, 6228, 60616, 7888, 8233, 188, 46080],
        [13, 13, 14402, 140943, 17935, 21122, 3920, 524288],
        [17, 17, 1832, 56723, 0, 2439, 1064, 131072],
        [31, 31, 85136, 12984168, 56262, 169168, 27044, 1048576],
        [14, 14, 16609, 340880, 0, 25197, 11788, 1048576],
        [13, 13, 5613, 62356, 4920, 9703, 2055, 131072],
        [15, 17, 120000, 1940754, 214412, 118284, 3025, 1048576],
        [30, 30, 848, 11779, 50, 1687, 803, 25600],
        [31, 31, 19590, 1857294, 0, 38413, 19111, 1048576],
    ];
    assert_eq!(work, expected);
}

/// With no pass, this search takes 979,267 nodes.
#[test]
fn a_greedy_pass_finds_a_tile_before_the_complete_search_does() {
    let mut work = Work::default();
    let solution = solve(&board(15, 20, 10, 0), Limits::moves(15), &mut work);
    assert_eq!((solution.tile().value(), solution.is_proven(), work.nodes), (16384, true, 727_579));
}

#[test]
fn other_threads_do_their_share_and_miss_nothing() {
    for (seed, moves) in [(1, 12), (6, 12), (7, 12)] {
        let (board, limits) = (board(seed, 20, 10, 0), Limits::moves(moves));
        let (mut alone, mut caller) = (Work::default(), Work { dawdles: true, ..Work::default() });
        let expected = solve(&board, limits, &mut alone).tile();
        let solution = solve(&board, limits.with_threads(3), &mut caller);
        assert_eq!((solution.tile(), solution.is_proven()), (expected, true));
        assert!(2 * caller.nodes < alone.nodes, "{} of {}", caller.nodes, alone.nodes);
    }
}

#[test]
fn stopping_the_caller_stops_its_workers() {
    let mut work = Work { most_nodes: Some(30_000), ..Work::default() };
    assert!(!solve(&board(1, 20, 10, 0), Limits::moves(17).with_threads(3), &mut work).is_proven());
}

/// Panics once the helpers are at work.
struct Bomb(u64);

impl Probe for Bomb {
    fn visit(&mut self, _depth: usize) -> ControlFlow<()> {
        self.0 = self.0.checked_sub(1).expect("the probe's own panic");
        ControlFlow::Continue(())
    }
}

#[test]
#[should_panic(expected = "the probe's own panic")]
fn a_probes_panic_arrives_from_the_pool() {
    let limits = Limits::moves(16).with_threads(2);
    Sliced::BEST.solve_probed(&board(1, 20, 10, 0), &limits, &mut Bomb(100_000));
}
