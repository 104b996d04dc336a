//! Cuts cleaned text into tokens.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// `6`, `-1`, `0.0625`, `6.25e-2`, `6.25%`, `1/16`, `NaN`
    Number,
    /// `.Q..`, or a single `.` or `Q`. Stray punctuation looks the same until `grid` has a say.
    Cells,
    /// `d5`, `Qd5`
    Square,
    /// `2Q5/4Q3/…`
    Fen,
    Word,
    Open,
    Close,
    Quote,
    Comma,
    /// `=`, `:`
    Assign,
    /// A line end, or `;`
    Break,
    /// Stands for prose that `prose` has set aside.
    Title,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub offset: u32,
}

/// Longer text is cut short in a message.
const QUOTED: usize = 20;
/// An 18×18 board, full of queens.
const LONGEST_FEN: usize = 18 * 19;

impl Token<'_> {
    pub fn is_value(self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Cells | Kind::Square | Kind::Fen)
    }

    pub fn is_one_of(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// `3`, or `3.0` and `3.0e+00` as spreadsheets and NumPy write it.
    pub fn whole(self) -> Option<i64> {
        self.ungrouped()
            .parse::<f64>()
            .ok()
            .filter(|value| value.fract() == 0.0)
            .map(|value| value as i64)
    }

    /// Without thousands separators.
    pub fn ungrouped(self) -> String {
        self.text.replace([',', '_'], "")
    }

    /// NaN unless it is whole, for a range to refuse.
    pub fn value(self) -> f64 {
        self.whole().map_or(f64::NAN, |whole| whole as f64)
    }

    pub fn digits(self) -> Option<Vec<i64>> {
        self.text.chars().map(|digit| digit.to_digit(10).map(i64::from)).collect()
    }

    pub fn quoted(self) -> String {
        self.text.chars().take(QUOTED).collect()
    }
}

/// The characters that drawn boards are made of.
pub fn is_glyph(byte: u8) -> bool {
    b".-_*#0oxq".contains(&byte.to_ascii_lowercase())
}

fn in_chunk(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b".-_*#+%/^".contains(&byte)
}

fn prefix(bytes: &[u8], keep: impl Fn(u8) -> bool) -> usize {
    bytes.iter().take_while(|&&byte| keep(byte)).count()
}

/// The length of the number that `bytes` starts with, or 0.
fn number_length(bytes: &[u8]) -> usize {
    // The end of the digits that follow `lead` at `at`, or `at` itself if there are none.
    let part = |at: usize, lead: &[u8], signed: bool| {
        let led = bytes.get(at).is_some_and(|byte| lead.contains(byte));
        let sign = usize::from(signed && matches!(bytes.get(at + 1), Some(b'+' | b'-')));
        let digits =
            if led { prefix(&bytes[at + 1 + sign..], |byte| byte.is_ascii_digit()) } else { 0 };
        if digits > 0 { at + 1 + sign + digits } else { at }
    };
    let sign = usize::from(bytes.first() == Some(&b'-'));
    let decimal = part(sign + prefix(&bytes[sign..], |byte| byte.is_ascii_digit()), b".", false);
    if decimal == sign {
        return 0;
    }
    let end = part(part(part(decimal, b"eE", true), b"/", false), b"^", false);
    end + usize::from(bytes.get(end) == Some(&b'%'))
}

fn is_square(word: &[u8]) -> bool {
    let name = word.strip_prefix(b"Q").or(word.strip_prefix(b"q")).unwrap_or(word);
    matches!(name, [b'a'..=b'r' | b'A'..=b'R', b'1'..=b'9'] | [b'a'..=b'r' | b'A'..=b'R', b'1', b'0'..=b'8'])
        && !name[0].eq_ignore_ascii_case(&b'q')
}

/// The length of the FEN position that `bytes` starts with, or 0.
fn fen_length(bytes: &[u8]) -> usize {
    let in_fen =
        |byte: u8| byte.is_ascii_digit() || b"/KQRBNP".contains(&byte.to_ascii_uppercase());
    let fen = &bytes[..prefix(&bytes[..bytes.len().min(LONGEST_FEN)], in_fen)];
    if fen.contains(&b'/') && fen.iter().any(|byte| byte.eq_ignore_ascii_case(&b'q')) {
        fen.len()
    } else {
        0
    }
}

/// The length of `14,200` or `1_000`, unless it is the start of a list such as `8,100,0,0`.
fn grouped_length(bytes: &[u8]) -> usize {
    let digits = |at: usize| prefix(&bytes[at.min(bytes.len())..], |byte| byte.is_ascii_digit());
    let separated = |at: usize| matches!(bytes.get(at), Some(b',' | b'_')).then(|| digits(at + 1));
    let (head, mut end) = (digits(0), digits(0));
    while separated(end) == Some(3) {
        end += 4;
    }
    if (1..=3).contains(&head) && end > head && separated(end).is_none_or(|digits| digits == 0) {
        end
    } else {
        0
    }
}

