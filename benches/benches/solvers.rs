//! Runs the benchmarks in `src/` on the built-in solvers.

fn main() {
    maxtile_benches::criterion_with(&[]);
}
