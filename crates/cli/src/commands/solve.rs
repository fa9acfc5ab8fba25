use anyhow::Result;
use maxtile_boards::read::Case;
use maxtile_registry::Solvers;
use maxtile_render::solution::SolutionJson;
use maxtile_render::units;

use crate::commands::shared::batch::{self, Turn};
use crate::commands::shared::input::Input;
use crate::commands::shared::interrupt;
use crate::commands::shared::options::Search;
use crate::commands::shared::output::{Exit, Output, note};

pub(crate) const EXAMPLES: &str = "\
Examples:
  maxtile solve board.txt
  maxtile solve --moves 10 --json boards.txt
  maxtile solve --without mass-bound,table board.txt    uses memo, without those rules
  maxtile solve --moves 24 --time-limit 1 board.txt    may print a range, such as 16384..65536";

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: Search,
    /// Print JSON Lines, with the moves
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, solvers: &Solvers<'_>) -> Result<Exit> {
    let cases = args.input.read()?;
    let solver = args.search.solver(solvers, cases.iter().map(|case| case.board))?;
    let (label, mut output, mut exit) = (solver.display_name(), Output::unstyled(), Exit::Done);

    // The line is made here too, since only one thread at a time can print.
    let solve = |case: Case, turn: &Turn<'_>| -> (bool, String) {
        let solution = turn.solve(solver, &case.board);
        let line = if args.json {
            SolutionJson::new(&solution, &label).line()
        } else {
            units::answer(&solution)
        };
        (solution.is_proven(), line)
    };
    let print = |(is_proven, line): (bool, String), output: &mut Output| -> Result<()> {
        if !is_proven {
            exit = Exit::Unproven;
        }
        output.line(line)
    };
    batch::run(
        cases.iter(),
        args.search.limits(),
        args.search.time_limit,
        &mut output,
        solve,
        print,
    )?;

    if exit == Exit::Unproven && !solver.is_exact() {
        output.flush()?;
        note(format_args!("{label} is inexact, so a larger tile than it found may be possible"));
    } else if exit == Exit::Unproven && args.search.time_limit.is_none() && !interrupt::happened() {
        note("the search outgrew --memory before the answer was proven");
    }
    output.finish(exit)
}