/// What a run of letters, digits and marks is, if it is one thing.
fn whole_chunk(chunk: &[u8]) -> Option<Kind> {
    let count = |wanted: u8| chunk.iter().filter(|byte| byte.eq_ignore_ascii_case(&wanted)).count();
    // A mistyped row is kept as a row, so that its fault can be named.
    let mistyped_row = count(b'.') >= 2
        && (count(b'q') > 0 || count(b'1') + count(b'.') == chunk.len())
        && chunk.len() - count(b'.') <= 3;
    if number_length(chunk) == chunk.len() {
        Some(Kind::Number)
    } else if chunk.iter().all(|&byte| is_glyph(byte)) && chunk != b"0." || mistyped_row {
        Some(Kind::Cells)
    } else if fen_length(chunk) == chunk.len() {
        Some(Kind::Fen)
    } else {
        None
    }
}

/// The first word or number of a mixed chunk such as `**n**`, `8x8` or `d5.`, and its length.
fn piece(rest: &[u8], after_alphanumeric: bool) -> (Option<Kind>, usize) {
    let number =
        if after_alphanumeric && !rest[0].is_ascii_digit() { 0 } else { number_length(rest) };
    if number > 0 {
        return (Some(Kind::Number), number);
    }
    if !rest[0].is_ascii_alphabetic() {
        return (None, 1);
    }
    let word = &rest[..if after_alphanumeric {
        prefix(rest, |b| b.is_ascii_alphabetic())
    } else {
        prefix(rest, |b| b.is_ascii_alphanumeric())
    }];
    let is_number =
        ["nan", "inf", "infinity"].iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()));
    let kind = if is_number {
        Kind::Number
    } else if is_square(word) {
        Kind::Square
    } else {
        Kind::Word
    };
    (Some(kind), word.len())
}

/// Whether a dot closes a line's number, as in `1. [1, 3, 0, 2]`, and is not NumPy's `1. 0. 0.`.
fn numbers_a_line(tokens: &[Token], rest: &str) -> bool {
    let starts_line = matches!(
        tokens,
        [Token { kind: Kind::Number, .. }]
            | [.., Token { kind: Kind::Break, .. }, Token { kind: Kind::Number, .. }]
    );
    let next =
        rest.trim_start_matches(|letter: char| letter.is_whitespace() && letter != '\n').as_bytes();
    starts_line && !matches!(next, [] | [b'\n', ..] | [b'0'..=b'9', b'.', ..])
}

/// Some words stand for numbers: flags in a grid, and a list's empty rows.
fn as_number(token: Token, after: Option<Kind>) -> Token {
    let in_list = matches!(after, Some(Kind::Open | Kind::Comma));
    let text = match token.kind {
        Kind::Word if token.is_one_of(&["false"]) => "0",
        Kind::Word if token.is_one_of(&["true"]) => "1",
        Kind::Word if in_list && token.is_one_of(&["none", "null", "nil", "undefined"]) => "-1",
        _ => return token,
    };
    Token { kind: Kind::Number, text, ..token }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let (bytes, mut tokens) = (text.as_bytes(), Vec::new());
    let (mut at, mut chunk_end) = (0, 0);
    while let Some(letter) = text[at..].chars().next() {
        let after_alphanumeric = at > 0 && bytes[at - 1].is_ascii_alphanumeric();
        let last_kind = tokens.last().map(|token: &Token| token.kind);
        let (kind, length) = match letter {
            '.' if at + 1 == chunk_end && numbers_a_line(&tokens, &text[chunk_end..]) => {
                (Some(Kind::Assign), 1)
            }
            // A position at the end of a web address.
            _ if at < chunk_end
                && bytes[at - 1] == b'/'
                && last_kind == Some(Kind::Word)
                && fen_length(&bytes[at..chunk_end]) > 0 =>
            {
                (Some(Kind::Fen), fen_length(&bytes[at..chunk_end]))
            }
            _ if at < chunk_end => piece(&bytes[at..chunk_end], after_alphanumeric),
            '1'..='9'
                if !matches!(last_kind, Some(Kind::Comma | Kind::Open))
                    && grouped_length(&bytes[at..]) > 0 =>
            {
                (Some(Kind::Number), grouped_length(&bytes[at..]))
            }
            _ if in_chunk(bytes[at]) => {
                chunk_end = at + prefix(&bytes[at..], in_chunk);
                let chunk = &bytes[at..chunk_end];
                whole_chunk(chunk)
                    .map_or_else(|| piece(chunk, false), |kind| (Some(kind), chunk.len()))
            }
            '[' | '(' | '{' => (Some(Kind::Open), 1),
            ']' | ')' | '}' => (Some(Kind::Close), 1),
            '"' | '\'' => (Some(Kind::Quote), 1),
            ',' => (Some(Kind::Comma), 1),
            // The `=` of `<=` gives nothing a value.
            '<' | '>' | '!' if bytes.get(at + 1) == Some(&b'=') => (Some(Kind::Word), 2),
            '=' | ':' | '为' | '是' => (Some(Kind::Assign), letter.len_utf8()),
            '\n' | ';' => (Some(Kind::Break), 1),
            _ if letter.is_alphabetic() => {
                let same_script = |next: &char| {
                    next.is_alphabetic() && !next.is_ascii() && !matches!(next, '为' | '是')
                };
                (
                    Some(Kind::Word),
                    text[at..].chars().take_while(same_script).map(char::len_utf8).sum(),
                )
            }
            _ => (None, letter.len_utf8()),
        };
        if let Some(kind) = kind {
            tokens.push(as_number(
                Token { kind, text: &text[at..at + length], offset: at as u32 },
                last_kind,
            ));
        }
        at += length;
    }
    tokens
}
