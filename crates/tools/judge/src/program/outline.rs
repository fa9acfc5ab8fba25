//! What a source shows without being built: whether it can start, and which other files it uses.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use maxtile_boards::text::decode;

use super::scan::Scan;
use crate::language::Language;

/// Where native code and the JVM start. Visual Studio's templates have the last two.
const ENTRY_POINTS: [&str; 3] = ["main", "_tmain", "wmain"];

/// The words that start a script's statement which only defines something.
const DEFINING: [&str; 10] =
    ["async", "class", "const", "def", "export", "from", "function", "import", "let", "var"];

/// The words before the name of a class, in Java and Kotlin.
const DECLARING: [&str; 5] = ["class", "enum", "interface", "object", "record"];

#[derive(Debug)]
pub(crate) struct Outline {
    pub(crate) language: Language,
    /// Whether it has a `main`, or as a script does more than define things.
    pub(crate) has_entry_point: bool,
    /// The files that it may use, by their names without folder and extension.
    pub(crate) uses: HashSet<String>,
}

impl Outline {
    /// `None` if the file cannot be read, or is in no known language.
    pub(crate) fn of(file: &Path) -> Option<Outline> {
        let language = Language::of(file)?;
        Some(Outline::of_text(&decode(&fs::read(file).ok()?).0, language))
    }

    fn of_text(text: &str, language: Language) -> Outline {
        let is_python = matches!(language, Language::Python | Language::PyPy);
        let text = if is_python { without_long_strings(text) } else { text.to_owned() };
        // A comment takes its line end with it, and a script's statements need theirs.
        let Scan { code, strings } = Scan::of(&text.replace('\n', "\n\n"), language.line_comment());
        let has_entry_point = match is_python || language == Language::JavaScript {
            true => statements(&code).any(|statement| !only_defines(statement)),
            false => has_main(&code),
        };
        let uses: Vec<&str> = match language {
            Language::C | Language::Cpp | Language::JavaScript => {
                strings.iter().filter_map(|path| Path::new(path).file_stem()?.to_str()).collect()
            }
            Language::Python | Language::PyPy => {
                let imports = code.lines().filter(|line| words(line).any(|word| word == "import"));
                imports.flat_map(words).collect()
            }
            Language::Rust => after(&["mod"], &code).collect(),
            Language::Java | Language::Kotlin => {
                let own: HashSet<&str> = after(&DECLARING, &code).collect();
                words(&code).filter(|word| !own.contains(word)).collect()
            }
        };
        Outline { language, has_entry_point, uses: uses.into_iter().map(str::to_owned).collect() }
    }
}

/// Not `package main;`, nor a test's call of `Main.main(..)`.
fn has_main(code: &str) -> bool {
    code.match_indices('(').any(|(at, _)| {
        let mut names =
            code[..at].trim_end().rsplit(|each: char| !is_in_a_word(each) && each != '.');
        names.next().is_some_and(|name| ENTRY_POINTS.contains(&name))
    })
}

fn is_in_a_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|each| !is_in_a_word(each)).filter(|word| !word.is_empty())
}

/// Each word that follows one of `keywords`.
fn after<'a>(keywords: &[&str], code: &'a str) -> impl Iterator<Item = &'a str> {
    let pairs = words(code).zip(words(code).skip(1));
    pairs.filter_map(|(word, next)| keywords.contains(&word).then_some(next))
}

fn without_long_strings(python: &str) -> String {
    let outside = |text: String, quotes: &str| text.split(quotes).step_by(2).collect();
    ["\"\"\"", "'''"].into_iter().fold(python.to_owned(), outside)
}

/// Those that are not indented, and are outside all brackets.
fn statements(code: &str) -> impl Iterator<Item = &str> {
    let lines = split_outside_brackets(code, '\n');
    let outermost = lines.filter(|line| !line.starts_with(char::is_whitespace));
    outermost.flat_map(|line| split_outside_brackets(line, ';'))
}

fn split_outside_brackets(code: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    code.split(move |character: char| {
        depth += i32::from("([{".contains(character)) - i32::from(")]}".contains(character));
        depth <= 0 && character == separator
    })
}

fn only_defines(statement: &str) -> bool {
    let head = statement.split('(').next().unwrap_or_default();
    let assigns = head.contains('=') && !head.contains("==") && !head.contains("!=");
    let declares = words(head).next().is_some_and(|word| DEFINING.contains(&word));
    assigns || declares || statement.starts_with('@') || statement.trim().is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{C, Java, JavaScript, Python, Rust};

    #[test]
    fn an_entry_point_is_a_main_or_a_statement_that_does_something() {
        for (language, text, expected) in [
            (C, "int\nmain (void) {}", true),
            (C, "// main\nchar *remains = \"main\";", false),
            (Java, "package main; class T { void t() { Main.main(null); } }", false),
            (Python, "def f(): # why\n  print(1)\n# go\nf()", true),
            (Python, "import sys; print(1)", true),
            (Python, "if __name__ == '__main__':\n  f()", true),
            (Python, "\"\"\"\nSlides.\n\"\"\"\nD = [\n1,\n]\n@cache\ndef f():\n  print(1)", false),
            (JavaScript, "(function () {})();", true),
            (JavaScript, "const n = 1; console.log(n);", true),
            (JavaScript, "'use strict';\nfunction f() {\nf();\n}\nmodule.exports = { f };", false),
        ] {
            assert_eq!(Outline::of_text(text, language).has_entry_point, expected, "{text}");
        }
    }

    #[test]
    fn each_language_names_another_file_in_its_own_way() {
        for (language, text, expected) in [
            (C, "#include \"../lib/Board.h\"", true),
            (C, "struct Board;", false),
            (Python, "from game.Board import slide", true),
            (Python, "Board = 1", false),
            (JavaScript, "require('./Board')", true),
            (Rust, "mod Board;", true),
            (Java, "class Main { Board board; }", true),
            (Java, "class Main { Board board; } class Board {}", false),
        ] {
            assert_eq!(Outline::of_text(text, language).uses.contains("Board"), expected, "{text}");
        }
    }
}
