use std::path::PathBuf;

use anyhow::Result;
use maxtile_boards::read::Case;
use maxtile_core::Depth;
use maxtile_registry::Solvers;
use maxtile_render::solution::SolutionJson;
use maxtile_study::replay::{Replay, view};

use crate::commands::shared::batch::{self, Turn};
use crate::commands::shared::destination::{FileKind, Files};
use crate::commands::shared::input::Input;
use crate::commands::shared::options::Search;
use crate::commands::shared::output::{Exit, Output};

pub(crate) const EXAMPLES: &str = "\
Examples:
  maxtile explain board.txt
  maxtile explain --moves 10 --html moves.html board.txt";

#[derive(clap::Args)]
pub(crate) struct Args {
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

pub(crate) fn run(args: &Args, solvers: &Solvers<'_>) -> Result<Exit> {
    let mut files = Files::reading(args.input.path());
    let page = files.optional(args.html.as_deref(), FileKind::Page)?;
    let cases = args.input.read()?;
    let solver = args.search.solver(solvers, cases.iter().map(|case| case.board))?;
    let limits = args.search.limits();
    let (mut output, mut exit, mut separator) = (files.text_output(), Exit::Done, "");
    let mut replays: Vec<Replay> = Vec::new();

    let tell = |case: Case, turn: &Turn<'_>| -> Replay {
        Replay::shortest(solver, &case.board, &turn.limits, &mut turn.watcher(solver, &case.board))
    };
    let print = |replay: Replay, output: &mut Output| -> Result<()> {
        let is_short_enough = replay.is_shortest || limits.depth() == Depth::Unlimited;
        if !(replay.solution.is_proven() && is_short_enough) {
            exit = Exit::Unproven;
        }
        if args.json {
            let mut object =
                serde_json::json!(SolutionJson::new(&replay.solution, &solver.display_name()));
            object["shortest"] = replay.is_shortest.into();
            output.line(object)?;
        } else {
            output.text(std::mem::replace(&mut separator, "\n"))?;
            output.text(view::text(&replay))?;
        }
        replays.extend(args.html.is_some().then_some(replay));
        Ok(())
    };
    batch::run(cases.iter(), limits, args.search.time_limit, &mut output, tell, print)?;

    if let Some(page) = page {
        page.write(view::page(&args.input.name(), &replays, solvers.external))?;
    }
    output.finish(exit)
}
