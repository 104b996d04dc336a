//! Everything that the page draws for one step of a queens run.

use crate::board::square::Square;
use crate::queens::event::{Counts, QueensEvent};
use crate::queens::line::{Attack, Line, attacks, squares};
use crate::queens::methods::Memory;
use crate::queens::search::Search;

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct QueensScene {
    pub step: u64,
    pub event: QueensEvent,
    pub queens: Vec<u8>,
    pub counts: Counts,
    pub memory: Memory,
    /// The square that the event is about.
    pub focus: Option<Focus>,
    /// The attacks on the tested square, or on the whole row of a `mask`.
    pub rays: Vec<Ray>,
    /// The columns of this row, left of the focus, that were tested and found attacked.
    pub rejected: Vec<u8>,
    /// For a `scan` test, the distance in rows and in columns to each queen that it looked at.
    pub gaps: Vec<(i32, i32)>,
}

/// A square with its keys in the sets and its slots in the arrays, in the order │ ╱ ╲.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct Focus {
    pub square: Square,
    pub keys: [i32; 3],
    pub slots: [usize; 3],
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct Ray {
    pub from: Attack,
    pub to: Square,
}

/// The attacks of `queens` on some columns of the row below them.
pub fn rays(queens: &[u8], columns: std::ops::Range<usize>) -> Vec<Ray> {
    let targets = columns.map(|col| Square::new(queens.len(), col));
    targets.flat_map(|to| attacks(queens, to).map(move |from| Ray { from, to })).collect()
}

impl QueensScene {
    pub fn new(search: &Search, n: usize) -> Self {
        let memory = search.memory();
        let (event, queens, progress) =
            (search.event.clone(), search.queens.clone(), search.progress);
        let square = match event {
            QueensEvent::Test { row, col, .. }
            | QueensEvent::Place { row, col }
            | QueensEvent::Remove { row, col } => Some(Square::new(row.into(), col.into())),
            _ => None,
        };
        let rays = match event {
            QueensEvent::Test { col, .. } => rays(&queens, col.into()..usize::from(col) + 1),
            QueensEvent::Mask { .. } => rays(&queens, 0..n),
            _ => Vec::new(),
        };
        let tested = square.filter(|_| !matches!(memory, Memory::Bitmask { .. }));
        let rejected = tested.map_or(Vec::new(), |Square { row, col }| {
            let attacked =
                |col| attacks(&queens[..row as usize], Square { row, col }).next().is_some();
            (0..col).filter(|&col| attacked(col)).map(|col| col as u8).collect()
        });
        let gaps = match (&event, &memory, square) {
            (QueensEvent::Test { attackers, .. }, Memory::Scan { .. }, Some(square)) => {
                let looked_at =
                    attackers.first().map_or(queens.len(), |first| first.row as usize + 1);
                let gap = |queen: Square| (square.row - queen.row, (square.col - queen.col).abs());
                squares(&queens[..looked_at]).map(gap).collect()
            }
            _ => Vec::new(),
        };
        let focus = square.map(|square| Focus {
            square,
            keys: Line::ALL.map(|line| line.key(square)),
            slots: Line::ALL.map(|line| line.slot(square, n)),
        });
        Self {
            step: progress.step,
            event,
            queens,
            counts: progress.counts,
            memory,
            focus,
            rays,
            rejected,
            gaps,
        }
    }
}
