//! A pasted text as the package's `readPaste` gives it: an input, with whatever answer it has.

use super::refusal::{Cause, Refusal};
use super::{Content, Hints, Topic};
use crate::board::square::Square;
use crate::knight::Problem;

#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Pasted {
    Knight { n: usize, k: usize, row: i32, col: i32, claim: Option<String> },
    Queens { n: usize, boards: Vec<Vec<(i32, i32)>>, claim: Option<String> },
}

pub fn read(text: &str, expect: Option<Topic>) -> Result<Pasted, Refusal> {
    let reading = super::read(text, Hints { expect, ..Hints::default() })?;
    let claim = reading.claim;
    let pairs = |board: &Vec<Square>| board.iter().map(|queen| (queen.row, queen.col)).collect();
    Ok(match reading.content {
        Content::Knight(Problem { n, k, start }) => {
            Pasted::Knight { n, k, row: start.row, col: start.col, claim }
        }
        Content::Size(size) => Pasted::Queens { n: size.get(), boards: Vec::new(), claim },
        Content::Boards(found) => {
            Pasted::Queens { n: found.n, boards: found.boards.iter().map(pairs).collect(), claim }
        }
        Content::Claim => return Err(Cause::NoInput.nowhere()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_is_read_and_an_answer_without_one_is_refused() {
        let knight = Pasted::Knight { n: 3, k: 2, row: 0, col: 1, claim: None };
        assert_eq!(read("n = 3, k = 2, row = 0, column = 1", None), Ok(knight));
        assert_eq!(read("0.0625", None), Err(Cause::NoInput.nowhere()));
    }
}
