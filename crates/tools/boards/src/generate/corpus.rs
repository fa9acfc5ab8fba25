//! The stored boards. Choosing them takes minutes, so they are kept in `corpus/`, and
//! `just corpus` chooses them.

use maxtile_core::Board;

/// Of the two problems, the one whose number of moves is nearer.
fn is_nearer_five(moves: u8) -> bool {
    moves < 8
}

/// Boards that between them expose every mistake in the catalogue, at five moves or at ten.
pub fn boards(moves: u8) -> Vec<Board> {
    parse(if is_nearer_five(moves) {
        include_str!("../../corpus/5.txt")
    } else {
        include_str!("../../corpus/10.txt")
    })
}

/// Boards that between them expose hundreds of narrow flaws, for the bugs that the catalogue lacks.
/// With another number of moves they would be no better than random ones, so there are none.
pub fn sharp_boards(moves: u8) -> Vec<Board> {
    match moves {
        5 => parse(include_str!("../../corpus/5-sharp.txt")),
        10 => parse(include_str!("../../corpus/10-sharp.txt")),
        _ => Vec::new(),
    }
}

/// Boards that expose a set of seen boards that ignores the moves left, however the search is
/// written. Like the sharp ones, they are only for five moves and for ten.
pub(crate) fn detour_boards(moves: u8) -> Vec<Board> {
    match moves {
        5 => parse(include_str!("../../corpus/5-detour.txt")),
        10 => parse(include_str!("../../corpus/10-detour.txt")),
        _ => Vec::new(),
    }
}

/// Boards that expose a search that keeps the best tile of each depth. They too are
/// only for five moves and for ten.
pub fn comeback_boards(moves: u8) -> Vec<Board> {
    match moves {
        5 => parse(include_str!("../../corpus/5-comeback.txt")),
        10 => parse(include_str!("../../corpus/10-comeback.txt")),
        _ => Vec::new(),
    }
}

/// The stored boards that a solver must pass. Large comebacks would take one without pruning too long.
pub fn for_solvers(moves: u8) -> Vec<Board> {
    let small_comebacks = comeback_boards(moves).into_iter().filter(|board| board.side() <= 6);
    [boards(moves), sharp_boards(moves), detour_boards(moves), small_comebacks.collect()].concat()
}

/// [Pairs](super::pair_board) that meet on each move from the second on, and pairs that never meet.
pub fn pairs() -> Vec<Board> {
    parse(include_str!("../../corpus/pairs.txt"))
}

/// Boards whose tiles could add up to more than any number of moves makes of them, and on which a
/// wrong slide makes more.
pub fn traps() -> Vec<Board> {
    parse(include_str!("../../corpus/traps.txt"))
}

/// Full-size boards that keep a search busy, whether it prunes in the classic way or not at all.
pub(crate) fn full_size_boards() -> Vec<Board> {
    parse(include_str!("../../corpus/full-size.txt"))
}

/// The slowest boards that `fuzz --slowest` found at ten moves. They are in no suite.
pub fn slow_boards() -> Vec<Board> {
    parse(include_str!("../../corpus/slow.txt"))
}

fn parse(text: &str) -> Vec<Board> {
    // An emptied file is how a set is chosen afresh.
    if text.is_empty() {
        return Vec::new();
    }
    let cases = crate::read::parse(text.as_bytes()).expect("the corpus is in the judge's format");
    cases.iter().map(|case| case.board).collect()
}
