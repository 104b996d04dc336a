//! Boards in chess notation, where rank 1 is the bottom row.

use super::grid::{self, Row};
use super::refusal::{Cause, Refusal};
use super::run::{Gap, runs};
use super::token::{Kind, Token};
use super::{Boards, Form};
use crate::board::size::Size;
use crate::board::square::Square;

const CHESSBOARD: usize = 8;

/// Queens of either colour count. The fields after the position are ignored.
pub fn fen(data: &[Token]) -> Result<Boards, Refusal> {
    let mut rows = Vec::new();
    for &start in data.iter().filter(|token| token.kind == Kind::Fen) {
        for (index, rank) in start.text.split('/').enumerate() {
            let gap = Gap { closes: usize::from(index == 0), spacing: 0 };
            rows.push(Row { squares: rank_of(rank, start)?, gap, start });
        }
    }
    grid::boards(&rows, Form::Fen)
}

fn rank_of(rank: &str, token: Token) -> Result<Vec<bool>, Refusal> {
    let mut squares = Vec::new();
    for part in rank.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match *part {
            [b'Q' | b'q'] => squares.push(true),
            [digit @ b'1'..=b'9'] => {
                squares.resize(squares.len() + usize::from(digit - b'0'), false)
            }
            [b'1', digit] => squares.resize(squares.len() + 10 + usize::from(digit - b'0'), false),
            _ => return Err(Cause::Glyph { text: char::from(part[0]).into() }.at(token)),
        }
    }
    Ok(squares)
}

/// Each line or bracket is a board, unless each holds a single square.
pub fn squares(data: &[Token], size: Option<Size>) -> Result<Boards, Refusal> {
    let n = size.map_or(CHESSBOARD, Size::get);
    let square = |token: &Token| {
        let (name, rank) = token
            .text
            .split_at(token.text.trim_end_matches(|digit: char| digit.is_ascii_digit()).len());
        let file = name.bytes().last().map_or(0, |file| file.to_ascii_lowercase() - b'a');
        let square = Square { row: n as i32 - rank.parse::<i32>().unwrap_or(0), col: file.into() };
        square
            .index(n)
            .map(|_| square)
            .ok_or_else(|| Cause::OffBoard { text: token.quoted(), n }.at(*token))
    };
    let runs = runs(data, |token| token.kind == Kind::Square, |_| false);
    let mut boards: Vec<Vec<Square>> =
        runs.iter().map(|run| run.values.iter().map(square).collect()).collect::<Result<_, _>>()?;
    if n > 1 && boards.iter().all(|board| board.len() == 1) {
        boards = vec![boards.concat()];
    }
    Ok(Boards { n, boards, form: Form::Squares, from_one: false })
}
