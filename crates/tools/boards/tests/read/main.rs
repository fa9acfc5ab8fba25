//! One example of each accepted form and of each refusal. `@` stands for a small board.

mod boards;
mod claims;
mod posts;
mod properties;
mod refusals;

use maxtile_boards::read::parse;

/// Each board as `rows=claim`, or the error's first line.
fn reading(bytes: impl AsRef<[u8]>) -> String {
    match parse(bytes.as_ref()) {
        Ok(cases) => {
            let show = |case: maxtile_boards::read::Case| {
                format!(
                    "{:?}{}",
                    case.board,
                    case.claimed.map_or(String::new(), |claim| format!("={claim}"))
                )
            };
            cases.iter().map(show).collect::<Vec<_>>().join("+").replace(' ', "")
        }
        Err(error) => error.to_string().lines().next().unwrap().to_owned(),
    }
}

const BOARD: &str = "[[2,4],[8,0]]";
const ROWS: &str = "2\n2 4\n8 0\n";

#[track_caller]
fn assert_all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(reading(text.replace('@', ROWS)), expected.replace('@', BOARD), "{text:?}");
    }
}

#[track_caller]
fn assert_refusals(cases: &[(&str, &str)]) {
    for (text, message) in cases {
        let reading = reading(text.replace('@', ROWS));
        assert!(reading.starts_with(message), "{text:?} gave: {reading}");
    }
}
