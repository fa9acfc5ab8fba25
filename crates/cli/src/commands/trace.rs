use anyhow::{Result, bail};

use crate::output::Exit;

pub const EXAMPLES: &str = "Examples:\n  maxtile trace";

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<Exit> {
    bail!("trace is not built yet")
}
