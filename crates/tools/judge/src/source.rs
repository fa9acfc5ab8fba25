//! The user's source, in which a traceback's line is looked up.

use crate::{Location, recursion, traceback};

#[derive(Clone, Debug)]
pub struct Source {
    file: String,
    text: String,
}

impl Source {
    /// `file` is the name that the user knows it by.
    pub fn new(file: &str, text: &str) -> Source {
        Source { file: file.to_owned(), text: text.trim_start_matches('\u{feff}').to_owned() }
    }

    /// The innermost line of this source that `stderr` blames, in a sanitizer's report or a
    /// traceback of Python, Java, Kotlin, node or Rust. There the file is called `name`, which
    /// differs from the user's name if a copy was run. If a recursion filled the stack on the
    /// board `input`, it is the line of the call that repeats.
    ///
    /// ```
    /// let source = maxtile_judge::Source::new("my.py", "n = 0\nprint(1 // n)\n");
    /// let stderr = "Traceback (most recent call last):
    ///   File \"/tmp/copy.py\", line 2, in <module>
    /// ZeroDivisionError: division by zero";
    /// let location = source.locate("copy.py", "1\n2\n", stderr).unwrap();
    /// assert_eq!(location.to_string(), "my.py:2: ZeroDivisionError: division by zero");
    /// assert_eq!(location.text, "print(1 // n)");
    /// ```
    pub fn locate(&self, name: &str, input: &str, stderr: &str) -> Option<Location> {
        let innermost = || traceback::blame(name, stderr).map(|(line, what)| (line, what.into()));
        let (line, what) = recursion::blame(name, input, stderr).or_else(innermost)?;
        let text = self.text.lines().nth(line.checked_sub(1)?)?;
        Some(Location::new(&self.file, line, text, &what))
    }
}
