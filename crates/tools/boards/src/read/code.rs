//! Program code in a post. Its `dx = {0, 0, 1, -1}` is no board, and its `ans = 0` no claim.

use super::lex::{Lexer, Token, TokenKind};
use super::vocabulary::is_keyword;

/// `text` with its fenced programs emptied, except for the paragraphs that hold a board or only
/// words. Every line keeps its number. `None` if there is no fence.
pub(crate) fn without_code(text: &str, holds_a_board: fn(&str) -> bool) -> Option<String> {
    let is_fence = |line: &&str| -> bool {
        ["```", "~~~"].iter().any(|fence| line.trim_start_matches([' ', '>']).starts_with(fence))
    };
    let lines = text.split(if text.contains('\n') { '\n' } else { '\r' });
    let mut lines: Vec<&str> =
        lines.clone().any(|line| is_fence(&line)).then(|| lines.collect())?;
    let fenced = lines.split_mut(is_fence).skip(1).step_by(2);
    for program in fenced.filter(|lines| lines.iter().any(|line| is_statement(line))) {
        for paragraph in program.split_mut(|line| line.trim().is_empty()) {
            let text = paragraph.join("\n");
            if Lexer::new(&text).any(|token| token.is_any_of("=;({[")) && !holds_a_board(&text) {
                paragraph.fill("");
            }
        }
    }
    Some(lines.join("\n"))
}

/// Whether a name that is no label is assigned, called, indexed or declared.
fn is_statement(line: &str) -> bool {
    let is_name = |token: &Token<'_>| -> bool {
        token.kind == TokenKind::Word && token.text.is_ascii() && !is_keyword(token)
    };
    Lexer::new(line).zip(Lexer::new(line).skip(1)).any(|(name, next)| {
        let is_used = next.is_any_of("=") || (next.is_any_of("([") && next.start == name.end());
        is_name(&name) && (is_used || line.trim_end().ends_with(';'))
    })
}
