use std::path::Path;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::output::{Exit, Output};
use crate::solvers::Solvers;

pub const EXAMPLES: &str = "\
Examples:
  source <(maxtile completions bash)
  maxtile completions fish > ~/.config/fish/completions/maxtile.fish";

#[derive(clap::Args)]
pub struct Args {
    /// Which shell
    shell: Shell,
}

pub fn run(args: &Args, solvers: &Solvers<'_>) -> Result<Exit> {
    // Through a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    let (mut command, program) = (solvers.offered_by(Cli::command()), solvers.program());
    let name = Path::new(&program).file_stem().unwrap_or_default().to_string_lossy();
    clap_complete::generate(args.shell, &mut command, name, &mut script);
    let mut output = Output::new();
    output.text(String::from_utf8_lossy(&script))?;
    output.finish(Exit::Done)
}
