//! Sets the words aside: it takes named values and a claimed answer, and drops titles, comments,
//! explanations and the numbers that belong to them. What is left is the data.
//!
//! No comment syntax is recognised. A copied `//` comment often shares its line with the answer.

use super::refusal::Refusal;
use super::token::{Kind, Token};
use super::{Topic, numbers, size_of};
use crate::queens::size::Size;

const INPUT: &[&str] = &["input", "输入"];
const OUTPUT: &[&str] = &["output", "result", "answer", "ans", "输出", "结果", "答案", "输出结果"];
const EXPECTED: &[&str] = &["expected", "预期", "预期结果", "期望输出"];
const ASIDE: &[&str] = &["explanation", "constraints", "解释", "提示"];
const BEFORE_TOTAL: &[&str] =
    &["total", "count", "found", "solutions", "probability", "概率", "总数", "方案数", "解的个数"];
const AFTER_TOTAL: &[&str] = &["solutions", "boards", "ways", "个解", "种解法", "种方案"];

#[derive(Default)]
pub struct Sifted<'a> {
    pub n: Option<Token<'a>>,
    pub k: Option<Token<'a>>,
    pub row: Option<Token<'a>>,
    pub col: Option<Token<'a>>,
    pub claim: Option<Token<'a>>,
    /// What a word such as `knightProbability` says that the text is about.
    pub topic: Option<Topic>,
    /// Whether the data stands under an "Input" label.
    pub is_input: bool,
    pub more: bool,
    pub data: Vec<Token<'a>>,
}

/// A position among the tokens, with ways to look around it.
#[derive(Clone, Copy)]
struct Cursor<'t, 'a> {
    tokens: &'t [Token<'a>],
    at: usize,
}

/// Quotes and Markdown's marks, which can stand anywhere between a name and its value.
fn is_decoration(token: Token) -> bool {
    token.kind == Kind::Quote
        || token.kind == Kind::Cells && token.text.bytes().all(|mark| b"*#".contains(&mark))
}

impl<'t, 'a> Cursor<'t, 'a> {
    fn token(self) -> Token<'a> {
        self.tokens[self.at]
    }

    fn is(self, kind: Kind) -> bool {
        self.token().kind == kind
    }

    fn next(self, skipping: &[Kind]) -> Option<Self> {
        let wanted = |&at: &usize| {
            !is_decoration(self.tokens[at]) && !skipping.contains(&self.tokens[at].kind)
        };
        (self.at + 1..self.tokens.len()).find(wanted).map(|at| Self { at, ..self })
    }

    fn previous(self, skipping: &[Kind]) -> Option<Self> {
        let wanted = |&at: &usize| {
            !is_decoration(self.tokens[at]) && !skipping.contains(&self.tokens[at].kind)
        };
        (0..self.at).rev().find(wanted).map(|at| Self { at, ..self })
    }

    /// The number given to the name here: `n = 6`, `"n": 6`, `n: int = 6`, or `n =` above a `6`.
    fn assigned(self) -> Option<Self> {
        let sign = self
            .next(&[])
            .filter(|next| next.is(Kind::Assign) || next.token().is_one_of(&["is"]))?;
        let mut value = sign.next(&[Kind::Assign, Kind::Break])?;
        if value.token().is_one_of(&["int", "number", "i32", "u32", "usize"]) {
            value = value.next(&[Kind::Assign])?;
        }
        value.is(Kind::Number).then_some(value)
    }

    fn is_label(self, words: &[&str]) -> bool {
        self.is(Kind::Word)
            && self.token().is_one_of(words)
            && (self.previous(&[]).is_none_or(|before| before.is(Kind::Break))
                || self.next(&[]).is_some_and(|next| next.is(Kind::Assign)))
    }

    /// Whether this number has no other beside it, so that it cannot be part of a list.
    fn is_alone(self, across: &[Kind]) -> bool {
        ![self.previous(&[Kind::Comma]), self.next(across)]
            .into_iter()
            .flatten()
            .any(|other| other.is(Kind::Number))
    }
}

impl<'a> Sifted<'a> {
    pub fn size(&self) -> Result<Option<Size>, Refusal> {
        self.n.map(size_of).transpose()
    }

