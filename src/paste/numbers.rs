//! Text whose data is all numbers: decides which shape they have, and reads the knight's.

use super::lists::{self, List};
use super::prose::Sifted;
use super::refusal::{Cause, Refusal};
use super::run::{Run, runs, usual};
use super::token::{Kind, Token};
use super::{Boards, Content, Form, Hints, Reading, Topic, size_of};
use crate::knight::problem::Problem;
use crate::queens::size::MAX_COUNTED;

const KNIGHT_NAMES: [&str; 4] = ["n", "k", "row", "column"];
/// Shorter digit strings are far likelier to be counts.
const LEAST_DIGIT_BOARD: usize = 4;

/// Whether the values are 0 to n − 1, or 1 to n, in some order.
fn is_permutation(mut values: Vec<i64>) -> bool {
    values.sort_unstable();
    values.first().is_some_and(|&first| {
        (0..=1).contains(&first) && (first..).zip(&values).all(|(wanted, &value)| wanted == value)
    })
}

pub fn is_digit_board(token: Token) -> bool {
    (LEAST_DIGIT_BOARD..=10).contains(&token.text.len())
        && token.digits().is_some_and(is_permutation)
}

fn numbers<'a>(sifted: &Sifted<'a>) -> impl Iterator<Item = Token<'a>> {
    sifted.data.iter().copied().filter(|token| token.kind == Kind::Number)
}

fn knight(values: [Token; 4]) -> Result<Reading, Refusal> {
    if let Some(token) = values.into_iter().find(|token| token.whole().is_none()) {
        return Err(Cause::NotWhole { text: token.quoted() }.at(token));
    }
    let [n, k, row, col] = values.map(Token::value);
    let problem = Problem::new(n, k, row, col).map_err(|error| {
        let culprit = ["n", "k", "row", "col"].iter().position(|&name| name == error.0.name);
        Cause::from(error).near(culprit.map(|index| values[index]))
    });
    problem.map(|problem| Reading::of(Content::Knight(problem)))
}

/// Numbers without names fill the gaps only if they fill them all, as in `n=6, k=4, from (1, 2)`.
pub fn knight_by_name(sifted: &Sifted) -> Result<Reading, Refusal> {
    let mut values = [sifted.n, sifted.k, sifted.row, sifted.col];
    let mut spare: Vec<Token> = numbers(sifted).collect();
    let gaps = values.iter().filter(|value| value.is_none()).count();
    let claim = (gaps == 0 && spare.len() == 1).then(|| spare.remove(0).text.to_owned());
    if spare.len() == gaps {
        values
            .iter_mut()
            .filter(|value| value.is_none())
            .zip(spare)
            .for_each(|(value, token)| *value = Some(token));
    }
    let [Some(n), Some(k), Some(row), Some(col)] = values else {
        let missing = KNIGHT_NAMES.iter().zip(values).filter(|(_, value)| value.is_none());
        let names = missing.map(|(&name, _)| name.to_owned()).collect();
        return Err(Cause::Missing { names }
            .near(values.into_iter().flatten().max_by_key(|token| token.offset)));
    };
    knight([n, k, row, col]).map(|reading| Reading { claim, ..reading })
}

/// Four bare numbers may be n, k, row and column, or the columns of a 4×4 board.
fn four_numbers(
    values: [Token; 4],
    runs: &[Run],
    sifted: &Sifted,
    hints: Hints,
) -> Result<Reading, Refusal> {
    let as_board =
        || lists::columns(&[List::of(&Run { values: values.to_vec(), ..runs[0].clone() })?], hints);
    let could_solve =
        values.iter().map(|token| token.whole()).collect::<Option<_>>().is_some_and(is_permutation);
    let looks_like_input = sifted.is_input || runs.len() > 1;
    let topic = match (hints.expect.or(sifted.topic), knight(values).is_ok()) {
        (Some(topic), _) => topic,
        (None, _) if runs[0].listed && !sifted.is_input && as_board().is_ok() => Topic::Queens,
        (None, true) if could_solve && !looks_like_input => {
            return Err(Cause::Ambiguous.at(values[0]));
        }
        (None, false) if could_solve => Topic::Queens,
        (None, _) => Topic::Knight,
    };
    let (chosen, other, expect) = match topic {
        Topic::Knight => (knight(values), as_board(), Topic::Queens),
        Topic::Queens => (as_board(), knight(values), Topic::Knight),
    };
    let mut reading = chosen?;
    reading.others.extend(other.ok().map(|_| Hints { expect: Some(expect), ..Hints::default() }));
    Ok(reading)
}

