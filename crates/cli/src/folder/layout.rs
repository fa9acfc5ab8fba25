//! Pairs each input with its answer, by their paths alone.
//!
//! A word of the path gives a file its role, and the other words say which case it belongs to. That
//! one rule covers `1.in` with `1.ans`, `input1.txt` with `output1.txt`, `in/1.txt` with `out/1.txt`,
//! and `1/input.txt` with `1/output.txt`.

use std::collections::BTreeMap;
use std::path::Path;

const INPUT_WORDS: [&str; 5] = ["in", "inp", "input", "inputs", "입력"];
const ANSWER_WORDS: [&str; 9] =
    ["out", "output", "outputs", "ans", "answer", "answers", "expected", "출력", "정답"];

/// These are too common to mean an answer anywhere but at the end of a name.
const ANSWER_EXTENSIONS: [&str; 3] = ["a", "ok", "sol"];
const PLAIN_EXTENSIONS: [&str; 2] = ["txt", "dat"];

#[derive(Debug, Default)]
pub struct Layout<'a> {
    /// Each input, with its answer files.
    pub pairs: BTreeMap<&'a Path, Vec<&'a Path>>,
    /// `.out` and `.ans` files without an input.
    pub orphans: Vec<&'a Path>,
    /// Other files that could hold a case, but fit no layout.
    pub strangers: Vec<&'a Path>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Input,
    Answer,
    /// Such as `01`, which is an input if there is a `01.a`.
    Unnamed,
}

impl<'a> Layout<'a> {
    pub fn of(files: impl Iterator<Item = &'a Path>) -> Layout<'a> {
        let mut cases: BTreeMap<Vec<String>, Vec<(Role, &Path)>> = BTreeMap::new();
        for file in files {
            if let Some((role, case)) = classify(file) {
                cases.entry(case).or_default().push((role, file));
            }
        }
        let mut layout = Layout::default();
        cases.values().for_each(|files| layout.add_case(files));
        layout
    }

    fn add_case(&mut self, files: &[(Role, &'a Path)]) {
        let with = |wanted: Role| -> Vec<&'a Path> {
            files.iter().filter(|(role, _)| *role == wanted).map(|&(_, file)| file).collect()
        };
        let (mut inputs, answers, mut unnamed) =
            (with(Role::Input), with(Role::Answer), with(Role::Unnamed));
        if inputs.is_empty() && !answers.is_empty() {
            inputs.append(&mut unnamed);
        }
        self.strangers.extend(unnamed);
        self.pairs.extend(inputs.iter().map(|&input| (input, Vec::new())));
        for answer in answers {
            // Where the words do not tell inputs apart, as in `a-1.in` and `a_1.in`, the stem must.
            let owner = inputs.iter().find(|input| {
                inputs.len() == 1 || input.with_extension("") == answer.with_extension("")
            });
            match owner {
                Some(input) => self.pairs.entry(input).or_default().push(answer),
                // That is a compiler's output, not a test's.
                None if answer.ends_with("a.out") => {}
                None if ["out", "ans"].contains(&&*extension(answer)) => self.orphans.push(answer),
                None => self.strangers.push(answer),
            }
        }
    }
}

/// A file's role, and the words that name its case. `None` for a source file or the like.
fn classify(file: &Path) -> Option<(Role, Vec<String>)> {
    let (mut words, extension) = (words(file), extension(file));
    let is_answer = ANSWER_EXTENSIONS.contains(&&*extension);
    if is_answer || PLAIN_EXTENSIONS.contains(&&*extension) {
        words.pop();
    } else if role_of(&extension).is_none() && extension.contains(char::is_alphabetic) {
        return None;
    }
    let named = words.iter().rev().find_map(|word| role_of(word)).unwrap_or(Role::Unnamed);
    words.retain(|word| role_of(word).is_none());
    Some((if is_answer { Role::Answer } else { named }, words))
}

fn role_of(word: &str) -> Option<Role> {
    let answer = ANSWER_WORDS.contains(&word).then_some(Role::Answer);
    INPUT_WORDS.contains(&word).then_some(Role::Input).or(answer)
}

/// The runs of letters and the runs of digits, in lower case. A capital starts a new word.
fn words(file: &Path) -> Vec<String> {
    let characters: Vec<char> = file.to_string_lossy().chars().collect();
    let belong_together = |one: &char, next: &char| -> bool {
        let letters = one.is_alphabetic() && next.is_alphabetic();
        (letters && !(one.is_lowercase() && next.is_uppercase()))
            || (one.is_numeric() && next.is_numeric())
    };
    let runs = characters.chunk_by(belong_together).filter(|run| run[0].is_alphanumeric());
    runs.map(|run| String::from_iter(run).to_lowercase()).collect()
}

fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
