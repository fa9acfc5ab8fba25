//! The solvers of one program: the built-in ones, and the *external* ones that its author added.

use std::fmt;

use maxtile_core::AnySolver;

use crate::kernels::Labelled;

/// Why a name cannot be used.
#[derive(Debug)]
pub struct NameError(String);

impl fmt::Display for NameError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for NameError {}

pub struct Solvers<'a> {
    pub external: &'a [&'a dyn AnySolver],
}

impl<'a> Solvers<'a> {
    /// Refuses an external solver that could not be told from another, or typed after `--solver`.
    pub fn with(external: &'a [&'a dyn AnySolver]) -> Result<Solvers<'a>, NameError> {
        let solvers = Solvers { external };
        for solver in external {
            let (name, label) = (solver.name(), solver.display_name());
            let is_odd = |letter: char| ",/".contains(letter) || letter.is_control();
            let problem = if label.is_empty() || label.starts_with('-') || label.contains(is_odd) {
                format!(
                    "a solver cannot be named {label:?}: its name needs a letter first, and no `,` or `/`"
                )
            } else if crate::named(name).is_some() {
                format!("two solvers are named {name}; give yours another NAME")
            } else if solvers.all().filter(|other| other.display_name() == label).count() > 1 {
                format!("two solvers are named {label}; give each its own NAME or `label`")
            } else {
                continue;
            };
            return Err(NameError(problem));
        }
        Ok(solvers)
    }

    pub fn all(&self) -> impl Iterator<Item = &'a dyn AnySolver> {
        crate::ALL.iter().chain(self.external).copied()
    }

    /// All, and then the built-in ones on their other kernels.
    pub fn with_kernels(&self) -> Vec<Labelled<'a>> {
        let kernels = crate::with_kernels().split_off(crate::ALL.len());
        self.all().map(|solver| (solver.display_name(), solver)).chain(kernels).collect()
    }

    /// The solver with this name, or with a label such as `simd/portable`.
    pub fn get(&self, label: &str) -> Result<&'a dyn AnySolver, NameError> {
        self.find(label).ok_or_else(|| NameError(format!("there is no solver {label}")))
    }

    fn find(&self, label: &str) -> Option<&'a dyn AnySolver> {
        crate::named(label).or_else(|| self.all().find(|solver| solver.display_name() == label))
    }

    /// The solvers with these labels, each once, from the plainest on.
    pub fn chosen(&self, labels: &[String]) -> Result<Vec<Labelled<'a>>, NameError> {
        let known = self.labels().into_iter().filter(|label| labels.contains(label));
        known.map(|label| self.get(&label).map(|solver| (label, solver))).collect()
    }

    /// Every label, also those that name a solver's best kernel.
    pub fn labels(&self) -> Vec<String> {
        let on_kernels = self.all().flat_map(|solver| {
            crate::kernels().map(|kernel| format!("{}/{}", solver.name(), kernel.name()))
        });
        let names = self.all().map(|solver| solver.display_name());
        names.chain(on_kernels.filter(|label| self.find(label).is_some())).collect()
    }
}
