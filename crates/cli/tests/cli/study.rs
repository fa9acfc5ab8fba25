//! The commands for studying the solvers: `trace`, `compare`, `play --steps` and `--without`.

use serde_json::{Value, json};

use crate::common::{self, SAMPLE, maxtile};

const TIGHT: &str = "3\n2 4 0\n0 0 2\n0 0 0\n";

fn dense() -> String {
    maxtile("gen --seed 1 --side 20 --family dense", &[], "").exits(0).stdout
}

fn row_of(solver: &str, rows: Vec<Value>) -> Value {
    rows.into_iter().find(|row| row["solver"] == solver).unwrap()
}

#[test]
fn a_traces_lines_add_up_to_compares_counts() {
    for flags in ["", "--without mass-bound,table"] {
        let lines = maxtile(&format!("trace --json {flags}"), &[], TIGHT).exits(0).json();
        let row =
            row_of("memo", maxtile(&format!("compare --json {flags}"), &[], TIGHT).exits(0).json());
        assert_eq!(row["nodes"], lines.iter().filter(|line| line["board"].is_array()).count());
        for (cut, count) in row["cuts"].as_object().unwrap() {
            assert_eq!(*count, lines.iter().filter(|line| line["cut"] == *cut).count());
        }
        assert_eq!(row["cuts"]["mass"].is_null(), !flags.is_empty());
        assert!(lines.iter().all(|line| line["cut"].is_string() == line["why"].is_string()));
    }
    assert_eq!(
        maxtile("trace --json", &[], "2\n2 2\n4 8\n").exits(0).json()[0],
        json!({"id": 0, "parent": null, "move": null, "board": [[2, 2], [4, 8]], "cut": null, "best": true, "board_number": 1})
    );
}

#[test]
fn a_trace_is_bounded_folded_and_says_so() {
    let outcome =
        maxtile("trace --json --solver rotate --moves 255 --limit 300", &[], SAMPLE).exits(0);
    assert_eq!(outcome.json().len(), 300);
    assert!(outcome.stderr.contains("limit of 300"), "{}", outcome.stderr);

    let text = maxtile("trace --moves 10", &[], dense()).exits(0).stdout;
    assert!(text.contains("limit of 20,000 nodes") && text.contains(" boards, "), "{text}");
    assert!(
        text.lines().count() < 90 && text.lines().all(|line| line.chars().count() <= 100),
        "{text}"
    );
}

#[test]
fn what_cannot_be_done_is_refused_with_the_way_out() {
    for (words, advice) in [
        ("trace --solver simd", "maxtile compare"),
        ("trace --solver table --without table", "--solver memo"),
        ("solve --solver simd --without ordering", "--solver memo"),
        ("compare --without mass", "mass-bound"),
        ("trace --limit 0", "--limit"),
    ] {
        let outcome = maxtile(words, &[], SAMPLE).exits(2);
        assert!(outcome.stdout.is_empty() && outcome.stderr.contains(advice), "{}", outcome.stderr);
    }
}

#[test]
fn switching_rules_off_chooses_memo() {
    let solved =
        &maxtile("solve --json --without axis-rule --without table", &[], TIGHT).exits(0).json()[0];
    assert_eq!((&solved["solver"], &solved["answer"]), (&json!("memo"), &json!(8)));
}

#[test]
fn a_search_that_was_stopped_is_not_shown_as_done() {
    let (words, board) = ("compare --moves 16 --time-limit 0.05", "2\n2 2\n4 8\n");
    let rotate = row_of("rotate", maxtile(&format!("{words} --json"), &[], board).exits(0).json());
    assert_eq!((&rotate["timed_out"], &rotate["answer"]), (&json!(true), &Value::Null));
    let text = maxtile(words, &[], board).exits(0).stdout;
    assert!(text.lines().find(|line| line.starts_with("rotate")).unwrap().contains("timed out"));
}

#[test]
fn every_solver_shows_stages_that_end_in_what_play_gives() {
    let played = &maxtile("play DR --json", &[], TIGHT).exits(0).json()[0];
    for solver in maxtile_registry::ALL {
        let words = format!("play DR --steps --json --solver {}", solver.name());
        let moves = maxtile(&words, &[], TIGHT).exits(0).json();
        assert_eq!((moves.len(), &moves[1]["board"]), (2, played));
        assert_eq!(&moves[1]["stages"].as_array().unwrap().last().unwrap()["board"], played);
    }
}

/// The cache of this search grows past 100 MB, twice what the process may have.
#[test]
#[cfg(target_os = "linux")]
fn memos_cache_carries_on_when_the_system_refuses_more() {
    let words = "solve --threads 1 --moves 11 --without mass-bound,doubling-bound,symmetry";
    let mut limited = assert_cmd::Command::new("sh");
    limited.args([
        "-c",
        &format!("ulimit -v 50000 && exec \"$0\" {words}"),
        env!("CARGO_BIN_EXE_maxtile"),
    ]);
    let answer = maxtile("solve --moves 11", &[], dense()).exits(0).stdout;
    assert_eq!(common::run(limited.write_stdin(dense())).exits(0).stdout, answer);
}

#[test]
fn compare_shows_only_the_solvers_that_are_named() {
    let rows = maxtile("compare --json --solver simd/portable,table", &[], TIGHT).exits(0).json();
    let labels = Vec::from_iter(rows.iter().map(|row| &row["solver"]));
    assert_eq!(labels, ["table", "simd/portable"]);
}

#[test]
fn compare_adds_up_several_boards_and_depths() {
    let compare = |flags: &str| {
        maxtile(&format!("compare --solver rotate --moves 2,1 {flags}"), &[], TIGHT.repeat(3))
            .exits(0)
    };
    let text = compare("").stdout;
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    assert!(
        words.contains("3 boards, 2 moves: no disagreement")
            && words.contains("rotate 3 of 3 63 4.20×"),
        "{text}"
    );
    assert!(
        !text.contains("Board 3") && compare("--details").stdout.matches("Board 3").count() == 2
    );
    let rows = compare("--json").json();
    assert_eq!(
        Vec::from_iter(rows[..3].iter().map(|row| [&row["board_number"], &row["moves"]])),
        [[1, 1], [1, 2], [2, 1]]
    );
}
