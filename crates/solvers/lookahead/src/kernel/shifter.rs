//! The [`Packer`] of the kernel `avx512`, and of CPUs without a fast PEXT. It works on whole planes,
//! so with AVX-512 each step is one instruction on one register.
//!
//! ```text
//!  line          4 . 4 4 8 . 8
//!  odd           . . 1 . 1 . .    an odd number of tiles come before it
//!  first is odd  . . . . 1 . 1    the same, for the first tile of its run
//!  absorbed      . . 1 . . . 1    the two differ: it is the second, fourth... of its run
//!  holes         . 1 1 . . 1 1    gaps, and absorbed tiles
//!  holes before  0     2 2        how far each survivor must go
//! ```
//!
//! The *shifter* moves the survivors in stages of 1, 2, 4, 8 and 16 cells. A tile takes part in those
//! that sum to its distance: for 5, in the stages of 1 and 4. The masks need not move with the tiles.
//! After the stage of 1, that tile has passed one hole at most, so its new cell has 4 or 5 holes
//! before it, and these agree in the binary digits still to come.

use fearless_simd::prelude::*;
use maxtile_core::MAX_SIDE;

use super::bitboard::{self, CELLS, FIELDS, GUARDS, LINE, Plane, Words, parity_below};
use super::planes::{Packer, Plan};
use super::{End, Merging};

#[derive(Clone, Copy)]
pub(super) struct Shifter<S: Simd> {
    /// For each stage, the cells whose tile moves.
    pub(super) movers: [Plane<S>; 5],
    /// For the three lines of a word: how far their tiles go from the low end to the high one.
    to_high: [Plane<S>; 3],
}

impl<S: Simd> Packer<S> for Shifter<S> {
    #[inline(always)]
    fn plan(occupied: Plane<S>, repeats: Plane<S>, side: usize) -> Plan<Self> {
        // A run goes on through its repeats and the gaps between them, so a carry crosses it.
        let (gaps, firsts) = (!occupied & CELLS, occupied & !repeats);
        let (odd, inside) = (parity_below(occupied), gaps | repeats);
        let first_is_odd = ((firsts & odd) + (firsts & odd) + inside) ^ inside;
        let survives = firsts | repeats & !(first_is_odd ^ odd);

        // A carry only runs upward, so what must travel down does so in reversed words.
        let (back_repeats, back_gaps) = (repeats.reverse_bits(), gaps.reverse_bits());
        let has_equal_next = (back_repeats + back_repeats + back_gaps).reverse_bits();
        let grows_low = survives & has_equal_next;

        // Toward the high end, the tile left over in an odd run grows, and its first does not.
        let left_over = survives & repeats & !has_equal_next;
        let carried_back = (left_over.reverse_bits() + (back_gaps | back_repeats)).reverse_bits();
        let grows_high = (grows_low | left_over) & !(carried_back & firsts);

        let lengths = bitboard::lengths(survives);
        let all = Plane::splat(occupied.simd, side as u64);
        let to_high = [all - lengths[0], all - lengths[1], all - lengths[2]];
        Plan {
            survives: survives.to_array(),
            grows: [grows_low.to_array(), grows_high.to_array()],
            filled: bitboard::packed(lengths, side),
            packer: Shifter { movers: movers(survives, lengths), to_high },
            merging: Merging::of(!repeats.simd_eq(0).all_true(), !left_over.simd_eq(0).all_true()),
        }
    }

    #[inline(always)]
    fn pack(bits: Plane<S>, plan: &Plan<Self>, end: End) -> Words {
        let mut bits = bits & Plane::load_array_ref(bits.simd, &plan.survives);
        for (stage, &movers) in plan.packer.movers.iter().enumerate() {
            bits = bits & !movers | (bits & movers) >> (1_u32 << stage);
        }
        if end == End::High {
            let ([first, second, third], by) = (FIELDS, &plan.packer.to_high);
            bits = (bits & LINE << first) << by[0]
                | (bits & LINE << second) << by[1]
                | (bits & LINE << third) << by[2];
        }
        bits.to_array()
    }
}

/// The binary digits of the number of holes before each cell. The lowest is their parity. Keep only
/// every second hole, and the parity of those is the next digit.
#[inline(always)]
fn movers<S: Simd>(survives: Plane<S>, lengths: [Plane<S>; 3]) -> [Plane<S>; 5] {
    // A line with an odd number of holes gets one more in its guard bit, so the next line starts even.
    let all = Plane::splat(survives.simd, MAX_SIDE as u64);
    let totals = ((all - lengths[0]) | (all - lengths[1]) << FIELDS[1]) << MAX_SIDE as u32;
    let mut holes = !survives & CELLS;
    let mut movers = [holes; 5];
    for (stage, digit) in (0_u32..).zip(&mut movers[..4]) {
        *digit = parity_below(holes | totals >> stage & GUARDS);
        holes &= *digit;
    }
    // Only a line's 16th hole is left, and the borrow marks the cells from there on.
    movers[4] = Plane::splat(survives.simd, GUARDS) - holes;
    movers
}
