//! Solvers that live outside `maxtile`, and use only its public items.

mod beam;
mod bitboard;
mod levels;

pub use beam::Beam;
pub use bitboard::Bitboard;
pub use levels::Levels;

#[test]
fn an_exact_and_an_inexact_one_conform() -> Result<(), maxtile::conformance::Violation> {
    maxtile::conformance::check(&Bitboard)?;

    maxtile::conformance::check(&Beam { width: 8 })
}
