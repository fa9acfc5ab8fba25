//! Reads the last words of a crashed program: which line of one file, and what happened there.

/// A line's number, and what happened.
type Blame<'a> = Option<(usize, &'a str)>;

pub(crate) fn blame<'a>(name: &str, stderr: &'a str) -> Blame<'a> {
    let lines: Vec<&str> = stderr.lines().collect();
    let formats = [sanitizer, python, rust, jvm_or_node];
    formats.iter().find_map(|format| format(name, &lines))
}

/// The objection, and then a stack, innermost call first.
fn sanitizer<'a>(name: &str, lines: &[&'a str]) -> Blame<'a> {
    let objection = |line: &'a str| -> Option<&'a str> {
        let address = || -> Option<&'a str> {
            let (_, rest) = line.split_once("ERROR: AddressSanitizer: ")?;
            // Addresses follow, which differ from run to run.
            Some(match rest.split([' ', ':']).next()? {
                "SEGV" => "segmentation fault",
                "FPE" => "division by zero",
                "ABRT" => "aborted",
                _ => rest.split(" on ").next()?.split([':', '(']).next()?,
            })
        };
        let assertion = || line.find("Assertion ").filter(|_| line.contains(" failed"));
        (line.split_once(": runtime error: ").map(|(_, what)| what))
            .or_else(|| line.strip_prefix("  what():  "))
            .or_else(|| assertion().map(|start| &line[start..]))
            .or_else(address)
    };
    let (start, what) =
        lines.iter().enumerate().find_map(|(at, line)| Some((at, objection(line)?)))?;
    let is_frame = |line: &&&str| line.trim_start().starts_with('#');
    // Later stacks tell where the memory came from, which is not where it was misused.
    let stack = lines[start..].iter().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let line = lines[start..=start].iter().chain(stack).find_map(|line| after_colon(name, line))?;
    Some((line, what))
}

/// A stack, innermost call last, and then the exception.
fn python<'a>(name: &str, lines: &[&'a str]) -> Blame<'a> {
    let (frame, line) =
        lines.iter().enumerate().rev().find_map(|(at, line)| Some((at, in_python(name, line)?)))?;
    Some((line, lines[frame..].iter().find(|line| !line.starts_with(' '))?))
}

/// The place, and the message on the next line.
fn rust<'a>(name: &str, lines: &[&'a str]) -> Blame<'a> {
    let start = lines.iter().position(|line| line.contains(" panicked at "))?;
    let line = lines[start..].iter().find_map(|line| after_colon(name, line))?;
    Some((line, lines.get(start + 1)?))
}

/// The exception, and then a stack, innermost call first. Its deepest cause comes last.
fn jvm_or_node<'a>(name: &str, lines: &[&'a str]) -> Blame<'a> {
    let is_frame =
        |line: &&str| line.starts_with(char::is_whitespace) && line.trim_start().starts_with("at ");
    let stacks = (1..lines.len()).filter(|&at| is_frame(&lines[at]) && !is_frame(&lines[at - 1]));
    // Any other line between frames is no new exception: the middle of a long stack is left out.
    let headings = ["Caused by: ", "Exception in thread "];
    let is_exception = |at: &usize| headings.iter().any(|start| lines[at - 1].starts_with(start));
    stacks.clone().rev().filter(is_exception).chain(stacks.take(1)).find_map(|start| {
        let mut stack = lines[start..].iter().copied().take_while(is_frame);
        let line = stack.find_map(|frame| after_colon(name, frame))?;
        let heading = lines[start - 1].trim_start_matches("Caused by: ");
        let in_thread = heading.strip_prefix("Exception in thread \"");
        Some((line, in_thread.and_then(|rest| Some(rest.split_once("\" ")?.1)).unwrap_or(heading)))
    })
}

pub(crate) fn in_python(name: &str, line: &str) -> Option<usize> {
    number_after(name, "\", line ", line.strip_prefix("  File ")?)
}

pub(crate) fn after_colon(name: &str, line: &str) -> Option<usize> {
    number_after(name, ":", line)
}

/// The number in `NAME` `separator` `NUMBER`, where `NAME` is not the tail of a longer name.
fn number_after(name: &str, separator: &str, line: &str) -> Option<usize> {
    line.match_indices(name).find_map(|(at, _)| {
        let is_whole = at == 0 || line[..at].ends_with(['/', '\\', '(', ' ', '"']);
        let rest = line[at + name.len()..].strip_prefix(separator).filter(|_| is_whole)?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_users_innermost_frame_is_blamed() {
        let python = "Traceback (most recent call last):
  File \"/t/a.py\", line 9, in <module>
  File \"/t/a.py\", line 4, in go
    copy.deepcopy(b)
  File \"/usr/lib/data.py\", line 70, in deepcopy
RecursionError: too deep";
        assert_eq!(blame("a.py", python), Some((4, "RecursionError: too deep")));

        let java = "Exception in thread \"main\" java.lang.RuntimeException: wrapped
\tat Main.main(Main.java:20)
Caused by: java.util.NoSuchElementException
\tat java.base/java.util.Scanner.next(Scanner.java:1594)
\tat Main.read(Main.java:7)";
        assert_eq!(blame("Main.java", java), Some((7, "java.util.NoSuchElementException")));

        let shortened =
            "RangeError: too deep\n    at f (/t/a.js:2:9)\n...\n2:9)\n    at /t/a.js:3:1";
        assert_eq!(blame("a.js", shortened), Some((2, "RangeError: too deep")));

        let library = "/usr/include/stl_vector.h:1124:34: runtime error: null pointer
    #0 0x40 in operator[] /usr/include/stl_vector.h:1124
    #1 0x41 in slide(B) /home/a.cpp:11
    #2 0x42 in main /home/a.cpp:18";
        assert_eq!(blame("a.cpp", library), Some((11, "null pointer")));
    }

    #[test]
    fn nothing_else_is_taken_for_the_place() {
        let only_allocated_there =
            "==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x6
    #0 0x40 in f /home/data.c:3

freed by thread T0 here:
    #0 0x41 in main /home/a.c:5";
        assert_eq!(blame("a.c", only_allocated_there), None);
        assert_eq!(blame("data.c", only_allocated_there), Some((3, "heap-use-after-free")));
        assert_eq!(blame("a.c", "debug a.c:12 depth 3"), None);
    }
}
