//! What four lanes hold while a line slides, for people to look at. The search never comes here.

use std::array::from_fn;

use fearless_simd::prelude::*;
use maxtile_core::MAX_SIDE;

use super::line::{Findings, Line, doubled, shift};
use super::slice::{Cell, Slice, none};
use maxtile_deepening::End;

pub(crate) const LANES: usize = 4;

/// For each cell of a line, from the wall, what each lane has there.
pub(crate) type Lanes<T> = Vec<[T; LANES]>;

pub(crate) struct LineSteps {
    pub(crate) occupied: Lanes<bool>,
    pub(crate) equals_next: Lanes<bool>,
    pub(crate) grows: Lanes<bool>,
    /// The codes after the merges, and then after each stage of the shifter.
    pub(crate) merged: Lanes<u8>,
    pub(crate) shifted: Vec<Lanes<u8>>,
}

/// Slides `codes`, which has at least one cell, toward its start.
pub(crate) fn slide_line<S: Simd>(simd: S, codes: &Lanes<u8>) -> LineSteps {
    let sliced = |codes: &[u8; LANES]| -> Cell<S, 8> {
        let word =
            |bit: usize| (0..LANES).map(move |lane| u64::from(codes[lane] >> bit & 1) << lane);
        from_fn(|bit| Slice::<S>::splat(simd, word(bit).sum::<u64>()))
    };
    let lanes = |slice: Slice<S>| -> [bool; LANES] { from_fn(|lane| slice[0] >> lane & 1 == 1) };
    let unsliced = |cell: &Cell<S, 8>| -> [u8; LANES] {
        from_fn(|lane| (0..8).map(|bit| u8::from(lanes(cell[bit])[lane]) << bit).sum())
    };

    let (length, cells) = (codes.len(), Vec::from_iter(codes.iter().map(sliced)));
    let mut line = Line::<S, 8>::new(simd);
    line.read(cells.iter(), None, &mut Findings::new(simd));
    let (mut slid, mut grows, mut merged) = ([[none(simd); 8]; MAX_SIDE], Vec::new(), Vec::new());
    line.merge(End::Low, &mut slid, |position, growing| {
        let cell = doubled::<S, 8>(position.cell, growing, &mut none(simd));
        grows.push(lanes(growing));
        merged.push(unsliced(&cell));
        cell
    });

    let slid = &mut slid[..length];
    let mut shifted = vec![Vec::from_iter(slid.iter().map(unsliced))];
    for distance in [2, 4, 8, 16].into_iter().filter(|&distance| distance <= length) {
        let needs_another = shift::<S, 8>(simd, slid, &mut line.gaps[..length], distance);
        shifted.push(slid.iter().map(unsliced).collect());
        if !needs_another {
            break;
        }
    }
    let positions = line.positions[..length].iter();
    LineSteps {
        occupied: positions.clone().map(|position| lanes(position.occupied)).collect(),
        equals_next: positions.map(|at| lanes(at.equals_next[End::Low as usize])).collect(),
        grows,
        merged,
        shifted,
    }
}
