//! Foretells, from a board's best sequences alone, whether a search of `depth_bests` misses them all.
//! That takes a thousandth of the time of running it.

use maxtile_boards::answer::answer;
use maxtile_core::{Board, Tile};
use maxtile_registry::DEFAULT;

use super::depth_bests::Search;
use super::reach::CLOCKWISE;

/// With more boards than this on its best sequences, for each cell of its side, some will get through.
const MOST_WINNERS: usize = 15;

/// The higher, the nearer the board comes to exposing all of `searches`.
pub(super) fn score(board: &Board, moves: u8, searches: &[Search]) -> usize {
    let (best, mut budget) = (answer(board, moves), MOST_WINNERS * board.side());
    let is_tight = best.rank() >= board.largest().rank() + 3 && answer(board, moves - 1) < best;
    let outline = is_tight.then(|| Outline::of(board, moves, best, &mut budget));
    let Some(outline) = outline.flatten() else { return 0 };
    let worth = |search: &Search, easier: i32| -> usize {
        match outline.sequences_found(*search, easier, None, &mut 0) {
            0 => 100,
            found => 20 / (1 + found.ilog2() as usize),
        }
    };
    // Searches that reset less often are easier to mislead, and show the way to the real ones.
    let total =
        |search| 4 * worth(search, 0) + worth(search, 1) + worth(search, 2) + worth(search, 9);
    searches.iter().map(total).sum()
}

/// The best sequences of a board, and each move that leaves them.
struct Outline {
    /// The rank of its largest tile.
    tile: i32,
    /// Those of its answers, one move before the end and at the end.
    answers: [i32; 2],
    is_winning: bool,
    /// Clockwise from left. There are none once it has lost, or is too near the end to be dropped.
    children: Vec<Outline>,
}

impl Outline {
    fn of(board: &Board, left: u8, best: Tile, budget: &mut usize) -> Option<Outline> {
        let (reach, mut children) = (answer(board, left), Vec::new());
        if reach == best && left > 2 {
            *budget = budget.checked_sub(1)?;
            for direction in CLOCKWISE {
                children.push(Outline::of(
                    &DEFAULT.play(board, &[direction]),
                    left - 1,
                    best,
                    budget,
                )?);
            }
        }
        let tiles = [board.largest(), answer(board, left - 1), reach];
        let [tile, answers @ ..] = tiles.map(|tile| i32::from(tile.rank()));
        Some(Outline { tile, answers, is_winning: reach == best, children })
    }

    /// How many best sequences `search` would not drop. A move that gets to a leaf resets the bests. Any
    /// other sets the tile that its siblings must have. `easier` is added to the `best` so far.
    fn sequences_found(
        &self,
        search: Search,
        easier: i32,
        last: Option<usize>,
        best: &mut i32,
    ) -> usize {
        let (mut found, mut required) = (usize::from(self.children.is_empty()), 0);
        for direction in search.directions(last) {
            let child = self.children.get(direction).filter(|child| child.tile >= required);
            let Some(child) = child else { continue };
            required = 0;
            if child.is_winning {
                found += child.sequences_found(search, easier, Some(direction), best);
            } else if *best + easier < search.best_that_drops(child.answers) {
                *best = child.answers[1].max(*best);
            } else {
                required = child.tile;
            }
        }
        found
    }
}
