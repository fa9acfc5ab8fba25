//! The criterion benchmarks. They are a library, so that an outside solver can run the same ones.

mod search;
mod slide;
mod workloads;

use std::time::Duration;

use criterion::Criterion;
use maxtile_core::AnySolver;
use maxtile_registry::Solvers;

use crate::search::searches;
use crate::slide::slides;

/// The `main` of a criterion benchmark, with `external` solvers beside the built-in ones. It needs the feature
/// `criterion`. Filter by name, as in `cargo bench -- search/dense/4x4/k5`.
///
/// # Panics
/// If an external solver has another solver's name, or gives a wrong answer.
pub fn criterion_with(external: &[&dyn AnySolver]) {
    let solvers = Solvers::with(external).unwrap_or_else(|error| panic!("{error}"));
    let quick = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    let mut criterion = quick.configure_from_args();
    slides(&mut criterion, &solvers);
    searches(&mut criterion, &solvers);
    criterion.final_summary();
}
