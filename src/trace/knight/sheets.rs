//! A table of the knight's as it is watched: its picture at any step, and its first wrong cell.

use super::table::{Clock, Sheets, Stroke, TableReading, Version, wrong_cells};
use super::truth::{Truth, is_close};
use super::writes;
use super::{Ending, eight_terms};
use crate::board::jumps::JUMPS;
use crate::board::square::Square;
use crate::knight::Problem;
use crate::trace::fault::{CodeFault, Making, Term, WrongStep};
use crate::trace::frame::Picture;
use crate::trace::reading::Direction;
use crate::trace::record::value::{Text, Time};
use crate::trace::record::{Record, Step};
use crate::trace::scope::{self, Source};
use crate::trace::show::{Shower, decimal};
use std::collections::BTreeMap;

pub struct Table {
    pub reading: TableReading,
    sheets: Sheets,
    n: usize,
    /// The strokes that put something new on a sheet, in order of time, each as its sheet and its place there.
    telling: Vec<(Time, usize, usize)>,
    /// The two variables that name the other end of a jump while a cell is written.
    other_end: Option<[Text; 2]>,
}

fn is_jump(a: Square, b: Square) -> bool {
    JUMPS.contains(&(a.row - b.row, a.col - b.col))
}

impl Table {
    pub fn new(reading: &TableReading, record: &Record, problem: Problem) -> Self {
        let own = Source::with_objects(record)
            .into_iter()
            .filter(|(source, _)| reading.sources.contains(source));
        let mut tables: Vec<_> = own.flat_map(|(_, held)| held).collect();
        tables.sort_unstable();
        let sheets = Sheets::new(
            record,
            &writes::writes(record),
            &tables,
            reading.layout,
            &reading.clock,
            problem,
        );
        let mut telling = Vec::new();
        for (sheet, strokes) in sheets.all.iter().map(|sheet| &sheet.strokes).enumerate() {
            let new = strokes
                .iter()
                .enumerate()
                .filter(|(_, stroke)| stroke.value != 0.0 && stroke.value != stroke.before);
            telling.extend(new.map(|(place, stroke)| (stroke.time, sheet, place)));
        }
        telling.sort_unstable();
        let mut table =
            Self { reading: reading.clone(), sheets, n: problem.n, telling, other_end: None };
        table.other_end = table.find_other_end(record);
        table
    }

