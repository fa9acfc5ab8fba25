//! Paths and arguments as a shell must be given them.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use maxtile_boards::text::printable;

/// One word of a command that is to be pasted. It is safe to print as it is.
pub fn shell_quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    if cfg!(windows) {
        for_windows(&printable(&word.to_string_lossy()))
    } else {
        for_posix(word.as_encoded_bytes())
    }
}

/// [`shell_quote`], for a path that must not be taken for a flag.
pub fn shell_quote_path(path: &Path) -> String {
    match path.as_os_str().as_encoded_bytes() {
        [b'-', ..] => shell_quote(Path::new(".").join(path)),
        _ => shell_quote(path),
    }
}

fn for_posix(word: &[u8]) -> String {
    if let Some(text) = str::from_utf8(word).ok().filter(|&text| printable(text) == text) {
        return shlex::try_quote(text).expect("printable text holds no NUL").into_owned();
    }
    // A terminal would not hand these bytes back as they are, so `printf` makes them.
    let spell = |(at, &byte): (usize, &u8)| {
        let is_plain = byte.is_ascii_alphanumeric() || b"/._ ".contains(&byte);
        // A first `-` would be a flag of `printf`.
        if is_plain || (byte == b'-' && at > 0) {
            char::from(byte).into()
        } else {
            format!("\\{byte:03o}")
        }
    };
    format!("\"$(printf '{}')\"", word.iter().enumerate().map(spell).collect::<String>())
}

/// Double quotes suit both `cmd` and PowerShell. What either would expand in them gets PowerShell's
/// single ones, within which it takes curly ones for the same.
fn for_windows(word: &str) -> String {
    let is_plain = |each: char| each.is_alphanumeric() || r"\/:._-".contains(each);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if !word.contains(['$', '`', '%', '"', '“', '”', '„']) {
        format!("\"{word}\"")
    } else {
        let twice = |each: char| std::iter::repeat_n(each, 1 + usize::from("'‘’‚‛".contains(each)));
        format!("'{}'", word.chars().flat_map(twice).collect::<String>())
    }
}

/// The words as a shell would need them.
pub fn quoted(words: &[OsString]) -> String {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    shlex::try_join(words.iter().map(|word| &**word)).expect("an argument holds no NUL")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_the_quotes_that_keep_a_name_text() {
        assert_eq!(for_windows(r"C:\class\과제.c"), r"C:\class\과제.c");
        assert_eq!(for_windows(r"my class\a&b.c"), r#""my class\a&b.c""#);
        assert_eq!(for_windows("$(it's).c"), "'$(it''s).c'");
    }

    #[cfg(unix)]
    #[test]
    fn a_shell_gets_back_every_byte() {
        for word in [&b"a b'$(x).c"[..], b"-\xb0\xfa1%s\\'`x`.c", b"a\tb\nc\x1b[2J", b""] {
            let script = format!("printf %s {}", for_posix(word));
            assert_eq!(printable(&script), script);
            let echoed = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
            assert_eq!(echoed.stdout, word);
        }
    }
}
