//! Everything that the page draws for one step of a queens run.

use crate::board::square::Square;
use crate::queens::line::attacks;
use crate::queens::search::Search;
use crate::queens::seek::Seeker;
use crate::queens::{Attack, Counts, Event, Line};

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct QueensScene {
    pub step: u64,
    #[cfg_attr(feature = "_js", tsify(type = "QueensEvent"))]
    pub event: Event,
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

/// A copy of a method's own data structure. Each array of three is in the order │ ╱ ╲.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Memory {
    Scan {
        columns: Vec<u8>,
    },
    Sets {
        keys: [Vec<i32>; 3],
    },
    Arrays {
        used: [Vec<bool>; 3],
    },
    /// `lowest` is `free & -free`, and `rest` is `free & (free - 1)`.
    Bitmask {
        masks: [u32; 3],
        free: u32,
        lowest: u32,
        rest: u32,
    },
}

/// The parts of a scene that its method supplies.
pub struct Workings {
    pub memory: Memory,
    pub rejected: Vec<u8>,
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

impl Event {
    /// The square that it is about.
    pub(crate) fn square(&self) -> Option<Square> {
        match *self {
            Self::Test { row, col, .. } | Self::Place { row, col } | Self::Remove { row, col } => {
                Some(Square::new(row.into(), col.into()))
            }
            _ => None,
        }
    }
}

impl Seeker<'_> {
    pub fn scene(&mut self, step: u64) -> QueensScene {
        QueensScene::new(&self.seek(step), self.index.size.get())
    }
}

impl QueensScene {
    pub fn new(search: &Search, n: usize) -> Self {
        let (event, queens, progress) =
            (search.event.clone(), search.queens.clone(), search.progress);
        let Workings { memory, rejected, gaps } = search.candidates.workings(&event, &queens);
        let rays = match event {
            Event::Test { col, .. } => rays(&queens, col.into()..usize::from(col) + 1),
            Event::Mask { .. } => rays(&queens, 0..n),
            _ => Vec::new(),
        };
        let focus = event.square().map(|square| Focus {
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
