//! Boards that are drawn square by square: `.Q..`, `. Q . .`, `0 1 0 0`.

use super::refusal::{Cause, Refusal};
use super::run::{Gap, Run, runs, split_at_wider, usual};
use super::token::{Kind, Token, is_glyph};
use super::{Boards, Form};
use crate::board::square::Square;
use std::cmp::Reverse;

pub struct Row<'a> {
    /// Whether each square has a queen.
    pub squares: Vec<bool>,
    pub gap: Gap,
    pub start: Token<'a>,
}

/// The two characters that a drawing uses, in lower case.
#[derive(Clone, Copy)]
pub struct Glyphs {
    queen: u8,
    empty: u8,
}

/// The marks in these tokens, in lower case, the commonest first.
fn commonest_marks<'t, 'a: 't>(tokens: impl Iterator<Item = &'t Token<'a>>) -> Vec<u8> {
    let mut tally = [0usize; 256];
    let drawn = tokens.filter(|token| {
        token.kind == Kind::Cells
            || token.text == "1"
            || token.text.bytes().all(|mark| mark == b'0')
    });
    drawn
        .flat_map(|token| token.text.bytes())
        .for_each(|mark| tally[usize::from(mark.to_ascii_lowercase())] += 1);
    let mut marks: Vec<u8> = (0..=u8::MAX)
        .filter(|&mark| tally[usize::from(mark)] > 0 && (is_glyph(mark) || mark == b'1'))
        .collect();
    marks.sort_unstable_by_key(|&mark| Reverse((tally[usize::from(mark)], mark == b'.')));
    marks
}

impl Glyphs {
    /// `None` if nothing is drawn.
    pub fn used_in(data: &[Token]) -> Option<Self> {
        let has_queen = |line: &&[Token]| {
            line.iter().any(|token| token.kind == Kind::Cells && token.text.contains(['Q', 'q']))
        };
        let queens_lines = data.split(|token| token.kind == Kind::Break).filter(has_queen);
        if queens_lines.clone().next().is_some() {
            let empty = commonest_marks(queens_lines.flatten())
                .into_iter()
                .find(|&mark| mark != b'q' && mark != b'1');
            return Some(Self { queen: b'q', empty: empty.unwrap_or(b'.') });
        }
        // Without a Q, marks are a drawing only when nothing else could be the data.
        let is_other_data = |token: &Token| {
            token.kind == Kind::Square || (token.kind == Kind::Number && token.text != "1")
        };
        let cells = data.iter().filter(|token| token.kind == Kind::Cells);
        let blank_rows = cells.clone().filter(|token| token.text.starts_with("..")).count();
        match commonest_marks(data.iter())[..] {
            _ if data.iter().any(is_other_data) || cells.count() < 3 => None,
            [empty, queen, ..] if empty != b'*' => Some(Self { queen, empty }),
            _ => (blank_rows >= 2).then_some(Self { queen: b'q', empty: b'.' }),
        }
    }

    /// `clean` turns the black squares of a chequered drawing into `o`.
    fn is_square(self, mark: u8) -> bool {
        let mark = mark.to_ascii_lowercase();
        [self.queen, self.empty].contains(&mark)
            || (self.queen == b'q' && b".o".contains(&self.empty) && b".o".contains(&mark))
    }

    /// Any other token is decoration, such as a rule, a bullet or a row's number.
    fn draws(self, token: Token) -> bool {
        match token.kind {
            Kind::Cells => token.text.bytes().any(|mark| self.is_square(mark)),
            Kind::Number => token.text.bytes().all(|mark| self.is_square(mark)),
            _ => false,
        }
    }

    fn row<'a>(self, run: &Run<'a>) -> Result<Row<'a>, Refusal> {
        let mut squares = Vec::new();
        for token in &run.values {
            let unmarked =
                if self.is_square(b'*') { token.text } else { token.text.trim_matches('*') };
            for mark in unmarked.bytes() {
                if !self.is_square(mark) {
                    return Err(Cause::Glyph { text: char::from(mark).into() }.at(*token));
                }
                squares.push(mark.to_ascii_lowercase() == self.queen);
            }
        }
        Ok(Row { squares, gap: run.gap, start: run.values[0] })
    }
}

pub fn drawn(data: &[Token], glyphs: Glyphs) -> Result<Boards, Refusal> {
    let runs = runs(data, |token| glyphs.draws(token), |token| token.text.len() > 1);
    let mut rows = runs.iter().map(|run| glyphs.row(run)).collect::<Result<Vec<_>, _>>()?;
    // A full stop after a sentence, or a rule of dashes between two boards, is no row.
    let n =
        usual(rows.iter().filter(|row| row.squares.contains(&true)).map(|row| row.squares.len()));
    let is_stray = |row: &Row| {
        n > 0
            && row.squares.len() != n
            && (row.squares.len() == 1 || glyphs.empty != b'.')
            && !row.squares.contains(&true)
    };
    rows.retain(|row| !is_stray(row));
    if let [first, _, ..] = &rows[..]
        && n == 1
    {
        return Err(Cause::BlankSquares.at(first.start));
    }
    boards(&rows, Form::Grid)
}

/// Cuts rows into square boards.
pub fn boards(rows: &[Row], form: Form) -> Result<Boards, Refusal> {
    let n = usual(rows.iter().map(|row| row.squares.len()));
    let mut boards = Vec::new();
    for bracketed in split_at_wider(rows, |row| row.gap.closes) {
        // Blank lines may fall anywhere, so they count only when the rows do not come out even.
        let spaced: Vec<&[Row]> = split_at_wider(bracketed, |row| row.gap.spacing).collect();
        let is_even = |part: &[Row]| part.len().is_multiple_of(n);
        let comes_out_even =
            is_even(bracketed) && spaced.iter().all(|part| part.len() < n || is_even(part));
        for part in if comes_out_even { vec![bracketed] } else { spaced } {
            let whole = if is_even(part) || part.len() >= 2 * n { n } else { part.len() };
            for board in part.chunks(whole.max(1)) {
                boards.push(queens_of(board, boards.len() + 1, n)?);
            }
        }
    }
    Ok(Boards { n, boards, form, from_one: false })
}

fn queens_of(rows: &[Row], board: usize, n: usize) -> Result<Vec<Square>, Refusal> {
    if let Some((row, odd)) = rows.iter().enumerate().find(|(_, row)| row.squares.len() != n) {
        return Err(
            Cause::RowLength { board, row, found: odd.squares.len(), usual: n }.at(odd.start)
        );
    }
    if rows.len() != n {
        return Err(Cause::RowCount { board, found: rows.len(), usual: n }.at(rows[0].start));
    }
    Ok((0..n * n)
        .filter(|index| rows[index / n].squares[index % n])
        .map(|index| Square::at(index, n))
        .collect())
}
