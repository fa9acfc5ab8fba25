//! The boards that every program gets first. Choosing them takes minutes, so they are kept in
//! `corpus/`. `just corpus` chooses them again.

use maxtile_core::Board;

/// With any other number of moves, the sharp boards are no better than random ones.
const SHARP_MOVES: u8 = 5;

/// Boards that between them expose every mistake in the catalogue, at five moves or at ten,
/// whichever is nearer.
pub fn boards(moves: u8) -> Vec<Board> {
    parse(if moves < 8 {
        include_str!("../../corpus/5.txt")
    } else {
        include_str!("../../corpus/10.txt")
    })
}

/// Boards that between them expose hundreds of narrow flaws, for the bugs that the catalogue lacks.
pub fn sharp_boards(moves: u8) -> Vec<Board> {
    if moves == SHARP_MOVES { parse(include_str!("../../corpus/5-sharp.txt")) } else { Vec::new() }
}

fn parse(text: &str) -> Vec<Board> {
    let cases = maxtile_text::parse(text.as_bytes()).expect("the corpus is in the judge's format");
    cases.iter().map(|case| case.board).collect()
}
