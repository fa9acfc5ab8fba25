//! One line's way through the bit-plane kernel, from its planes to its marks, and on to the move.

use fearless_simd::Fallback;
use fearless_simd::prelude::*;
use maxtile_core::{Board, SourceFile, Stage, Tile};

use crate::kernel::pext::Pext;
use crate::kernel::planes::{EVEN_BITS, Planes, every_other, starting_even, starts};
use crate::kernel::{End, Kernel, bitboard};

pub(super) const PLANES: SourceFile =
    SourceFile { path: "lookahead/src/kernel/planes.rs", text: include_str!("../planes.rs") };
const BITBOARD: SourceFile =
    SourceFile { path: "lookahead/src/kernel/bitboard.rs", text: include_str!("../bitboard.rs") };

/// The lowest bit comes first, so a carry runs to the right.
fn bits(word: u64, length: usize) -> impl Iterator<Item = &'static str> {
    (0..length).map(move |place| if word >> place & 1 == 1 { "1" } else { "." })
}

pub(super) fn stages(board: &Board, line: usize, end: End) -> Vec<Stage> {
    let (side, simd) = (board.side(), Fallback::new());
    let tiles: Vec<Tile> = (0..side).map(|position| board[(line, position)]).collect();
    // Alone on a board, the line is the low bits of each plane's first word.
    let alone = Board::from_fn(side, |row, at| if row == 0 { tiles[at] } else { Tile::EMPTY });
    let base = board.smallest().map_or(0, |smallest| smallest.rank() - 1);
    let kernel = Planes::<_, 6>::new(simd, side, base);
    let grid = kernel.load(&alone);
    let plan = kernel.plan(&grid);
    let slid = kernel.play(&grid, &plan, end);
    let slid_tiles = (0..side).map(|position| kernel.tile(&slid, 0, position));

    let (all_occupied, [repeats, ..]) = kernel.occupied_and_repeats(&grid);
    let (occupied, grows) = (all_occupied[0], plan.grows[end as usize][0]);
    let before = |bit: usize| -> u64 {
        let (plane, occupied) = (kernel.plane(&grid.0[bit]), kernel.plane(&all_occupied));
        bitboard::of_previous_tile(plane, occupied).to_array()[0]
    };
    let in_use = (0..6).rfind(|&bit| grid.0[bit][0] | slid.0[bit][0] != 0).map_or(1, |top| top + 1);
    let on_tiles = |caption: &str| Stage::new(caption).with_tiles("tiles", tiles.iter().copied());

    let mut planes = on_tiles(
        "Number the tiles: the board's smallest has code 1, twice that has code 2, and so on. Plane 0 holds the lowest bit of every code, plane 1 the next.",
    )
    .with_row("code", tiles.iter().map(|tile| tile.rank().saturating_sub(base)));
    let mut compared = on_tiles(
        "Do so in every plane. A tile repeats the one before it if they differ in no plane.",
    );
    let mut played = Stage::new(
        "To play the move, add 1 to the codes that grow. In each plane, PEXT takes the bits that survive, and PDEP lays them against the wall.",
    )
    .with_row("packed to", bits(plan.filled[end as usize][0], side));
    for bit in 0..in_use {
        let name = format!("plane {bit}");
        planes = planes.with_row(&name, bits(grid.0[bit][0], side));
        compared = compared
            .with_row(&name, bits(grid.0[bit][0], side))
            .with_row(format!("before {bit}"), bits(before(bit) & occupied, side));
        played = played.with_row(&name, bits(slid.0[bit][0], side));
    }
    let carried = on_tiles(
        "Hand each tile the bit of the tile before it: shift the plane by one cell, and add the gaps. A 1 that lands in a gap is carried to the right, to the next tile.",
    )
    .with_row("plane 0", bits(grid.0[0][0], side))
    .with_row("shifted", bits(grid.0[0][0] << 1, side))
    .with_row("+ gaps", bits(!occupied, side))
    .with_row("= sum", bits(before(0), side))
    .with_row("before 0", bits(before(0) & occupied, side));

    let (runs, count) = (simd.extract(repeats, occupied), occupied.count_ones() as usize);
    let squeezed = Stage::new(
        "PEXT keeps the bits of the occupied cells, and packs them together. Equal tiles now show as an unbroken run of ones.",
    )
    .with_row("repeats", bits(repeats, side))
    .with_row("occupied", bits(occupied, side))
    .with_row("runs", bits(runs, count));
    let marks = on_tiles(match end {
        End::Low => "PDEP, the reverse of PEXT, puts the marks back on their cells. A tile that grows takes in the one before it, and all others survive. For most moves the search only counts these marks.",
        End::High => "PDEP, the reverse of PEXT, puts the marks back on their cells, and the tile before each mark does not survive. Toward this wall, an odd run's first mark then goes to its last tile. For most moves the search only counts these marks.",
    })
    .with_row("grows", bits(grows, side))
    .with_row("survives", bits(plan.survives[0], side));

    vec![
        planes
            .with_row("occupied", bits(occupied, side))
            .with_code(PLANES, &["struct Planes ... struct Grid", "fn tile"]),
        carried.with_code(BITBOARD, &["fn of_previous_tile"]),
        compared
            .with_row("repeats", bits(repeats, side))
            .with_code(PLANES, &["fn occupied_and_repeats"]),
        squeezed.with_code(PLANES, &["let runs ="]),
        picking(runs, count),
        match end {
            End::Low => marks.with_code(PLANES, &["plan.grows[0][word] ... plan.survives[word]"]),
            End::High => marks.with_code(PLANES, &["plan.survives[word] ... plan.grows[1][word]"]),
        },
        played.with_tiles("tiles", slid_tiles).with_code(PLANES, &["fn pack", "fn play"]),
    ]
}

/// `runs` has a bit for each of `count` tiles.
fn picking(runs: u64, count: usize) -> Stage {
    let even_starts = starts(runs) & EVEN_BITS;
    // The carry may end one bit past the last tile.
    let length = count + usize::from((runs + even_starts) >> count != 0);
    Stage::new(
        "The first, third, fifth... bit of each run grows. Adding the starts that lie on even bits clears their runs, which so stand out. They keep their even bits, and the other runs their odd bits.",
    )
    .with_row("bit", 0..length)
    .with_row("runs", bits(runs, length))
    .with_row("+ even starts", bits(even_starts, length))
    .with_row("= sum", bits(runs + even_starts, length))
    .with_row("cleared", bits(starting_even(runs), length))
    .with_row("every other", bits(every_other(runs), length))
    .with_code(PLANES, &["fn starts ... fn every_other"])
}
