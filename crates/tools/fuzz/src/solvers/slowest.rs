//! The board on which a solver visits the most nodes.

use std::time::Instant;

use maxtile_boards::generate::a_judge_could_give;
use maxtile_core::{Board, Depth, Stop};
use maxtile_registry::Labelled;

use super::cross_check::CrossChecker;
use super::oracle::built_in;
use super::run::Report;
use super::shrink::shrunk;
use super::subject::Subject;
use super::trial::Trial;
use crate::config::Config;
use crate::slowest::{Cost, Found, Slowest, search};

/// Why a solver has no slowest board.
#[derive(Debug, thiserror::Error)]
pub enum Unmeasurable {
    #[error("{0} declines {1} with --moves {2}")]
    Declines(String, String, u8),
    #[error(
        "{0} does not call `probe.visit` and stop when that says so, so its nodes cannot be counted"
    )]
    CountsNoNodes(String),
}

/// Searches boards of this side, or of the longest that it accepts. Every answer is checked.
///
/// # Errors
/// If it accepts no such boards, or does not count its nodes.
pub fn slowest(
    config: &Config<'_>,
    (label, solver): &Labelled<'_>,
    side: Option<usize>,
    on_progress: &(dyn Fn(&Cost) + Sync),
) -> Result<(Report, Slowest), Unmeasurable> {
    let depth = Depth::Moves(config.moves);
    let subject = Subject::new(label, *solver, depth);
    let accepted = subject.domain.sides.iter().filter(|each| each.depths.contains(&depth));
    let Some(length) =
        accepted.map(|each| each.length).rfind(|&length| side.is_none_or(|side| side == length))
    else {
        let boards = side.map_or("every board".to_owned(), |side| format!("boards of side {side}"));
        return Err(Unmeasurable::Declines(label.clone(), boards, config.moves));
    };
    if !subject.can_be_stopped && config.moves > 0 {
        return Err(Unmeasurable::CountsNoNodes(label.clone()));
    }

    // Only these two are quick on the slowest boards. The default has no search but theirs, so it needs both.
    let others = ["sliced", "lookahead"].into_iter().filter(|&other| other != solver.name());
    let others = others.take(maxtile_registry::delegates(solver.name()).len().max(1));
    let measure = |board: Board, stop: Stop<'_>| {
        let fitting = subject
            .domain
            .refitted(&board, depth)
            .filter(|(board, _)| board.side() == length && a_judge_could_give(board));
        let Some((board, _)) = fitting else { return Ok(None) };
        let mut checker = CrossChecker::new(&board, stop);
        for other in others.clone() {
            if checker.run(Trial::plain(built_in(other), depth, u64::MAX))?.was_stopped {
                return Ok(None);
            }
        }
        let started = Instant::now();
        let ending = checker.run(Trial { label, ..Trial::plain(*solver, depth, u64::MAX) })?;
        let (answer, seconds) = (checker.best(depth), started.elapsed().as_secs_f64());
        Ok(Some(Cost {
            board,
            answer,
            nodes: Some(ending.nodes),
            seconds,
            is_finished: !ending.was_stopped,
        }))
    };
    let Found { tried, slowest, failure } = search(config, length, on_progress, measure);
    let failure = failure.map(|counterexample| shrunk(counterexample, config.interrupted));
    Ok((Report { tried, failure, ..Report::default() }, slowest))
}
