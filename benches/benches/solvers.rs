//! The criterion benchmarks of the built-in solvers. They live in `maxtile`, where any solver can join them.

fn main() {
    maxtile::criterion_with(&[]);
}
