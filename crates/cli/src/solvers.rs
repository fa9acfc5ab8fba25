//! The solvers of this program: the built-in ones, and the *guests* that were given to `main_with`.

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, Command};
use maxtile_core::{AnySolver, Board, Depth};
use maxtile_text::printable;

/// A solver, and what the reports call it: its name, with its kernel if that is not its best.
pub type Labelled<'a> = (String, &'a dyn AnySolver);

pub struct Solvers<'a> {
    pub guests: &'a [&'a dyn AnySolver],
}

impl<'a> Solvers<'a> {
    /// Refuses a guest whose name could not be told from another, or typed after `--solver`.
    pub fn with(guests: &'a [&'a dyn AnySolver]) -> Result<Solvers<'a>> {
        let solvers = Solvers { guests };
        for name in guests.iter().map(|guest| guest.name()) {
            let is_odd = |letter: char| ",/".contains(letter) || letter.is_control();
            ensure!(
                !name.is_empty() && !name.starts_with('-') && !name.contains(is_odd),
                "a solver cannot be named {name:?}: its NAME needs a letter first, and no `,` or `/`"
            );
            let namesakes = solvers.all().filter(|solver| solver.name() == name).count();
            ensure!(namesakes == 1, "two solvers are named {name}; give yours another NAME");
        }
        Ok(solvers)
    }

    pub fn all(&self) -> impl Iterator<Item = &'a dyn AnySolver> {
        maxtile_solvers::ALL.iter().chain(self.guests).copied()
    }

    /// All, and then the built-in ones on their other kernels.
    pub fn with_kernels(&self) -> Vec<Labelled<'a>> {
        let kernels = maxtile_solvers::with_kernels().split_off(maxtile_solvers::ALL.len());
        self.all().map(|solver| (solver.name().to_owned(), solver)).chain(kernels).collect()
    }

    /// The solver with this name, or with a label such as `simd/portable`.
    pub fn get(&self, label: &str) -> Result<&'a dyn AnySolver> {
        self.find(label).with_context(|| format!("there is no solver {label}"))
    }

    fn find(&self, label: &str) -> Option<&'a dyn AnySolver> {
        match label.split_once('/') {
            Some((name, kernel)) => maxtile_solvers::on_kernel(name, kernel),
            None => self.all().find(|solver| solver.name() == label),
        }
    }

    /// The solvers with these labels, each once, from the plainest on.
    pub fn chosen(&self, labels: &[String]) -> Result<Vec<Labelled<'a>>> {
        let known = self.labels().into_iter().filter(|label| labels.contains(label));
        known.map(|label| self.get(&label).map(|solver| (label, solver))).collect()
    }

    /// Every label, also those that name a solver's best kernel.
    fn labels(&self) -> Vec<String> {
        let kernels = maxtile_solvers::kernel_names();
        let on_kernels = self.all().flat_map(|solver| {
            kernels.iter().map(move |kernel| format!("{}/{kernel}", solver.name()))
        });
        let names = self.all().map(|solver| solver.name().to_owned());
        names.chain(on_kernels.filter(|label| self.find(label).is_some())).collect()
    }

    /// Gives `--solver` its values in all commands: a name for the field `solver`, and labels for `solvers`.
    pub fn offered_by(&self, command: Command) -> Command {
        let offer = |arg: Arg| -> Arg {
            let values: Vec<PossibleValue> = match arg.get_id().as_str() {
                "solver" => self.all().map(|solver| solver.name().into()).collect(),
                "solvers" => self.labels().into_iter().map(PossibleValue::new).collect(),
                _ => return arg,
            };
            arg.value_parser(PossibleValuesParser::new(values))
        };
        command.mut_args(offer).mut_subcommands(|command| command.mut_args(offer))
    }

    /// What starts this program again, with its guests.
    pub fn program(&self) -> String {
        let started_as = std::env::args_os().next().filter(|_| !self.guests.is_empty());
        started_as.map_or("maxtile".to_owned(), |word| printable(&word.to_string_lossy()))
    }
}

/// Refuses the input before any work is done, if the solver declines one of its boards.
pub fn check_taken(
    solver: &dyn AnySolver,
    boards: impl Iterator<Item = Board>,
    depth: Depth,
) -> Result<()> {
    for (number, board) in (1..).zip(boards) {
        if !solver.accepts(&board, depth) {
            let (name, side) = (solver.name(), board.side());
            bail!("board {number}: {name} declines this {side}×{side} board with {depth} moves");
        }
    }
    Ok(())
}
