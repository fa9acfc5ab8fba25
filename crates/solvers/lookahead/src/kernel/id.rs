//! The kernels by name.

/// A way to store and slide boards. Not every CPU can run each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KernelId {
    /// Bit planes, each in one register, packed by shifts.
    Avx512,
    /// Bit planes, packed by PEXT.
    Avx2,
    /// Bit planes that stay in the lanes of the vectors, packed by shifts. So are the next two.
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
            KernelId::Avx512 => "avx512",
            KernelId::Avx2 => "avx2",
            KernelId::Avx2Lanes => "avx2-lanes",
            KernelId::Neon => "neon",
            KernelId::Portable => "portable",
            KernelId::Plain => "plain",
        }
    }
}
