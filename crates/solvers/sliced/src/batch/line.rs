//! Slides one line of every board, with no branch that depends on a single board. Chapter 8 of
//! the guide works through it bit by bit. In one lane:
//!
//! ```text
//!  line              4 . 4 4 8 . 8
//!  equals the next   1 . 1 . 1 . .    gaps aside
//!  grows             1 . . . 1 . .    unless it is absorbed itself
//!  absorbed          . . 1 . . . 1    by the tile before it, and so counts as a gap
//!  gaps before it    0     2 2        how far each tile must go
//!  result            8 4 16
//! ```
//!
//! A tile must go a different distance in each lane. So the *shifter* closes the gaps in stages of
//! 1, 2, 4, 8 and 16 cells, and a tile takes part in those that sum to its distance: for 5, in the
//! stages of 1 and 4. Each cell keeps its count of the gaps before it, and a stage copies the cells
//! whose count has that bit set. Absorbed tiles are not erased. They and their copies are *stale*,
//! and are overwritten by later tiles, or by the empty cells that follow the line in.
//!
//! The counts need not move with the tiles. A tile with 5 gaps before it has passed one gap at most
//! after the stage of 1, so its new cell's count is 4 or 5, which agree in the bits still to come.
//! No copy hits a tile that stays: between it and the copy's source lie too few gaps to change the
//! stage's bit of the count.

use fearless_simd::prelude::*;
use maxtile_core::MAX_SIDE;

use super::slice::{Cell, Slice, any, differ, none, occupied, select};
use crate::layout::BLOCK;
use maxtile_deepening::End;

/// For projections: the tile to mark, and its half, which is marked if it grows.
pub(super) type Marks<S, const BITS: usize> = [Cell<S, BITS>; 2];

/// What the lines slid so far have shown about each board.
pub(super) struct Findings<S: Simd> {
    /// Some tiles merge.
    pub(super) pairs: Slice<S>,
    /// Three equal tiles follow each other, so the two ends may keep different ones.
    pub(super) triples: Slice<S>,
    /// A merge overflows the code, which is how the target shows.
    pub(super) reached: Slice<S>,
}

impl<S: Simd> Findings<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Findings { pairs: none(simd), triples: none(simd), reached: none(simd) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct LineCell<S: Simd, const BITS: usize> {
    pub(super) cell: Cell<S, BITS>,
    pub(super) occupied: Slice<S>,
    /// For each [`End`]: the tile equals the next one, seen from that end.
    pub(super) equals_next: [Slice<S>; 2],
    /// For a projection: the tile has the value to mark, as it is and if it grows.
    marked: [Slice<S>; 2],
}

pub(super) struct Line<S: Simd, const BITS: usize> {
    simd: S,
    length: usize,
    pub(super) positions: [LineCell<S, BITS>; MAX_SIDE],
    /// The gaps that the shifter has yet to close. Each stage leaves every second one.
    pub(super) gaps: [Slice<S>; MAX_SIDE],
}

impl<S: Simd, const BITS: usize> Line<S, BITS> {
    pub(super) fn new(simd: S) -> Self {
        let none = none(simd);
        let position = LineCell {
            cell: [none; BITS],
            occupied: none,
            equals_next: [none; 2],
            marked: [none; 2],
        };
        Line { simd, length: 0, positions: [position; MAX_SIDE], gaps: [none; MAX_SIDE] }
    }

    /// Takes in a line, and finds its equal neighbours. Says whether it has a cell to slide.
    /// With `marks` it is ready for [`Line::project`], and without for [`Line::slide`].
    #[inline(always)]
    pub(super) fn read<'a>(
        &mut self,
        cells: impl ExactSizeIterator<Item = &'a Cell<S, BITS>>,
        marks: Option<&Marks<S, BITS>>,
        findings: &mut Findings<S>,
    ) -> bool {
        self.length = cells.len();
        let positions = &mut self.positions[..self.length];
        let mut last_tile = [none(self.simd); BITS];
        for (position, &cell) in positions.iter_mut().zip(cells) {
            let occupied = occupied::<S, BITS>(&cell);
            position.equals_next[End::High as usize] =
                occupied & !differ::<S, BITS>(&cell, &last_tile);
            position.occupied = occupied;
            match marks {
                None => position.cell = cell,
                Some([value, half]) => {
                    position.marked =
                        [!differ::<S, BITS>(&cell, value), !differ::<S, BITS>(&cell, half)]
                }
            }
            for bit in 0..BITS {
                last_tile[bit] = cell[bit] | (last_tile[bit] & !occupied);
            }
        }

        // Each tile hands its match back to the tile before it.
        let mut handed = none(self.simd);
        for LineCell { occupied, equals_next: [from_low, from_high], .. } in
            positions.iter_mut().rev()
        {
            *from_low = handed & *occupied;
            findings.pairs |= *from_high;
            findings.triples |= *from_high & handed;
            handed = *from_high | (handed & !*occupied);
        }
        self.length > 0
    }

    /// Slides toward `end`, and returns how many cells any board still fills, rounded up to whole
    /// blocks. The result starts at the wall, so a move to the high end also mirrors the board.
    #[inline(always)]
    pub(super) fn slide(
        &mut self,
        end: End,
        into: &mut [Cell<S, BITS>; MAX_SIDE],
        findings: &mut Findings<S>,
    ) -> usize {
        let mut reached = findings.reached;
        self.merge(
            end,
            into,
            #[inline(always)]
            |position, grows| doubled::<S, BITS>(position.cell, grows, &mut reached),
        );
        findings.reached = reached;
        self.pack(into)
    }

