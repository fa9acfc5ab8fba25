//! Random numbers that never change: a seed must give the same boards in every version.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

pub struct Random(ChaCha8Rng);

impl Random {
    /// Each `index` has numbers of its own, so boards can be made in any order, on any thread.
    pub fn new(seed: u64, index: u64) -> Random {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(index);
        Random(generator)
    }

    /// From `low` to `high`, both included. Libraries reserve the right to change how they do this.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + ((u64::from(self.0.next_u32()) * (high - low + 1) as u64) >> 32) as usize
    }

    /// True in `chance` cases of a hundred.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.between(0, 99) < chance
    }

    /// One of `choices`, each as likely as the next.
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() - 1)].clone()
    }
}
