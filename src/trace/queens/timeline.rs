//! The boards that a run goes through under one reading.

use super::board::Board;
use super::forms::{Code, Form, Reader};
use crate::board::square::Square;
use crate::trace::frame::Picture;
use crate::trace::levels::Levels;
use crate::trace::reading::{QueensForm, Reading};
use crate::trace::record::heap::Action;
use crate::trace::record::value::{CallId, Value};
use crate::trace::record::{Event, Record, Step};
use crate::trace::scope::Source;
use std::collections::HashSet;

/// Which items of a list count. Many programs leave old columns in it, to be written over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Live {
    All,
    /// Those written by calls that are still running, and since the rows above them.
    Written,
    /// As many as the search is deep.
    ToDepth,
}

/// Where a recursive call's column is, in a program that keeps no board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clue {
    /// In a variable of the caller.
    Caller(Code),
    Argument(Code),
    /// It is the bit that an argument has gained or lost.
    Mask,
    /// The caller has both coordinates, and this is the name of the row.
    Cell,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    Object { source: Source, form: Form, live: Live },
    Calls { name: String, second: Option<String>, clue: Clue },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct QueensReading {
    pub origin: Origin,
    /// The function that searches.
    pub function: String,
    /// Whether its rows are really columns, and whether its columns run from the right.
    pub across: bool,
    pub mirrored: bool,
}

/// A board, which stands until the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stand {
    pub from: Step,
    pub board: Board,
}

pub struct Timeline {
    pub reading: QueensReading,
    pub n: usize,
    pub stands: Vec<Stand>,
    /// The step at which each solution first stands.
    pub solutions: Vec<Step>,
}

impl QueensReading {
    pub fn described(&self) -> Reading {
        let (variable, form) = match &self.origin {
            Origin::Calls { name, .. } => (name.clone(), QueensForm::Calls),
            Origin::Object { source, form: Form::Columns { .. }, .. } => {
                (source.label(), QueensForm::List)
            }
            Origin::Object { source, form: Form::Pairs(_), .. } => {
                (source.label(), QueensForm::Pairs)
            }
            Origin::Object { source, .. } => (source.label(), QueensForm::Grid),
        };
        Reading::Queens { variable, form, across: self.across }
    }

    pub fn turned(&self, Square { row, col }: Square, n: usize) -> Square {
        let col = if self.mirrored { n as i32 - 1 - col } else { col };
        if self.across { Square { row: col, col: row } } else { Square { row, col } }
    }

    pub fn timeline(&self, record: &Record, n: usize) -> Timeline {
        self.timeline_with(record, &Levels::new(record, &self.function), n)
    }

    pub fn timeline_with(&self, record: &Record, levels: &Levels, n: usize) -> Timeline {
        let mut stands = vec![Stand { from: 0, board: Board::default() }];
        let mut show = |from: Step, board: Board| {
            let board = board.queens().map(|queen| self.turned(queen, n)).collect();
            stands.pop_if(|last| last.from >= from);
            stands.extend(
                stands
                    .last()
                    .is_none_or(|last| last.board != board)
                    .then_some(Stand { from, board }),
            );
        };
        match &self.origin {
            Origin::Object { source, form, live } => {
                _ = follow_object(record, levels, n, (source, *form, *live), &mut show)
            }
            Origin::Calls { name, second, clue } => {
                _ = follow_calls(record, levels, n, (name, second.as_deref(), *clue), &mut show)
            }
        }
        let mut known = HashSet::new();
        let solved =
            stands.iter().filter(|stand| stand.board.is_solution(n) && known.insert(stand.board));
        Timeline {
            reading: self.clone(),
            n,
            solutions: solved.map(|stand| stand.from).collect(),
            stands,
        }
    }
}