    fn slot_named(&mut self, name: &str) -> Option<&mut Option<Token<'a>>> {
        let name = name.to_ascii_lowercase();
        match name.strip_prefix("start").unwrap_or(&name) {
            "n" | "size" | "boardsize" | "边长" => Some(&mut self.n),
            "k" | "moves" | "steps" | "步数" => Some(&mut self.k),
            "row" | "r" | "x" | "sr" | "行" => Some(&mut self.row),
            "column" | "col" | "c" | "y" | "sc" | "列" => Some(&mut self.col),
            _ => None,
        }
    }

    fn set_aside(&mut self, token: Token<'a>) {
        if self.data.last().is_none_or(|last| last.kind != Kind::Title) {
            self.data.push(Token { kind: Kind::Title, ..token });
        }
    }

    fn note_topic(&mut self, word: &str) {
        let word = word.to_ascii_lowercase();
        if word.contains("knight") || word.contains("骑士") {
            self.topic = Some(Topic::Knight);
        } else if word.contains("queen") || word.contains("皇后") {
            self.topic = Some(Topic::Queens);
        }
    }

    /// Files a number as a size, a claim, prose or data. Returns the last token that it used.
    fn take_number(&mut self, here: Cursor<'_, 'a>) -> usize {
        let number = here.token();
        let word = |cursor: Option<Cursor<'_, 'a>>| {
            cursor.filter(|cursor| cursor.is(Kind::Word)).map(Cursor::token)
        };
        let (before, after) = (word(here.previous(&[Kind::Assign])), word(here.next(&[])));
        let by = here.next(&[]).filter(|by| by.token().is_one_of(&["x"]) && number.text != "0");
        if let Some(twin) =
            by.and_then(|by| by.next(&[])).filter(|twin| twin.token().text == number.text)
        {
            self.n = self.n.or(Some(number));
            return twin.at;
        }
        let starts_line = here.previous(&[]).is_none_or(|before| before.is(Kind::Break));
        let numbers_a_line = here
            .next(&[])
            .is_some_and(|next| starts_line && (next.is(Kind::Assign) || next.token().text == ")"));
        let is_board = after.is_none() && numbers::is_digit_board(number);
        let among_words =
            (before.is_some() || after.is_some()) && !is_board && here.is_alone(&[Kind::Comma]);
        let is_total = before
            .is_some_and(|word| word.is_one_of(BEFORE_TOTAL) || word.text.contains('共'))
            || after.is_some_and(|word| word.is_one_of(AFTER_TOTAL));

        if after.is_some_and(|word| {
            word.is_one_of(&["queens", "queen"]) || word.text.starts_with("皇后")
        }) {
            self.n = self.n.or(Some(number));
        } else if among_words && is_total
            || number.whole().is_none()
                && after.is_none()
                && here.is_alone(&[Kind::Comma])
                && !among_words
        {
            self.claim = self.claim.or(Some(number));
        } else if !among_words && !numbers_a_line {
            self.data.push(number);
            return here.at;
        }
        self.set_aside(number);
        here.at + usize::from(numbers_a_line)
    }
}

pub fn sift<'a>(tokens: &[Token<'a>]) -> Sifted<'a> {
    let mut sifted = Sifted::default();
    // A whole problem page has prose full of numbers before its first example.
    let first_input = (0..tokens.len()).find(|&at| Cursor { tokens, at }.is_label(INPUT));
    sifted.is_input = first_input.is_some();
    let (mut at, mut answered, mut skipping) = (first_input.map_or(0, |at| at + 1), false, false);
    while at < tokens.len() {
        let (here, token) = (Cursor { tokens, at }, tokens[at]);
        if here.is_label(INPUT) {
            sifted.more = true;
            break;
        } else if here.is_label(ASIDE) || answered && here.is_label(EXPECTED) {
            skipping = true;
        } else if here.is_label(OUTPUT) || here.is_label(EXPECTED) {
            skipping &= answered;
            answered = true;
            sifted.set_aside(token);
            let value = here
                .next(&[Kind::Assign, Kind::Break])
                .filter(|value| value.is(Kind::Number) && !skipping);
            let numbered =
                |value: Cursor| value.next(&[]).is_some_and(|next| next.is(Kind::Assign));
            if let Some(value) = value.filter(|&value| {
                value.is_alone(&[Kind::Comma, Kind::Break])
                    && !numbered(value)
                    && !numbers::is_digit_board(value.token())
            }) {
                sifted.claim = sifted.claim.or(Some(value.token()));
                at = value.at;
            }
        } else if skipping {
            // Up to the next label.
        } else if let Some(slot) = matches!(token.kind, Kind::Word | Kind::Cells)
            .then(|| sifted.slot_named(token.text))
            .flatten()
            && let Some(value) = here.assigned()
        {
            if slot.is_some_and(|known| known.text != value.token().text) {
                sifted.more = true;
                break;
            }
            *slot = Some(value.token());
            at = value.at;
        } else {
            match token.kind {
                Kind::Number => at = sifted.take_number(here),
                Kind::Word => {
                    sifted.note_topic(token.text);
                    sifted.set_aside(token);
                }
                Kind::Assign => {}
                _ => sifted.data.push(token),
            }
        }
        at += 1;
    }
    sifted
}
