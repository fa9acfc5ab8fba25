//! What a run of either kind found, as text or JSON.

use std::collections::BTreeMap;
use std::time::Duration;

use maxtile_boards::text::printable;
use maxtile_core::{Board, Tile};
use maxtile_judge::view::location_json;
use maxtile_judge::{Location, Runner};
use maxtile_render::units;
use serde_json::{Value, json};

use crate::config::{Config, Tried};
use crate::programs::{self, view};
use crate::solvers::conformance::{Violation, ViolationKind};
use crate::solvers::{self, Depths};

#[derive(Default)]
pub struct Summary {
    tried: Tried,
    /// The boards at each number of moves, if those were mixed.
    depths: Option<BTreeMap<u8, usize>>,
    /// Whether some solver declined boards, and took none in their place.
    has_untested: bool,
    pub caught: Option<Caught>,
    after_a_pass: String,
    /// Undefined behaviour in a program whose answers were right.
    pub undefined: Option<Location>,
    printed_moves: Option<Value>,
    notes: Vec<String>,
}

pub struct Caught {
    pub board: Board,
    pub moves: u8,
    pub answer: Tile,
    text: String,
    json: Value,
}

impl Summary {
    pub fn of_program(report: programs::Report, program: &impl Runner, moves: u8) -> Summary {
        let programs::Report { tried, failure, slowest, location, printed_moves } = report;
        let caught = failure.map(|failure| Caught {
            text: view::report(&failure),
            json: view::json(&failure),
            board: failure.board,
            moves,
            answer: failure.solution.tile(),
        });
        let pass = |slowest: Duration| view::pass(slowest, program.time_limit(), location.as_ref());
        let mut after_a_pass = slowest.map(pass).unwrap_or_default();
        after_a_pass.extend(printed_moves.as_ref().map(view::moves_of_a_pass));
        let printed_moves = printed_moves.as_ref().map(view::printed_moves_json);
        let (undefined, notes) = (location, program.notes());
        Summary {
            tried,
            caught,
            after_a_pass,
            undefined,
            printed_moves,
            notes,
            ..Summary::default()
        }
    }

    pub fn of_solvers(report: solvers::Report, kind: Depths) -> Summary {
        let solvers::Report { tried, depths, substitutes, failure } = report;
        let (depths, caught) =
            ((kind == Depths::Mixed).then_some(depths), failure.map(caught_solver));
        let remark = |(label, &count): (&String, &usize)| match count {
            0 => format!("{label} declined some boards, and no others were found that it takes."),
            _ => format!("{label} declined some boards, and got {count} that it takes instead."),
        };
        let notes = substitutes.iter().map(remark).collect();
        let has_untested = substitutes.values().any(|&count| count == 0);
        Summary { tried, depths, has_untested, caught, notes, ..Summary::default() }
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
            "printed_moves": self.printed_moves,
        });
        if let Some(depths) = &self.depths {
            object["depths"] = json!(depths);
        }
        for (key, value) in
            self.caught.iter().filter_map(|caught| caught.json.as_object()).flatten()
        {
            object[key] = value.clone();
        }
        object
    }

    /// `repeat` is the command that finds the same failure again.
    pub fn to_text(&self, &Config { seed, moves, .. }: &Config<'_>, repeat: &str) -> String {
        let (count, kinds) = (self.boards_tried(), by_kind(&self.tried));
        let notes: String =
            self.notes.iter().map(|note| format!("\nNote: {}\n", printable(note))).collect();
        if let Some(Caught { text, .. }) = &self.caught {
            format!(
                "{text}{notes}\nFound on board {count} of seed {seed}. To repeat:\n  {repeat}\n"
            )
        } else if count == 0 {
            format!("Stopped before any board was tried (seed {seed}).\n")
        } else if let Some(depths) = &self.depths {
            let deep = depths.iter().filter(|&(&depth, _)| depth > moves);
            let by_moves = deep.clone().map(|(moves, count)| format!("K={moves} {count}"));
            format!(
                "No disagreement on {count} boards of up to {moves} moves, and {} deeper ones (seed {seed}).\n{kinds}\n{}\n{notes}",
                deep.map(|(_, count)| count).sum::<usize>(),
                Vec::from_iter(by_moves).join(", ")
            )
        } else {
            let pass = &self.after_a_pass;
            format!(
                "No disagreement on {count} boards (seed {seed}, --moves {moves}).\n{kinds}\n{pass}{notes}"
            )
        }
    }
}

fn caught_solver(violation: Violation) -> Caught {
    let (reference, solution) = violation.expected();
    let json = json!({
        "verdict": if violation.kind == ViolationKind::Panic { "crash" } else { "wrong-answer" },
        "board": violation.board.to_rows(), "expected": solution.tile().value(),
        "got": violation.problem, "moves": units::move_names(&solution),
        "solver": violation.solver, "depth": violation.moves, "expected_by": reference,
    });
    Caught {
        text: format!("{violation}\nThe answer is {}, by {reference}.\n", solution.tile()),
        json,
        answer: solution.tile(),
        board: *violation.board,
        moves: violation.moves,
    }
}

pub fn by_kind(tried: &Tried) -> String {
    tried.iter().map(|(kind, count)| format!("{kind} {count}")).collect::<Vec<String>>().join(", ")
}
