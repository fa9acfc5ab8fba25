//! What one lane holds while a line slides, for people to look at.

use fearless_simd::prelude::*;
use maxtile_core::MAX_SIDE;

use super::line::{Findings, Line};
use super::slice::{Cell, any, everywhere, none};
use crate::route::End;

/// One entry for each cell of the line, from the wall.
pub(crate) struct Working {
    pub(crate) equals_next: Vec<bool>,
    /// The codes after the merges and the shifter's first stage, and after all its stages.
    pub(crate) merged: Vec<u8>,
    pub(crate) packed: Vec<u8>,
}

/// Slides `codes` toward their start.
pub(crate) fn slide_line<S: Simd>(simd: S, codes: &[u8]) -> Working {
    let codes_of = |cells: &[Cell<S, 8>]| -> Vec<u8> {
        let code = |cell: &Cell<S, 8>| -> u8 {
            cell.iter().rev().fold(0, |code, &bit| code << 1 | u8::from(any::<S>(bit)))
        };
        cells[..codes.len()].iter().map(code).collect()
    };
    let cells: Vec<Cell<S, 8>> = codes.iter().map(|&code| everywhere(simd, code)).collect();
    let (mut line, mut findings) = (Line::<S, 8>::new(simd), Findings::new(simd));
    let mut slid = [[none(simd); 8]; MAX_SIDE];
    line.read(cells.iter(), None, &mut findings);
    line.merge_codes(End::Low, &mut slid, &mut findings);
    let merged = codes_of(&slid);
    line.slide(End::Low, &mut slid, &mut findings);
    let positions = line.positions[..codes.len()].iter();
    let equals_next =
        positions.map(|position| any::<S>(position.equals_next[End::Low as usize])).collect();
    Working { equals_next, merged, packed: codes_of(&slid) }
}
