use std::path::PathBuf;

use anyhow::{Result, anyhow};
use maxtile_core::Depth;
use maxtile_measure::{Node, Trace};
use maxtile_report::{html, terminal};
use serde_json::{Value, json};

use crate::destination::{Files, Kind};
use crate::input::Input;
use crate::options::{self, Without};
use crate::output::{Exit, note};
use crate::solvers::{Solvers, check_taken};

pub const EXAMPLES: &str = "\
Examples:
  maxtile trace board.txt
  maxtile trace --without mass-bound,table --moves 4 board.txt
  maxtile trace --solver lookahead board.txt
  maxtile trace --moves 10 --html tree.html board.txt";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The most moves, 0 to 255
    #[arg(long, value_name = "K", default_value_t = 5)]
    moves: u8,
    /// Which solver. `sliced` and `simd` cannot show their boards
    #[arg(long, default_value = "memo")]
    solver: String,
    #[command(flatten)]
    rules: Without,
    /// Stop the search once its tree has this many boards and cuts
    #[arg(long, value_name = "NODES", default_value_t = 20_000, value_parser = options::positive())]
    limit: usize,
    /// Fold the printed tree to about this many nodes
    #[arg(long, value_name = "NODES", default_value_t = 40, value_parser = options::positive())]
    show: usize,
    /// Print JSON Lines, one for each board entered and each move skipped
    #[arg(long)]
    json: bool,
    /// Also write a page with the whole tree
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub fn run(args: &Args, solvers: &Solvers<'_>) -> Result<Exit> {
    let mut files = Files::reading(args.input.path());
    let page = files.optional(args.html.as_deref(), Kind::Page)?;
    let solver = args.rules.apply(solvers.get(&args.solver)?)?;
    let cases = args.input.read()?;
    check_taken(solver, cases.iter().map(|case| case.board), Depth::Moves(args.moves))?;
    let (mut output, mut traces) = (files.text_output(), Vec::new());

    for (number, case) in (1..).zip(cases.iter()) {
        let trace = Trace::run(solver, &case.board, args.moves, args.limit)
            .map_err(|error| anyhow!("{error}. `maxtile compare` counts its nodes and cuts, and --solver lookahead shows a search for the same targets."))?;
        if args.json {
            for (id, node) in trace.nodes.iter().enumerate() {
                output.line(node_json(&trace, id, node, number))?;
            }
        } else {
            output.text(if number > 1 { "\n" } else { "" })?;
            output.text(terminal::trace(&trace, args.show))?;
        }
        if !trace.is_whole {
            output.flush()?;
            let (nodes, more) = (trace.nodes.len(), trace.nodes.len() == args.limit);
            let advice = if more {
                "Raise --limit for more"
            } else {
                "No --limit gives more: they take 256 MiB"
            };
            note(format_args!("board {number}: stopped at the limit of {nodes} nodes. {advice}."));
        }
        traces.extend(page.is_some().then_some(trace));
    }
    if let Some(page) = page {
        page.write(html::traces(&args.input.name(), &traces))?;
    }
    output.finish(Exit::Done)
}

fn node_json(trace: &Trace, id: usize, node: &Node, board_number: usize) -> Value {
    let mut line = json!({
        "id": id,
        "parent": node.parent,
        "move": node.direction.map(|direction| direction.name()),
        "board": node.board().map(|board| board.to_rows()),
        "cut": node.cut.map(|cut| cut.name()),
    });
    if let Some(why) = trace.why(node) {
        line["why"] = why.into();
    }
    if let Some(target) = node.target {
        line["target"] = target.value().into();
    }
    line["best"] = node.on_best_line.into();
    line["board_number"] = board_number.into();
    line
}
