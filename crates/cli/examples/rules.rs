//! Tries one sound and one unsound rule: `cargo run --example rules`.

use maxtile::rules::{Position, RuleBench, TooDeep};

/// Only tiles that can double up to the target in time can be part of it, and they must sum to it.
fn too_little_mass(at: &Position<'_>) -> bool {
    let target = 2 * at.best.value();
    let values = at.board.tiles().map(|tile| tile.value());
    values.filter(|value| value << at.moves_left >= target).sum::<u64>() < target
}

/// Surely nothing comes of a line that has merged nothing for six moves?
fn six_idle_moves(at: &Position<'_>) -> bool {
    at.moves_without_merge >= 6
}

fn main() -> Result<(), TooDeep> {
    let bench = RuleBench::new(10)?;
    println!("too little mass: {}", bench.run(too_little_mass));
    println!("six idle moves: {}", bench.run(six_idle_moves));
    Ok(())
}
