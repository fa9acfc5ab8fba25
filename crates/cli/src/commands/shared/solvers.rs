//! The solvers as the commands offer them.

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, Command};
use maxtile_boards::text::printable;
use maxtile_core::{AnySolver, Board, Depth};
use maxtile_registry::Solvers;

/// Gives `--solver` its values in all commands: a name for the field `solver`, and labels for `solvers`.
pub(crate) fn offer(solvers: &Solvers<'_>, command: Command) -> Command {
    let offer = |arg: Arg| -> Arg {
        let values: Vec<PossibleValue> = match arg.get_id().as_str() {
            "solver" => solvers.all().map(|solver| solver.display_name().into()).collect(),
            "solvers" => solvers.labels().into_iter().map(PossibleValue::new).collect(),
            _ => return arg,
        };
        arg.value_parser(PossibleValuesParser::new(values))
    };
    command.mut_args(offer).mut_subcommands(|command| command.mut_args(offer))
}

/// What starts this program again, with its external solvers.
pub(crate) fn program_name(solvers: &Solvers<'_>) -> String {
    let started_as = std::env::args_os().next().filter(|_| !solvers.external.is_empty());
    started_as.map_or("maxtile".to_owned(), |word| printable(&word.to_string_lossy()))
}

/// Refuses the input before any work is done, if the solver declines one of its boards.
pub(crate) fn check_taken(
    solver: &dyn AnySolver,
    boards: impl Iterator<Item = Board>,
    depth: Depth,
) -> Result<()> {
    for (number, board) in (1..).zip(boards) {
        if !solver.accepts(&board, depth) {
            let (name, side) = (solver.display_name(), board.side());
            bail!("board {number}: {name} declines this {side}×{side} board with {depth} moves");
        }
    }
    Ok(())
}
