//! What a kernel holds for one line while it plays a move, for people to look at.

use maxtile_core::{Board, Stage, Tile};

use super::lanes::Lanes;
use super::plain::Plain;
use super::{Backend, End, Kernel};
#[cfg(target_arch = "x86_64")]
use super::{bitboard, planes::Planes};

/// The stages of the move toward `end` in row `line` of `board`.
pub(crate) fn stages(backend: Backend, board: &Board, line: usize, end: End) -> Vec<Stage> {
    match (backend, end) {
        #[cfg(target_arch = "x86_64")]
        (Backend::Avx2Planes(avx2), end) => in_planes(avx2, board, line, end),
        (Backend::Plain, _) => in_runs(board, line),
        _ => in_lanes(board, line),
    }
}

fn in_runs(board: &Board, line: usize) -> Vec<Stage> {
    let kernel = Plain { side: board.side() };
    let runs = &kernel.plan(&kernel.load(board))[line];
    vec![
        Stage::new("Take the tiles of one line.")
            .with_tiles("tiles", (0..board.side()).map(|position| board[(line, position)])),
        Stage::new(
            "Gather its runs of equal tiles. Their lengths say what merges, before anything moves.",
        )
        .with_tiles("tile", runs.iter().map(|run| Tile::from_rank(run.rank)))
        .with_row("length", runs.iter().map(|run| run.length))
        .with_row("merges", runs.iter().map(|run| run.length / 2))
        .with_row("unmerged", runs.iter().map(|run| run.length % 2)),
    ]
}

#[cfg(target_arch = "x86_64")]
fn in_planes(avx2: fearless_simd::Avx2, board: &Board, line: usize, end: End) -> Vec<Stage> {
    let base = board.tiles().min().map_or(0, |smallest| smallest.rank() - 1);
    let kernel = Planes::<6>::new(avx2, board.side(), base);
    let grid = kernel.load(board);
    let (plan, (_, repeats)) = (kernel.plan(&grid), kernel.occupied_and_repeats(&grid));
    let bits = |words: [u64; 8]| {
        let places = (0..board.side()).map(move |position| bitboard::locate(line, position));
        places.map(move |(word, shift)| if words[word] >> shift & 1 == 1 { "1" } else { "." })
    };
    let tiles = || (0..board.side()).map(|position| kernel.tile(&grid, line, position));

    let in_use = (board.largest().rank() - base).checked_ilog2().map_or(1, |top| top as usize + 1);
    let mut planes =
        Stage::new("Each tile gets a small code, and each bit of the codes is a plane.")
            .with_tiles("tiles", tiles());
    for (bit, &words) in grid.0[..in_use].iter().enumerate() {
        planes = planes.with_row(format!("plane {bit}"), bits(words));
    }
    let marks = Stage::new(
        "A few additions on the planes mark every merge. The search counts these marks, and seldom goes on.",
    )
    .with_tiles("tiles", tiles())
    .with_row("repeats", bits(repeats))
    .with_row("grows", bits(plan.grows[end as usize]))
    .with_row("survives", bits(plan.survives))
    .with_row("packed to", bits(plan.filled[end as usize]));
    vec![planes, marks]
}

fn in_lanes(board: &Board, line: usize) -> Vec<Stage> {
    let kernel = Lanes::new(maxtile_climb::guaranteed(), board.side());
    let grid = kernel.load(board);
    let plan = kernel.plan(&grid);
    let tiles = |grid| (0..board.side()).map(move |position| kernel.tile(grid, line, position));
    vec![
        Stage::new(
            "A vector holds one cell of every line, a byte each, so all lines slide together.",
        )
        .with_tiles("tiles", tiles(&grid))
        .with_row("bytes", tiles(&grid).map(|tile| tile.rank())),
        Stage::new(
            "Compares and selects mark one tile of each pair, and give the moves to both ends.",
        )
        .with_tiles("merging", tiles(&plan.merged))
        .with_tiles("to the start", tiles(&plan.slid[End::Low as usize]))
        .with_tiles("to the end", tiles(&plan.slid[End::High as usize])),
    ]
}
