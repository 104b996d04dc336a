//! Tries every reading of every variable on the probe, and keeps those that look like the real search.

use super::board::{Board, Sweep};
use super::choice::{self, Choice};
use super::forms::{self, Code, Form, Marker};
use super::timeline::{Clue, Live, Origin, QueensReading, Timeline};
use crate::board::size::Size;
use crate::judge::answer;
use crate::queens::count;
use crate::trace::levels::{self, Levels};
use crate::trace::record::Record;
use crate::trace::scope::Source;
use std::collections::{BTreeSet, HashSet};

/// The boards in the search tree of the probe, n = 6, without the empty one.
const TREE: f64 = 152.0;
const OFFERED: usize = 5;

#[derive(Default)]
pub struct QueensStudy {
    /// The best first.
    pub readings: Vec<QueensReading>,
    pub choice: Option<Choice>,
    /// The lists whose old items are meant to stay until they are written over.
    pub overwritten: Vec<Source>,
    /// The lines that run whenever a solution stands, and never while a board is unfinished.
    pub accepting: BTreeSet<u32>,
    /// Whether the best reading ever shows a full board. A program may count its last row unseen.
    pub shows_full: bool,
    pub(super) sweep: Sweep,
}

struct Scored {
    timeline: Timeline,
    score: f64,
}

fn origins(record: &Record, levels: &Levels, n: usize) -> Vec<Origin> {
    let mut found = Vec::new();
    for (source, objects) in Source::with_objects(record) {
        for form in forms::plausible(record, &objects, n) {
            let lives = [Live::All, Live::Written, Live::ToDepth];
            found.extend(lives.map(|live| Origin::Object { source: source.clone(), form, live }));
        }
    }
    let near = levels.calls().skip(1).take(24).flat_map(|call| {
        let time = record.calls.get(call).start;
        record.calls.stack(call).take(2).flat_map(move |call| record.calls.variables(call, time))
    });
    let mut names: Vec<&str> = Vec::new();
    for (name, _) in near.filter(|(_, value)| value.small().is_some()) {
        names.extend(Some(record.string(name)).filter(|name| !names.contains(name)));
    }
    let clues = Code::ALL
        .map(Clue::Caller)
        .into_iter()
        .chain([Clue::Mask])
        .chain(Code::ALL.map(Clue::Argument));
    let calls = |clue, name: &str, second: Option<&str>| Origin::Calls {
        name: name.to_owned(),
        second: second.map(str::to_owned),
        clue,
    };
    found.extend(clues.flat_map(|clue| names.iter().map(move |name| calls(clue, name, None))));
    for row in names.iter().take(8) {
        found.extend(
            names
                .iter()
                .take(8)
                .filter(|&col| col != row)
                .map(|col| calls(Clue::Cell, row, Some(col))),
        );
    }
    found
}

/// What a program says outright is preferred to what is inferred, when both draw the same search.
fn preference(origin: &Origin) -> f64 {
    match origin {
        Origin::Object {
            form: Form::Grid { marker: Marker::Letter, skipped: 0 },
            live: Live::All,
            ..
        } => 0.4,
        Origin::Object { form: Form::Grid { .. } | Form::Flat(_), live: Live::All, .. } => 0.2,
        Origin::Object { live: Live::All, .. } => 0.15,
        Origin::Object { live: Live::Written, .. } => 0.16,
        Origin::Object { live: Live::ToDepth, .. } => 0.05,
        Origin::Calls { clue: Clue::Cell, .. } => -0.02,
        Origin::Calls { .. } => 0.0,
    }
}

/// None if nothing in it is like a search for queens.
fn score(record: &Record, levels: &Levels, timeline: &Timeline, total: f64) -> Option<f64> {
    let n = timeline.n;
    let distinct: HashSet<Board> =
        timeline.stands.iter().map(|stand| stand.board).filter(|board| board.size() > 0).collect();
    let is_sound = |board: &&Board| {
        board.clash().is_none() && Sweep::ALL.iter().any(|sweep| sweep.fits(**board, n))
    };
    let sound = distinct.iter().filter(is_sound).count() as f64;
    let deeper: Vec<_> =
        levels.calls().filter(|&call| (1..=n).contains(&levels.level(call))).collect();
    let size_in = |call| timeline.board_at(record.step_at(record.calls.get(call).start)).size();
    let in_step = deeper.iter().filter(|&&call| size_in(call) == levels.level(call)).count() as f64;
    let in_step = in_step / deeper.len().max(1) as f64;
    // A constant, or the row itself, also gives one queen for each call.
    let varies =
        distinct.len() > n || distinct.iter().filter(is_sound).any(|board| board.size() > 1);
    let origin = &timeline.reading.origin;
    let is_lettered = matches!(
        origin,
        Origin::Object {
            form: Form::Grid { marker: Marker::Letter, skipped: 0 },
            live: Live::All,
            ..
        }
    );
    let is_plausible = (timeline.solutions.len() as f64) * 2.0 >= total
        || (in_step > 0.8 && varies)
        || (is_lettered && !distinct.is_empty());
    let unsound = 1.0 - sound / distinct.len().max(1) as f64;
    let breadth = (distinct.len() as f64).ln_1p() / 50.0;
    let found = timeline.solutions.len() as f64 / total;
    is_plausible.then(|| {
        found + 2.0 * (sound / TREE).min(1.0) + 0.5 * in_step - 0.25 * unsound
            + breadth
            + preference(origin)
    })
}

