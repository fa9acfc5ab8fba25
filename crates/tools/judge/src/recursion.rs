//! Reads the stack that a recursion has filled. Its innermost line is only where the room ran out.

use std::collections::BTreeMap;

use crate::traceback::{after_colon, in_python};

pub(crate) const ENDLESS: &str = "the recursion never ends";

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

/// Whether the board in `input` is so small that a recursion which fills a stack has no end. Even a
/// call for each cell of ten moves goes only 160 deep on 4×4, but on 20×20 it goes 4,000 deep.
pub(crate) fn needs_no_deep_recursion(input: &str) -> bool {
    input.lines().skip(1).count() <= 4
}

pub(crate) fn overflow_in(text: &str) -> Option<&'static str> {
    OVERFLOWS.into_iter().find(|words| text.contains(words))
}

/// The line of the file `name` that is on a full stack most often, and what happened there.
pub(crate) fn blame(name: &str, input: &str, stderr: &str) -> Option<(usize, String)> {
    let overflow = overflow_in(stderr)?;
    let mut calls: BTreeMap<usize, (usize, &str)> = BTreeMap::new();
    for frame in stderr.lines() {
        if let Some(line) = in_python(name, frame).or_else(|| after_colon(name, frame)) {
            calls.entry(line).or_insert((0, frame)).0 += 1;
        }
    }
    let (line, (count, frame)) = calls.into_iter().max_by_key(|&(_, (count, _))| count)?;
    let function = function_of(frame).map_or("this call".to_owned(), |name| format!("`{name}`"));
    let what = format!("{function} recurs until the stack is full ({overflow})");
    let what = if needs_no_deep_recursion(input) { format!("{ENDLESS}: {what}") } else { what };
    (count >= REPEATS).then_some((line, what))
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
            let (line, what) = blame("a.x", "1\n2\n", &stack(3)).unwrap();
            assert!(
                line == 7 && what.starts_with("the recursion never ends: `go` recurs"),
                "{what}"
            );
            // One large frame also fills a stack.
            assert_eq!(blame("a.x", "1\n2\n", &stack(1)), None);
            let (_, what) = blame("a.x", &"2\n".repeat(21), &stack(3)).unwrap();
            assert!(what.starts_with("`go` recurs until"), "{what}");
        }
    }
}
