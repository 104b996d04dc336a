//! Evens out the ways to type one character, and cuts the text into tokens.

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

impl Token<'_> {
    pub fn is_value(self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Cells | Kind::Square | Kind::Fen)
    }

    pub fn is_one_of(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// `3`, or `3.0` and `3.0e+00` as spreadsheets and NumPy write it.
    pub fn whole(self) -> Option<i64> {
        self.text.parse::<f64>().ok().filter(|value| value.fract() == 0.0).map(|value| value as i64)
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

pub fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let plain = match letter {
            '\r' if letters.peek() == Some(&'\n') => continue,
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => continue,
            // Editors turn three dots into one character.
            '…' => {
                cleaned.push_str("..");
                '.'
            }
            // A line end inside a string, as a debugger prints it.
            '\\' if letters.next_if_eq(&'n').is_some() => ';',
            '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '！'..='～' => char::from((letter as u32 - 0xfee0) as u8),
            '‘' | '’' | '“' | '”' | '「' | '」' => '"',
            '【' => '[',
            '】' => ']',
            '、' => ',',
            '−' | '–' => '-',
            '×' => 'x',
            '。' | '·' | '•' | '□' | '■' | '◻' | '◼' | '⬜' | '⬛' | '○' => '.',
            '♛' | '♕' | '👑' | '●' => 'Q',
            other => other,
        };
        cleaned.push(plain);
    }
    cleaned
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

/// What a run of letters, digits and marks is, if it is one thing.
fn whole_chunk(chunk: &[u8]) -> Option<Kind> {
    let count = |wanted: u8| chunk.iter().filter(|byte| byte.eq_ignore_ascii_case(&wanted)).count();
    // A mistyped row is kept as a row, so that its fault can be named.
    let mistyped_row = count(b'.') >= 2 && count(b'q') > 0 && chunk.len() - count(b'.') <= 3;
    if number_length(chunk) == chunk.len() {
        Some(Kind::Number)
    } else if chunk.iter().all(|&byte| is_glyph(byte)) && chunk != b"0." || mistyped_row {
        Some(Kind::Cells)
    } else if count(b'/') >= 2
        && count(b'q') > 0
        && chunk
            .iter()
            .all(|byte| byte.is_ascii_digit() || b"/KQRBNP".contains(&byte.to_ascii_uppercase()))
    {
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

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let (bytes, mut tokens) = (text.as_bytes(), Vec::new());
    let (mut at, mut chunk_end) = (0, 0);
    while let Some(letter) = text[at..].chars().next() {
        let after_alphanumeric = at > 0 && bytes[at - 1].is_ascii_alphanumeric();
        let (kind, length) = match letter {
            '.' if at + 1 == chunk_end && numbers_a_line(&tokens, &text[chunk_end..]) => {
                (Some(Kind::Assign), 1)
            }
            _ if at < chunk_end => piece(&bytes[at..chunk_end], after_alphanumeric),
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
            let token = Token { kind, text: &text[at..at + length], offset: at as u32 };
            let flag = ["false", "true"].iter().position(|&flag| token.is_one_of(&[flag]));
            tokens.push(flag.map_or(token, |flag| Token {
                kind: Kind::Number,
                text: ["0", "1"][flag],
                ..token
            }));
        }
        at += length;
    }
    tokens
}
