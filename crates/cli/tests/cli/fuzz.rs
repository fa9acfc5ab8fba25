//! `fuzz` on real processes, and `gen`.
#![cfg(target_os = "linux")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::common::{Finished, command, maxtile, run};
use maxtile_boards::generate::Stream;
use serde_json::{Value, json};

const MAXTILE: &str = env!("CARGO_BIN_EXE_maxtile");

fn fuzz_script(flags: &str, script: &str) -> Finished {
    maxtile(&format!("fuzz --json --seed 1 {flags} -- sh -c"), &[Path::new(script)], "")
}

#[test]
fn a_right_program_agrees_and_gets_only_the_judges_boards() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("boards");
    let script = format!("tee -a {} | {MAXTILE} --solver table", log.display());
    let report = &fuzz_script("--boards 120 --threads 1", &script).exits(0).json()[0];
    assert_eq!((&report["verdict"], &report["boards_tried"]), (&json!("agrees"), &json!(120)));
    assert!(report["slowest"]["times_typical"].as_f64() >= Some(0.5), "{report}");
    for case in maxtile_boards::read::parse(&fs::read(log).unwrap()).unwrap().iter() {
        assert!(
            case.board.tiles().count() > 0
                && case.board.tiles().all(|tile| (2..=1024).contains(&tile.value()))
        );
    }
}

#[test]
fn a_known_mistake_is_shrunk_named_and_saved_alike_on_any_threads() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("{MAXTILE} --moves 4");
    let report = fuzz_script(&format!("--threads 3 --save {}", folder.path().display()), &script)
        .exits(1)
        .json();
    assert_eq!(report, fuzz_script("--threads 1", &script).json());
    assert_eq!(report[0]["diagnosis"][0]["mistake"], "one-move-too-few");
    assert_eq!(report[0]["area"], "depth");
    assert_eq!(report[0]["moves"].as_array().unwrap().len(), 5);
    assert!(report[0]["board"].as_array().unwrap().len() <= 3);

    maxtile("check", &[folder.path()], "").exits(0);
    let failing = run(command()
        .args(["check", "--json"])
        .arg(folder.path())
        .args(["--", "sh", "-c", &script]))
    .exits(1);
    assert_eq!(failing.json()[0]["verdict"], "wrong-answer");
}

#[test]
fn ten_moves_are_fuzzed_too() {
    let report = fuzz_script("--moves 10", &format!("{MAXTILE} --moves 9")).exits(1).json();
    assert_eq!(report[0]["diagnosis"][0]["mistake"], "one-move-too-few");
}

#[test]
fn an_unknown_mistake_is_shrunk_but_not_named() {
    let report = &fuzz_script("", &format!("{MAXTILE} | sed s/^64$/46/")).exits(1).json()[0];
    assert_eq!((&report["got"], &report["diagnosis"]), (&json!("46"), &json!([])));
    assert!(report["board"].as_array().unwrap().len() <= 2);
}

#[test]
fn without_a_program_the_solvers_are_tested_as_deep_as_is_allowed() {
    let [mixed, five] = ["", "--moves 5"].map(|moves| {
        maxtile(&format!("fuzz --json --seed 5 --boards 8 --solver sliced {moves}"), &[], "")
            .exits(0)
            .json()
            .remove(0)
    });
    assert_eq!((&mixed["verdict"], &mixed["boards_tried"]), (&json!("agrees"), &json!(8)));
    assert_eq!(mixed["families"], five["families"]);
    let count = |report: &Value, depths: std::ops::RangeInclusive<u8>| -> u64 {
        depths.filter_map(|moves| report["depths"][moves.to_string()].as_u64()).sum()
    };
    assert_eq!([count(&mixed, 0..=5), count(&mixed, 6..=16), count(&five, 6..=16)], [8, 8, 0]);
    assert!(mixed["solvers"][0]["searches"].as_u64() > Some(1000), "{mixed}");
}

#[test]
fn the_slowest_board_of_a_solver_is_reported_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let words =
        "fuzz --slowest --json --seed 1 --boards 60 --moves 7 --side 9 --solver memo --save";
    let slowest = &maxtile(words, &[folder.path()], "").exits(0).json()[0]["slowest"];
    assert!(slowest["times_typical"].as_f64() > Some(2.0), "{slowest}");
    let saved = folder.path().join("slowest-moves7-seed1.in");
    let row = &maxtile("compare --json --moves 7 --solver memo", &[&saved], "").exits(0).json()[0];
    assert_eq!([&row["nodes"], &row["answer"]], [&slowest["nodes"], &slowest["answer"]]);
    assert!(
        maxtile("fuzz --slowest --solver memo,table", &[], "")
            .exits(2)
            .stderr
            .contains("one --solver")
    );
    assert!(maxtile("fuzz --side 4", &[], "").exits(2).stderr.contains("--slowest"));
}

