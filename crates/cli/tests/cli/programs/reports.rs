//! What `fuzz` says of a real program, and whether its advice can be followed.

use serde_json::json;

use super::support::{Folder, can_build, on_sample};

const RIGHT_CPP: &str = include_str!("solutions/right.cpp");

#[test]
fn the_line_that_a_report_asks_for_shows_the_wrong_move() {
    if !can_build("a.cpp") {
        return;
    }
    // An 8 that has slid is not merged with. No model has that bug.
    let wrong = RIGHT_CPP
        .replace("<bits/stdc++.h>", "<algorithm>\n#include <array>\n#include <iostream>")
        .replace("open = tile;", "open = tile, open *= tile != 8 || end == column + 1;")
        .replace(
            "search(slid, moves - 1);",
            "{ auto &board = slid;\n// here\n}\nsearch(slid, moves - 1);",
        );
    let report = Folder::with(&[("a.cpp", &wrong)]).maxtile("fuzz --seed 1 a.cpp").exits(1).stdout;
    let (_, request) = report.split_once("Add this line").expect(&report);
    let printing = wrong.replace("// here", request.lines().nth(1).unwrap());

    let found = Folder::with(&[("a.cpp", &printing)])
        .maxtile("fuzz --seed 1 --json a.cpp")
        .exits(1)
        .json()
        .remove(0);
    let wrong_move = &found["printed_moves"]["wrong"];
    assert_eq!((&found["area"], &wrong_move["direction"]), (&json!("slide"), &json!("left")));
    let has = |field: &str, tile: u64| wrong_move[field].as_array().unwrap().contains(&json!(tile));
    assert!(has("line", 8) && has("got", 8) && has("expected", 16), "{wrong_move}");
}

#[test]
fn the_line_that_a_report_asks_for_compiles_with_only_cstdio() {
    if can_build("a.cpp") {
        let source = "#include <cstdio>\nint n; long long board[20][20];
            int main() { scanf(\"%d\", &n); long long sum = 0;
            for (int at = 0; at < n * n; at++) scanf(\"%lld\", &board[at / n][at % n]), sum += board[at / n][at % n];
            // here
            printf(\"%lld\", n < 3 ? board[0][0] * n : sum * 2); }";
        let report =
            Folder::with(&[("a.cpp", source)]).maxtile("fuzz --seed 1 a.cpp").exits(1).stdout;
        let (_, request) = report.split_once("Add this line").expect(&report);
        let printing = source.replace("// here", request.lines().nth(1).unwrap());
        let run = on_sample(&Folder::with(&[("a.cpp", &printing)]).build("a.cpp"));
        assert!(run.stdout.starts_with("2 2 2\n4 4 4\n8 8 8\n"), "{run:?}");
    }
}

#[test]
fn output_without_a_number_is_not_called_debug_output() {
    if can_build("a.py") {
        let folder = Folder::with(&[("a.py", "print(iter([input()]))")]);
        let report = folder.maxtile("fuzz --seed 1 a.py").exits(1).stdout;
        assert!(report.contains("It printed no number") && !report.contains("debug"), "{report}");
    }
}

#[test]
fn a_diagnosis_comes_before_undefined_behaviour() {
    if can_build("a.c") {
        let source = "#include <stdio.h>\nint main() { int n, tile, best = 0; volatile int big = 1 << 30;
            big += big;\nfor (scanf(\"%d\", &n); scanf(\"%d\", &tile) == 1;) if (tile > best) best = tile;
            printf(\"%d\", best); }";
        let report = Folder::with(&[("a.c", source)]).maxtile("fuzz --seed 1 a.c").exits(1).stdout;
        let place = |words: &str| report.find(words).expect(&report);
        assert!(place("Where the bug lies") < place("At a.c:3"), "{report}");
    }
}
