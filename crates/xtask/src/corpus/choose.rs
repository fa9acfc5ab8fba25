//! Chooses the corpus, and checks that the one in the tree still does its job.

use maxtile_boards::answer::answer;
use maxtile_boards::generate::{
    Family, Random, close_values, corpus, pair_board, power, spread, tight,
};
use maxtile_core::Board;
use maxtile_fuzz::programs::mistakes::{Mistake, Prediction, catalogue};
use rayon::prelude::*;

fn exposes(board: &Board, moves: u8, mistake: &Mistake) -> bool {
    let truth = Prediction::Prints(answer(board, moves).value());
    mistake.predict(board, moves).is_some_and(|prediction| prediction != truth)
}

/// With the judges' tiles, five moves cannot reach 65536, and in ten no tile is too small to matter.
fn can_show(mistake: &Mistake, moves: u8) -> bool {
    match mistake.name() {
        "four-bit-exponents" => moves > 5,
        "drops-small-tiles" | "freezes-small-tiles" => moves < 10,
        _ => !mistake.is_harmless_at(moves),
    }
}

/// The boards that no search needs to find.
fn obvious(moves: u8) -> Vec<Board> {
    let uniform = [(1, 1), (8, 10), (20, 10)]
        .map(|(side, exponent)| Board::from_fn(side, |_, _| power(exponent)));
    let others = [Some(Family::Stuck.board(0, 0, 4)), pair_board(0, 0, moves)];
    uniform.into_iter().chain(others.into_iter().flatten()).collect()
}

/// The stored corpus, and more boards for whatever it misses: greedy set cover, from small sides to
/// large, so that the first failure is already small.
pub(super) fn choose(moves: u8) -> Vec<Board> {
    let mut corpus = corpus::boards(moves);
    let lacking: Vec<Board> =
        obvious(moves).into_iter().filter(|board| !corpus.contains(board)).collect();
    corpus.extend(lacking);
    let comebacks = corpus::comeback_boards(moves);
    let hidden_from = |boards: &[Board], mistake: &Mistake| {
        !boards.iter().chain(&comebacks).any(|board| exposes(board, moves, mistake))
    };
    let mut hidden: Vec<&Mistake> = catalogue()
        .iter()
        .filter(|mistake| can_show(mistake, moves) && hidden_from(&corpus, mistake))
        .collect();
    let mut drawn = 0;

    for side in [2, 3, 4, 5, 6, 20] {
        let shows_here = |mistake: &Mistake| match mistake.name() {
            "copy-too-small" | "crashes-at-side-20" => side == 20,
            name => side < 20 && name != "short-overflow" && name != "four-bit-exponents",
        };
        loop {
            let targets: Vec<&Mistake> =
                hidden.iter().copied().filter(|mistake| shows_here(mistake)).collect();
            if targets.is_empty() {
                break;
            }
            let tries = (if side == 20 { 1000 } else { 20_000 } / targets.len() as u64).min(4000)
                / u64::from(moves / 5).pow(2);
            let candidates = (drawn..drawn + tries).into_par_iter().map(|index| {
                let random = &mut Random::new(u64::from(moves), index);
                let board = match side {
                    20 => {
                        let pattern = close_values(random, 2);
                        spread(random, &pattern, side)
                    }
                    _ if index % 4 > 0 => close_values(random, side),
                    _ => tight(random, side, moves),
                };
                (
                    targets.iter().filter(|mistake| exposes(&board, moves, mistake)).count(),
                    index,
                    board,
                )
            });
            let best = candidates.max_by_key(|(exposed, index, _)| (*exposed, *index));
            drawn += tries;
            println!("{moves} moves, side {side}: {} variations to go", targets.len());
            let Some((1.., _, board)) = best else { break };
            hidden.retain(|mistake| !exposes(&board, moves, mistake));
            corpus.push(board);
        }
    }
    println!("still hidden: {hidden:?}");
    corpus.sort_by_key(Board::side);
    corpus
}

#[test]
fn the_corpus_is_short_and_exposes_every_mistake_in_every_direction() {
    for moves in [5, 10] {
        let corpus = corpus::boards(moves);
        assert!(
            corpus.len() <= 45 && corpus.iter().all(maxtile_boards::generate::a_judge_could_give)
        );
        let boards = [corpus, corpus::comeback_boards(moves)].concat();
        let missed = |mistake: &&Mistake| {
            can_show(mistake, moves) && !boards.iter().any(|board| exposes(board, moves, mistake))
        };
        let mut missed: Vec<&Mistake> = catalogue().par_iter().filter(missed).collect();
        // In a few move orders, this model cannot work out ten moves within its budget.
        let is_beyond_the_model =
            |mistake: &Mistake| moves == 10 && mistake.name() == "copy-too-small";
        assert!(missed.len() <= 3, "{moves} moves: {missed:?}");
        missed.retain(|mistake| !is_beyond_the_model(mistake));
        assert!(missed.is_empty(), "{moves} moves: {missed:?}");
    }
}
