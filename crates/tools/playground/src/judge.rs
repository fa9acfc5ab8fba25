//! The verdict of `maxtile judge`, and then the report of `maxtile fuzz`.

use std::sync::atomic::{AtomicUsize, Ordering};

use maxtile_core::Board;
use maxtile_fuzz::Config;
use maxtile_fuzz::programs::{Failure, fuzz, view};
use maxtile_judge::view::{headline, location_json, outcome};
use maxtile_judge::{Fault, Judgement, Rejection, Run, Runner, Test, Verdict};
use serde_json::{Value, json};

use crate::host;
use crate::request::Reply;
use crate::runner::{Declined, Sandbox, Submission};

/// `maxtile fuzz --seed 1` gives the same report.
const SEED: u64 = 1;

/// The page gets the verdict as progress, since explaining it takes far longer.
pub(crate) fn run(submission: &Submission) -> Reply {
    let moves = submission.moves;
    let tests = Test::suite(moves);
    let sandbox = Sandbox::new(submission);
    let mut passed = 0;
    let mut tell = |count: usize| {
        passed = count;
        host::progress(&json!({ "stage": "judging", "passed": passed, "tests": tests.len() }));
    };
    tell(0);
    let judgement = match Judgement::of(&sandbox, &tests, false, &|| false, &mut tell) {
        Ok(judgement) => judgement.ok_or("It was stopped.")?,
        Err(Declined(why)) => {
            let mut judgement = Judgement::untested(Verdict::NotRun, tests.len(), Vec::new());
            judgement.passed = passed;
            let mut report = verdict(&judgement, &sandbox);
            report["declined"] = json!({ "why": why, "input": tests[passed].board.to_string() });
            return Ok(report);
        }
    };
    let mut report = verdict(&judgement, &sandbox);
    if judgement.rejection.is_none() {
        return Ok(report);
    }
    host::progress(&json!({ "stage": "judged", "report": report }));

    let runs = AtomicUsize::new(0);
    let on_run = || {
        let runs = runs.fetch_add(1, Ordering::Relaxed);
        host::progress(&json!({ "stage": "explaining", "runs": runs }));
    };
    // The fuzzer starts with the judge's boards, which need not be run twice.
    let sandbox = sandbox.replaying(&on_run);
    let findings = fuzz(&Config::new(SEED, moves, tests.len()), &sandbox, &|_| {});
    // The judge's evidence stands if only the judge objects, or if a later run is declined.
    if let Some(found) = findings.ok().and_then(|findings| findings.failure) {
        let objection = sandbox.objection(Some(&found.board));
        let found = if objection.is_some() { found.without_inferred_area() } else { found };
        report["failure"] = explained(&found);
        report["location"] = json!(found.location.as_ref().map(location_json));
        report["objection"] = json!(objection);
    }
    report["notes"] = json!(sandbox.notes());
    Ok(report)
}

/// All that the judge's own runs have shown.
fn verdict(judgement: &Judgement, sandbox: &Sandbox<'_>) -> Value {
    let rejection = judgement.rejection.as_ref();
    let location = rejection.and_then(|rejection| rejection.run.location.as_ref());
    let objection = sandbox.objection(rejection.map(|rejection| &rejection.board));
    let is_lucky = judgement.verdict == Verdict::Accepted && objection.is_some();
    json!({
        "verdict": judgement.verdict.name(),
        "passed": judgement.passed,
        "tests": judgement.tests,
        "slowest_seconds": judgement.cpu_time.map(|time| time.as_secs_f64()),
        "notes": sandbox.notes(),
        "location": location.map(location_json),
        "objection": objection,
        "warning": is_lucky.then_some(view::RIGHT_BY_LUCK),
        "failure": rejection.map(|Rejection { board, expected, run, fault, .. }| {
            evidence(headline(*fault), board, *expected, run, *fault)
        }),
    })
}

fn evidence(title: &str, board: &Board, expected: u64, run: &Run, fault: Fault) -> Value {
    json!({
        "title": title,
        "board": board.to_rows(),
        "input": board.to_string(),
        "expected": expected,
        "got": outcome(run, fault),
        "stdout": run.stdout,
        "stderr": run.stderr,
    })
}

fn explained(found: &Failure) -> Value {
    let Failure { board, solution, run, .. } = found;
    let fault = found.fault_behind_debug_output();
    let mut report = evidence(&view::title(found), board, solution.tile().value(), run, fault);
    report["got"] = json!(view::got(found));
    report["explanation"] = json!(view::explanation(found));
    report["area"] = json!(found.area.map(|area| area.name()));
    report["mistakes"] = Value::from_iter(found.diagnosis.iter().map(|mistake| mistake.name()));
    report
}