/// No boards: a size, a claimed answer, or both.
fn lone_numbers(values: &[Token], sifted: &Sifted, hints: Hints) -> Result<Reading, Refusal> {
    let is_count = |token: &&Token| token.value() > MAX_COUNTED as f64;
    let claiming = |content, claim: Option<&Token>| Reading {
        claim: claim.map(|claim| claim.text.to_owned()),
        ..Reading::of(content)
    };
    match (sifted.n, values) {
        (None, []) if sifted.claim.is_some() => Ok(Reading::of(Content::Claim)),
        (None, []) => Err(Cause::Nothing.nowhere()),
        _ if hints.expect.or(sifted.topic) == Some(Topic::Knight) => {
            let names = KNIGHT_NAMES
                .iter()
                .skip(usize::from(sifted.n.is_some()) + values.len().min(3))
                .map(|&name| name.to_owned());
            Err(Cause::Missing { names: names.collect() }.near(values.last().copied().or(sifted.n)))
        }
        (None, [number])
            if sifted.topic.is_none() && !sifted.is_input && sifted.claim.is_none() =>
        {
            if hints.answer || is_count(&number) || number.value() == 0.0 {
                return Ok(claiming(Content::Claim, Some(number)));
            }
            let others = vec![Hints { answer: true, ..hints }];
            Ok(Reading { others, ..Reading::of(Content::Size(size_of(*number)?)) })
        }
        (None, [n, rest @ ..]) => {
            let claim = rest
                .first()
                .filter(|second| rest.len() == 1 && (is_count(second) || sifted.topic.is_some()));
            Ok(Reading {
                more: !rest.is_empty() && claim.is_none(),
                ..claiming(Content::Size(size_of(*n)?), claim)
            })
        }
        (Some(n), _) => {
            let size = size_of(n)?;
            // `[]` says that there is no solution, and `[[], []]` has two boards that were emptied.
            let empty_lists = sifted
                .data
                .windows(2)
                .filter(|pair| pair[0].text == "[" && pair[1].text == "]")
                .count();
            let nested = sifted.data.iter().filter(|token| token.text == "[").count() > empty_lists;
            let boards = Boards {
                n: size.get(),
                boards: vec![Vec::new(); if nested { empty_lists } else { 0 }],
                form: Form::Grid,
                from_one: false,
            };
            Ok(claiming(
                if empty_lists > 0 { Content::Boards(boards) } else { Content::Size(size) },
                values.first(),
            ))
        }
    }
}

pub fn read(sifted: &Sifted, hints: Hints) -> Result<Reading, Refusal> {
    let values: Vec<Token> = numbers(sifted).collect();
    if sifted.row.is_some() || sifted.col.is_some() {
        return knight_by_name(sifted);
    }
    let width = usual(values.iter().map(|token| token.text.len()));
    let in_digits = width >= LEAST_DIGIT_BOARD
        && (values.len() > 1 || values.iter().all(|&token| is_digit_board(token)))
        && values.iter().all(|token| token.digits().is_some());
    let mut runs = runs(&sifted.data, |token| token.kind == Kind::Number, |_| in_digits);
    let singles = !in_digits && runs.iter().all(|run| run.values.len() == 1);

    // A test-case box has one number on each line, and may hold several cases.
    let first_case = values.first_chunk::<4>().filter(|_| sifted.n.is_none() && !in_digits);
    let one_case =
        values.len() == 4 && (runs.len() == 1 || singles || sifted.topic == Some(Topic::Knight));
    let knightly = hints.expect.or(sifted.topic) == Some(Topic::Knight)
        || singles && !runs.iter().any(|run| run.listed);
    match first_case {
        Some(&case) if one_case => return four_numbers(case, &runs, sifted, hints),
        Some(&case) if knightly && values.len() == 5 && knight(case).is_ok() => {
            return knight(case)
                .map(|reading| Reading { claim: Some(values[4].text.to_owned()), ..reading });
        }
        Some(&case)
            if knightly
                && values.len().is_multiple_of(4)
                && !values
                    .iter()
                    .map(|token| token.whole())
                    .collect::<Option<_>>()
                    .is_some_and(is_permutation) =>
        {
            return knight(case).map(|reading| Reading { more: values.len() > 4, ..reading });
        }
        _ => {}
    }
    let tiny_boards =
        runs.iter().all(|run| run.listed && run.values[0].value() <= 1.0) && !runs.is_empty();
    if singles && values.len() >= LEAST_DIGIT_BOARD {
        runs = vec![Run { values, ..runs.swap_remove(0) }];
    } else if singles && !tiny_boards || values.len() < 4 && sifted.topic == Some(Topic::Knight) {
        return lone_numbers(&values, sifted, hints);
    }

    // A number alone on the first or the last line is the size or the count.
    let is_lone = |run: &Run| {
        !run.listed && run.values.len() == 1 && (!in_digits || run.values[0].text.len() != width)
    };
    let last = runs.pop_if(|run| is_lone(run)).map(|run| run.values[0]);
    let first = (runs.len() > 1 && is_lone(&runs[0])).then(|| runs.remove(0).values[0]);
    let read_list = if in_digits { List::of_digits } else { List::of };
    let mut reading = lists::read(
        &runs.iter().map(read_list).collect::<Result<Vec<_>, _>>()?,
        sifted.size()?,
        hints,
    )?;
    let is_size = |token: &Token| matches!(&reading.content, Content::Boards(boards) if token.value() == boards.n as f64);
    reading.claim =
        last.or(first.filter(|token| !is_size(token))).map(|token| token.text.to_owned());
    Ok(reading)
}
