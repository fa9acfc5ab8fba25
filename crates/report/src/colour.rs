//! One colour for each solver, the same on every page.

use std::fmt;

/// How many colours `chart.css` has.
const COLOURS: usize = 10;

/// Prints as a CSS class that sets `--series`, and a dash pattern for lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(usize);

impl Colour {
    /// A registered solver always has its own colour. Any other name takes one of the rest, by its
    /// place among `everyone` on the page.
    pub(crate) fn of<'a>(name: &str, everyone: impl IntoIterator<Item = &'a str>) -> Colour {
        let registered = |name: &str| -> Option<usize> {
            maxtile_solvers::ALL.iter().position(|solver| solver.name() == name)
        };
        Colour(registered(name).unwrap_or_else(|| {
            let mut guests = everyone.into_iter().filter(|other| registered(other).is_none());
            let taken = maxtile_solvers::ALL.len().min(COLOURS - 1);
            taken + guests.position(|other| other == name).unwrap_or(0) % (COLOURS - taken)
        }))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "s{}", self.0 % COLOURS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solver_keeps_its_colour_in_any_company() {
        let everyone = ["a.py", "memo", "b.py", "rotate"];
        let colours = everyone.map(|name| Colour::of(name, everyone).to_string());
        assert_eq!(colours[1], Colour::of("memo", []).to_string());
        assert_eq!(std::collections::HashSet::from(colours).len(), 4);
    }
}
