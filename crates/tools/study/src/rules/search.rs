//! `memo`'s search with a rule of somebody else's.

use maxtile_boards::answer::answer;
use maxtile_core::{Board, Limits, Probe, Tile};
use maxtile_memo::Memo;

use super::position::Position;

pub(super) type Rule<'a> = &'a dyn Fn(&Position<'_>) -> bool;

/// With fewer moves left, searching a board is quicker than asking another solver about it.
const WORTH_ASKING: u8 = 3;

/// The tile that a search found, and the slides that it took.
#[derive(Default)]
pub(super) struct SearchResult {
    pub(super) tile: Tile,
    pub(super) slides: u64,
}

impl Probe for SearchResult {
    fn slide(&mut self) {
        self.slides += 1;
    }
}

pub(super) fn search(memo: Memo, start: &Board, limit: u8, rule: Rule<'_>) -> SearchResult {
    let mut result = SearchResult::default();
    // For each board of the current line. Only a merge lowers it.
    let mut tile_counts: Vec<usize> = Vec::new();
    let solution =
        memo.search_with_rule(start, &Limits::moves(limit), &mut result, |board, moves, best| {
            let tiles = board.tiles().count();
            tile_counts.truncate(moves.len());
            let moves_without_merge =
                tile_counts.iter().rev().take_while(|&&count| count == tiles).count();
            tile_counts.push(tiles);
            rule(&Position {
                board,
                moves,
                moves_without_merge,
                moves_left: limit - moves.len() as u8,
                best,
            })
        });
    SearchResult { tile: solution.tile(), ..result }
}

/// The tile that a search with no other rule finds, in a small part of that search's time.
///
/// It leaves out the boards from which the best tile cannot be beaten. Those never change the best
/// tile, so the rule is asked the very same questions everywhere else.
pub(super) fn tile_alone(start: &Board, limit: u8, rule: Rule<'_>) -> Tile {
    let is_futile = |at: &Position<'_>| -> bool {
        at.moves_left >= WORTH_ASKING && answer(at.board, at.moves_left) <= at.best
    };
    search(Memo::NONE, start, limit, &|at| rule(at) || is_futile(at)).tile
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaving_out_futile_boards_changes_no_rules_tile() {
        let rules: [Rule<'_>; 3] =
            [&|at| at.moves_without_merge >= 2, &|at| at.board.largest() < at.best, &|at| {
                at.moves.windows(2).any(|pair| pair[0] == pair[1])
            }];
        for rule in rules {
            let mut wrong = 0;
            for index in 0..40 {
                let board = maxtile_boards::generate::tight_board(1, index, 3, 6);
                let tile = search(Memo::NONE, &board, 6, rule).tile;
                assert_eq!(tile_alone(&board, 6, rule), tile, "{board:?}");
                wrong += usize::from(tile < answer(&board, 6));
            }
            assert!(wrong > 0, "the rule never mattered");
        }
    }
}
