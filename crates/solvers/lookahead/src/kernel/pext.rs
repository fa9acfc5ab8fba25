//! The [`Packer`] of the kernel `avx2`. It squeezes the gaps out of each word, and works on what is left.
//!
//! PEXT and PDEP are two instructions that move the bits of a word. PEXT *extracts* the bits that a
//! mask picks, and packs them together. PDEP *deposits* packed bits at the places that a mask picks.
//!
//! ```text
//!  word           1 0 1 1 0 0 1    lowest bit first
//!  mask           0 1 1 0 1 0 1
//!  PEXT           0 1 0 1 0 0 0    the four bits above the mask's ones
//!  PDEP of that   0 0 1 0 0 0 1    back in their places
//! ```

use fearless_simd::Fallback;
use fearless_simd::prelude::*;

use super::bitboard::{self, Plane, WORDS, Words};
use super::planes::{Packer, Plan};
use super::{End, Merging};

/// Bits 0, 2, 4 and so on.
pub(super) const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// The first bit of each run of ones.
#[inline(always)]
pub(super) fn starts(runs: u64) -> u64 {
    runs & !(runs << 1)
}

/// The runs that start on an even bit. Adding a run's first bit sends a carry through it, which
/// clears it. So these are the ones that the sum has lost.
#[inline(always)]
pub(super) fn starting_even(runs: u64) -> u64 {
    runs & !(runs + (starts(runs) & EVEN_BITS))
}

/// The first, third, fifth... bit of each run: the even bits of a run that starts on an even bit,
/// and the odd bits of any other.
#[inline(always)]
pub(super) fn every_other(runs: u64) -> u64 {
    runs & (starting_even(runs) ^ !EVEN_BITS)
}

#[derive(Clone, Copy)]
pub(super) struct WithPext;

impl<S: Pext> Packer<S> for WithPext {
    #[inline(always)]
    fn plan(occupied: Plane<S>, repeats: Plane<S>, side: usize) -> Plan<Self> {
        let (simd, occupied, repeats) = (occupied.simd, occupied.to_array(), repeats.to_array());
        let (mut survives, mut grows) = ([0; 8], [[0; 8]; 2]);
        let (mut any_merge, mut any_odd_run) = (0, 0);
        for word in 0..WORDS {
            // With the gaps squeezed out, n equal tiles make a run of n - 1 ones.
            let runs = simd.extract(repeats[word], occupied[word]);
            let grows_low = every_other(runs);
            grows[0][word] = simd.deposit(grows_low, occupied[word]);
            survives[word] = simd.deposit(!(grows_low >> 1), occupied[word]);

            // Toward the high end, the tile left over in an odd run grows, and its first pair does not.
            let ends = runs & !(runs >> 1);
            let left_over = ends & !grows_low;
            let first_pairs = simd.deposit(simd.extract(left_over, ends), starts(runs));
            grows[1][word] = simd.deposit(grows_low ^ left_over ^ first_pairs, occupied[word]);

            any_merge |= runs;
            any_odd_run |= left_over;
        }
        let filled = bitboard::packed(bitboard::lengths(Plane::load_array(simd, survives)), side);
        let merging = Merging::of(any_merge != 0, any_odd_run != 0);
        Plan { survives, grows, filled, packer: WithPext, merging }
    }

    #[inline(always)]
    fn pack(bits: Plane<S>, plan: &Plan<Self>, end: End) -> Words {
        let (simd, mut words) = (bits.simd, bits.to_array());
        for (index, word) in words[..WORDS].iter_mut().enumerate() {
            let squeezed = simd.extract(*word, plan.survives[index]);
            *word = simd.deposit(squeezed, plan.filled[end as usize][index]);
        }
        words
    }
}

/// Vectors, and the two instructions to go with them.
pub(super) trait Pext: Simd {
    fn extract(self, word: u64, mask: u64) -> u64;

    fn deposit(self, word: u64, mask: u64) -> u64;
}

/// Too slow to search with. With these loops any machine can show the planes, a browser included.
impl Pext for Fallback {
    fn extract(self, word: u64, mask: u64) -> u64 {
        let picked = (0..64).filter(|place| mask >> place & 1 == 1);
        picked.enumerate().map(|(packed, place)| (word >> place & 1) << packed).sum()
    }

    fn deposit(self, word: u64, mask: u64) -> u64 {
        let picked = (0..64).filter(|place| mask >> place & 1 == 1);
        picked.enumerate().map(|(packed, place)| (word >> packed & 1) << place).sum()
    }
}

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code)]
impl Pext for fearless_simd::Avx2 {
    #[inline(always)]
    fn extract(self, word: u64, mask: u64) -> u64 {
        // SAFETY: an `Avx2` token exists only on a CPU that also has BMI2.
        unsafe { std::arch::x86_64::_pext_u64(word, mask) }
    }

    #[inline(always)]
    fn deposit(self, word: u64, mask: u64) -> u64 {
        // SAFETY: an `Avx2` token exists only on a CPU that also has BMI2.
        unsafe { std::arch::x86_64::_pdep_u64(word, mask) }
    }
}
