//! Views of a solution, board by board.

mod picture;

use maud::{PreEscaped, html};
use maxtile_measure::{Frame, Story};
use serde_json::{Value, json};

pub(crate) use self::picture::frames;
use crate::sheet::BOLD;
use crate::{page, units};

pub(crate) fn summary(story: &Story) -> String {
    let (solution, moves) = (&story.solution, units::moves(story.solution.moves().len()));
    let letters: String = solution.moves().iter().map(|direction| direction.letter()).collect();
    let summary = match (letters.is_empty(), story.is_shortest) {
        (true, _) => format!("{} is there from the start.", solution.tile()),
        (_, true) => format!("{} in {moves}, and no fewer will do: {letters}", solution.tile()),
        (_, false) => format!("{} in {moves}: {letters}", solution.tile()),
    };
    if solution.is_proven() {
        summary
    } else {
        format!("Stopped early; the answer is {}. {summary}", units::answer(solution))
    }
}

/// A solution, board by board.
pub fn text(story: &Story) -> String {
    format!("{BOLD}{}{BOLD:#}\n{}", summary(story), frames(story))
}

/// A board to step through, for each story. `source` says where the boards came from.
pub fn page(source: &str, stories: &[Story]) -> String {
    let frame = |frame: &Frame| -> Value {
        let marks: Vec<u8> = frame
            .marks
            .iter()
            .map(|mark| u8::from(mark.merged) | u8::from(mark.wins) << 1)
            .collect();
        json!({ "move": frame.direction.map(|direction| direction.name()), "rows": frame.board.to_rows(), "marks": marks })
    };
    page::page(
        &format!("maxtile explain: {source}"),
        html! {
            @for story in stories {
                section.story tabindex="0" data-frames=(Value::from_iter(story.frames.iter().map(frame)).to_string()) {
                    h2 { (summary(story)) }
                    nav {
                        button.back type="button" { "← Back" }
                        output aria-live="polite" {}
                        button.next type="button" { "Next →" }
                    }
                    div.board {}
                    p.legend {
                        span.cell.merged { "+" } " just merged "
                        span.cell.wins { "*" } " ends up in the " (story.solution.tile().value())
                        ". The arrow keys step too."
                    }
                }
            }
            noscript { "Stepping through the boards needs JavaScript." }
            script { (PreEscaped(include_str!("../../assets/story.js"))) }
        },
    )
}
