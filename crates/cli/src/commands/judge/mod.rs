mod roster;
mod session;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use maxtile_report::verdicts;
use maxtile_verdict::Verdict;

use self::roster::Candidate;
use self::session::Session;
use crate::destination::{Files, Kind};
use crate::interrupt;
use crate::options::Threads;
use crate::output::{Exit, Output, note};
use crate::program_choice::RunFlags;

pub const EXAMPLES: &str = "\
The programs run with your rights. There is no sandbox, so judge only code that you trust.

Examples:
  maxtile judge my.cpp
  maxtile judge --moves 10 --pypy my.py
  maxtile judge class/ --csv marks.csv --html marks.html
  maxtile judge -- ruby my.rb";

#[derive(clap::Args)]
#[command(mut_arg("timeout", |timeout| timeout.help(
    "The CPU time for one board [default: 1 for C, C++ and Rust, 3 for Java and Kotlin, 5 for Python and JavaScript, 10 for a command]"
)))]
pub struct Args {
    /// Solutions in C, C++, Python, Java, Kotlin, Rust or JavaScript, or folders to search for them
    #[arg(value_name = "PATH", required_unless_present = "command")]
    paths: Vec<PathBuf>,
    /// Any other command that reads a board and prints the answer
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The moves that the programs play, 0 to 10. The harder problem has 10
    #[arg(long, value_name = "K", default_value_t = 5, value_parser = clap::value_parser!(u8).range(..=10))]
    moves: u8,
    #[command(flatten)]
    flags: RunFlags,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON Lines, one for each program
    #[arg(long)]
    json: bool,
    /// Also write the table for a spreadsheet
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
    /// Also write a page
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let candidates = roster::find(&args.paths, &args.command)?;
    let mut files = Files::reading(candidates.iter().flat_map(Candidate::files));
    let csv = files.optional(args.csv.as_deref(), Kind::Verdicts)?;
    let html = files.optional(args.html.as_deref(), Kind::Page)?;

    note("Programs run with your rights. There is no sandbox.");
    interrupt::catch();
    let entries = Session::new(args.moves, args.flags).judge_all(&candidates, args.threads.get());

    // A file that cannot be written must not cost the verdicts, nor a closed pipe the files.
    let mut output = Output::new();
    let printed = if args.json {
        entries.iter().try_for_each(|entry| output.line(verdicts::json(entry)))
    } else {
        output.text(verdicts::text(&entries, args.moves))
    };
    let all_accepted = entries.iter().all(|entry| entry.judgement.verdict == Verdict::Accepted);
    let exit = output.finish(if all_accepted { Exit::Done } else { Exit::Disagreement });
    let csv = csv.map(|file| file.write(verdicts::csv(&entries)));
    let html = html.map(|file| file.write(verdicts::page(&entries, args.moves)));
    csv.into_iter().chain(html).collect::<Result<()>>()?;
    // A rejection stands even if nobody reads it.
    if all_accepted { printed.and(exit) } else { exit }
}
