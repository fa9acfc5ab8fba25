//! The data of the Study view.

use std::ops::ControlFlow;
use std::time::Duration;

use maxtile_core::{AnySolver, Board, Direction, Limits, Progress};
use maxtile_measure::timer::Timer;
use maxtile_measure::{Story, Trace};
use maxtile_memo::{Memo, Technique};
use maxtile_mistakes::Shortcut;
use maxtile_report::data;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::request::{self, Reply};
use crate::{host, judge};

const TIME_LIMIT: Duration = Duration::from_secs(20);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

/// A tree is cut short at this many boards and cuts.
const TRACE_LIMIT: usize = 6000;

#[derive(Deserialize)]
pub(crate) struct Search {
    #[serde(deserialize_with = "request::board")]
    board: Board,
    /// The search starts from the board after these.
    #[serde(deserialize_with = "request::names")]
    played: Vec<Direction>,
    moves: u8,
    solver: String,
    #[serde(deserialize_with = "request::names")]
    without: Vec<Technique>,
}

#[derive(Deserialize)]
pub(crate) struct Game {
    #[serde(deserialize_with = "request::board")]
    board: Board,
    #[serde(deserialize_with = "request::names")]
    played: Vec<Direction>,
}

impl Search {
    /// The board that is searched, and the moves that are left for it.
    fn position(&self) -> (Board, u8) {
        let left = usize::from(self.moves).saturating_sub(self.played.len());
        (maxtile_solvers::DEFAULT.play(&self.board, &self.played), left as u8)
    }
}

pub(crate) fn menu() -> Value {
    let shortcuts = maxtile_mistakes::shortcuts().map(|Shortcut { label, model, moves, board }| {
        let gives = model.solve(&board, &Limits::moves(moves)).tile();
        let note = format!("The shortcut “{label}” gives {gives} here. {}", model.hint());
        json!({ "label": label, "moves": moves, "board": board.to_rows(), "note": note })
    });
    json!({
        "solvers": data::solvers(),
        "default_solver": maxtile_solvers::DEFAULT.name(),
        "rules": data::rules(),
        "families": maxtile_boards::families(),
        "shortcuts": Value::from_iter(shortcuts),
        "languages": judge::languages(),
    })
}

pub(crate) fn solve(search: &Search) -> Reply {
    let solver = maxtile_solvers::named(&search.solver).ok_or("There is no such solver.")?;
    let (board, moves) = search.position();
    let (mut timer, mut next_news) = (Timer::start(TIME_LIMIT, &|| false), PROGRESS_INTERVAL);
    let mut watcher = |Progress { best, nodes, .. }| -> ControlFlow<()> {
        let elapsed = timer.elapsed();
        if elapsed > next_news {
            next_news = elapsed + PROGRESS_INTERVAL;
            host::progress(&json!({ "best": best.value(), "nodes": nodes }));
        }
        timer.check()
    };
    let story = Story::shortest(solver, &board, &request::limits(moves), &mut watcher);
    Ok(json!({
        "seconds": timer.elapsed().as_secs_f64(),
        "tile": story.solution.tile().value(),
        "upper_bound": story.solution.upper_bound().value(),
        "line": Vec::from_iter(story.solution.moves().iter().map(|direction| direction.name())),
        "story": data::story(&story, None),
    }))
}

pub(crate) fn play(Game { board, played }: &Game) -> Value {
    data::story(&Story::played(board, played), None)
}

/// The stages of the last move that was played.
pub(crate) fn stages(Game { board, played }: &Game) -> Value {
    played.split_last().map_or(Value::Null, |(&last, earlier)| {
        data::stages(&maxtile_solvers::DEFAULT.play(board, earlier), last, &[])
    })
}

pub(crate) fn trace(search: &Search) -> Reply {
    let memo = search.without.iter().copied().fold(Memo::ALL, Memo::without);
    let (board, moves) = search.position();
    Ok(data::trace(&Trace::run(maxtile_solvers::memo(&memo), &board, moves, TRACE_LIMIT)?))
}
