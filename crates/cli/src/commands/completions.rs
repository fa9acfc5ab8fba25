use std::path::Path;

use anyhow::Result;
use clap_complete::Shell;
use maxtile_registry::Solvers;

use super::shared::solvers::program_name;
use crate::commands::shared::output::{Exit, Output};

pub(crate) const EXAMPLES: &str = "\
Examples:
  source <(maxtile completions bash)
  maxtile completions fish > ~/.config/fish/completions/maxtile.fish";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Which shell
    shell: Shell,
}

pub(crate) fn run(args: &Args, mut command: clap::Command, solvers: &Solvers<'_>) -> Result<Exit> {
    // Through a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    let program = program_name(solvers);
    let name = Path::new(&program).file_stem().unwrap_or_default().to_string_lossy();
    clap_complete::generate(args.shell, &mut command, name, &mut script);
    let mut output = Output::new();
    output.text(String::from_utf8_lossy(&script))?;
    output.finish(Exit::Done)
}
