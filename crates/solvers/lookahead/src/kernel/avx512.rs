//! What AVX-512 does faster than the plain versions in [`bitboard`](super::bitboard). A plane is one
//! register. The token [`Avx512`] exists only on a CPU that has all these instructions, as Intel's
//! have from Ice Lake on and AMD's from Zen 4. So [`kernel!`] may use them with no `unsafe`.

use std::arch::x86_64::*;

use fearless_simd::prelude::*;
use fearless_simd::{Avx512, kernel, u8x64};

use super::bitboard::{Plane, Words, of_previous_tile};

#[inline(always)]
fn register(avx512: Avx512, words: &Words) -> __m512i {
    Plane::load_array_ref(avx512, words).into()
}

/// A constant, from the number of each word and of each byte in it.
#[inline(always)]
fn bytes(avx512: Avx512, byte_at: impl Fn(u8, u8) -> u8) -> __m512i {
    u8x64::from_fn(avx512, |index| byte_at(index as u8 / 8, index as u8 % 8)).into()
}

kernel!(
    #[inline(always)]
    pub(super) fn count(avx512: Avx512, words: &Words) -> u32 {
        let counts = _mm512_cvtepi64_epi8(_mm512_popcnt_epi64(register(avx512, words)));
        _mm_cvtsi128_si32(_mm_sad_epu8(counts, _mm_setzero_si128())) as u32
    }
);

kernel!(
    /// A carry-less product adds with XOR. Times `..110`, each bit gets the XOR of those below it.
    #[inline(always)]
    pub(super) fn parity_below(avx512: Avx512, words: &Words) -> Words {
        let (plane, ones) = (register(avx512, words), _mm512_set1_epi64(!1));
        let even_words = _mm512_clmulepi64_epi128::<0>(plane, ones);
        let odd_words = _mm512_clmulepi64_epi128::<1>(plane, ones);
        Plane::simd_from(avx512, _mm512_unpacklo_epi64(even_words, odd_words)).to_array()
    }
);

kernel!(
    /// GFNI multiplies each byte by a matrix of 8×8 bits, which is a word. With a block of the plane
    /// as the matrix and single bits as the bytes, it transposes eight of the nine blocks at once.
    #[inline(always)]
    pub(super) fn transpose(avx512: Avx512, words: &Words) -> Words {
        let (plane, all) = (register(avx512, words), |word: u64| _mm512_set1_epi64(word as i64));
        // Give each group of seven bits a byte, in the order of the transposed blocks.
        let starts = bytes(avx512, |_, byte| 7 * (byte % 3 * 3 + byte / 3));
        let groups = _mm512_multishift_epi64_epi8(starts, plane);
        // Gather each block in a word, last row first, transpose it, and deal its rows out again.
        let blocks =
            _mm512_permutexvar_epi8(bytes(avx512, |word, byte| (7 - byte) * 8 + word), groups);
        let blocks =
            _mm512_gf2p8affine_epi64_epi8::<0>(bytes(avx512, |_, byte| 1 << byte & 0x7f), blocks);
        let groups = _mm512_permutexvar_epi8(bytes(avx512, |word, byte| byte * 8 + word), blocks);
        // Close the bytes up: times 1 and 2^7 in pairs, then times 1 and 2^14, then the two halves.
        let pairs = _mm512_maddubs_epi16(all(0x8001_8001_8001_8001), groups);
        let halves = Plane::simd_from(avx512, _mm512_madd_epi16(pairs, all(0x4000_0001_4000_0001)));
        let eight = halves & 0x0fff_ffff | halves >> 4_u32 & !0x0fff_ffff;

        // The ninth block is the top byte of each word. Every word gets it all, and picks its own row.
        let ninth = _mm512_permutexvar_epi8(bytes(avx512, |_, byte| (7 - byte) * 8 + 7), plane);
        let own_row = bytes(avx512, |word, byte| if byte == 7 { 1 << word & 0x7f } else { 0 });
        let ninth = Plane::simd_from(avx512, _mm512_gf2p8affine_epi64_epi8::<0>(own_row, ninth));
        (eight | ninth).to_array()
    }
);

/// Transposing is so cheap that the columns are best counted as lines.
#[inline(always)]
pub(super) fn pairs_across(avx512: Avx512, marked: &Words, occupied: &Words) -> u32 {
    let marked = Plane::load_array(avx512, transpose(avx512, marked));
    let occupied = Plane::load_array(avx512, transpose(avx512, occupied));
    count(avx512, &(marked & of_previous_tile(marked, occupied)).to_array())
}
