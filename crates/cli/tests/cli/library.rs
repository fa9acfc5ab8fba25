//! What `docs/library.md` promises, with every type named through `maxtile`.

use std::time::Duration;

use maxtile::boards::{self, Family, ReadError};
use maxtile::rules::{RuleBench, TooDeep, Verdict};
use maxtile::{AnySolver, Board, Comparison, Depth, Limits, Lineup, Solution, Stop, solvers};

#[test]
fn it_reads_generates_and_solves_boards() {
    let read: Vec<Board> = boards::parse("2 2 / 4 0\n\n[[8, 0], [0, 8]]").unwrap();
    let solutions: Vec<Solution> =
        read.iter().map(|board| maxtile::solve(board, Depth::Moves(5))).collect();
    assert_eq!(Vec::from_iter(solutions.iter().map(|solution| solution.tile().value())), [8, 16]);
    let error: ReadError = boards::parse(b"2\n2 2\n4 6\n").unwrap_err();
    assert_eq!(error.line(), Some(3));

    let (board, memo): (Board, &dyn AnySolver) =
        (Family::Dense.board(1, 0, 6), solvers::named("memo").unwrap());
    assert_eq!(
        memo.solve(&board, &Limits::moves(7)).tile(),
        maxtile::solve(&board, Depth::Moves(7)).tile()
    );
    assert_eq!(solvers::ALL.last().unwrap().name(), solvers::DEFAULT.name());
    assert!(
        ["", "nobody", "memo/portable", "simd/plain", "simd/"]
            .map(solvers::named)
            .iter()
            .all(Option::is_none)
    );
}

#[test]
fn it_tests_a_rule() -> Result<(), TooDeep> {
    let verdict: Verdict = RuleBench::new(5)?.run(|at| at.moves_without_merge >= 2);
    assert!(matches!(verdict, Verdict::Refuted(_)));
    Ok(())
}

#[test]
fn a_comparison_prints_as_plain_text() {
    let (board, stop): (Board, Stop<'_>) = (Family::Dense.board(1, 0, 4), &|| false);
    let comparison: Comparison =
        Lineup::default().compare(&board, &Limits::moves(3), Duration::MAX, stop);
    let text = comparison.to_string();
    assert!(
        comparison.agrees() && text.contains("\nrotate ") && !text.contains('\u{1b}'),
        "{text}"
    );
}
