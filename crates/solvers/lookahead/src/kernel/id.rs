//! The kernels by name.

/// A way to store and slide boards. Not every CPU can run each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KernelId {
    /// Bit planes, with AVX2 and PEXT.
    Avx2,
    /// A byte for each cell, as are the next two.
    Avx2Lanes,
    Neon,
    /// With the vectors that every CPU of its kind has.
    Portable,
    /// Arrays and loops.
    Plain,
}

impl KernelId {
    /// What `--kernel` calls it.
    pub const fn name(self) -> &'static str {
        match self {
            KernelId::Avx2 => "avx2",
            KernelId::Avx2Lanes => "avx2-lanes",
            KernelId::Neon => "neon",
            KernelId::Portable => "portable",
            KernelId::Plain => "plain",
        }
    }
}
