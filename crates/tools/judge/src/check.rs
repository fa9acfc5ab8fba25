//! One board of `maxtile check`: its claimed answer and a program's, against the true one.

use maxtile_boards::answer::problem_answered;
use maxtile_boards::read::Case;
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::run::Run;
use crate::view::{self, headline, outcome};

pub struct Checked {
    /// The case's file, or its line.
    place: String,
    pub case: Case,
    answer: u64,
    /// If the claim is wrong, the moves of the other problem, whose answer it is.
    claim_is_right_at: Option<u8>,
    run: Option<Run>,
}

impl Checked {
    pub fn new(place: String, case: Case, moves: u8, answer: u64, run: Option<Run>) -> Checked {
        let claim_is_right_at = case
            .claimed
            .and_then(|claimed| problem_answered(&case.board, claimed, (moves, answer)));
        Checked { place, case, answer, claim_is_right_at, run }
    }

    pub fn program_fails(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.fault(self.answer).is_some())
    }

    pub fn claim_is_wrong(&self) -> bool {
        self.case.claimed.is_some_and(|claimed| claimed != self.answer)
    }

    pub fn to_text(&self) -> String {
        let claim = match (self.case.claimed, self.claim_is_right_at) {
            (Some(claimed), Some(moves)) => {
                format!("WRONG CLAIM of {claimed}, which is the answer for --moves {moves}")
            }
            (Some(claimed), _) if self.claim_is_wrong() => format!("WRONG CLAIM of {claimed}"),
            (Some(_), _) => "as claimed".to_owned(),
            (None, _) => "no claim".to_owned(),
        };
        let program = self.run.as_ref().map(|run| match run.fault(self.answer) {
            Some(fault) => format!("; PROGRAM FAILS, {}", what_is_wrong(run, fault)),
            None => "; the program agrees".to_owned(),
        });
        let evidence = self.run.as_ref().map(view::evidence);
        let [program, evidence] = [program, evidence].map(Option::unwrap_or_default);
        format!("{}: answer {}, {claim}{program}\n{evidence}", self.place, self.answer)
    }

    pub fn to_json(&self) -> Value {
        let Checked { place, case: Case { board, claimed, .. }, .. } = self;
        let mut object = json!({ "board": board.to_rows(), "claimed": claimed, "answer": self.answer, "place": place });
        if let Some(moves) = self.claim_is_right_at {
            object["claim_is_right_at"] = moves.into();
        }
        if let Some(run) = &self.run {
            object["verdict"] =
                run.fault(self.answer).map_or("agrees", |fault| fault.verdict()).into();
            object["got"] = run.stdout.as_str().into();
            if let Some(fault) = run.fault(self.answer) {
                let location = run.location.as_ref();
                object["fault"] = fault.name().into();
                object["ending"] = run.ending.as_str().into();
                object["stderr"] = run.stderr.as_str().into();
                object["location"] =
                    location.map(|place| json!({ "file": place.file, "line": place.line })).into();
            }
        }
        object
    }
}

fn what_is_wrong(run: &Run, fault: Fault) -> String {
    format!("{}: got {}", headline(fault).to_lowercase(), outcome(run, fault))
}
