//! Chooses the boards in `corpus/` again: all the sets, or those that are named.
//!
//! ```text
//! cargo run --release -p maxtile-boards --example corpus -- 5 10
//! ```
//!
//! `5`, `10` and the comebacks keep their boards, and gain some for new mistakes. Empty their files to start afresh.

mod choose;
mod comeback;
mod depth_bests;
mod detour;
mod isolate;
mod narrow;
mod outline;
mod reach;
mod seen_sets;
mod sharpen;
mod slow;

use std::error::Error;
use std::fs;
use std::path::Path;

use maxtile_core::Board;

type Chooser = fn() -> Vec<Board>;

const SETS: [(&str, Chooser); 11] = [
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
    ("slow", slow::choose),
];

fn main() -> Result<(), Box<dyn Error>> {
    let (wanted, names) = (Vec::from_iter(std::env::args().skip(1)), SETS.map(|(name, _)| name));
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("no set is called {unknown}; expected {}", names.join(", ")).into());
    }
    for (name, choose) in SETS {
        if wanted.is_empty() || wanted.iter().any(|each| each == name) {
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("corpus/{name}.txt"));
            let boards = choose();
            fs::write(&path, boards.iter().map(Board::to_string).collect::<String>())?;
            println!("wrote {} boards to {}", boards.len(), path.display());
        }
    }
    Ok(())
}
