//! The boards that a program gets, in order: the suite, and then a seeded mix.

use maxtile_core::{Board, MAX_SIDE};

use super::family::{Family, JUDGE_EXPONENTS, power};
use super::pair::slow_pair;
use super::random::Random;
use super::suite::{LENGTH, labelled_suite};
use super::tight::{tight, with_a_leader};
use super::transform::spread;
use crate::answer::longest_side;

/// An endless row of boards, any of which can be made without the others.
pub struct Stream {
    suite: Vec<(&'static str, Board)>,
    seed: u64,
    moves: u8,
}

impl Stream {
    /// The boards of `seed`, for a program that plays `moves` moves.
    pub fn new(seed: u64, moves: u8) -> Stream {
        Stream { suite: labelled_suite(moves), seed, moves }
    }

    /// The board at `index`, and the name of its kind.
    pub fn board(&self, index: usize) -> (&'static str, Board) {
        if let Some(fixed) = self.suite.get(index) {
            return fixed.clone();
        }
        // A seed keeps its boards when the suite gains some.
        let index = index - self.suite.len() + LENGTH;
        let random = &mut Random::new(self.seed, index as u64);
        let longest = longest_side(self.moves);
        let mut side_within = |low: usize, high: usize| -> usize {
            random.between(low.min(longest), high.min(longest))
        };
        let (small, medium, large, any) =
            (side_within(3, 4), side_within(5, 8), side_within(9, 19), side_within(1, MAX_SIDE));
        let mut tight = |side: usize| -> Board { tight(random, side, self.moves) };
        match index % 10 {
            5 if index % 20 == 5 => match slow_pair(random, self.moves.min(10)) {
                Some(board) => ("slow-pair", board),
                None => ("extreme", extreme(random, index / 10, any, longest)),
            },
            0 | 5 => ("tight", tight(small)),
            1 => ("tight", tight(medium)),
            6 => (
                "lone-leader",
                with_a_leader(random, if index % 20 == 6 { small } else { medium }, self.moves),
            ),
            2 => ("tight", tight(longest)),
            3 => ("tight", tight(large)),
            4 | 7 => {
                let pattern = tight(small);
                (
                    "at-the-walls",
                    spread(random, &pattern, if index % 10 == 4 { longest } else { large }),
                )
            }
            8 => ("extreme", extreme(random, index / 10, any, longest)),
            _ => {
                let family = Family::pick_for_a_judge(random);
                (family.name(), family.generate(random, any))
            }
        }
    }
}

/// The edges of the judges' range, in turn.
pub(super) fn extreme(random: &mut Random, turn: usize, any_side: usize, longest: usize) -> Board {
    let side = random.pick(&[any_side, longest]);
    match turn % 6 {
        0 => Family::Dense.generate(random, 1),
        1 => Family::Dense.generate(random, 2),
        2 => Family::Stuck.generate(random, side),
        3 => Board::from_fn(side, |_, _| power(*JUDGE_EXPONENTS.end())),
        4 => {
            let one_tile = Family::Dense.generate(random, 1);
            spread(random, &one_tile, side)
        }
        _ => Family::Uniform.generate(random, side),
    }
}
