//! What a kernel holds for one line while it plays a move, for people to look at. The search never
//! comes here.

mod in_planes;
mod with_pext;
mod with_shifts;

use maxtile_core::{Board, SourceFile, Stage, Tile};

use super::backend::Backend;
use super::id::KernelId;

use super::plain::Plain;
use super::{End, Kernel};

const PLAIN: SourceFile =
    SourceFile { path: "lookahead/src/kernel/plain.rs", text: include_str!("../plain.rs") };
/// The stages of the move toward `end` in row `line` of `board`, and the file of their kernel.
/// Unless a kernel is asked for they are those of `avx2`, whatever this CPU would search with.
pub(crate) fn stages(
    backend: Option<Backend>,
    board: &Board,
    line: usize,
    end: End,
) -> (Vec<Stage>, SourceFile) {
    match backend.map(Backend::id) {
        None | Some(KernelId::Avx2) => (with_pext::stages(board, line, end), in_planes::PLANES),
        Some(KernelId::Plain) => (in_runs(board, line), PLAIN),
        Some(_) => (with_shifts::stages(board, line, end), in_planes::PLANES),
    }
}

fn in_runs(board: &Board, line: usize) -> Vec<Stage> {
    let kernel = Plain { side: board.side() };
    let runs = &kernel.plan(&kernel.load(board))[line];
    vec![
        Stage::new("Take the tiles of one line.")
            .with_tiles("tiles", (0..board.side()).map(|position| board[(line, position)]))
            .with_code(PLAIN, &["fn load"]),
        Stage::new(
            "Gather its runs of equal tiles. Their lengths say what merges, before anything moves.",
        )
        .with_tiles("tile", runs.iter().map(|run| Tile::from_rank(run.rank)))
        .with_row("length", runs.iter().map(|run| run.length))
        .with_row("merges", runs.iter().map(|run| run.length / 2))
        .with_row("unmerged", runs.iter().map(|run| run.length % 2))
        .with_code(PLAIN, &["fn plan", "fn merges ... fn unmerged"]),
    ]
}
