//! A program is not blamed for the machine that it runs on. These tests also run on Windows.

use std::thread::sleep;
use std::time::Duration;

use maxtile_judge::{Fault, Runner};

use super::support::{Folder, can_build, on_sample};

const SOLUTIONS: [(&str, &str); 3] = [
    ("a.py", include_str!("solutions/right.py")),
    ("a.js", include_str!("solutions/right.cjs")),
    ("a.cpp", include_str!("solutions/right.cpp")),
];

#[test]
#[cfg_attr(target_os = "linux", ignore = "other tests judge these languages on Linux")]
fn right_and_wrong_programs_get_their_verdicts() {
    for (name, source) in SOLUTIONS.into_iter().filter(|(name, _)| can_build(name)) {
        let wrong = source.replace("MOVES = 5", "MOVES = 4");
        let folder =
            Folder::with(&[(&format!("1/{name}"), source), (&format!("2/{name}"), &wrong)]);
        let rows = folder.maxtile("judge --json 1 2").exits(1).json();
        assert_eq!(
            [&rows[0]["verdict"], &rows[1]["verdict"]],
            ["accepted", "wrong-answer"],
            "{rows:?}"
        );
        assert_eq!(rows[0]["notes"].to_string(), "[]");
    }
}

#[test]
fn an_endless_loop_is_ended_with_its_child() {
    if can_build("a.py") {
        let marks = Folder::with(&[("mark", "")]);
        let child = format!(
            "import time\nwhile True: open({:?}, 'a').write('x'); time.sleep(0.02)",
            marks.join("mark")
        );
        let source = format!(
            "import os, subprocess, sys, time\ninput()\nsubprocess.Popen([sys.executable, '-c', {child:?}])
while not os.path.getsize({:?}): time.sleep(0.02)\nwhile True: pass",
            marks.join("mark")
        );
        let program = Folder::with(&[("a.py", &source)]).build("a.py");
        let run = on_sample(&program.with_timeout(Duration::from_millis(500)));
        assert_eq!(run.failure(), Some(Fault::Timeout), "{run:?}");
        let written = marks.read("mark");
        sleep(Duration::from_millis(300));
        assert!(!written.is_empty() && marks.read("mark") == written);
    }
}

#[test]
fn memory_is_limited() {
    if can_build("a.py") {
        let source = "input()\nall = []\nwhile True: all.append(b'x' * (1 << 24))";
        let run = on_sample(&Folder::with(&[("a.py", source)]).build("a.py"));
        assert_eq!(run.failure(), Some(Fault::OutOfMemory), "{run:?}");
    }
}

#[test]
fn a_script_finds_the_former_judges_input_and_platform() {
    let node = |path: &str| {
        format!(
            "console.log(+require('fs').readFileSync({path}, 'utf8').split(require('os').EOL)[0])"
        )
    };
    let module =
        "import { readFileSync } from 'fs'; console.log(+readFileSync('/dev/stdin', 'utf8')[0])";
    let lines = "require('readline').createInterface(process.stdin).once('line', console.log)";
    let python = "import resource\nprint(open('/dev/stdin').readline())\nopen(2, 'w').write('답')";
    for (name, source) in [
        ("a.js", node("process.platform === 'linux' ? '/dev/stdin' : 'input.txt'").as_str()),
        ("a.js", &node("'./dev/stdin'")),
        ("a.js", module),
        ("a.js", lines),
        ("a.py", python),
    ] {
        if can_build(name) {
            let program = Folder::with(&[(name, source)]).build(name);
            let run = on_sample(&program);
            assert_eq!((run.answer(), program.notes()), (Some(3), vec![]), "{source}: {run:?}");
        }
    }
}

#[test]
fn what_old_gcc_took_compiles() {
    let c = "int *p = 0; f() { return; }\nmain() { long n = p; printf(\"%d\", 16); return 0; }";
    let cpp = "#include <bits/stdc++.h>\nusing namespace std;\nbool visit[2];
        main() { register long wide = 16; int narrow[] = {wide}; random_shuffle(narrow, narrow + 1);
        visit[0] = 0 <= wide < 3; cout << __gcd(narrow[0], 32); }";
    for (name, source) in [("a.c", c), ("a.cpp", cpp)] {
        if can_build(name) {
            assert_eq!(on_sample(&Folder::with(&[(name, source)]).build(name)).answer(), Some(16));
        }
    }
}

#[test]
fn an_endless_recursion_is_named_with_its_function() {
    let python = "import sys; sys.setrecursionlimit(10 ** 9); input()
def add(n): return [n] * 999\ndef search(n): add(n); mine = add(n); search(n + 1)\nsearch(0)";
    let node = "const add = n => n + 1;\nfunction search(n) {\n search(add(n)); }\nsearch(0);";
    let cpp = "#include <cstdio>\nvolatile int last;\nvoid search(int n) { volatile int mine[99]; mine[0] = n; search(n + 1); last = mine[0]; }
        int main() { search(getchar()); }";
    // Windows has no sanitizers.
    let native = cfg!(unix).then_some(("a.cpp", cpp));
    for (name, source) in [("a.py", python), ("a.js", node)].into_iter().chain(native) {
        if can_build(name) {
            let folder = Folder::with(&[(name, source)]);
            let text = folder.maxtile(&format!("fuzz {name}")).exits(1).stdout;
            assert!(
                text.starts_with("Endless recursion") && text.contains(&format!("{name}:3")),
                "{text}"
            );
            assert!(text.contains("the recursion never ends: `search` recurs"), "{text}");
        }
    }
}

#[cfg(windows)]
#[test]
fn a_stub_of_python3_is_passed_over() {
    let folder = Folder::with(&[
        ("python3.bat", "@exit /b 9009"),
        ("a.py", "print(input())"),
        ("board", "1\n1\n"),
    ]);
    let path = format!("{};{}", folder.path().display(), std::env::var("PATH").unwrap());
    let mut check = crate::common::command();
    check.current_dir(folder.path()).env("PATH", path).args(["check", "board", "a.py"]);
    crate::common::run(&mut check).exits(0);
}
