//! The variable with which a program tries each square of a row.

use super::forms::Code;
use crate::trace::record::value::{CallId, Text, Time};
use crate::trace::record::{Event, Record};
use std::collections::BTreeMap;

/// A variable that a call sets to one column after another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice {
    pub name: String,
    pub code: Code,
}

/// The first of a call's variables that takes every column, each time followed by a test.
pub fn choice_in(record: &Record, call: CallId, n: usize) -> Option<Choice> {
    let span = record.calls.get(call);
    let is_test = |time: Time| matches!(record.moment(time).event, Event::Test(_));
    record
        .during(span.start, span.end)
        .find(|&(time, moment)| moment.call == call && is_test(time))?;
    let mut taken: BTreeMap<Text, (Time, [u32; 3])> = BTreeMap::new();
    for made in record
        .calls
        .assigned_during(span.start + 1, span.end)
        .iter()
        .filter(|made| made.call == call)
    {
        let (_, masks) = taken.entry(made.name).or_insert((made.time, [0; 3]));
        for (mask, code) in masks.iter_mut().zip(Code::ALL) {
            *mask |= code.read(made.value, n).map_or(0, |column| 1 << column);
        }
    }
    let each = taken.into_iter().flat_map(|(name, (first, masks))| {
        (0..3).map(move |code| (masks[code].count_ones(), first, code, name))
    });
    // A loop that is off by one still counts.
    let (_, _, code, name) = each
        .filter(|&(columns, ..)| columns as usize + 1 >= n)
        .min_by_key(|&(columns, first, code, _)| (first, u32::MAX - columns, code))?;
    Some(Choice { name: record.string(name).to_owned(), code: Code::ALL[code] })
}
