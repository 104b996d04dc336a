//! Sets the words aside: it takes named values and a claimed answer, and drops titles, comments
//! and the numbers that belong to them. What is left is the data.
//!
//! No comment syntax is recognised. A copied `//` comment often shares its line with the answer.

use super::cursor::Cursor;
use super::refusal::Refusal;
use super::sections::Sections;
use super::token::{Kind, Token};
use super::{Topic, numbers, size_of};
use crate::board::size::Size;

const BEFORE_TOTAL: &[&str] =
    &["total", "count", "found", "solutions", "queens", "总数", "方案数", "解的个数"];
const AFTER_TOTAL: &[&str] = &["solutions", "boards", "ways", "个解", "种解法", "种方案"];
const BEFORE_TIME: &[&str] = &["time", "elapsed", "runtime", "took", "耗时", "用时"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Name {
    N,
    K,
    Row,
    Col,
}

impl Name {
    fn of(token: Token) -> Option<Self> {
        let name = token.text.to_ascii_lowercase();
        match name.strip_prefix("start").unwrap_or(&name) {
            "n" | "size" | "boardsize" | "边长" => Some(Self::N),
            "k" | "moves" | "steps" | "步数" => Some(Self::K),
            "row" | "r" | "x" | "sr" | "行" => Some(Self::Row),
            "column" | "col" | "c" | "y" | "sc" | "列" => Some(Self::Col),
            _ => None,
        }
    }
}

fn topic_of(word: Token) -> Option<Topic> {
    let word = word.text.to_ascii_lowercase();
    let topics = [(Topic::Knight, ["knight", "骑士"]), (Topic::Queens, ["queen", "皇后"])];
    topics
        .into_iter()
        .find(|(_, signs)| signs.iter().any(|sign| word.contains(sign)))
        .map(|(topic, _)| topic)
}

#[derive(Default)]
pub struct Sifted<'a> {
    pub n: Option<Token<'a>>,
    pub k: Option<Token<'a>>,
    pub row: Option<Token<'a>>,
    pub col: Option<Token<'a>>,
    pub claim: Option<Token<'a>>,
    /// What a word such as `knightProbability` says that the text is about.
    pub topic: Option<Topic>,
    /// Whether the text has an "Input" label, and an "Output" label.
    pub has_input: bool,
    pub has_answer: bool,
    pub more: bool,
    pub data: Vec<Token<'a>>,
}

/// Each `take_` method files what starts at the cursor, and returns the last token that it used.
impl<'a> Sifted<'a> {
    pub fn size(&self) -> Result<Option<Size>, Refusal> {
        self.n.map(size_of).transpose()
    }

    /// A second value for a name means that the next test case has begun.
    fn give(&mut self, name: Name, value: Token<'a>) {
        let slot = match name {
            Name::N => &mut self.n,
            Name::K => &mut self.k,
            Name::Row => &mut self.row,
            Name::Col => &mut self.col,
        };
        self.more |= slot.get_or_insert(value).text != value.text;
    }

    fn set_aside(&mut self, token: Token<'a>) {
        if self.data.last().is_none_or(|last| last.kind != Kind::Title) {
            self.data.push(Token { kind: Kind::Title, ..token });
        }
    }

    fn is_board(&self, number: Token) -> bool {
        numbers::is_digit_board(number, self.n)
    }

