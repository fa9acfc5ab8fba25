//! The guide's figures. Each is named by a line such as `spare board=2.2-4.0 target=8 moves=2`, which
//! stands in a comment in the guide. The text below that comment and the live figure in the site
//! both come from [`draw`].

mod bounds;
mod moves;
mod searches;
mod spec;

use std::error::Error;

use maxtile_core::Stage;
use maxtile_measure::{Story, Trace};
use maxtile_report::{data, terminal};
use serde_json::{Value, json};

pub(crate) use self::spec::Spec;

pub(crate) type Drawn<T> = Result<T, Box<dyn Error>>;

/// What a figure shows, in the forms that the components already draw.
pub(crate) enum Figure {
    /// Rows of stages, each with a name if there are several.
    Stages(Vec<(&'static str, Vec<Stage>)>),
    Story(Box<Story>),
    Trace(Box<Trace>),
}

impl Figure {
    pub(crate) fn data(&self) -> Value {
        match self {
            Figure::Stages(named) => {
                let named = named.iter().map(|(name, stages)| {
                    json!({ "name": name, "stages": Value::from_iter(stages.iter().map(data::stage)) })
                });
                json!({ "solvers": Value::from_iter(named) })
            }
            Figure::Story(story) => json!({ "story": data::story(story, None) }),
            Figure::Trace(trace) => {
                json!({ "trace": data::trace(trace), "outline": outline(trace) })
            }
        }
    }
}

/// A tree as plain text, folded to about the height of a screen.
pub(crate) fn outline(trace: &Trace) -> String {
    anstream::adapter::strip_str(&terminal::trace(trace, 22)).to_string()
}

pub(crate) fn draw(line: &str) -> Drawn<Figure> {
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
        "spare" => vec![bounds::spare(&spec)?],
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
