use anyhow::{Result, bail};

use crate::output::Exit;

pub const EXAMPLES: &str = "Examples:\n  maxtile judge";

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<Exit> {
    bail!("judge is not built yet")
}
