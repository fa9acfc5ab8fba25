mod args;
mod print;

use std::ffi::OsString;
use std::io::read_to_string;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use maxtile_core::AnySolver;
use maxtile_measure::bench::{Contestant, Results};
use maxtile_program::{Program, Runner};
use maxtile_report::html;
use maxtile_text::printable;

pub use self::args::{Args, EXAMPLES};
use self::args::{PROGRAM_MOVES, plan};
use self::print::print;
use crate::destination::{Files, Kind};
use crate::input::read_file;
use crate::interrupt;
use crate::output::{self, Exit, note};

pub fn run(args: &Args) -> Result<Exit> {
    let load = |path: &Path| -> Result<Results> {
        read_file(path, |file| anyhow::Ok(Results::from_json(&read_to_string(file)?)?))
    };
    // The baseline is not listed: saving over it is how it is brought up to date.
    let mut files = Files::reading(args.sources.iter().chain(&args.input));
    let saved = files.optional(args.save.as_deref(), Kind::Benchmark)?;
    let page = files.optional(args.html.as_deref(), Kind::Page)?;
    let baseline = args.baseline.as_deref().map(load).transpose()?;
    let plan = plan(args, baseline.as_ref())?;
    let program_moves = if let [only] = plan.moves[..] { only } else { PROGRAM_MOVES };
    ensure!(
        args.sources.is_empty() || plan.moves.contains(&program_moves),
        "a program plays one depth: give --moves one number, or a list that has {PROGRAM_MOVES}"
    );

    interrupt::catch();
    let bar = output::progress(None).with_message("building and checking");
    let build = |source: &PathBuf| args.flags.build(source, program_moves, &interrupt::happened);
    let programs: Vec<Program> = args.sources.iter().map(build).collect::<Result<_, _>>()?;
    let names = names(&args.sources);
    let chosen = |solver: &&&dyn AnySolver| -> bool {
        args.solver.is_empty() || args.solver.iter().any(|named| named.name() == solver.name())
    };
    let solvers = maxtile_solvers::ALL.iter().filter(chosen).map(|&solver| contestant(solver));
    let entrants = names.iter().zip(&programs);
    let entrants =
        entrants.map(|(name, program)| Contestant::program(name.clone(), program, program_moves));
    let contestants: Vec<Contestant<'_>> = solvers.chain(entrants).collect();
    let results = plan.run(&contestants, &interrupt::happened, &|workload| {
        bar.set_message(workload.to_string())
    })?;
    bar.finish_and_clear();

    // The results are printed even if a file cannot be written, and saved even if nobody reads them.
    let printed = print(args, &results, baseline.as_ref());
    for (name, program) in names.iter().zip(&programs) {
        for remark in program.notes() {
            note(printable(&format!("note: {name}: {remark}")));
        }
    }
    if let Some(saved) = saved.filter(|_| !interrupt::happened()) {
        saved.write(results.to_json())?;
    }
    if let Some(page) = page {
        page.write(html::bench(&results, baseline.as_ref()))?;
    }
    printed
}

/// A solver whose memory is that of this binary when it solves a board with it.
fn contestant(solver: &dyn AnySolver) -> Contestant<'_> {
    let contestant = Contestant::solver(solver, None);
    let Ok(maxtile) = std::env::current_exe() else { return contestant };
    let words = ["solve", "--threads", "1", "--solver", solver.name(), "--moves"];
    contestant.with_process([maxtile.into()].into_iter().chain(words.map(OsString::from)).collect())
}

/// Each file's name, or its whole path if another has the same name. A path given again is numbered.
fn names(sources: &[PathBuf]) -> Vec<String> {
    let name = |(index, source): (usize, &PathBuf)| -> String {
        let is_namesake =
            |other: &PathBuf| other != source && other.file_name() == source.file_name();
        let short = source.file_name().filter(|_| !sources.iter().any(is_namesake));
        let name = short.unwrap_or(source.as_os_str()).to_string_lossy();
        match sources[..index].iter().filter(|&earlier| earlier == source).count() {
            0 => name.into_owned(),
            earlier => format!("{name} ({})", earlier + 1),
        }
    };
    sources.iter().enumerate().map(name).collect()
}
