//! Text to tokens. Whatever only changes how a character is written ends here: wide forms,
//! web-page spaces, line ends, and escapes such as `\n`.

/// Spellings that stand for a line end, though the file's line goes on.
const ESCAPED_LINE_ENDS: [&str; 3] = ["\\r\\n", "\\n", "\\r"];
const BREAKING_TAGS: [&str; 7] = ["<br>", "<br/>", "<br />", "</p>", "</div>", "</pre>", "</code>"];
const SPACES: [&str; 7] = ["\\t", "&nbsp;", "&#160;", "<p>", "<div>", "<pre>", "<code>"];
const ARROWS: [&str; 9] = ["==>", "-->", "=>", "->", "==", "→", "⇒", "➡", "▶"];
const COMMENT_MARKS: [&str; 7] = ["//", "/*", "*/", "<!--", "<-", "--", "←"];

/// Marks of comments, quotations and lists, which may start any line.
const DECORATION: &str = "#*>%!-+";

/// The types that source code writes after a number, as in `2L`.
const TYPE_SUFFIXES: [&str; 6] = ["LL", "L", "u32", "i32", "u64", "i64"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Number(u64),
    /// A number that no cell can hold, and why.
    BadNumber(&'static str),
    Word,
    Arrow,
    CommentMark,
    /// Any other character, in its ASCII form if it has one.
    Mark(char),
    EndOfLine,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: TokenKind,
    pub(crate) text: &'a str,
    pub(crate) start: usize,
    pub(crate) line: usize,
}

impl Token<'_> {
    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub(crate) fn number(&self) -> Option<u64> {
        if let TokenKind::Number(value) = self.kind { Some(value) } else { None }
    }

    pub(crate) fn is_numeric(&self) -> bool {
        matches!(self.kind, TokenKind::Number(_) | TokenKind::BadNumber(_))
    }

    /// Whether this is one of the `marks`, which are ASCII.
    #[inline(always)]
    pub(crate) fn is_any_of(&self, marks: &str) -> bool {
        matches!(self.kind, TokenKind::Mark(mark) if marks.bytes().any(|byte| char::from(byte) == mark))
    }

    pub(crate) fn is_decoration(&self) -> bool {
        self.kind == TokenKind::CommentMark || self.is_any_of(DECORATION)
    }

    pub(crate) fn is_quote(&self) -> bool {
        self.is_any_of("\"'`")
    }
}

