//! Chooses the boards that each test one stage of a program.

use maxtile_boards::answer::{answer, moves_needed, unlimited_bound};
use maxtile_boards::generate::{Random, any_pair, close_values};
use maxtile_core::Board;
use maxtile_fuzz::programs::mistakes::{Area, Mistake, Prediction, catalogue};
use rayon::prelude::*;

/// The most moves that a chosen pair needs.
const LONGEST_WAIT: u8 = 13;

/// How many traps each wrong slide should fall into, so that one like it falls into some.
const COVER: usize = 3;

/// Three pairs for each number of moves, as far as they are found, and four that never meet.
pub(super) fn pairs() -> Vec<Board> {
    let drawn = (0..200_000).into_par_iter().map(|index| {
        let board = any_pair(&mut Random::new(0, index));
        (moves_needed(&board, 2 * LONGEST_WAIT), board)
    });
    let drawn: Vec<(u8, Board)> = drawn.collect();
    let needing = |moves: u8| drawn.iter().filter(move |(needed, _)| *needed == moves);
    let chosen =
        (2..=LONGEST_WAIT).flat_map(|moves| needing(moves).take(3)).chain(needing(0).take(4));
    chosen.map(|(_, board)| board.clone()).collect()
}

fn wrong_slides() -> Vec<&'static Mistake> {
    catalogue().iter().filter(|mistake| mistake.area() == Some(Area::Slide)).collect()
}

/// Five moves make all that any number could, though the tiles add up to more.
fn is_a_trap(board: &Board) -> bool {
    let best = answer(board, 5);
    board.sum() >= best.doubled().value() && unlimited_bound(board) == best
}

fn falls_into(mistake: &Mistake, trap: &Board) -> bool {
    matches!(mistake.predict(trap, 5), Some(Prediction::Prints(tile)) if tile > answer(trap, 5).value())
}

/// Greedy set cover, over the first few traps that each wrong slide falls into.
pub(super) fn traps() -> Vec<Board> {
    let drawn = (0..40_000).into_par_iter().map(|index| {
        let random = &mut Random::new(0, index);
        let side = random.pick(&[3, 3, 3, 4, 4]);
        close_values(random, side)
    });
    let (drawn, slides): (Vec<Board>, _) = (drawn.filter(is_a_trap).collect(), wrong_slides());
    // A move that is left out makes nothing new, so the search for its traps would be in vain.
    let slides: Vec<&Mistake> =
        slides.into_iter().filter(|mistake| mistake.name() != "direction-missing").collect();
    let useful = slides.par_iter().flat_map_iter(|mistake| {
        drawn.iter().filter(|trap| falls_into(mistake, trap)).take(2 * COVER)
    });
    let mut pool: Vec<(&Board, Vec<bool>)> = useful
        .map(|trap| (trap, slides.iter().map(|mistake| falls_into(mistake, trap)).collect()))
        .collect();

    let (mut wanted, mut traps) = (vec![COVER; slides.len()], Vec::new());
    loop {
        let worth = |caught: &[bool]| -> usize {
            caught.iter().zip(&wanted).map(|(&caught, wanted)| usize::from(caught) * wanted).sum()
        };
        let best = pool.iter().max_by_key(|(_, caught)| worth(caught));
        let Some((trap, caught)) = best.filter(|(_, caught)| worth(caught) > 0).cloned() else {
            return traps;
        };
        for (wanted, caught) in wanted.iter_mut().zip(caught) {
            *wanted = wanted.saturating_sub(caught.into());
        }
        pool.retain(|(other, _)| *other != trap);
        traps.push(trap.clone());
        println!("trap {}: {} to go", traps.len(), wanted.iter().sum::<usize>());
    }
}

#[cfg(test)]
mod tests {
    use maxtile_boards::generate::corpus;

    use super::*;

    #[test]
    fn a_pair_meets_on_each_move_up_to_the_longest_wait() {
        let waits: Vec<u8> = corpus::pairs().iter().map(|pair| moves_needed(pair, 30)).collect();
        assert!((2..=LONGEST_WAIT).all(|moves| waits.contains(&moves)), "{waits:?}");
    }

    #[test]
    fn most_wrong_slides_fall_into_a_trap() {
        let traps = corpus::traps();
        assert!(traps.iter().all(is_a_trap));
        let mut escaping = wrong_slides();
        escaping.retain(|mistake| !traps.iter().any(|trap| falls_into(mistake, trap)));
        escaping.retain(|mistake| mistake.name() != "direction-missing");
        // The others merge sooner or later than they should, but make nothing new.
        assert!(escaping.len() * 3 < wrong_slides().len(), "{escaping:?}");
    }
}
