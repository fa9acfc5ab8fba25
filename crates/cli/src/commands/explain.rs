use std::path::PathBuf;

use anyhow::Result;
use maxtile_boards::read::Case;
use maxtile_core::Depth;
use maxtile_registry::Solvers;
use maxtile_study::story::{Story, view};

use crate::commands::shared::batch::{self, Turn};
use crate::commands::shared::destination::{Files, Kind};
use crate::commands::shared::input::Input;
use crate::commands::shared::options::Search;
use crate::commands::shared::output::{Exit, Output, solution_json};

pub const EXAMPLES: &str = "\
Examples:
  maxtile explain board.txt
  maxtile explain --moves 10 --html moves.html board.txt";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: Search,
    /// Print JSON Lines, as `solve` does
    #[arg(long)]
    json: bool,
    /// Also write a page to step through
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub fn run(args: &Args, solvers: &Solvers<'_>) -> Result<Exit> {
    let mut files = Files::reading(args.input.path());
    let page = files.optional(args.html.as_deref(), Kind::Page)?;
    let cases = args.input.read()?;
    let solver = args.search.solver(solvers, cases.iter().map(|case| case.board))?;
    let limits = args.search.limits();
    let (mut output, mut exit, mut separator) = (files.text_output(), Exit::Done, "");
    let mut stories: Vec<Story> = Vec::new();

    let tell = |case: Case, turn: &Turn<'_>| -> Story {
        Story::shortest(solver, &case.board, &turn.limits, &mut turn.watcher(solver, &case.board))
    };
    let print = |story: Story, output: &mut Output| -> Result<()> {
        let is_short_enough = story.is_shortest || limits.depth() == Depth::Unlimited;
        if !(story.solution.is_proven() && is_short_enough) {
            exit = Exit::Unproven;
        }
        if args.json {
            let mut object = solution_json(&story.solution, solver.name());
            object["shortest"] = story.is_shortest.into();
            output.line(object)?;
        } else {
            output.text(std::mem::replace(&mut separator, "\n"))?;
            output.text(view::text(&story))?;
        }
        stories.extend(args.html.is_some().then_some(story));
        Ok(())
    };
    batch::run(cases.iter(), limits, args.search.time_limit, &mut output, tell, print)?;

    if let Some(page) = page {
        page.write(view::page(&args.input.name(), &stories, solvers.guests))?;
    }
    output.finish(exit)
}