    fn find_other_end(&self, record: &Record) -> Option<[Text; 2]> {
        let strokes =
            self.telling.iter().map(|&(_, sheet, place)| &self.sheets.all[sheet].strokes[place]);
        let sample: Vec<&Stroke> = strokes
            .filter(|stroke| !stroke.is_initial && stroke.tick + self.reading.shift > 0)
            .take(64)
            .collect();
        let mut votes = BTreeMap::new();
        for stroke in &sample {
            let variables = record.calls.variables(record.moment(stroke.time).call, stroke.time);
            let numbers: Vec<_> = variables
                .into_iter()
                .filter_map(|(name, value)| Some((name, value.small()?)))
                .take(24)
                .collect();
            for (&(a, row), &(b, col)) in
                numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b)))
            {
                let other = Square { row, col };
                *votes.entry([a, b]).or_insert(0) += usize::from(
                    other.index(self.n).is_some()
                        && is_jump(other, Square::at(stroke.cell, self.n)),
                );
            }
        }
        // On a small board, several pairs may fit by chance.
        let (names, most) = votes.iter().max_by_key(|&(_, votes)| votes)?;
        (most * 3 >= sample.len() * 2 && votes.values().filter(|&votes| votes == most).count() == 1)
            .then_some(*names)
    }

    fn source_of(&self, record: &Record, stroke: &Stroke) -> Option<Square> {
        let [row, col] = self.other_end?.map(|name| {
            record.calls.value(record.moment(stroke.time).call, name, stroke.time)?.small()
        });
        Some(Square { row: row?, col: col? })
    }

    pub fn changes(&self, record: &Record) -> Vec<Step> {
        self.telling.iter().map(|&(time, ..)| record.step_at(time)).collect()
    }

    /// The sheet that was last written, unless the step is the wrong one, which shows `wrong`.
    pub fn picture(&self, record: &Record, step: Step, wrong: Option<(usize, i32)>) -> Picture {
        let (from, time) = (record.start_of(step), record.end_of(step));
        let latest = self.telling[..self.telling.partition_point(|&(at, ..)| at <= time)].last();
        let latest =
            latest.map(|&(_, sheet, place)| (sheet, &self.sheets.all[sheet].strokes[place]));
        let shown =
            wrong.or(latest.map(|(sheet, stroke)| (sheet, stroke.tick + self.reading.shift)));
        let mut cells = vec![0.0; self.n * self.n];
        let strokes = shown.iter().flat_map(|&(sheet, _)| &self.sheets.all[sheet].strokes);
        let last = strokes
            .take_while(|stroke| stroke.time <= time)
            .inspect(|stroke| cells[stroke.cell] = stroke.value)
            .last();
        let written = last.filter(|stroke| stroke.time >= from && !stroke.is_initial);
        let square = written.map(|stroke| Square::at(stroke.cell, self.n));
        let jump = written
            .and_then(|stroke| self.source_of(record, stroke))
            .zip(square)
            .filter(|&(other, square)| is_jump(other, square));
        let trail = jump.map(|(other, square)| vec![other, square]).unwrap_or_default();
        Picture::Knight {
            cells,
            moves: shown.map(|(_, moves)| moves),
            square,
            value: written.map(|stroke| stroke.value),
            trail,
        }
    }

    /// How a cell came by its value, and the stroke at which that first went astray.
    fn making<'a>(
        &self,
        record: &Record,
        truth: &Truth,
        moves: i32,
        square: Square,
        strokes: &[&'a Stroke],
    ) -> (Making, Option<&'a Stroke>) {
        let (meaning, last) = (self.reading.meaning, strokes.last().copied());
        let share = if meaning.walks { 1.0 } else { 8.0 };
        let mut terms = eight_terms(square, |other| {
            truth.value(meaning, moves - 1, other).map(|right| right / share)
        });
        let added: Vec<&Stroke> = strokes
            .iter()
            .copied()
            .filter(|stroke| stroke.value != stroke.before && stroke.value != 0.0)
            .collect();
        let sources: Option<Vec<Square>> =
            added.iter().map(|stroke| self.source_of(record, stroke)).collect();
        let Some(sources) = sources
            .filter(|_| self.other_end.is_some() && added.iter().all(|stroke| !stroke.is_initial))
        else {
            return (if moves == 0 { Making::Base } else { Making::Unseen { terms } }, last);
        };
        let mut astray = None;
        for (&stroke, other) in added.iter().zip(sources) {
            let got = stroke.value - stroke.before;
            let term =
                terms.iter_mut().take(8).find(|term| term.square == other && term.got.is_none());
            if !term.as_ref().and_then(|term| term.right).is_some_and(|right| is_close(got, right))
            {
                astray.get_or_insert(stroke);
            }
            match term {
                Some(term) => term.got = Some(got),
                None => terms.push(Term { square: other, got: Some(got), right: None }),
            }
        }
        terms.truncate(16);
        let before = added.first().map_or(0.0, |first| first.before);
        (
            if moves == 0 { Making::Base } else { Making::Additions { terms, before } },
            astray.or(last),
        )
    }

    /// The version that did a move's work, and not a copy of it or a sheet that was only wiped.
    fn worked<'a>(
        &self,
        versions: &'a [Version],
        wrong: impl Fn(&Version) -> usize,
    ) -> Option<&'a Version> {
        versions.iter().min_by_key(|version| {
            let strokes = &self.sheets.all[version.sheet].strokes[version.start..version.end];
            let first = strokes.iter().find(|stroke| stroke.value != 0.0);
            (first.is_none(), first.map(|stroke| (stroke.is_initial, stroke.time)), wrong(version))
        })
    }

    /// The wrong step, and the sheet to show there with its moves.
    pub fn wrong_step(
        &self,
        shower: Shower,
        truth: &Truth,
        ending: Ending,
    ) -> Option<(WrongStep, Option<(usize, i32)>)> {
        let (record, TableReading { meaning, shift, sources, clock, .. }) =
            (shower.record, &self.reading);
        let k = truth.problem.k as i32;
        let is_used = |tick: i32, versions: &[Version]| {
            let is_layered = matches!(clock, Clock::Layer | Clock::LayerFromEnd);
            tick + shift >= 0
                && (tick + shift <= k
                    || !is_layered
                        && versions
                            .iter()
                            .any(|version| version.cells.iter().any(|&cell| cell != 0.0)))
        };
        let ticks: Vec<_> = self
            .sheets
            .ticks
            .iter()
            .filter(|(tick, versions)| is_used(*tick, versions))
            .map(|(tick, versions)| (tick + shift, versions))
            .collect();
        let wrong = |moves, version: &Version| {
            wrong_cells(truth, *meaning, moves, &version.cells).unwrap_or_default()
        };
        let right = |&(moves, versions): &(i32, &'_ Vec<Version>)| {
            versions.iter().position(|version| wrong(moves, version).is_empty())
        };
        let total = |version: &Version| {
            if meaning.direction == Direction::Forward {
                version.cells.iter().sum()
            } else {
                version.cells[truth.problem.start_index()]
            }
        };
        let last = ticks.last()?;
        // A sheet that looks wrong, though the next is right, is only not laid out as we read it.
        let is_redeemed = |place: usize| {
            ticks
                .get(place + 1)
                .is_some_and(|next| right(next).is_some_and(|found| total(&next.1[found]) > 0.0))
        };
        let Some(&(moves, versions)) = (0..ticks.len())
            .find(|&place| right(&ticks[place]).is_none() && !is_redeemed(place))
            .map(|place| &ticks[place])
        else {
            return Some((
                ending.after_right_values(
                    &sources[0].label(),
                    *meaning,
                    last.0,
                    total(&last.1[right(last)?]),
                ),
                None,
            ));
        };
        let version = self.worked(versions, |version| wrong(moves, version).len())?;
        let strokes = &self.sheets.all[version.sheet].strokes[version.start..version.end];
        // A cell that was never written is wrong once its sheet is done, or else when the run ends.
        let is_begun = moves == 0
            || strokes.iter().any(|stroke| !stroke.is_initial || stroke.value != 0.0)
            || *clock != Clock::Layer;
        let done = if is_begun { strokes.last()?.time } else { record.end_of(record.last_step()) };
        let (time, cell, making) = wrong(moves, version)
            .into_iter()
            .map(|cell| {
                let own: Vec<&Stroke> = strokes
                    .iter()
                    .filter(|stroke| {
                        stroke.cell == cell && (!stroke.is_initial || stroke.value != 0.0)
                    })
                    .collect();
                let (making, stroke) =
                    self.making(record, truth, moves, Square::at(cell, self.n), &own);
                (
                    stroke.map_or(done, |stroke| stroke.time),
                    cell,
                    if is_begun { making } else { Making::Skipped },
                )
            })
            .min_by_key(|&(time, ..)| time)?;
        let (square, step) = (Square::at(cell, self.n), record.step_at(time));
        let at = record.end_of(step);
        let variable = scope::name_of(
            shower,
            &scope::visible(record, at),
            self.sheets.all[version.sheet].table,
            at,
        )
        .unwrap_or_else(|| sources[0].label());
        let fault = CodeFault::Value {
            variable,
            square,
            moves,
            got: decimal(version.cells[cell]),
            right: truth.value(*meaning, moves, square)?,
            making,
        };
        let sure = last
            .1
            .iter()
            .chain(versions)
            .any(|version| ending.follows_from(*meaning, total(version)))
            || moves > 1;
        Some((
            WrongStep { sure, ..WrongStep::at(record, step, fault) },
            Some((version.sheet, moves)),
        ))
    }
}