    /// The number that stands by itself under a label.
    fn lone_value<'t>(&self, label: Cursor<'t, 'a>) -> Option<Cursor<'t, 'a>> {
        let value = label.next(&[Kind::Break]).filter(|value| value.is(Kind::Number))?;
        (value.is_alone(&[Kind::Comma, Kind::Break])
            && value.then(Kind::Assign).is_none()
            && !self.is_board(value.token()))
        .then_some(value)
    }

    /// `k = 4`. Without a k in the text, `{row: 0, col: 1}` is a queen's square and stays data.
    fn take_named(&mut self, here: Cursor<'_, 'a>, has_k: bool) -> Option<usize> {
        let (name, value) = (Name::of(here.token())?, here.assigned()?);
        let in_record = self.data.iter().rev().take(8).any(|token| token.kind == Kind::Open);
        if name != Name::N && !has_k && in_record {
            self.data.push(value.token());
        } else {
            self.give(name, value.token());
        }
        Some(value.at)
    }

    /// `knightProbability(6, 4, 1, 2)` and `totalNQueens(8)`.
    fn take_call(&mut self, here: Cursor<'_, 'a>) -> Option<usize> {
        let (arguments, close) = here.arguments().filter(|(_, close)| close.token().text == ")")?;
        let names: &[Name] = match topic_of(here.token())? {
            Topic::Knight => &[Name::N, Name::K, Name::Row, Name::Col],
            Topic::Queens => &[Name::N],
        };
        (arguments.len() <= names.len()).then(|| {
            names.iter().zip(arguments).for_each(|(&name, value)| self.give(name, value));
            close.at
        })
    }

    fn take_word(&mut self, here: Cursor<'_, 'a>) -> usize {
        self.topic = topic_of(here.token()).or(self.topic);
        self.set_aside(here.token());
        // The dots of "Press any key . . ." are no row.
        let marks = here.tokens[here.at + 1..].iter().take_while(|token| token.kind == Kind::Cells);
        let dots = if marks.clone().all(|token| token.text.bytes().all(|mark| mark == b'.')) {
            marks.count()
        } else {
            0
        };
        self.take_call(here).or(here.declaration().map(|sign| sign.at)).unwrap_or(here.at + dots)
    }

    /// `8x8`.
    fn take_dimensions(&mut self, here: Cursor<'_, 'a>) -> Option<usize> {
        let by =
            here.next(&[]).filter(|by| by.token().is_one_of(&["x"]) && here.token().text != "0")?;
        let twin = by.then(Kind::Number).filter(|twin| twin.token().text == here.token().text)?;
        self.n.get_or_insert(here.token());
        Some(twin.at)
    }

    /// An entry of a map from rows to columns, `0: 1`, becomes a pair in brackets.
    fn take_entry(&mut self, here: Cursor<'_, 'a>) -> Option<usize> {
        let value = here.then(Kind::Assign)?.then(Kind::Number)?;
        let in_map = here.previous(&[Kind::Break]).is_some_and(|before| {
            matches!(before.token().kind, Kind::Open | Kind::Comma)
                || (before.is(Kind::Number) && !here.starts_line())
        });
        in_map.then(|| {
            let bracket = |kind, text| Token { kind, text, ..here.token() };
            self.data.extend([
                bracket(Kind::Open, "("),
                here.token(),
                value.token(),
                bracket(Kind::Close, ")"),
            ]);
            value.at
        })
    }

    /// Files a number as a size, a count of moves, a claim, prose or data.
    fn take_number(&mut self, here: Cursor<'_, 'a>) -> usize {
        let number = here.token();
        let before = here
            .previous(&[Kind::Assign])
            .filter(|before| before.is(Kind::Word))
            .map(Cursor::token);
        let after = here.then(Kind::Word).map(Cursor::token);
        let follows = |words| before.is_some_and(|word| word.is_one_of(words));
        let precedes = |words| after.is_some_and(|word| word.is_one_of(words));

        let is_alone = here.is_alone(&[Kind::Comma]);
        let is_prose =
            is_alone && (after.is_some() || (before.is_some() && !self.is_board(number)));
        let is_ordinal = before.is_some_and(|word| word.text.ends_with('第'));
        let is_total = follows(BEFORE_TOTAL)
            || precedes(AFTER_TOTAL)
            || before.is_some_and(|word| word.text.contains('共'));
        let is_chance =
            number.whole().is_none() && is_alone && after.is_none() && !follows(BEFORE_TIME);
        let line_mark = here.next(&[]).filter(|next| {
            here.starts_line() && (next.is(Kind::Assign) || next.token().text == ")")
        });

        if precedes(&["queens", "queen"]) || after.is_some_and(|word| word.text.starts_with("皇后"))
        {
            self.n.get_or_insert(number);
        } else if precedes(&["moves", "move"]) {
            self.k.get_or_insert(number);
        } else if is_chance || (is_prose && is_total && !is_ordinal) {
            self.claim.get_or_insert(number);
        } else if !is_prose && line_mark.is_none() {
            self.data.push(number);
            return here.at;
        }
        self.set_aside(number);
        line_mark.unwrap_or(here).at
    }

    /// A browser's console writes a list's length before it: `(4) [1, 3, 0, 2]`.
    fn take_length(here: Cursor) -> Option<usize> {
        let close = here.then(Kind::Number)?.then(Kind::Close)?;
        (here.token().text == "(" && close.next(&[])?.token().text == "[").then_some(close.at)
    }

    fn take(&mut self, here: Cursor<'_, 'a>, has_k: bool) -> usize {
        let taken = match here.token().kind {
            Kind::Word => self.take_named(here, has_k).or_else(|| Some(self.take_word(here))),
            // `q` and `b1` look like a board until an `=` shows them to be names.
            Kind::Cells | Kind::Square if here.token().text.starts_with(char::is_alphabetic) => {
                self.take_named(here, has_k).or_else(|| here.declaration().map(|sign| sign.at))
            }
            Kind::Number => self
                .take_dimensions(here)
                .or_else(|| self.take_entry(here))
                .or_else(|| Some(self.take_number(here))),
            Kind::Open => Self::take_length(here),
            Kind::Assign => Some(here.at),
            _ => None,
        };
        taken.unwrap_or_else(|| {
            self.data.push(here.token());
            here.at
        })
    }
}

pub fn sift<'a>(sections: &Sections<'a>) -> Sifted<'a> {
    let tokens = &sections.tokens;
    let has_k =
        tokens.iter().any(|&token| token.kind == Kind::Word && Name::of(token) == Some(Name::K));
    let mut sifted = Sifted {
        has_input: sections.input.is_some(),
        has_answer: sections.answer.is_some(),
        ..Sifted::default()
    };
    let mut at = 0;
    while at < tokens.len() && !sifted.more {
        let here = Cursor { tokens, at };
        let is_label = [sections.input, sections.answer].contains(&Some(at));
        at = 1 + match is_label.then(|| sifted.lone_value(here)).flatten() {
            Some(value) => {
                let slot =
                    if Some(at) == sections.input { &mut sifted.n } else { &mut sifted.claim };
                *slot = Some(value.token());
                value.at
            }
            None => sifted.take(here, has_k),
        };
    }
    sifted.more |= sections.more;
    sifted
}
