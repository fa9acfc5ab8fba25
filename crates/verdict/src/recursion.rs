//! Reads the stack of an endless recursion. Its innermost line is only where the room ran out.

use std::collections::BTreeMap;

use crate::location::ENDLESS;
use crate::traceback::{after_colon, in_python};

/// How Python, the JVM, JavaScript's engines and the sanitizers tell of a full stack.
const OVERFLOWS: [&str; 6] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size exceeded",
    "too much recursion",
    "stack overflow",
    "stack-overflow",
];

/// Python shows a repeated frame this often, and then only counts it.
const REPEATS: usize = 3;

/// The line of the file `name` that is on a full stack most often, and what happened there.
pub(crate) fn blame(name: &str, stderr: &str) -> Option<(usize, String)> {
    let overflow = OVERFLOWS.into_iter().find(|words| stderr.contains(words))?;
    let mut calls: BTreeMap<usize, (usize, &str)> = BTreeMap::new();
    for frame in stderr.lines() {
        if let Some(line) = in_python(name, frame).or_else(|| after_colon(name, frame)) {
            calls.entry(line).or_insert((0, frame)).0 += 1;
        }
    }
    let (line, (count, frame)) = calls.into_iter().max_by_key(|&(_, (count, _))| count)?;
    let function = function_of(frame).map_or("this call".to_owned(), |name| format!("`{name}`"));
    (count >= REPEATS).then(|| {
        (line, format!("{ENDLESS}: {function} recurs until the stack is full ({overflow})"))
    })
}

/// The name in `…, in go`, `at Main.go(…`, `at go (…` or `#1 0x40 in void go<5>(int) …`.
fn function_of(frame: &str) -> Option<&str> {
    let frame = frame.trim_start();
    let call = match frame.strip_prefix("at ") {
        Some(call) => call.split_once('(')?.0,
        None if frame.starts_with('#') => frame.split_once(" in ")?.1.split(['(', '/']).next()?,
        None => frame.rsplit_once(", in ")?.1,
    };
    let name = call.split('<').next()?.trim_end().rsplit([' ', '.']).next()?;
    (!name.is_empty() && name != "operator").then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_call_that_repeats_is_blamed_with_its_function() {
        for (overflow, innermost, repeated) in [
            ("RecursionError", "  File \"a.x\", line 2, in f", "  File \"a.x\", line 7, in go"),
            ("StackOverflowError", "\tat A.f(a.x:2)", "\tat boj.A.go(a.x:7)"),
            ("stack overflow", "    at f (/t/a.x:2:1)", "    at Object.go (/t/a.x:7:9)"),
            ("stack-overflow", "    #0 0x4 in f /t/a.x:2", "    #1 0x5 in go /t/a.x:7"),
            ("stack-overflow", "", "    #1 0x5 in int go<std::array<int, 4> >(int) /t/a.x:7:3"),
        ] {
            let stack =
                |times| format!("{overflow}\n{innermost}{}", format!("\n{repeated}").repeat(times));
            let (line, what) = blame("a.x", &stack(3)).unwrap();
            assert!(
                line == 7 && what.starts_with("the recursion never ends: `go` recurs"),
                "{what}"
            );
            // One large frame also fills a stack.
            assert_eq!(blame("a.x", &stack(1)), None);
        }
    }
}
