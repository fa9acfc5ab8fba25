//! PEXT and PDEP, two instructions that move the bits of a word. PEXT *extracts* the bits that a
//! mask picks, and packs them together. PDEP *deposits* packed bits at the places that a mask picks.
//!
//! ```text
//!  word           1 0 1 1 0 0 1    lowest bit first
//!  mask           0 1 1 0 1 0 1
//!  PEXT           0 1 0 1 0 0 0    the four bits above the mask's ones
//!  PDEP of that   0 0 1 0 0 0 1    back in their places
//! ```

use fearless_simd::{Fallback, Simd};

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
