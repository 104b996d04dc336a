//! Boards written as lists of numbers: columns, (row, column) pairs, or rows of 0 and 1.

use super::grid::{self, Row};
use super::refusal::{Cause, Refusal};
use super::run::{Gap, Run, split_at_wider, usual};
use super::token::Token;
use super::{Boards, Content, Form, Hints, Reading};
use crate::board::size::{MAX_COUNTED, Size};
use crate::board::square::Square;

/// In a list of columns, this marks a row that has no queen.
const NO_QUEEN: i64 = -1;
/// The board that a few scattered pairs are taken to stand on.
const CHESSBOARD: usize = 8;

pub struct List<'a> {
    values: Vec<i64>,
    is_tuple: bool,
    gap: Gap,
    start: Token<'a>,
}

impl<'a> List<'a> {
    pub fn of(run: &Run<'a>) -> Result<Self, Refusal> {
        let whole = |&token: &Token| {
            token.whole().ok_or_else(|| Cause::NotWhole { text: token.quoted() }.at(token))
        };
        Ok(Self {
            values: run.values.iter().map(whole).collect::<Result<_, _>>()?,
            is_tuple: run.bracket == Some("("),
            gap: run.gap,
            start: run.values[0],
        })
    }

    /// `2413`, or `0100`.
    pub fn of_digits(run: &Run<'a>) -> Result<Self, Refusal> {
        let start = run.values[0];
        let values =
            start.digits().ok_or_else(|| Cause::NotWhole { text: start.quoted() }.at(start))?;
        Ok(Self { values, is_tuple: false, gap: run.gap, start })
    }

    /// A row or a column, counted from 0.
    fn place(&self, name: &str, value: i64, n: usize, from_one: bool) -> Result<usize, Refusal> {
        let first = usize::from(from_one);
        let place = usize::try_from(value)
            .ok()
            .and_then(|value| value.checked_sub(first))
            .filter(|&place| place < n);
        place.ok_or_else(|| Cause::range(name, first, n - 1 + first).at(self.start))
    }
}

fn values<'l>(lists: &'l [List]) -> impl Iterator<Item = i64> + 'l {
    lists.iter().flat_map(|list| list.values.iter().copied())
}

/// Numbers count from 1 when one of them is n and none is 0. With neither, both ways fit.
fn counted(
    lists: &[List],
    n: usize,
    form: Form,
    hints: Hints,
    queens: impl Fn(bool) -> Result<Vec<Vec<Square>>, Refusal>,
) -> Result<Reading, Refusal> {
    let [has_zero, has_n] = [0, n as i64].map(|wanted| values(lists).any(|value| value == wanted));
    let from_one = hints.from_one.unwrap_or(has_n && !has_zero);
    let mut reading =
        Reading::of(Content::Boards(Boards { n, boards: queens(from_one)?, form, from_one }));
    reading
        .others
        .extend((!has_zero && !has_n).then_some(Hints { from_one: Some(!from_one), ..hints }));
    Ok(reading)
}

/// Lists shorter than a given size are the top rows of a board.
pub fn columns(lists: &[List], size: Option<Size>, hints: Hints) -> Result<Reading, Refusal> {
    let n = usual(lists.iter().map(|list| list.values.len()));
    if let Some((board, odd)) = (1..).zip(lists).find(|(_, list)| list.values.len() != n) {
        return Err(Cause::RowCount { board, found: odd.values.len(), usual: n }.at(odd.start));
    }
    let n = n.max(size.map_or(0, Size::get));
    counted(lists, n, Form::Columns, hints, |from_one| {
        let board = |list: &List| {
            let filled = list.values.iter().enumerate().filter(|&(_, &col)| col != NO_QUEEN);
            filled
                .map(|(row, &col)| Ok(Square::new(row, list.place("column", col, n, from_one)?)))
                .collect()
        };
        lists.iter().map(board).collect()
    })
}

/// With nothing between them, boards show only by their rows counting up again and again.
fn by_restarting_rows<'l, 'a>(pairs: &'l [List<'a>]) -> Vec<&'l [List<'a>]> {
    let climbs: Vec<&[List]> = pairs
        .chunk_by(|above, below| below.values[0].checked_sub(1) == Some(above.values[0]))
        .collect();
    let are_alike = climbs.iter().all(|climb| climb.len() == climbs[0].len() && climb.len() > 2);
    if are_alike { climbs } else { vec![pairs] }
}

fn pairs(lists: &[List], size: Option<Size>, hints: Hints) -> Result<Reading, Refusal> {
    let bracketed: Vec<&[List]> = split_at_wider(lists, |pair| pair.gap.closes).collect();
    let is_enclosed = lists.len() > 1
        && bracketed.len() == 1
        && !lists.windows(2).any(|two| two[1].values[0] < two[0].values[0]);
    let boards = if bracketed.len() > 1 || is_enclosed {
        bracketed
    } else {
        split_at_wider(lists, |pair| pair.gap.spacing).collect()
    };
    let boards = match boards[..] {
        [only] => by_restarting_rows(only),
        _ => boards,
    };
    let most = boards.iter().map(|board| board.len()).max().unwrap_or(0);
    let largest = values(lists).max().unwrap_or(0).clamp(0, MAX_COUNTED as i64 - 1) as usize;
    let counts_from_one = largest == most && values(lists).all(|value| value != 0);
    let needed = largest + usize::from(!counts_from_one);
    let n = size.map_or(if needed > 2 * most { needed.max(CHESSBOARD) } else { needed }, Size::get);
    counted(lists, n, Form::Pairs, hints, |from_one| {
        let queen = |pair: &List| {
            Ok(Square::new(
                pair.place("row", pair.values[0], n, from_one)?,
                pair.place("column", pair.values[1], n, from_one)?,
            ))
        };
        boards.iter().map(|board| board.iter().map(queen).collect()).collect()
    })
}

pub fn read(lists: &[List], size: Option<Size>, hints: Hints) -> Result<Reading, Refusal> {
    if lists.is_empty() {
        return Err(Cause::Nothing.nowhere());
    }
    let width = usual(lists.iter().map(|list| list.values.len()));
    let are_points = width == 2 && lists[0].is_tuple;
    if lists.len() > 1
        && width > 1
        && !are_points
        && values(lists).all(|value| value == 0 || value == 1)
    {
        let row = |list: &'_ List<'_>| list.values.iter().map(|&value| value == 1).collect();
        let rows: Vec<Row> = lists
            .iter()
            .map(|list| Row { squares: row(list), gap: list.gap, start: list.start })
            .collect();
        grid::boards(&rows, Form::Grid).map(|boards| Reading::of(Content::Boards(boards)))
    } else if lists.iter().all(|list| list.values.len() == 2)
        && (are_points || (lists.len() > 1 && size.is_none_or(|size| size.get() != 2)))
    {
        pairs(lists, size, hints)
    } else {
        columns(lists, size, hints)
    }
}