/// The tokens of a text. A clone is a cheap way to look ahead.
#[derive(Clone, Default)]
pub(crate) struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str) -> Lexer<'a> {
        Lexer { text, offset: 0, line: 1 }
    }

    pub(crate) fn line(&self) -> usize {
        self.line
    }

    pub(crate) fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Skips `spelling` if it comes next, with no space before it.
    #[inline(always)]
    pub(crate) fn skip_directly(&mut self, spelling: &str) -> bool {
        let found = self.text.as_bytes()[self.offset..].starts_with(spelling.as_bytes());
        self.offset += if found { spelling.len() } else { 0 };
        found
    }

    #[inline(always)]
    fn eat_any(&mut self, spellings: &[&str]) -> bool {
        // Comparing one byte first spares nearly every call to compare the rest.
        let next = self.text.as_bytes().get(self.offset);
        spellings
            .iter()
            .any(|spelling| spelling.as_bytes().first() == next && self.skip_directly(spelling))
    }

    /// Takes the next visible character if it is `wanted`.
    #[inline(always)]
    fn eat(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let (character, length) = match *self.text.as_bytes().get(self.offset)? {
            // Nearly all input is printable ASCII, which needs no decoding.
            byte @ b' '..=b'~' => (char::from(byte), 1),
            _ => {
                let (skipped, character) =
                    self.rest().char_indices().find(|&(_, character)| !is_invisible(character))?;
                (plain(character), skipped + character.len_utf8())
            }
        };
        wanted(character).then(|| {
            self.offset += length;
            character
        })
    }

    /// The value of a run of digits, `u64::MAX` if it is too large, and their number.
    #[inline(always)]
    fn digits(&mut self) -> (u64, usize) {
        let (mut value, mut count) = (0_u64, 0);
        while let Some(digit) = self.eat(|character| character.is_ascii_digit()) {
            value = value.saturating_mul(10).saturating_add(digit as u64 - '0' as u64);
            count += 1;
        }
        (value, count)
    }

    /// Digits that follow `separator` directly, as [`Self::digits`] gives them.
    #[inline(always)]
    fn digits_after(&mut self, separator: char) -> Option<(u64, usize)> {
        let mut ahead = self.clone();
        ahead.eat(|character| character == separator)?;
        let digits = Some(ahead.digits()).filter(|&(_, count)| count > 0)?;
        *self = ahead;
        Some(digits)
    }

    /// Takes the groups of `1,048,576`. No power of two has a last group that is a tile, written
    /// plainly, so a list such as `2,128` is never taken for one number.
    fn thousands(&mut self, head: u64) -> u64 {
        let (mut ahead, mut joined) = (self.clone(), head);
        for _ in 0..3 {
            let Some((group, 3)) = ahead.digits_after(',') else { break };
            joined = joined.saturating_mul(1000).saturating_add(group);
            if head > 0 && joined.is_power_of_two() {
                *self = ahead;
                return joined;
            }
        }
        head
    }

    fn number(&mut self) -> TokenKind {
        let (head, _) = self.digits();
        let value = self.thousands(head);
        let fraction = self.digits_after('.');
        self.eat_any(&TYPE_SUFFIXES);
        if self.eat(is_latin).is_some() {
            return self.word(is_latin);
        }
        match fraction {
            // `2.0` is a spreadsheet's 2, but `2.000` may be two thousand.
            Some((1.., _) | (_, 3)) => TokenKind::BadNumber("is not a whole number"),
            _ if value == u64::MAX => TokenKind::BadNumber("is too large"),
            _ => TokenKind::Number(value),
        }
    }

    fn word(&mut self, continues: fn(char) -> bool) -> TokenKind {
        while self.eat(continues).is_some() {}
        TokenKind::Word
    }

    fn kind(&mut self) -> Option<TokenKind> {
        let before = &self.text[..self.offset];
        if self.rest().starts_with(|character| plain(character).is_ascii_digit()) {
            return Some(self.number());
        } else if let Some(mark) = self.eat(|mark| matches!(mark, ',' | '[' | ']' | '{' | '}')) {
            // The marks of arrays are common, and start no longer spelling.
            return Some(TokenKind::Mark(mark));
        } else if self.eat_any(&["\r\n", "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"]) {
            self.line += 1;
            return Some(TokenKind::EndOfLine);
        } else if self.eat_any(&ESCAPED_LINE_ENDS) || self.eat_any(&BREAKING_TAGS) {
            return Some(TokenKind::EndOfLine);
        } else if self.eat_any(&ARROWS) {
            return Some(TokenKind::Arrow);
        } else if !self.is_at_dashes_and_digit() && self.eat_any(&COMMENT_MARKS) {
            return Some(TokenKind::CommentMark);
        }
        Some(match self.eat(|_| true)? {
            '-' if !before.ends_with(char::is_alphanumeric) && self.digits().1 > 0 => {
                TokenKind::BadNumber("is negative")
            }
            first if is_latin(first) => self.word(is_latin),
            // Korean runs into numbers without a space, as in `정답32입니다`.
            first if first.is_alphanumeric() => self.word(|next| next.is_alphabetic()),
            mark => TokenKind::Mark(mark),
        })
    }

    /// `--2` is a damaged number, not a comment.
    fn is_at_dashes_and_digit(&self) -> bool {
        matches!(self.rest().as_bytes(), [b'-', b'-', b'0'..=b'9', ..])
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.offset = self.text.len() - self.rest().trim_start_matches(is_space).len();
            if !self.eat_any(&SPACES) {
                break;
            }
        }
        let (start, line) = (self.offset, self.line);
        let kind = self.kind()?;
        Some(Token { kind, text: &self.text[start..self.offset], start, line })
    }
}

fn is_latin(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Zero-width characters, direction marks, soft hyphens, and the end-of-file mark of DOS.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{1a}')
}

fn is_space(character: char) -> bool {
    let ends_line = matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    (character.is_whitespace() && !ends_line) || is_invisible(character) || character == '\u{3164}'
}

/// The ASCII character that a wide or typographic one stands for.
fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '−' | '–' => '-',
        '×' => 'x',
        '•' => '*',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        '“' | '”' | '‘' | '’' => '"',
        _ => character,
    }
}
