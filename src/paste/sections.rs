//! Picks the parts of a problem page or a result pane that matter: the first input, and the
//! learner's own answer to it.

use super::cursor::Cursor;
use super::token::{Kind, Token};

/// Of the answers, the earliest in this order that the text has is the one that is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    Output,
    Printed,
    Expected,
    Input,
    Aside,
}

const LABELS: [(Label, &[&str]); 5] = [
    (
        Label::Output,
        &[
            "output",
            "result",
            "answer",
            "ans",
            "actual",
            "got",
            "received",
            "输出",
            "结果",
            "答案",
            "输出结果",
            "实际输出",
        ],
    ),
    (Label::Printed, &["stdout", "标准输出"]),
    (Label::Expected, &["expected", "预期", "预期结果", "期望输出"]),
    (Label::Input, &["input", "输入"]),
    (Label::Aside, &["explanation", "constraints", "解释", "提示"]),
];

#[derive(Default)]
pub struct Sections<'a> {
    /// The tokens that are kept. Each label has become a title on a line of its own.
    pub tokens: Vec<Token<'a>>,
    /// Where the input and the answer start among them, if they were labelled.
    pub input: Option<usize>,
    pub answer: Option<usize>,
    /// Whether another input followed.
    pub more: bool,
}

/// `Answer 1` above a board is a title, while `Answer 92` at the end is a label.
fn label_at(here: Cursor, last_value: Option<usize>) -> Option<Label> {
    let (label, _) = LABELS
        .into_iter()
        .find(|(_, words)| here.is(Kind::Word) && here.token().is_one_of(words))?;
    let ends_title =
        |number: Cursor| number.then(Kind::Assign).or(number.then(Kind::Break)).is_some();
    let is_title = label != Label::Input
        && here
            .then(Kind::Number)
            .is_some_and(|number| Some(number.at) != last_value && ends_title(number));
    // The second word of `Expected Output` is no label of its own.
    let is_second_word =
        here.previous(&[]).is_some_and(|before| before.token().is_one_of(&["expected"]));
    (!is_title && !is_second_word && (here.starts_line() || here.then(Kind::Assign).is_some()))
        .then_some(label)
}

pub fn select<'a>(tokens: &[Token<'a>]) -> Sections<'a> {
    let last_value = tokens.iter().rposition(|token| token.is_value());
    let mut labels: Vec<(usize, Label)> = (0..tokens.len())
        .filter_map(|at| Some((at, label_at(Cursor { tokens, at }, last_value)?)))
        .collect();
    let mut inputs = labels.iter().filter(|(_, label)| *label == Label::Input).map(|&(at, _)| at);
    // A whole problem page has prose full of numbers before its first example.
    let (start, second) = (inputs.next().unwrap_or(0), inputs.next());
    let end = second.unwrap_or(tokens.len());
    labels.retain(|(at, _)| (start..end).contains(at));
    let answer = labels.iter().map(|&(_, label)| label).filter(|&label| label < Label::Input).min();

    let mut sections = Sections { more: second.is_some(), ..Sections::default() };
    let ends = labels.iter().map(|&(at, _)| at).chain([end]);
    sections.tokens.extend(&tokens[start..ends.clone().next().unwrap_or(end)]);
    for (&(at, label), end) in labels.iter().zip(ends.skip(1)) {
        let mark = match label {
            Label::Input => &mut sections.input,
            _ if Some(label) == answer => &mut sections.answer,
            _ => continue,
        };
        mark.get_or_insert(sections.tokens.len());
        sections.tokens.extend([Kind::Title, Kind::Break].map(|kind| Token { kind, ..tokens[at] }));
        sections
            .tokens
            .extend(tokens[at + 1..end].iter().skip_while(|token| token.kind == Kind::Assign));
    }
    sections
}
