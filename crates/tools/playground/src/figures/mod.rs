//! The guide's figures. Each is named by a line such as `slack board=2.2-4.0 target=8 moves=2`, which
//! stands in a comment in the guide. The text below that comment and the live figure in the site
//! both come from [`draw`].

mod bounds;
mod figure;
mod moves;
mod searches;
mod spec;

pub use self::figure::{Figure, outline};
pub use self::spec::{Drawn, Spec};

pub fn draw(line: &str) -> Drawn<Figure> {
    let spec = Spec::new(line);
    let stages = match spec.kind {
        "best" => return searches::best(&spec),
        "tree" => return searches::tree(&spec),
        "slides" => return moves::slides(&spec),
        "move" => vec![moves::one_move(&spec)?],
        "planes" => moves::planes(&spec)?,
        "pext" => vec![moves::pext(&spec)?],
        "lanes" => moves::lanes(&spec)?,
        "mass" => vec![bounds::mass(&spec)?],
        "slack" => vec![bounds::slack(&spec)?],
        "growth" => vec![searches::growth(&spec)?],
        "shortcut" => vec![searches::shortcut(&spec)?],
        "handover" => vec![searches::handover(&spec)?],
        kind => return Err(format!("there is no figure named {kind}").into()),
    };
    // `stages=4` or `stages=4-6` picks some, from 1. A short line may have fewer.
    let (first, last) = spec.range("stages")?.unwrap_or((1, stages.len()));
    let picked = stages.into_iter().take(last).skip(first.saturating_sub(1));
    Ok(Figure::Stages(vec![("", picked.collect())]))
}
