//! One colour for each solver, the same on every page.

use std::fmt;

/// Each with the dashes of its lines. They repeat what the colours say, and keep lines visible that
/// lie on each other.
const COLOURS: [(&str, &str); 12] = [
    ("#3b82d6", "none"),
    ("#e07b00", "7 5"),
    ("#1a9e6f", "none"),
    ("#d6477f", "2 3"),
    ("#9467d9", "9 3 2 3"),
    ("#a8901a", "none"),
    ("#1aa3b8", "7 5"),
    ("#888888", "2 3"),
    ("#b5654a", "9 3 2 3"),
    ("#6d9a2b", "4 2"),
    ("#e5484d", "none"),
    ("#5a67f2", "4 2"),
];

/// Prints as CSS and SVG take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(usize);

impl Colour {
    /// A registered solver always has its own colour. Any other name takes one of the rest, by its
    /// place among `everyone` on the page.
    pub fn of<'a>(name: &str, everyone: impl IntoIterator<Item = &'a str>) -> Colour {
        let registered = |name: &str| -> Option<usize> {
            maxtile_registry::ALL.iter().position(|solver| solver.name() == name)
        };
        Colour(registered(name).unwrap_or_else(|| {
            let mut external = everyone.into_iter().filter(|other| registered(other).is_none());
            let taken = maxtile_registry::ALL.len().min(COLOURS.len() - 1);
            taken + external.position(|other| other == name).unwrap_or(0) % (COLOURS.len() - taken)
        }))
    }

    pub(crate) fn dashes(self) -> &'static str {
        COLOURS[self.0 % COLOURS.len()].1
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(COLOURS[self.0 % COLOURS.len()].0)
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
