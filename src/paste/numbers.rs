//! Text whose data is all numbers: decides which shape they have.

use super::knight;
use super::lists::{self, List};
use super::prose::Sifted;
use super::refusal::{Cause, Refusal};
use super::run::{Run, runs, usual};
use super::token::{Kind, Token};
use super::{Boards, Content, Form, Hints, Reading, Topic, size_of};
use crate::board::size::MAX_COUNTED;

/// A shorter digit string by itself is far likelier to be a count.
const LEAST_DIGIT_BOARD: usize = 4;

enum Shape<'a> {
    /// `2413`, or `0100`.
    DigitStrings,
    /// A knight input, or a 4×4 board.
    Four([Token<'a>; 4]),
    /// A test-case box: the first case, and then a claim or more cases.
    KnightCases([Token<'a>; 4]),
    /// One board's columns, each on its own line.
    ColumnPerLine,
    /// A size, a claim, or both.
    Lone,
    Lists,
}

/// Whether the values are 0 to n − 1, or 1 to n, in some order.
fn is_permutation(values: Option<Vec<i64>>) -> bool {
    let mut values = values.unwrap_or_default();
    values.sort_unstable();
    values.first().is_some_and(|&first| {
        (0..=1).contains(&first) && values.iter().copied().eq(first..first + values.len() as i64)
    })
}

fn could_solve(values: &[Token]) -> bool {
    is_permutation(values.iter().map(|token| token.whole()).collect())
}

/// A permutation of digits, or as many digits as `n` says.
pub fn is_digit_board(token: Token, n: Option<Token>) -> bool {
    let length = token.text.len();
    let has_n_digits = || token.digits().is_some() && n.is_some_and(|n| n.value() == length as f64);
    (LEAST_DIGIT_BOARD..=10).contains(&length) && (is_permutation(token.digits()) || has_n_digits())
}

fn usual_width(values: &[Token]) -> usize {
    usual(values.iter().map(|token| token.text.len()))
}

fn are_digit_strings(values: &[Token], n: Option<Token>) -> bool {
    let all = |fits: fn(&[i64]) -> bool| {
        values.iter().all(|token| token.digits().is_some_and(|digits| fits(&digits)))
    };
    match (values, usual_width(values)) {
        (&[only], _) => is_digit_board(only, n),
        (_, 3) => all(|digits| digits.len() == 3 && digits.iter().all(|&digit| digit <= 3)),
        (_, width) => width >= LEAST_DIGIT_BOARD && all(|_| true),
    }
}

fn shape<'a>(
    values: &[Token<'a>],
    runs: &[Run],
    sifted: &Sifted,
    topic: Option<Topic>,
) -> Shape<'a> {
    let singles = runs.iter().all(|run| run.values.len() == 1);
    let is_test_box = topic == Some(Topic::Knight) || (singles && !runs.iter().any(Run::is_listed));
    let has_cases = (values.len() == 5 || values.len().is_multiple_of(4)) && !could_solve(values);
    // `[[0]]` is a 1×1 board.
    let are_tiny_boards =
        !runs.is_empty() && runs.iter().all(|run| run.is_listed() && run.values[0].value() <= 1.0);
    match values.first_chunk::<4>().filter(|_| sifted.n.is_none()) {
        _ if are_digit_strings(values, sifted.n) => Shape::DigitStrings,
        Some(&case) if values.len() == 4 && (runs.len() == 1 || is_test_box) => Shape::Four(case),
        Some(&case) if is_test_box && has_cases => Shape::KnightCases(case),
        _ if singles && values.len() >= LEAST_DIGIT_BOARD && !are_tiny_boards => {
            Shape::ColumnPerLine
        }
        _ if singles && !are_tiny_boards => Shape::Lone,
        _ => Shape::Lists,
    }
}

fn four_numbers(
    values: [Token; 4],
    runs: &[Run],
    sifted: &Sifted,
    hints: Hints,
) -> Result<Reading, Refusal> {
    let as_knight = knight::in_order(values);
    let as_board = List::of(&Run { values: values.to_vec(), ..runs[0].clone() })
        .and_then(|list| lists::columns(&[list], None, hints));
    let looks_like_input = sifted.has_input || runs.len() > 1;
    let topic = match (hints.expect.or(sifted.topic), as_knight.is_ok()) {
        (Some(topic), _) => topic,
        (None, _) if runs[0].is_listed() && !sifted.has_input && as_board.is_ok() => Topic::Queens,
        (None, true) if could_solve(&values) && !looks_like_input => {
            return Err(Cause::Ambiguous.at(values[0]));
        }
        (None, false) if could_solve(&values) => Topic::Queens,
        (None, _) => Topic::Knight,
    };
    let (chosen, other, expect) = match topic {
        Topic::Knight => (as_knight, as_board, Topic::Queens),
        Topic::Queens => (as_board, as_knight, Topic::Knight),
    };
    let mut reading = chosen?;
    reading.others.extend(other.ok().map(|_| Hints { expect: Some(expect), ..Hints::default() }));
    Ok(reading)
}

fn lone_numbers(values: &[Token], sifted: &Sifted, hints: Hints) -> Result<Reading, Refusal> {
    let is_no_size = |token: &Token| token.value() > MAX_COUNTED as f64 || token.value() == 0.0;
    let is_bare = sifted.topic.is_none() && !sifted.has_input && sifted.claim.is_none();
    let (n, rest) = match (sifted.n, values) {
        (Some(n), rest) => (n, rest),
        (None, [n, rest @ ..]) => (*n, rest),
        (None, []) if sifted.claim.is_some() => return Ok(Reading::of(Content::Claim)),
        (None, []) => return Err(Cause::Nothing.nowhere()),
    };
    if sifted.n.is_none() && rest.is_empty() && is_bare {
        if hints.answer || is_no_size(&n) {
            return Ok(Reading::of(Content::Claim).claiming(Some(n)));
        }
        return Ok(Reading {
            others: vec![Hints { answer: true, ..hints }],
            ..Reading::of(Content::Size(size_of(n)?))
        });
    }
    // `[]` says that there is no solution, and `[[], []]` has two boards that were emptied.
    let empty_lists =
        sifted.data.windows(2).filter(|pair| pair[0].text == "[" && pair[1].text == "]").count();
    let nested = sifted.data.iter().filter(|token| token.text == "[").count() > empty_lists;
    let (size, boards) = (size_of(n)?, vec![Vec::new(); if nested { empty_lists } else { 0 }]);
    let content = match empty_lists {
        0 => Content::Size(size),
        _ => Content::Boards(Boards { n: size.get(), boards, form: Form::Grid, from_one: false }),
    };
    // After an unnamed size, a second small number is the next test case.
    let claim = rest
        .first()
        .copied()
        .filter(|second| sifted.n.is_some() || (rest.len() == 1 && is_no_size(second)));
    Ok(Reading {
        more: !rest.is_empty() && claim.is_none(),
        ..Reading::of(content).claiming(claim)
    })
}

/// A number alone on the first or the last line is the size or the count, as judges print them.
fn boards<'a>(
    mut runs: Vec<Run<'a>>,
    digits: Option<usize>,
    sifted: &Sifted,
    hints: Hints,
) -> Result<Reading, Refusal> {
    let is_lone = |run: &Run| {
        !run.is_listed() && run.values.len() == 1 && digits != Some(run.values[0].text.len())
    };
    let last = runs.pop_if(|run| is_lone(run)).map(|run| run.values[0]);
    let first = (runs.len() > 1 && is_lone(&runs[0])).then(|| runs.remove(0).values[0]);
    let lists = runs
        .iter()
        .map(if digits.is_some() { List::of_digits } else { List::of })
        .collect::<Result<Vec<_>, _>>()?;
    let reading = lists::read(&lists, sifted.size()?, hints)?;
    let is_size = |token: &Token| matches!(&reading.content, Content::Boards(boards) if token.value() == boards.n as f64);
    let claim = last.or(first.filter(|token| !is_size(token)));
    Ok(reading.claiming(claim))
}

pub fn read(sifted: &Sifted, hints: Hints) -> Result<Reading, Refusal> {
    let is_number = |token: Token| token.kind == Kind::Number;
    let values: Vec<Token> =
        sifted.data.iter().copied().filter(|&token| is_number(token)).collect();
    let topic = hints.expect.or(sifted.topic);
    let is_partial_knight =
        topic == Some(Topic::Knight) && (sifted.n.is_some() || (1..4).contains(&values.len()));
    if sifted.row.is_some() || sifted.col.is_some() || is_partial_knight {
        return knight::by_name(sifted);
    }
    let mut grouped = runs(&sifted.data, is_number, |_| false);
    match shape(&values, &grouped, sifted, topic) {
        Shape::DigitStrings => boards(
            runs(&sifted.data, is_number, |_| true),
            Some(usual_width(&values)),
            sifted,
            hints,
        ),
        Shape::Four(case) => four_numbers(case, &grouped, sifted, hints),
        Shape::KnightCases(case) if values.len() == 5 => {
            Ok(knight::in_order(case)?.claiming(Some(values[4])))
        }
        Shape::KnightCases(case) => Ok(Reading { more: true, ..knight::in_order(case)? }),
        Shape::ColumnPerLine => {
            boards(vec![Run { values, ..grouped.swap_remove(0) }], None, sifted, hints)
        }
        Shape::Lone => lone_numbers(&values, sifted, hints),
        Shape::Lists => boards(grouped, None, sifted, hints),
    }
}