#[test]
fn a_program_fails_the_search_for_its_slowest_board_by_time_or_by_answer() {
    let search = |script: &str| fuzz_script("--slowest --side 4 --boards 12 --timeout 0.3", script);
    let passed = &search(MAXTILE).exits(0).json()[0];
    assert!(
        passed["slowest"]["nodes"].is_null() && passed["slowest"]["seconds"].is_f64(),
        "{passed}"
    );
    assert_eq!(search("while :; do :; done").exits(1).json()[0]["verdict"], "timeout");
    assert_eq!(search("echo 3").exits(1).json()[0]["verdict"], "wrong-answer");
}

#[test]
fn gen_and_bench_take_every_family_that_fuzz_names() {
    for moves in [5, 10] {
        let stream = Stream::new(1, moves);
        let named = BTreeSet::from_iter((0..120).map(|index| stream.board(index).0));
        for family in named.into_iter().chain(["huge", "slow"]) {
            let words = format!("gen --json --seed 1 --count 2 --moves {moves} --family {family}");
            assert_eq!(maxtile(&words, &[], "").exits(0).json().len(), 2, "{family}");
        }
    }
    let bench =
        "bench --json --solver lookahead --family slow,at-the-walls --moves 3 --rounds 1 --side";
    let rows = maxtile(&format!("{bench} 4,20"), &[], "").exits(0).json();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["side"])), [20, 4, 20]);
    for words in [&format!("{bench} 4"), "gen --family slow --side 4"] {
        assert!(maxtile(words, &[], "").exits(2).stderr.contains("slow has no board of side 4"));
    }
}

#[test]
fn a_wrong_answer_is_found_behind_debug_output() {
    let report = &fuzz_script("", &format!("echo step 1; {MAXTILE} --moves 6")).exits(1).json()[0];
    assert_eq!(
        (&report["fault"], &report["second_fault"]),
        (&json!("extra-output"), &json!("wrong-answer"))
    );
    assert!(report["facts"][0].as_str().unwrap().starts_with("It answers as if it played 6 moves"));
}

#[test]
fn the_first_failing_board_is_shown_before_the_report() {
    let fuzzed = fuzz_script("", "echo 3").exits(1);
    assert!(
        fuzzed
            .stderr
            .starts_with("Wrong answer, first seen on this board:\n1\n2\nexpected 2, got 3"),
        "{}",
        fuzzed.stderr
    );
    assert_eq!(fuzzed.json()[0]["printed_moves"], json!(null));
}

#[test]
fn a_pass_shows_its_slowest_time_and_how_to_search_longer() {
    let text = maxtile("fuzz --boards 5 --", &[Path::new(MAXTILE)], "").exits(0).stdout;
    assert!(text.contains("Its slowest run took") && text.contains("--time-limit"), "{text}");
}

#[test]
fn judge_tells_once_how_to_look_for_a_slower_board_and_only_after_a_pass() {
    let text = |flags: &str, code| {
        maxtile(&format!("judge --moves 4 -- {MAXTILE} {flags}"), &[], "").exits(code).stdout
    };
    assert_eq!(text("--moves 4", 0).matches("maxtile fuzz --slowest --moves 4 -- ").count(), 1);
    assert!(!text("--moves 3", 1).contains("--slowest"));
}

#[test]
fn the_saved_suite_is_right_and_overwrites_no_other_case() {
    let folder = tempfile::tempdir().unwrap();
    let mine = folder.path().join("moves5-001.out");
    fs::write(&mine, "7\n").unwrap();
    for _ in 0..2 {
        maxtile("gen --suite --save", &[folder.path()], "").exits(0);
    }
    assert_eq!(fs::read_to_string(&mine).unwrap(), "7\n");
    fs::remove_file(mine).unwrap();
    let boards = maxtile("gen --suite --json", &[], "").exits(0).json();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2 * boards.len());
    maxtile("check", &[folder.path()], "").exits(0);
}

#[test]
fn a_folder_that_cannot_take_cases_is_refused_before_the_work() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for words in ["gen --save", "fuzz --time-limit 600 --save"] {
        assert!(maxtile(words, &[file.path()], "").exits(2).stderr.contains("is not a folder"));
    }
}

#[test]
fn tight_boards_are_tight_for_their_moves() {
    let boards =
        maxtile("gen --family tight --moves 7 --seed 1 --count 6", &[], "").exits(0).stdout;
    let [six, seven] =
        [6, 7].map(|moves| maxtile(&format!("--moves {moves}"), &[], boards.as_str()).stdout);
    assert!(six.lines().zip(seven.lines()).filter(|(six, seven)| six != seven).count() >= 5);
    assert!(
        maxtile("gen --moves 40 --side 9 --save unused", &[], "")
            .exits(2)
            .stderr
            .contains("--side 4")
    );
}
