//! Tries every reading of every function and table on the probe, and keeps those that agree with the real problem.

use super::KnightReading;
use super::function::FunctionReading;
use super::rounds::Loop;
use super::table::{self, Clock, Sheets, TableReading};
use super::truth::Truth;
use super::writes::{self, Layout, Write};
use crate::knight::Problem;
use crate::trace::levels;
use crate::trace::reading::{Direction, Meaning};
use crate::trace::record::Record;
use crate::trace::record::value::ObjectId;
use crate::trace::scope::Source;

const OFFERED: usize = 5;
/// A function whose arguments jump like a knight is better evidence than its memo's contents.
const FUNCTION_HEAD_START: f64 = 4.0;
/// A table must at least start rightly, or have the right outline for a few moves.
const LEAST_AGREEMENT: f64 = 0.35;

fn tables(
    record: &Record,
    writes: &[Write],
    family: (Vec<Source>, Vec<ObjectId>),
    truth: &Truth,
    loops: &[Loop],
) -> Vec<(f64, KnightReading)> {
    let (mut sources, tables) = family;
    let first_held = |source: &Source| {
        let located = source.locate(record)?;
        let is_it = |made: &&crate::trace::record::calls::Assignment| {
            made.name == located.name && made.value.object().is_some()
        };
        record.calls.assignments.iter().find(is_it).map(|made| made.time)
    };
    sources.sort_by_cached_key(first_held);
    let own: Vec<Write> =
        writes.iter().filter(|write| tables.binary_search(&write.table).is_ok()).copied().collect();
    let counts =
        (1..=3).filter(|&count| own.iter().any(|write| write.indices.as_slice().len() == count));
    let values = || own.iter().map(|write| write.value);
    let are_walks = values().all(|value| value.fract() == 0.0) && values().any(|value| value > 1.0);
    let mut found = Vec::new();
    for layout in counts.flat_map(Layout::all) {
        let by_layer =
            [Clock::Layer, Clock::LayerFromEnd].into_iter().filter(|_| layout.layer.is_some());
        for clock in by_layer.chain(loops.iter().cloned().map(Clock::Round)).chain([Clock::Made]) {
            let sheets = Sheets::new(record, &own, &tables, layout, &clock, truth.problem);
            // With many sheets to choose from, some would agree by chance.
            if sheets.ticks.iter().any(|(_, versions)| versions.len() > 8) {
                continue;
            }
            for (shift, meaning) in [0, -1, 1]
                .into_iter()
                .flat_map(|shift| Meaning::all().map(move |meaning| (shift, meaning)))
            {
                let agreement = table::agreement(&sheets, truth, meaning, shift);
                let doubt = 0.3 * f64::from(meaning.walks != are_walks)
                    + 0.3 * f64::from(shift != 0)
                    + 0.3 * f64::from(meaning.direction == Direction::Falling);
                let reading = || TableReading {
                    sources: sources.clone(),
                    layout,
                    clock: clock.clone(),
                    shift,
                    meaning,
                };
                found.extend(
                    (agreement >= LEAST_AGREEMENT)
                        .then(|| (agreement - doubt, KnightReading::Table(reading()))),
                );
            }
        }
    }
    found
}

impl KnightReading {
    /// The best first.
    pub fn ranked(record: &Record, problem: Problem) -> Vec<Self> {
        let (truth, writes, loops) =
            (Truth::new(problem), writes::writes(record), Loop::outermost(record));
        let functions = levels::recursive(record)
            .into_iter()
            .filter_map(|function| FunctionReading::candidates(record, &function, &truth));
        let scored = functions.flatten().map(|reading| {
            (FUNCTION_HEAD_START + reading.agreement(record, &truth), Self::Function(reading))
        });
        let mut scored: Vec<_> = scored.collect();
        for family in writes::families(record, &writes).into_iter().take(24) {
            scored.extend(tables(record, &writes, family, &truth, &loops));
        }
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut found: Vec<Self> = Vec::new();
        for (_, reading) in scored {
            let is_new = found.iter().all(|other| other.described() != reading.described());
            found.extend((is_new && found.len() < OFFERED).then_some(reading));
        }
        found
    }
}
