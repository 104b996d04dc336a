//! Reads a test case or an answer as people really have it: from a problem page, a console, a
//! source file or a chat.
//!
//! `token` cuts the text up, `sections` keeps the first input and its answer, `prose` sets aside
//! names and titles, `run` groups what is left by brackets and lines, and one of a few shapes reads
//! the groups. Every pass is a flat loop, so time is linear and no nesting can overflow the stack.

mod chess;
mod clean;
mod cursor;
mod grid;
mod knight;
mod lists;
mod numbers;
pub mod pasted;
mod prose;
pub mod refusal;
pub mod review;
mod run;
#[cfg(test)]
mod samples;
mod sections;
#[cfg(test)]
mod tests;
mod token;

use crate::board::size::{MAX_COUNTED, Size};
use crate::board::square::Square;
use crate::knight::problem::Problem;
use prose::Sifted;
use refusal::{Cause, Refusal};
use token::{Kind, Token};

pub const MAX_BYTES: usize = crate::limits::LIMITS.paste_bytes;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"))]
pub enum Topic {
    Knight,
    Queens,
}

/// What the visitor has said, where the text could be read in two ways.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(default, rename_all = "camelCase"))]
pub struct Hints {
    pub expect: Option<Topic>,
    pub from_one: Option<bool>,
    pub transposed: bool,
    /// Whether a small number alone is an answer rather than a size.
    pub answer: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"))]
pub enum Form {
    Grid,
    Columns,
    Pairs,
    Fen,
    Squares,
}

/// Boards of one size. Each lists its queens row by row, exactly as given, right or wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Boards {
    pub n: usize,
    pub boards: Vec<Vec<Square>>,
    pub form: Form,
    pub from_one: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Content {
    Knight(Problem),
    /// A size with no boards.
    Size(Size),
    Boards(Boards),
    /// A number alone that can only be an answer.
    Claim,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub content: Content,
    /// A claimed probability or count, as it was written.
    pub claim: Option<String>,
    /// Whether further test cases followed the one that was read.
    pub more: bool,
    /// Whether the boards stand under an "Output" label, and so are meant to be all there are.
    pub is_whole_answer: bool,
    /// The hints that give another reading.
    pub others: Vec<Hints>,
}

impl Reading {
    fn of(content: Content) -> Self {
        Self { content, claim: None, more: false, is_whole_answer: false, others: Vec::new() }
    }

    fn claiming(self, claim: Option<Token>) -> Self {
        Self { claim: claim.map(Token::ungrouped).or(self.claim), ..self }
    }
}

pub fn read(text: &str, hints: Hints) -> Result<Reading, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLong.nowhere());
    }
    let text = clean::clean(text);
    let sifted = prose::sift(&sections::select(&token::tokens(&text)));
    read_sifted(&sifted, hints).map_err(|refusal| refusal.located_in(&text))
}

fn read_sifted(sifted: &Sifted, hints: Hints) -> Result<Reading, Refusal> {
    let reading = by_shape(sifted, hints)?;
    // Beside boards, a fraction is a timing and no count.
    let has_boards = matches!(reading.content, Content::Boards(_));
    let mut reading =
        reading.claiming(sifted.claim.filter(|claim| !has_boards || claim.whole().is_some()));
    reading.is_whole_answer = sifted.has_answer;
    reading.more |= sifted.more;
    let found = match &mut reading.content {
        Content::Knight(_) => Topic::Knight,
        Content::Size(_) => Topic::Queens,
        Content::Boards(boards) => {
            finish_boards(boards, sifted, hints)?;
            if matches!(boards.form, Form::Columns | Form::Pairs) {
                reading.others.push(Hints { transposed: !hints.transposed, ..hints });
            }
            Topic::Queens
        }
        Content::Claim => return Ok(reading),
    };
    match hints.expect {
        Some(expected) if expected != found => Err(Cause::Unexpected { expected }.nowhere()),
        _ => Ok(reading),
    }
}

fn by_shape(sifted: &Sifted, hints: Hints) -> Result<Reading, Refusal> {
    let has = |kind| sifted.data.iter().any(|token| token.kind == kind);
    let boards = |boards| Reading::of(Content::Boards(boards));
    if sifted.k.is_some() {
        knight::by_name(sifted)
    } else if has(Kind::Fen) {
        chess::fen(&sifted.data).map(boards)
    } else if let Some(glyphs) = grid::Glyphs::used_in(&sifted.data) {
        grid::drawn(&sifted.data, glyphs).map(boards)
    } else if has(Kind::Square) {
        chess::squares(&sifted.data, sifted.size()?).map(boards)
    } else {
        numbers::read(sifted, hints)
    }
}

fn finish_boards(boards: &mut Boards, sifted: &Sifted, hints: Hints) -> Result<(), Refusal> {
    let found = boards.n;
    if let (Some(said), Some(token)) = (sifted.size()?, sifted.n)
        && said.get() != found
    {
        return Err(Cause::OtherSize { said: said.get(), found }.at(token));
    }
    if !(1..=MAX_COUNTED).contains(&found) {
        let place = sifted.data.iter().find(|token| token.is_value());
        return Err(Cause::range("n", 1, MAX_COUNTED).near(place.copied()));
    }
    for board in &mut boards.boards {
        if hints.transposed {
            board.iter_mut().for_each(|queen| *queen = Square { row: queen.col, col: queen.row });
        }
        board.sort_unstable();
    }
    Ok(())
}

fn size_of(token: Token) -> Result<Size, Refusal> {
    Size::to_count(token.value()).map_err(|error| Cause::from(error).at(token))
}
