//! What a run of any kind found, as text or JSON.

use std::time::Duration;

use maxtile_boards::text::printable;
use maxtile_core::{Board, Depth, Tile};
use maxtile_judge::view::location_json;
use maxtile_judge::{Location, Runner};
use maxtile_render::units;
use maxtile_render::words::counted;
use serde_json::{Value, json};

use crate::config::{Config, Tried};
use crate::slowest::Slowest;
use crate::{programs, solvers};

#[derive(Default)]
pub struct Summary {
    tried: Tried,
    /// Whether some solver got no search at all.
    has_untested: bool,
    /// What follows "No disagreement" in the text, if nothing failed.
    after_a_pass: String,
    /// The fields of the JSON that only this kind of run has, or that it changes.
    json: Value,
    pub finding: Option<Finding>,
    /// Undefined behaviour in a program whose answers were right.
    pub undefined: Option<Location>,
    slowest: Slowest,
    notes: Vec<String>,
}

/// A board that fails, or that `--slowest` found.
pub struct Finding {
    pub board: Board,
    pub depth: Depth,
    /// `None` if it is not proven.
    pub answer: Option<Tile>,
    pub is_failure: bool,
    text: String,
    /// The command that gives the solver just this board.
    command: Option<String>,
}

impl Summary {
    pub fn of_program(
        report: programs::Report,
        program: &impl Runner,
        config: &Config<'_>,
    ) -> Summary {
        let programs::Report { tried, failure, slowest, location, printed_moves } = report;
        let mut json = failure.as_ref().map_or(json!({}), programs::view::json);
        json["printed_moves"] =
            json!(printed_moves.as_ref().map(programs::view::printed_moves_json));
        let finding = failure.map(|failure| Finding {
            text: programs::view::report(&failure),
            board: failure.board,
            depth: Depth::Moves(config.moves),
            answer: Some(failure.solution.tile()),
            is_failure: true,
            command: None,
        });
        let boards = counted(tried.values().sum::<usize>() as u64, "board");
        let mut after_a_pass = format!(
            "on {boards} (seed {}, --moves {}).\n{}\n",
            config.seed,
            config.moves,
            by_kind(&tried)
        );
        after_a_pass.extend(
            slowest
                .cost()
                .map(|cost| programs::view::pass(cost, program.time_limit(), location.as_ref())),
        );
        after_a_pass.extend(printed_moves.as_ref().map(programs::view::moves_of_a_pass));
        let slowest = if finding.is_some() { Slowest::default() } else { slowest };
        Summary {
            tried,
            finding,
            after_a_pass,
            json,
            undefined: location,
            slowest,
            notes: program.notes(),
            has_untested: false,
        }
    }

    /// `program` is what starts this binary again.
    pub fn of_solvers(report: solvers::Report, config: &Config<'_>, program: &str) -> Summary {
        let solvers::Report { tried, depths, coverage, failure, .. } = report;
        let mut json = failure.as_ref().map_or(json!({}), solvers::view::json);
        json["depths"] = json!(depths);
        json["solvers"] = coverage.iter().map(solvers::view::coverage_json).collect();
        let finding = failure.map(|violation| Finding {
            text: violation.to_string(),
            command: solvers::view::direct_command(&violation, program),
            depth: violation.limits.depth(),
            answer: violation.expected.is_proven().then(|| violation.expected.tile()),
            board: *violation.board,
            is_failure: true,
        });
        let table = solvers::view::table(&coverage);

        let after_a_pass = format!("(seed {}).\n\n{table}", config.seed);
        let has_untested = coverage.iter().any(|each| each.counts.searches == 0);
        let notes =
            coverage.iter().flat_map(solvers::view::notes).filter(|_| finding.is_none()).collect();
        Summary { tried, has_untested, after_a_pass, json, finding, notes, ..Summary::default() }
    }

    /// For `--slowest`: unless something failed, the report is about that board. A program fails if it
    /// takes longer than `limit` on it.
    pub fn about_the_slowest(
        mut self,
        slowest: Slowest,
        config: &Config<'_>,
        limit: Option<Duration>,
    ) -> Summary {
        let Some(cost) = slowest.cost().filter(|_| self.finding.is_none()) else {
            return self;
        };
        let (boards, moves) =
            (counted(self.boards_tried() as u64, "board"), units::moves(config.moves.into()));
        let mut text = format!(
            "The slowest of {boards}, with {moves} (seed {}):\n\n{}\n",
            config.seed, cost.board
        );
        text += &format!("Its answer is {}. It took {}", cost.answer, cost.in_words());
        let over = if cost.is_finished { "" } else { "over " };
        text.extend(slowest.times_typical().map(|times| {
            format!(", which is {over}{} a typical dense board", units::ratio(times))
        }));
        let is_failure = limit.is_some_and(|limit| cost.exceeds(limit));
        text += &match limit.map(|limit| units::seconds(limit.as_secs_f64())) {
            Some(limit) if is_failure => format!(".\nToo slow: the limit in `judge` is {limit}.\n"),
            Some(limit) => format!(
                ".\nThe limit in `judge` is {limit}. A longer --time-limit may find a slower board.\n"
            ),
            None => ".\n".to_owned(),
        };
        if is_failure {
            self.json = json!({ "verdict": "timeout", "fault": "timeout", "board": cost.board.to_rows(), "expected": cost.answer.value() });
        }
        let (board, depth) = (cost.board.clone(), Depth::Moves(config.moves));
        self.finding = Some(Finding {
            board,
            depth,
            answer: Some(cost.answer),
            is_failure,
            text,
            command: None,
        });
        Summary { slowest, ..self }
    }

    pub fn boards_tried(&self) -> usize {
        self.tried.values().sum()
    }

    pub fn has_tested_all(&self) -> bool {
        self.boards_tried() > 0 && !self.has_untested
    }

    pub fn to_json(&self, seed: u64) -> Value {
        let mut object = json!({
            "verdict": "agrees",
            "seed": seed,
            "boards_tried": self.boards_tried(),
            "board": null,
            "expected": null,
            "got": null,
            "moves": [],
            "diagnosis": [],
            "families": self.tried,
            "area": null,
            "facts": [],
            "location": self.undefined.as_ref().map(location_json),
            "notes": self.notes,
            "printed_moves": null,
            "slowest": self.slowest.to_json(),
        });
        for (key, value) in self.json.as_object().into_iter().flatten() {
            object[key] = value.clone();
        }
        object
    }

    /// `repeat` is the command that finds the same failure again.
    pub fn to_text(&self, seed: u64, repeat: &str) -> String {
        let count = self.boards_tried();
        let notes: String =
            self.notes.iter().map(|note| format!("\nNote: {}\n", printable(note))).collect();
        match &self.finding {
            Some(Finding { text, .. }) if self.slowest.cost().is_some() => format!("{text}{notes}"),
            Some(Finding { text, command: Some(command), .. }) => {
                format!(
                    "{text}{notes}\nTo repeat:\n  {command}\nTo repeat the run that found it:\n  {repeat}\n"
                )
            }
            Some(Finding { text, .. }) => {
                format!(
                    "{text}{notes}\nFound on board {count} of seed {seed}. To repeat:\n  {repeat}\n"
                )
            }
            None if count == 0 => {
                format!("Stopped before any board was finished (seed {seed}).\n{notes}")
            }
            None => format!("No disagreement {}{notes}", self.after_a_pass),
        }
    }
}

pub fn by_kind(tried: &Tried) -> String {
    tried.iter().map(|(kind, count)| format!("{kind} {count}")).collect::<Vec<String>>().join(", ")
}
