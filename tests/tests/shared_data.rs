//! Public test data, which is kept outside the project. Each test says so if it has to skip.

use std::fs;

use maxtile_core::{Direction, Limits};
use maxtile_registry::with_kernels;
use maxtile_tests::{board_of, shared};
use serde_json::{Value, json};

fn lines(name: &str) -> Vec<Value> {
    let Some(path) = shared(name) else { return Vec::new() };
    fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn posted_boards_and_traps() {
    for case in [lines("cases/posted.jsonl"), lines("cases/traps.jsonl")].concat() {
        let (board, limits) =
            (board_of(&case["board"]), Limits::moves(case["moves"].as_u64().unwrap() as u8));
        for (label, solver) in with_kernels() {
            assert_eq!(
                solver.solve(&board, &limits).tile().value(),
                case["answer"],
                "{label}: {case}"
            );
        }
    }
}

#[test]
fn other_judges_slides() {
    for case in lines("cases/slides.jsonl") {
        let direction = Direction::ALL
            .into_iter()
            .find(|direction| direction.name() == case["direction"])
            .unwrap();
        for (label, solver) in with_kernels() {
            assert_eq!(
                solver.play(&board_of(&case["board"]), &[direction]),
                board_of(&case["after"]),
                "{label}: {case}"
            );
        }
    }
}

#[test]
fn pasted_forms() {
    files_read_as_expected("pasted");
}

#[test]
fn reported_posts() {
    files_read_as_expected("reported/inputs");
}

/// Folders of test cases are left to the tests of `check`.
fn files_read_as_expected(folder: &str) {
    let Some(folder) = shared(folder) else { return };
    let key: Value =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (name, expected) in key.as_object().unwrap() {
        if folder.join(name).is_dir() {
            continue;
        }
        match maxtile_boards::read::parse(&fs::read(folder.join(name)).unwrap()) {
            Ok(cases) => {
                let boards = Value::from_iter(cases.iter().map(|case| json!(case.board.to_rows())));
                assert_eq!(boards, expected["boards"], "{name}");
                let claimed = Value::from_iter(cases.iter().map(|case| case.claimed));
                let excused = expected["may_have_no_claim"] == true && claimed == json!([null]);
                assert!(excused || claimed == expected["claimed"], "{name}: {claimed}");
            }
            Err(error) => {
                assert_eq!(expected.get("line"), Some(&json!(error.line())), "{name}: {error}")
            }
        }
    }
}

/// It runs itself again, since the environment belongs to the whole process.
#[test]
fn missing_data_is_told_of_or_fails() {
    if std::env::var_os("MAXTILE_ASKS_FOR_MISSING_DATA").is_some() {
        return assert_eq!(shared("no-such-data"), None);
    }
    for (setting, passes, words) in [("", true, "skipped: "), ("required", false, "requires it")] {
        let run = std::process::Command::new(std::env::current_exe().unwrap())
            .args(["missing_data", "--nocapture"])
            .envs([("MAXTILE_ASKS_FOR_MISSING_DATA", "1"), ("MAXTILE_SHARED", setting)])
            .output()
            .unwrap();
        assert_eq!(run.status.success(), passes);
        assert!(String::from_utf8_lossy(&run.stderr).contains(words));
    }
}
