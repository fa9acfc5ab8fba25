//! Two solvers that live outside `maxtile`, and use only its public items.

mod bitboard;
mod levels;

pub use bitboard::Bitboard;
pub use levels::Levels;

#[test]
fn both_conform() -> Result<(), maxtile::conformance::Violation> {
    maxtile::conformance::check(&Bitboard)?;
    maxtile::conformance::check(&Levels)
}
