//! Turns one word from each board into 64 slices, and back.
//!
//! That is a transposition of bits, in two passes that each fit in the registers. One sorts the
//! words' bytes into eight groups. The other turns the eight bits of each byte into eight slices.
//! Which lane a board gets is of no interest, since the way back undoes it.

use fearless_simd::prelude::*;

use super::slice::Slice;

pub(super) type Eight<S> = [Slice<S>; 8];

/// Group `g` holds byte `g` of every word.
pub(super) type Groups<S> = [Eight<S>; 8];

#[inline(always)]
pub(super) fn from_words<S: Simd>(simd: S, words: &[u64], groups: &mut Groups<S>) {
    let width = Slice::<S>::LEN;
    for (member, words) in words[..64 * width].chunks_exact(8 * width).enumerate() {
        let mut rows = groups[0];
        for (row, words) in rows.iter_mut().zip(words.chunks_exact(width)) {
            *row = Slice::<S>::from_slice(simd, words);
        }
        for (group, row) in
            groups.iter_mut().zip(shuffle::<S>(shuffle::<S>(shuffle::<S>(shuffle::<S>(rows)))))
        {
            group[member] = row;
        }
    }
}

#[inline(always)]
pub(super) fn to_words<S: Simd>(groups: &Groups<S>, words: &mut [u64]) {
    let width = Slice::<S>::LEN;
    for (member, words) in words[..64 * width].chunks_exact_mut(8 * width).enumerate() {
        let mut rows = groups[0];
        for (row, group) in rows.iter_mut().zip(groups) {
            *row = group[member];
        }
        for (row, words) in
            shuffle::<S>(shuffle::<S>(shuffle::<S>(rows))).iter().zip(words.chunks_exact_mut(width))
        {
            row.store_slice(words);
        }
    }
}

/// A perfect shuffle of 8 rows of 16 bytes. It rotates a byte's address of seven bits by one, so
/// four bring its place in its word to the row's bits, and three more bring it back.
#[inline(always)]
fn shuffle<S: Simd>([a, b, c, d, e, f, g, h]: Eight<S>) -> Eight<S> {
    let zip = interleave::<S>;
    let [(a, b), (c, d), (e, f), (g, h)] = [zip(a, e), zip(b, f), zip(c, g), zip(d, h)];
    [a, b, c, d, e, f, g, h]
}

/// Alternates the bytes of two vectors, in each 128 bits by themselves.
#[inline(always)]
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
fn interleave<S: Simd>(one: Slice<S>, other: Slice<S>) -> (Slice<S>, Slice<S>) {
    // The library's version crosses the halves of an AVX2 vector, at twice the price.
    #[cfg(target_arch = "x86_64")]
    if Slice::<S>::LEN == 4 && one.token().level().as_avx2().is_some() {
        use std::arch::x86_64::{__m256i, _mm256_unpackhi_epi8, _mm256_unpacklo_epi8};

        let read = bytemuck::pod_read_unaligned::<__m256i>;
        let (a, b) = (
            read(bytemuck::cast_slice(one.as_slice())),
            read(bytemuck::cast_slice(other.as_slice())),
        );
        // SAFETY: the token proves that the CPU has AVX2.
        let zipped = unsafe { [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)] };
        let [low, high]: [[u64; 4]; 2] = bytemuck::cast(zipped);
        return (
            Slice::<S>::from_slice(one.token(), &low),
            Slice::<S>::from_slice(one.token(), &high),
        );
    }
    let (low, high) = one.to_bytes().interleave(other.to_bytes());
    (Slice::<S>::from_bytes(low), Slice::<S>::from_bytes(high))
}

/// Bit `b` of each byte of row `r` becomes bit `r` of that byte of row `b`. It is its own inverse.
#[inline(always)]
pub(super) fn bits<S: Simd>([a, b, c, d, e, f, g, h]: Eight<S>) -> Eight<S> {
    let swap = swap_fields::<S>;
    let [(a, b), (c, d), (e, f), (g, h)] =
        [swap(a, b, 1), swap(c, d, 1), swap(e, f, 1), swap(g, h, 1)];
    let [(a, c), (b, d), (e, g), (f, h)] =
        [swap(a, c, 2), swap(b, d, 2), swap(e, g, 2), swap(f, h, 2)];
    let [(a, e), (b, f), (c, g), (d, h)] =
        [swap(a, e, 4), swap(b, f, 4), swap(c, g, 4), swap(d, h, 4)];
    [a, b, c, d, e, f, g, h]
}

/// Exchanges the odd fields of `upper` with the even fields of `lower`.
#[inline(always)]
fn swap_fields<S: Simd>(upper: Slice<S>, lower: Slice<S>, field: u32) -> (Slice<S>, Slice<S>) {
    // Runs of `field` ones and `field` zeros, such as 0x3333...
    let even = u64::MAX / ((1 << field) + 1);
    let differing = ((upper >> field) ^ lower) & even;
    (upper ^ (differing << field), lower ^ differing)
}
