//! The `maxtile` command, with the built-in solvers.

fn main() -> std::process::ExitCode {
    maxtile::main_with(&[])
}
