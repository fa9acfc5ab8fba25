//! Chooses the boards in `crates/tools/boards/corpus` again.
//!
//! `5`, `10` and the comebacks keep their boards, and gain some for new mistakes. Empty their files to start afresh.

mod choose;
mod comeback;
mod depth_bests;
mod detour;
mod full_size;
mod isolate;
mod narrow;
mod outline;
mod reach;
mod seen_sets;
mod sharpen;
mod slow;

use std::fs;

use maxtile_core::Board;

use crate::repository;

type Chooser = fn() -> Vec<Board>;

const SETS: [(&str, Chooser); 12] = [
    ("5", || choose::choose(5)),
    ("10", || choose::choose(10)),
    ("5-sharp", || sharpen::choose(5)),
    ("10-sharp", || sharpen::choose(10)),
    ("5-detour", || detour::choose(5)),
    ("10-detour", || detour::choose(10)),
    ("5-comeback", || comeback::choose(5)),
    ("10-comeback", || comeback::choose(10)),
    ("pairs", isolate::pairs),
    ("traps", isolate::traps),
    ("full-size", full_size::choose),
    ("slow", slow::choose),
];

pub(crate) fn run(wanted: &[String]) -> anyhow::Result<()> {
    let names = SETS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        anyhow::bail!("no set is called {unknown}; expected {}", names.join(", "));
    }
    for (name, choose) in SETS {
        if wanted.is_empty() || wanted.iter().any(|each| each == name) {
            let path = repository::path(&format!("crates/tools/boards/corpus/{name}.txt"));
            let boards = choose();
            fs::write(&path, boards.iter().map(Board::to_string).collect::<String>())?;
            println!("wrote {} boards to {}", boards.len(), path.display());
        }
    }
    Ok(())
}
