//! One verdict for each program.

#[cfg(unix)]
use std::path::Path;

use serde_json::{Value, json};

use super::support::{Folder, MAXTILE, can_build};
use crate::common::{command, maxtile, run};

/// A Rust program that hands its board to `maxtile`.
fn playing(moves: u8) -> String {
    format!(
        "fn main() {{ std::process::Command::new({MAXTILE:?}).arg(\"--moves={moves}\").status().unwrap(); }}"
    )
}

#[test]
fn a_class_gets_a_row_each_in_every_format() {
    let folder = Folder::with(&[
        ("class/a/right.rs", &playing(5)),
        ("class/b/broken.rs", "fn main() { <img src=x> }"),
        ("class/notes.go", ""),
        ("class/.git/hidden.rs", ""),
        ("=1+1.rs", &playing(4)),
    ]);
    let judged =
        folder.maxtile("judge class =1+1.rs class/a --json --csv m.csv --html m.html").exits(1);
    assert!(judged.stderr.contains("class/notes.go"), "{}", judged.stderr);
    let [right, broken, wrong] = &judged.json()[..] else { panic!("{}", judged.stdout) };

    assert_eq!(
        (&right["program"], &right["verdict"]),
        (&json!("class/a/right.rs"), &json!("accepted"))
    );
    assert_eq!((&right["passed"], &right["board"]), (&right["tests"], &Value::Null));
    assert!(right["cpu_seconds"].as_f64() > Some(0.0) && right["peak_memory"].as_u64() > Some(0));
    assert_eq!(
        (&broken["verdict"], &broken["cpu_seconds"]),
        (&json!("compile-error"), &Value::Null)
    );
    assert_eq!(wrong["verdict"], "wrong-answer");
    let answer = maxtile("solve", &[], wrong["board"].to_string()).stdout;
    assert!(
        wrong["expected"].as_u64() == answer.trim().parse().ok() && wrong["got"] != answer.trim()
    );

    let csv = folder.read("m.csv");
    assert!(csv.lines().count() == 4 && csv.contains("\n'=1+1.rs,wrong-answer,"), "{csv}");
    let page = folder.read("m.html");
    assert!(page.contains("&lt;img src=x&gt;") && !page.contains("<img"));

    let explain = shlex::split(wrong["explain_with"].as_str().unwrap()).unwrap();
    assert_eq!(explain, ["maxtile", "fuzz", "=1+1.rs"]);
}

#[cfg(unix)]
#[test]
fn each_misbehaviour_has_its_verdict() {
    let blank_first = format!("echo; {MAXTILE}");
    for (flags, script, verdict, words) in [
        ("--timeout 0.1", "while :; do :; done", "time-limit", "fuzz --timeout 0.1 -- sh -c"),
        ("--timeout 60", "head -c 2G /dev/zero | tail", "memory-limit", "512 MiB"),
        ("", "echo oh no >&2; exit 3", "crash", "| oh no"),
        ("", "yes", "wrong-answer", "64 MiB"),
        ("", "true", "wrong-answer", "got nothing"),
        ("", r"printf '\033[2J'", "wrong-answer", r"got \u{1b}[2J"),
        ("", &blank_first, "wrong-answer", "got a blank and then"),
    ] {
        let text =
            maxtile(&format!("judge {flags} -- sh -c"), &[Path::new(script)], "").exits(1).stdout;
        assert!(text.contains(&format!("1 {verdict}.")) && text.contains(words), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn only_judge_rejects_a_blank_before_the_answer_and_all_tell_of_it() {
    let script = format!("echo; {MAXTILE}");
    for (words, code) in [("judge", 1), ("fuzz --boards 3", 0), ("check -", 0)] {
        let told =
            maxtile(&format!("{words} -- sh -c"), &[Path::new(&script)], "1\n2\n").exits(code);
        assert!(
            (told.stdout + &told.stderr).contains("It prints a blank before its answer"),
            "{words}"
        );
    }
}

#[test]
fn ten_moves_have_their_own_answers() {
    let judged = maxtile(&format!("judge --moves 10 -- {MAXTILE} --moves 9"), &[], "").exits(1);
    assert!(judged.stdout.contains("maxtile fuzz --moves 10 --"), "{}", judged.stdout);
}

#[test]
fn what_this_machine_cannot_run_is_not_blamed() {
    let folder = Folder::with(&[("a.cpp", ""), ("b.cobol", "")]);
    let mut judge = command();
    judge.current_dir(folder.path()).env("PATH", folder.path());
    let rows = run(judge.args(["judge", "--json", "a.cpp", "b.cobol", "--", "./nothing"])).exits(1);
    assert_eq!(rows.json().len(), 3);
    for (row, words) in rows.json().iter().zip(["g++", "-- COMMAND", "cannot run ./nothing"]) {
        assert!(row["verdict"] == "not-run" && row["notes"].to_string().contains(words), "{row}");
    }
}

#[test]
fn bad_usage_is_refused_before_any_work() {
    let folder = Folder::with(&[("a.rs", "mine"), ("b.cobol", ""), ("empty/.keep", "")]);
    for (words, cause) in [
        ("judge missing.c", "missing.c"),
        ("judge empty", "no .c"),
        ("judge a.rs --moves 11", "10"),
        ("judge b.cobol", "-- COMMAND"),
        ("judge . --csv a.rs", "an input"),
        ("judge a.rs --html b.out --csv b.out", "two outputs"),
    ] {
        let refused = folder.maxtile(words).exits(2);
        assert!(refused.stderr.contains(cause) && refused.stdout.is_empty(), "{}", refused.stderr);
    }
    assert_eq!(folder.read("a.rs"), "mine");
}

/// The C programs only, which build in a moment.
#[test]
fn the_shared_programs_get_the_verdicts_of_their_key() {
    let Some(programs) = maxtile_tests::shared("reported/programs") else { return };
    let key = std::fs::read(programs.join("key.json")).unwrap();
    let key: serde_json::Map<String, Value> = serde_json::from_slice(&key).unwrap();
    for (name, entry) in key.iter().filter(|(name, _)| name.ends_with(".c") && can_build(name)) {
        let words = format!("judge --json --moves {}", entry["moves"]);
        let row = &maxtile(&words, &[&programs.join(name)], "").json()[0];
        assert_eq!(row["verdict"], entry["verdict"], "{name}");
    }
}

#[test]
fn a_seen_set_on_a_stack_is_rejected() {
    let Some(explained) = maxtile_tests::shared("reported/explained") else { return };
    if can_build("seen_on_a_stack.cpp") {
        let judged = maxtile("judge --json", &[&explained.join("seen_on_a_stack.cpp")], "");
        assert_eq!(judged.json()[0]["verdict"], "wrong-answer");
    }
}