/// The search alone cannot tell rows from columns, or left from right. The returned boards can.
fn orient(record: &Record, levels: &Levels, timeline: &Timeline) -> QueensReading {
    let (reading, n) = (&timeline.reading, timeline.n);
    let full = timeline.stands.iter().map(|stand| stand.board).find(|board| board.size() == n);
    let first = record.outcome().and_then(|returned| {
        let board = *answer::list(record, returned.value, returned.time)?.front()?;
        Some(
            answer::read_board(record, board, returned.time, n)
                .ok()?
                .into_iter()
                .collect::<Board>(),
        )
    });
    let turns = [(false, false), (true, false), (false, true)]
        .map(|(across, mirrored)| QueensReading { across, mirrored, ..reading.clone() });
    let agrees = |turn: &&QueensReading| {
        full.is_some()
            && first == full.map(|full| full.queens().map(|queen| turn.turned(queen, n)).collect())
    };
    // A count has no boards. Then only the name of the argument that deepens can break the tie.
    let deepens = levels.calls().nth(1).into_iter().flat_map(|call| record.calls.arguments(call));
    let mut names = deepens
        .filter(|given| given.value.small() == Some(1))
        .map(|given| record.string(given.name).to_lowercase());
    let across = names.next().is_some_and(|name| ["c", "col", "column"].contains(&name.as_str()));
    match reading.origin {
        Origin::Object { form: Form::Grid { .. } | Form::Flat(_) | Form::Pairs(_), .. }
        | Origin::Calls { clue: Clue::Cell, .. } => reading.clone(),
        _ => turns.iter().find(agrees).unwrap_or(&turns[usize::from(across)]).clone(),
    }
}

fn accepting_lines(record: &Record, timeline: &Timeline) -> BTreeSet<u32> {
    let (mut unfinished, mut accepting) = (BTreeSet::new(), None::<BTreeSet<u32>>);
    let mut known = HashSet::new();
    for (place, stand) in timeline.stands.iter().enumerate() {
        let lines = timeline.span(place, record).map(|step| record.place_of(step).line);
        if stand.board.size() < timeline.n {
            unfinished.extend(lines);
        } else if stand.board.is_solution(timeline.n) && known.insert(stand.board) {
            let lines: BTreeSet<u32> = lines.collect();
            accepting = Some(accepting.map_or_else(|| lines.clone(), |before| &before & &lines));
        }
    }
    &accepting.unwrap_or_default() - &unfinished
}

/// With no recursion to go by, the search is the first call that tries each column.
fn looping(record: &Record, n: usize) -> Option<String> {
    let call =
        record.calls.ids().take(40).find(|&call| choice::choice_in(record, call, n).is_some())?;
    Some(record.function_name(call).to_owned())
}

impl QueensStudy {
    pub fn new(record: &Record, size: Size) -> Self {
        let (n, total) = (size.get(), count::total(size) as f64);
        let mut functions = levels::recursive(record);
        functions.extend(functions.is_empty().then(|| looping(record, n).unwrap_or_default()));
        let mut scored = Vec::new();
        for function in &functions {
            let levels = Levels::new(record, function);
            for origin in origins(record, &levels, n) {
                let reading = QueensReading {
                    origin,
                    function: function.clone(),
                    across: false,
                    mirrored: false,
                };
                let timeline = reading.timeline_with(record, &levels, n);
                scored.extend(
                    score(record, &levels, &timeline, total)
                        .map(|score| Scored { timeline, score }),
                );
            }
        }
        scored.sort_by(|a, b| b.score.total_cmp(&a.score));
        let Some(best) = scored.first() else { return Self::default() };
        let levels = Levels::new(record, &best.timeline.reading.function);
        let mut study = Self::default();
        let mut labels = Vec::new();
        for Scored { timeline, .. } in scored.iter().filter(|other| other.score >= best.score * 0.6)
        {
            let label = timeline.reading.described();
            if !labels.contains(&label) {
                labels.push(label);
                study.readings.push(orient(record, &levels, timeline));
                if let Origin::Object { source, live: Live::Written | Live::ToDepth, .. } =
                    &timeline.reading.origin
                {
                    study.overwritten.push(source.clone());
                }
            }
        }
        study.readings.truncate(OFFERED);
        let first = study.readings[0].clone();
        let timeline = first.timeline_with(record, &levels, n);
        let fitting = |sweep: &Sweep| {
            timeline.stands.iter().filter(|stand| sweep.fits(stand.board, n)).count()
        };
        study.sweep = Sweep::ALL.into_iter().rev().max_by_key(fitting).unwrap_or_default();
        study.choice = levels.calls().take(8).find_map(|call| choice::choice_in(record, call, n));
        study.accepting = accepting_lines(record, &timeline);
        study.shows_full = timeline.stands.iter().any(|stand| stand.board.size() >= n);
        if !matches!(first.origin, Origin::Object { form: Form::Grid { .. } | Form::Flat(_), .. }) {
            study.readings.push(QueensReading { across: !first.across, ..first });
        }
        study
    }
}
