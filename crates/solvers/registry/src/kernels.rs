//! The fast solvers on each kernel. A *label* is a solver's name, or one such as `simd/portable`.

use std::sync::LazyLock;

use maxtile_core::{AnySolver, Solver};
use maxtile_deepening::Rng;
use maxtile_lookahead::{KernelId, Lookahead};
use maxtile_simd::Simd;
use maxtile_sliced::Sliced;

use crate::list::ALL;

pub type Labelled<'a> = (String, &'a dyn AnySolver);

/// One for each kernel that this CPU runs, fastest first.
static ON_KERNELS: LazyLock<Vec<Simd>> =
    LazyLock::new(|| Lookahead::available().map(Simd::on).collect());

/// The kernels that this CPU runs, fastest first.
pub fn kernels() -> impl Iterator<Item = KernelId> {
    Lookahead::available().map(|lookahead| lookahead.kernel())
}

/// The solver with this name, or with a label such as `simd/portable`.
pub fn named(label: &str) -> Option<&'static dyn AnySolver> {
    if !label.contains('/') {
        return ALL.iter().copied().find(|solver| solver.name() == label);
    }
    match parse(label)? {
        (Lookahead::NAME, simd) => Some(&simd.lookahead),
        (_, simd) if simd.lookahead.kernel() == KernelId::Plain => None,
        (Sliced::NAME, simd) => Some(&simd.sliced),
        (Simd::NAME, simd) => Some(simd),
        _ => None,
    }
}

/// Every solver, and then each on its other kernels.
pub fn with_kernels() -> Vec<Labelled<'static>> {
    let mut labels = Vec::from_iter(ALL.iter().map(|solver| solver.name().to_owned()));
    for name in [Lookahead::NAME, Sliced::NAME, Simd::NAME] {
        // `sliced` has fewer kernels: the best, the best without AVX-512, and the portable one.
        let has_avx512 = kernels().next() == Some(KernelId::Avx512);
        let others = kernels().skip(1).filter(|&kernel| {
            name != Sliced::NAME
                || kernel == KernelId::Portable
                || (kernel == KernelId::Avx2 && has_avx512)
        });
        labels.extend(others.map(|kernel| format!("{name}/{}", kernel.name())));
    }
    labels.into_iter().filter_map(|label| named(&label).map(|solver| (label, solver))).collect()
}

/// For tests: that solver with thresholds that send a small search where only a large one would go.
/// `None` if it has no thresholds.
pub fn with_random_thresholds(label: &str, rng: &mut Rng<'_>) -> Option<Box<dyn AnySolver>> {
    let (name, simd) = parse(label)?;
    let simd = simd.with_random_thresholds(rng);
    match name {
        Lookahead::NAME => Some(Box::new(simd.lookahead)),
        Sliced::NAME => Some(Box::new(simd.sliced)),
        Simd::NAME => Some(Box::new(simd)),
        _ => None,
    }
}

/// A label's name, and the three solvers on its kernel.
fn parse(label: &str) -> Option<(&str, &'static Simd)> {
    let Some((name, kernel)) = label.split_once('/') else { return Some((label, &ON_KERNELS[0])) };
    Some((name, ON_KERNELS.iter().find(|simd| simd.lookahead.kernel().name() == kernel)?))
}
