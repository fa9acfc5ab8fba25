//! Tokens to pieces: walks the text, and hands each line to `classify` and each array to `array`.

use std::collections::VecDeque;

use super::array::Array;
use super::classify::{classify, count_words, prose, quotes_in_brackets};
use super::error::ReadError;
use super::lex::{Lexer, Token, TokenKind};
use super::notation::{is_ellipsis, normalised};
use super::part::{Part, Piece, Setting};
use super::vocabulary::is_garbled;

/// Room for a board with its quotes and commas, and for any paragraph.
const MAX_TOKENS: usize = 10_000;

/// The pieces of a text, made as they are asked for.
#[derive(Default)]
pub(crate) struct Pieces<'a> {
    lexer: Lexer<'a>,
    ready: VecDeque<Piece>,
    array: Option<Array>,
    /// That of the pieces now being made.
    setting: Setting,
    after_garbled_line: bool,
    within_line: bool,
    commented: bool,
    in_hash_comment: bool,
    /// The lines so far that count up as `#1 32`, `#2 64`.
    numbered_claims: u64,
}

impl<'a> Pieces<'a> {
    pub(crate) fn new(text: &'a str) -> Pieces<'a> {
        Pieces { lexer: Lexer::new(text), ..Pieces::default() }
    }

    /// Reads one row of an array, or else up to the end of the line or the start of an array.
    fn advance(&mut self) -> Result<(), ReadError> {
        if let Some(array) = &mut self.array {
            self.ready.extend(array.next_piece(&mut self.lexer)?);
            self.array.take_if(|array| array.depth == 0);
            return Ok(());
        }
        let (line, whole_line) = (self.lexer.line(), !std::mem::take(&mut self.within_line));
        // A sentence that quotes a row in brackets holds no array. Other lines are spared the look.
        let start = self.lexer.clone();
        let rest = || start.clone().take_while(|token| token.kind != TokenKind::EndOfLine);
        let look = || quotes_in_brackets(&rest().take(MAX_TOKENS).collect::<Vec<Token<'_>>>());
        let mut is_sentence = (!whole_line).then_some(false);
        let mut tokens: Vec<Token<'a>> = Vec::new();
        let mut marks = 0;
        while let Some(token) = self.lexer.next().filter(|token| token.kind != TokenKind::EndOfLine)
        {
            marks += usize::from(marks == tokens.len() && token.is_decoration());
            if whole_line {
                self.commented = marks > 0;
            }
            let line_start = whole_line && marks == tokens.len();
            self.array = Array::starting(token, self.lexer.clone(), line_start, self.commented)?;
            self.array.take_if(|array| array.flat && *is_sentence.get_or_insert_with(look));
            if self.array.is_some() {
                self.within_line = true;
                break;
            } else if tokens.len() == MAX_TOKENS {
                let cause = format!("this line has more than {MAX_TOKENS} words and numbers");
                return Err(ReadError::at(line, cause));
            }
            tokens.push(token);
        }

        let mut parts = match whole_line.then(|| self.numbered(&tokens, marks)).flatten() {
            Some(part) => vec![part],
            None => classify(&normalised(&tokens[marks..]))?,
        };
        if let Some(array) = &self.array {
            // The name in `row = [2, 4]` does not come between the rows.
            parts.retain(|part| !part.is_prose());
            parts.extend((!array.flat).then_some(Part::Edge));
        } else if whole_line && parts.is_empty() {
            self.setting.blank_lines += 1;
        }
        self.setting.in_sentence = count_words(&tokens) >= 2;
        self.setting.may_be_ellipsis = is_ellipsis(&tokens[marks..]);
        self.setting.below_garbled_line = self.after_garbled_line;
        if tokens.iter().any(|token| !token.is_any_of("`~-=")) {
            self.after_garbled_line = is_garbled(&tokens[marks..]);
        }
        self.ready.extend(parts.into_iter().map(|part| Piece::new(line, part)));
        Ok(())
    }

    /// A line that starts with `#`, if that is a number sign and not a comment mark.
    fn numbered(&mut self, tokens: &[Token<'_>], marks: usize) -> Option<Part> {
        let is_hash = |token: &Token<'_>| -> bool { token.is_any_of("#") };
        let hash = tokens.first()?;
        let was_commented = std::mem::replace(&mut self.in_hash_comment, is_hash(hash));
        if was_commented || !is_hash(hash) {
            return None;
        }
        match tokens[marks..] {
            // `# 2` is a heading above a plain line, and a number above a commented one or at the end.
            [only] if only.is_numeric() => {
                let next = self.lexer.clone().find(|token| token.kind != TokenKind::EndOfLine)?;
                (!is_hash(&next)).then(|| prose(tokens))
            }
            [board, value]
                if board.start == hash.end()
                    && board.number() == Some(self.numbered_claims + 1) =>
            {
                let value = value.number()?;
                (self.numbered_claims, self.in_hash_comment) = (self.numbered_claims + 1, false);
                Some(Part::NumberedClaim { board: self.numbered_claims, value })
            }
            _ => None,
        }
    }
}

impl Iterator for Pieces<'_> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        while self.ready.is_empty() && (self.array.is_some() || self.lexer.peek().is_some()) {
            if let Err(error) = self.advance() {
                self.ready.push_back(Piece::new(self.lexer.line(), Part::Damaged(error)));
                (self.lexer, self.array) = (Lexer::new(""), None);
            }
        }
        let piece = self.ready.pop_front()?;
        let setting = self.setting;
        self.setting.blank_lines = 0;
        Some(Piece { setting, ..piece })
    }
}
