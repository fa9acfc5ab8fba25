//! The verdict of `maxtile judge`, and then the report of `maxtile fuzz`.

use std::sync::atomic::{AtomicUsize, Ordering};

use maxtile_core::Board;
use maxtile_fuzz::{Campaign, Failure};
use maxtile_report::failure;
use maxtile_verdict::language::EXTENSIONS;
use maxtile_verdict::{Fault, Rejection, Run, Runner, judge};
use serde_json::{Value, json};

use crate::host;
use crate::request::Reply;
use crate::runner::{Sandbox, Submission};

/// `maxtile fuzz --seed 1` gives the same report.
const SEED: u64 = 1;

/// What the command line knows of each language, by its usual extension.
pub(crate) fn languages() -> Value {
    Value::from_iter(EXTENSIONS.map(|(language, extensions)| {
        (extensions[0], json!({ "extensions": extensions, "seconds": language.limits().0 }))
    }))
}

pub(crate) fn run(submission: &Submission) -> Reply {
    let moves = submission.moves;
    let tests = maxtile_boards::suite::tests(moves);
    let sandbox = Sandbox::new(submission);
    let mut tell = |passed: usize| {
        host::progress(&json!({ "stage": "judging", "passed": passed, "tests": tests.len() }));
    };
    tell(0);
    let judgement = judge(&sandbox, &tests, &|| false, &mut tell)?.ok_or("It was stopped.")?;

    let (verdict, runs) = (judgement.verdict.name(), AtomicUsize::new(0));
    let on_run = || {
        let runs = runs.fetch_add(1, Ordering::Relaxed);
        host::progress(&json!({ "stage": "explaining", "verdict": verdict, "runs": runs }));
    };
    // The fuzzer starts with the judge's boards, which need not be run twice.
    let sandbox = sandbox.replaying(&on_run);
    let findings = Campaign::new(SEED, moves, tests.len()).test_program(&sandbox)?;
    let location = findings.failure.as_ref().map_or(&findings.location, |found| &found.location);
    // The fuzzer finds nothing where only the judge objects.
    let rejection = judgement.rejection.map(|Rejection { board, expected, run, fault, .. }| {
        evidence(failure::headline(fault), &board, expected, &run, fault)
    });
    Ok(json!({
        "verdict": verdict,
        "passed": judgement.passed,
        "tests": judgement.tests,
        "slowest_seconds": judgement.cpu_time.map(|time| time.as_secs_f64()),
        "notes": sandbox.notes(),
        "location": location.as_ref().map(failure::location_json),
        "warning": findings.location.is_some().then_some(failure::RIGHT_BY_LUCK),
        "failure": findings.failure.as_ref().map(explained).or(rejection),
    }))
}

fn evidence(title: &str, board: &Board, expected: u64, run: &Run, fault: Fault) -> Value {
    json!({
        "title": title,
        "board": board.to_rows(),
        "input": board.to_string(),
        "expected": expected,
        "got": failure::outcome(run, fault),
        "stdout": run.stdout,
        "stderr": run.stderr,
    })
}

fn explained(found: &Failure) -> Value {
    let Failure { board, solution, run, .. } = found;
    let fault = found.second_fault.unwrap_or(found.fault);
    let mut report = evidence(&failure::title(found), board, solution.tile().value(), run, fault);
    report["explanation"] = json!(failure::explanation(found));
    report["area"] = json!(found.area.map(|area| area.name()));
    report["mistakes"] = Value::from_iter(found.diagnosis.iter().map(|mistake| mistake.name()));
    report
}