fn follow_object(
    record: &Record,
    levels: &Levels,
    n: usize,
    (source, form, live): (&Source, Form, Live),
    show: &mut dyn FnMut(Step, Board),
) -> Option<()> {
    let located = source.locate(record)?;
    let (mut seen, mut held) = (Vec::new(), None);
    let mut written: Vec<(usize, Option<CallId>)> = Vec::new();
    let (mut edits, mut assignments) =
        (record.heap.edits.iter().peekable(), record.calls.assignments.iter().peekable());
    for step in 0..=record.last_step() {
        let (time, first) = (record.end_of(step), record.moment(record.start_of(step)));
        let mut is_due = false;
        if let Event::Call | Event::Return(_) = first.event {
            let call = if let Event::Return(call) = first.event { call } else { first.call };
            let function = record.calls.get(call).function;
            is_due = function == located.function || Some(function) == levels.function;
            written.retain(|&(_, writer)| first.event == Event::Call || writer != Some(call));
        }
        while let Some(made) = assignments.next_if(|made| made.time <= time) {
            is_due |= made.name == located.name;
        }
        while let Some(edit) = edits.next_if(|edit| edit.time <= time) {
            is_due |= seen.contains(&edit.object);
            let writer = levels.nearest(first.call);
            let is_placing = edit.action == Action::Replace || writer.is_some();
            // Outside the search, a loop that fills the list is only preparing it.
            if held == Some(edit.object)
                && is_placing
                && (writer.is_some() || levels.function.is_none())
            {
                let place = edit.place as usize;
                written.truncate(
                    written.iter().position(|&(other, _)| other == place).unwrap_or(written.len()),
                );
                written.push((place, writer));
            }
        }
        if is_due || step == 0 {
            seen.clear();
            held = located.object(record, time, &mut seen);
            let is_live = |row: usize, place: usize| match live {
                Live::All => true,
                Live::Written => written.iter().any(|&(other, _)| other == place),
                Live::ToDepth => row < levels.level(first.call),
            };
            let mut reader = Reader { record, time, n, seen: &mut seen };
            let board = held.map(|id| reader.board(id, form, is_live)).unwrap_or_default();
            // A queen that comes with a call was placed by the line that makes the call.
            show(step.saturating_sub((first.event == Event::Call).into()), board);
        }
    }
    Some(())
}

fn follow_calls(
    record: &Record,
    levels: &Levels,
    n: usize,
    (name, second, clue): (&str, Option<&str>, Clue),
    show: &mut dyn FnMut(Step, Board),
) -> Option<()> {
    let (calls, name, second) =
        (&record.calls, record.text_of(name)?, second.and_then(|second| record.text_of(second)));
    // The first call may have a queen too, if the entry loops over the first row.
    let is_looped =
        n == 1 || levels.calls().filter(|&call| levels.level(call) == 0).nth(1).is_some();
    let queen = |call: CallId| {
        let (time, above, level) =
            (calls.get(call).start, levels.above(record, call), levels.level(call));
        // The loop may be a callback's, between the two calls.
        let in_caller = |name| {
            calls.stack(call).skip(1).take(3).find_map(|caller| calls.value(caller, name, time))
        };
        let (row, col) = match clue {
            Clue::Caller(code) => (level.checked_sub(1)?, code.read(in_caller(name)?, n)?),
            Clue::Argument(code) => (
                level.checked_sub((!is_looped).into())?,
                code.read(calls.value(call, name, time)?, n)?,
            ),
            Clue::Mask => {
                let [before, after] = [above?, call]
                    .map(|call| calls.value(call, name, calls.get(call).start)?.small());
                (level - 1, Code::Bit.read(Value::Whole((before? ^ after?).into()), n)?)
            }
            Clue::Cell => {
                let [row, col] = [Some(name), second].map(|name| {
                    Code::FromZero.read(in_caller(name?).filter(|_| above.is_some())?, n)
                });
                (row?, col?)
            }
        };
        (row < n).then(|| Square::new(row, col))
    };
    let mut boards = vec![Board::default()];
    for step in 0..=record.last_step() {
        let first = record.moment(record.start_of(step));
        match first.event {
            Event::Call if levels.nearest(first.call) == Some(first.call) => {
                let before = *boards.last()?;
                boards.push(queen(first.call).map_or(before, |queen| before.with(queen)));
                show(step.saturating_sub(1), *boards.last()?);
            }
            Event::Return(call) if levels.nearest(call) == Some(call) => {
                boards.pop();
                show(step, *boards.last()?);
            }
            _ => {}
        }
    }
    Some(())
}

impl Timeline {
    /// The place of the board that stands at a step.
    pub fn place_at(&self, step: Step) -> usize {
        self.stands.partition_point(|stand| stand.from <= step) - 1
    }

    pub fn board_at(&self, step: Step) -> Board {
        self.stands[self.place_at(step)].board
    }

    /// The steps for which the board at a place stands.
    pub fn span(&self, place: usize, record: &Record) -> std::ops::Range<Step> {
        self.stands[place].from
            ..self.stands.get(place + 1).map_or(record.last_step() + 1, |next| next.from)
    }

    pub fn picture(&self, step: Step) -> Picture {
        let (board, before) = (self.board_at(step), self.board_at(step.saturating_sub(1)));
        Picture::Queens {
            queens: board.squares(),
            placed: board.without(before).squares(),
            lifted: before.without(board).squares(),
            clash: board.clash(),
            solved: board.is_solution(self.n),
            solutions: self.solutions.partition_point(|&found| found <= step) as u32,
        }
    }
}
