//! The data of the Study view.

use std::ops::ControlFlow;
use std::time::Duration;

use maxtile_boards::answer::problem_answered;
use maxtile_core::{Board, Direction, Progress};
use maxtile_memo::{Memo, Technique};
use maxtile_render::units;
use maxtile_study::replay::{self, Replay};
use maxtile_study::stages;
use maxtile_study::timer::Timer;
use maxtile_study::trace::{self, Trace};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host;
use crate::request::{self, Reply};

const TIME_LIMIT: Duration = Duration::from_secs(20);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

/// A tree is cut short at this many boards and cuts.
pub(crate) const TRACE_LIMIT: usize = 6000;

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
    /// The answer that the board's text gave. JavaScript's numbers are floats.
    claim: Option<f64>,
}

#[derive(Deserialize)]
pub(crate) struct Game {
    #[serde(deserialize_with = "request::board")]
    board: Board,
    #[serde(deserialize_with = "request::names")]
    played: Vec<Direction>,
}

/// One move from the board at the end of a game.
#[derive(Deserialize)]
pub(crate) struct Move {
    game: Game,
    direction: Option<String>,
}

impl Search {
    /// The board that is searched, and the moves that are left for it.
    fn position(&self) -> (Board, u8) {
        let left = usize::from(self.moves).saturating_sub(self.played.len());
        (maxtile_registry::DEFAULT.play(&self.board, &self.played), left as u8)
    }
}

pub(crate) fn solve(search: &Search) -> Reply {
    let solver = maxtile_registry::named(&search.solver).ok_or("There is no such solver.")?;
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
    let replay = Replay::shortest(solver, &board, &request::limits(moves), &mut watcher);
    let right = (moves, replay.solution.tile().value());
    Ok(json!({
        "claim_is_right_at": search.claim.and_then(|claim| problem_answered(&board, claim as u64, right)),
        "seconds": timer.elapsed().as_secs_f64(),
        "tile": replay.solution.tile().value(),
        "upper_bound": replay.solution.upper_bound().value(),
        "line": units::move_names(&replay.solution),
        "replay": replay::view::data(&replay, None),
    }))
}

pub(crate) fn play(Game { board, played }: &Game) -> Value {
    replay::view::data(&Replay::played(board, played), None)
}

/// Without a direction, it is the first of those that merge most, since a merge is what there is to see.
pub(crate) fn stages(Move { game: Game { board, played }, direction }: &Move) -> Reply {
    let board = maxtile_registry::DEFAULT.play(board, played);
    let dullness = |&direction: &Direction| -> (usize, bool) {
        let after = maxtile_registry::DEFAULT.play(&board, &[direction]);
        (after.tiles().count(), after == board)
    };
    let direction = match direction {
        Some(name) => name.parse()?,
        None => Direction::ALL.into_iter().min_by_key(dullness).unwrap_or(Direction::Left),
    };
    Ok(stages::data_with_code(&board, direction))
}

/// The tree with these rules, and the size of the one with all of them, to set beside it.
pub(crate) fn trace(search: &Search) -> Reply {
    let (board, moves) = search.position();
    let run = |memo: Memo| Trace::run(maxtile_registry::memo(&memo), &board, moves, TRACE_LIMIT);
    let with_all = run(Memo::ALL)?;
    let mut reply = match search.without.iter().copied().fold(Memo::ALL, Memo::without) {
        Memo::ALL => trace::view::data(&with_all),
        memo => trace::view::data(&run(memo)?),
    };
    reply["boards_with_all"] = with_all.is_whole.then(|| with_all.boards()).into();
    Ok(reply)
}