    /// As [`Line::slide`], but with only two bits for a cell: whether it has a tile, and whether that is marked.
    #[inline(always)]
    pub(super) fn project(&mut self, end: End, into: &mut [Cell<S, 2>; MAX_SIDE]) -> usize {
        self.merge(
            end,
            into,
            #[inline(always)]
            |&LineCell { occupied, marked: [as_it_is, grown], .. }, grows| {
                [occupied, select::<S>(grows, grown, as_it_is)]
            },
        );
        self.pack(into)
    }

    /// Merges, and runs the shifter's first stage on the way. `after` gives a cell's new bits from
    /// the lanes in which its tile grows.
    #[inline(always)]
    pub(super) fn merge<const OUT: usize>(
        &mut self,
        end: End,
        into: &mut [Cell<S, OUT>; MAX_SIDE],
        after: impl FnMut(&LineCell<S, BITS>, Slice<S>) -> Cell<S, OUT>,
    ) {
        let positions = &self.positions[..self.length];
        let (slid, gaps) = (&mut into[..self.length], &mut self.gaps[..self.length]);
        // A loop of its own for each end.
        match end {
            End::Low => merge_toward(End::Low, positions, slid, gaps, after),
            End::High => merge_toward(End::High, positions, slid, gaps, after),
        }
    }

    #[inline(always)]
    fn pack<const OUT: usize>(&mut self, cells: &mut [Cell<S, OUT>; MAX_SIDE]) -> usize {
        close_gaps::<S, OUT>(self.simd, &mut cells[..self.length], &mut self.gaps[..self.length]);
        let mut length = self.length;
        while length > 0 && !any::<S>(occupied::<S, OUT>(&cells[length - 1])) {
            length -= 1;
        }
        while !length.is_multiple_of(BLOCK) {
            cells[length] = [none(self.simd); OUT];
            length += 1;
        }
        length
    }
}

/// Walks from the wall. `absorbing` has the lanes in which the last tile grew, and so takes in the
/// next one. `odd_gaps` has those with an odd number of gaps so far, which move by one cell.
#[inline(always)]
fn merge_toward<S: Simd, const BITS: usize, const OUT: usize>(
    end: End,
    positions: &[LineCell<S, BITS>],
    slid: &mut [Cell<S, OUT>],
    gaps: &mut [Slice<S>],
    mut after: impl FnMut(&LineCell<S, BITS>, Slice<S>) -> Cell<S, OUT>,
) {
    let last = positions.len() - 1;
    let from_wall = |step: usize| &positions[if end == End::Low { step } else { last - step }];
    let first = from_wall(0);
    let (mut absorbing, mut odd_gaps) = (first.equals_next[end as usize], !first.occupied);
    let mut before = after(first, absorbing);
    for step in 1..positions.len() {
        let position = from_wall(step);
        let absorbed = absorbing & position.occupied;
        let grows = position.equals_next[end as usize] & !absorbed;
        absorbing ^= absorbed ^ grows;

        let cell = after(position, grows);
        for bit in 0..OUT {
            slid[step - 1][bit] = select::<S>(odd_gaps, cell[bit], before[bit]);
        }
        before = cell;

        let gap = absorbed | !position.occupied;
        gaps[step] = gap & odd_gaps;
        odd_gaps ^= gap;
    }
    for (to, bit) in slid[last].iter_mut().zip(before) {
        *to = bit & !odd_gaps;
    }
}

/// Adds one to the code in the lanes where the tile `grows`.
#[inline(always)]
pub(super) fn doubled<S: Simd, const BITS: usize>(
    mut cell: Cell<S, BITS>,
    grows: Slice<S>,
    overflow: &mut Slice<S>,
) -> Cell<S, BITS> {
    let mut carry = grows;
    for bit in &mut cell {
        (*bit, carry) = (*bit ^ carry, *bit & carry);
    }
    *overflow |= carry;
    cell
}

/// The shifter's other stages, for as long as any board has a gap left.
#[inline(always)]
fn close_gaps<S: Simd, const BITS: usize>(
    simd: S,
    slid: &mut [Cell<S, BITS>],
    gaps: &mut [Slice<S>],
) {
    let mut distance = 2;
    while distance <= slid.len() && shift::<S, BITS>(simd, slid, gaps, distance) {
        distance *= 2;
    }
}

/// One stage of the shifter. Says whether any board needs another.
///
/// No count is stored. `gaps` marks every `distance`th gap of the line, so an odd number of marks
/// before a cell means that its count has this stage's bit set.
#[inline(always)]
pub(super) fn shift<S: Simd, const BITS: usize>(
    simd: S,
    slid: &mut [Cell<S, BITS>],
    gaps: &mut [Slice<S>],
    distance: usize,
) -> bool {
    // The second gap of a line is in its second cell at the earliest, the fourth in its fourth.
    let (length, mut odd_gaps, mut remaining) = (slid.len(), gaps[distance - 1], none(simd));
    // Shared cells, since the two ends of a copy walk the same line.
    let moving = std::cell::Cell::from_mut(slid).as_slice_of_cells();
    for ((to, from), gap) in moving.iter().zip(&moving[distance..]).zip(&mut gaps[distance..]) {
        let (mut cell, arriving) = (to.get(), from.get());
        for bit in 0..BITS {
            cell[bit] = select::<S>(odd_gaps, arriving[bit], cell[bit]);
        }
        to.set(cell);
        // Keep every second mark, for the next stage.
        (*gap, odd_gaps) = (*gap & odd_gaps, *gap ^ odd_gaps);
        remaining |= *gap;
    }
    // Empty cells follow the line in.
    for bit in slid[length - distance..].as_flattened_mut() {
        *bit &= !odd_gaps;
    }
    any::<S>(remaining)
}
