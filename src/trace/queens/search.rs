//! Where the search itself goes wrong: it keeps an attacked queen, or never enters a safe square.

use super::board::{Board, Sweep};
use super::choose::QueensStudy;
use super::timeline::{Live, Origin, Timeline};
use crate::board::square::Square;
use crate::judge::answer;
use crate::judge::cases::Input;
use crate::judge::order::Task;
use crate::queens::study::check::{self, Fault};
use crate::queens::{line, plain};
use crate::trace::fault::{Blame, CodeFault, WrongStep};
use crate::trace::levels::Levels;
use crate::trace::record::calls::Assignment;
use crate::trace::record::value::{CallId, Time, Value};
use crate::trace::record::{Event, Record, Returned};
use crate::trace::replay::Watched;
use crate::trace::show::Shower;
use std::collections::HashMap;

pub struct Search<'a> {
    pub shower: Shower<'a>,
    pub record: &'a Record,
    pub study: &'a QueensStudy,
    pub timeline: &'a Timeline,
    pub levels: Levels,
    pub task: Task,
    pub returned: Returned,
    /// The returned boards, if all of them can be read.
    pub boards: Option<Vec<Board>>,
    pub solutions: Vec<Board>,
    /// The place in the timeline at which each board first stands.
    pub first_stands: HashMap<Board, usize>,
    sweep: Sweep,
}

impl<'a> Search<'a> {
    pub fn new(watched: &'a Watched, timeline: &'a Timeline, returned: Returned) -> Self {
        let (record, study, n) = (&watched.record, &watched.study.queens, timeline.n);
        let read = |board| {
            Some(answer::read_board(record, board, returned.time, n).ok()?.into_iter().collect())
        };
        let boards = answer::list(record, returned.value, returned.time)
            .and_then(|list| list.into_iter().map(read).collect());
        let solutions = match watched.input {
            Input::Queens(size) => plain::solutions(size)
                .iter()
                .map(|columns| line::squares(columns).collect())
                .collect(),
            Input::Knight(_) => Vec::new(),
        };
        let first_stands = timeline
            .stands
            .iter()
            .enumerate()
            .rev()
            .map(|(place, stand)| (stand.board, place))
            .collect();
        let is_turned =
            study.readings.first().is_some_and(|best| best.across != timeline.reading.across);
        let sweep = if is_turned { Sweep::ALL[study.sweep as usize ^ 1] } else { study.sweep };
        let levels = Levels::new(record, &timeline.reading.function);
        Self {
            shower: watched.shower(),
            record,
            study,
            timeline,
            levels,
            task: watched.task,
            returned,
            boards,
            solutions,
            first_stands,
            sweep,
        }
    }

    /// How many solutions the program claims.
    pub fn claimed(&self) -> Option<f64> {
        let listed = answer::list(self.record, self.returned.value, self.returned.time);
        self.returned.value.number().or(listed.map(|list| list.len() as f64))
    }

    /// The last test that a call made itself between two times, and what decided it.
    fn last_test(&self, call: CallId, from: Time, to: Time) -> Option<(Time, Blame)> {
        let record = self.record;
        let (time, truth, line) =
            record.during(from, to).rev().find_map(|(time, moment)| match moment.event {
                Event::Test(truth) if moment.call == call => Some((time, truth, moment.line)),
                _ => None,
            })?;
        let asked = match record.moment(record.start_of(record.step_at(time))).event {
            Event::Return(asked) if self.levels.nearest(asked) != Some(asked) => Some(asked),
            _ => None,
        };
        let blame = |line, function, value| Blame {
            line,
            function,
            value: self.shower.short(value, time, 40),
        };
        let by_function = asked.and_then(|asked| {
            let (line, name) =
                (record.place_of(record.last_step_in(asked)).line, record.function_name(asked));
            Some(blame(line, Some(name.to_owned()), record.calls.get(asked).returned?))
        });
        Some((time, by_function.unwrap_or_else(|| blame(line, None, Value::Truth(truth)))))
    }

    /// Each time that a call turns to another square.
    fn tries(&self, call: CallId) -> Vec<&Assignment> {
        let name = self.study.choice.as_ref().and_then(|choice| self.record.text_of(&choice.name));
        let history = name.into_iter().flat_map(|name| self.record.calls.history(call, name));
        history.filter(|made| made.value != Value::Gone).collect()
    }

    /// The places of the full boards that are no solutions, each with whether the program takes it for one.
    fn unsound(&self) -> Vec<(usize, bool)> {
        let (timeline, n) = (self.timeline, self.timeline.n);
        let full: Vec<_> = (0..timeline.stands.len())
            .filter(|&place| timeline.stands[place].board.size() >= n)
            .collect();
        let takes_all = self.claimed() == Some(full.len() as f64);
        let takes_some = self.claimed() > Some(timeline.solutions.len() as f64);
        let is_taken = |place: usize| {
            let ran = |&line: &u32| {
                timeline
                    .span(place, self.record)
                    .any(|step| self.record.place_of(step).line == line)
            };
            let is_listed = self
                .boards
                .as_ref()
                .is_some_and(|boards| boards.contains(&timeline.stands[place].board));
            is_listed
                || takes_all
                || (takes_some
                    && !self.study.accepting.is_empty()
                    && self.study.accepting.iter().all(ran))
        };
        full.iter()
            .filter(|&&place| timeline.stands[place].board.clash().is_some())
            .map(|&place| (place, is_taken(place)))
            .collect()
    }

    /// The queen that comes at a place of the timeline, if she is the first to be attacked there.
    fn newly_attacked(&self, place: usize) -> Option<(Square, Fault)> {
        let (board, before) =
            (self.timeline.stands[place].board, self.timeline.stands[place.checked_sub(1)?].board);
        let &[square] = board.without(before).squares().as_slice() else { return None };
        let others = board.without(Board::default().with(square));
        others.clash().is_none().then_some(())?;
        Some((square, board.clash()?))
    }

    pub fn attacked(&self) -> Option<WrongStep> {
        let (record, stands, n) = (self.record, &self.timeline.stands, self.timeline.n);
        let unsound = self.unsound();
        let is_taken = |place| unsound.contains(&(place, true));
        // A program that counts its last row unseen shows no full board to take.
        let overcounts =
            !self.study.shows_full && self.claimed() > Some(self.solutions.len() as f64);
        let taken = unsound.iter().find(|&&(_, taken)| taken).map(|&(place, _)| place);
        (taken.is_some() || overcounts).then_some(())?;
        // One that builds whole boards and then tests them does no wrong until a test passes.
        let tests_last =
            unsound.iter().any(|&(place, taken)| !taken && self.newly_attacked(place).is_none());
        let is_kept = |place: usize| {
            is_taken(place)
                || stands
                    .get(place + 1)
                    .is_some_and(|next| next.board.includes(stands[place].board))
        };
        let kept = (0..stands.len()).filter(|_| !tests_last).find_map(|place| {
            Some((place, self.newly_attacked(place).filter(|_| is_kept(place))?))
        });
        let (place, step, fault) = match kept {
            Some((place, (square, flaw))) => {
                (place, stands[place].from, CodeFault::Attacked { square, flaw })
            }
            None => {
                let (place, queens) = (taken?, stands[taken?].board.squares());
                let accepts =
                    |&step: &u32| self.study.accepting.contains(&record.place_of(step).line);
                let step = self
                    .timeline
                    .span(place, record)
                    .rev()
                    .find(accepts)
                    .unwrap_or(stands[place].from);
                (place, step, CodeFault::Accepted { flaw: check::fault(&queens, n)?, queens })
            }
        };
        let call = record.place_of(step).call;
        let call = self.levels.nearest(call).unwrap_or(call);
        let tried = self
            .tries(call)
            .into_iter()
            .rfind(|made| made.time <= record.end_of(step))
            .map(|made| made.time);
        let from = tried.or(kept.is_none().then(|| record.start_of(stands[place].from)));
        let until = record.end_of(if kept.is_some() {
            self.timeline.span(place, record).end - 1
        } else {
            step
        });
        let goes_deeper = self
            .levels
            .calls()
            .map(|call| record.calls.get(call).start)
            .find(|&start| start > record.start_of(step));
        let blame = from
            .and_then(|from| self.last_test(call, from, goes_deeper.unwrap_or(until).min(until)));
        Some(WrongStep {
            blame: blame.map(|(_, blame)| blame),
            ..WrongStep::at(record, step, fault)
        })
    }

    /// Where the search turned away from a solution that it never reached.
    fn turning_from(&self, solution: Board) -> Option<WrongStep> {
        let (record, timeline, n) = (self.record, self.timeline, self.timeline.n);
        let mut queens = solution.squares();
        queens.sort_by_key(|&queen| self.sweep.rank(queen, n));
        let stood = |count: usize| {
            Some((count, *self.first_stands.get(&queens[..count].iter().copied().collect())?))
        };
        let (count, place) = (0..n).rev().find_map(stood)?;
        // A program that uses symmetry leaves out half of the first row, and claims more than it saw.
        if count == 0 && self.claimed() > Some(timeline.solutions.len() as f64) {
            return None;
        }
        let (square, span) = (queens[count], timeline.span(place, record));
        let mut steps = span.clone().map(|step| record.moment(record.start_of(step)));
        let call = steps.find(|first| {
            first.event == Event::Call && self.levels.nearest(first.call) == Some(first.call)
        });
        let fault = |tried| CodeFault::Refused { square, solution: solution.squares(), tried };
        let Some(call) = call.map(|first| first.call) else {
            return Some(WrongStep {
                sure: count > 0,
                ..WrongStep::at(record, span.end - 1, fault(false))
            });
        };
        let (tries, end) = (
            self.tries(call),
            record.calls.get(call).end.min(record.end_of(record.last_step()) + 1),
        );
        let column = self.sweep.choice(square) as usize;
        let column = if timeline.reading.mirrored { n - 1 - column } else { column };
        let code = self.study.choice.as_ref().map(|choice| choice.code);
        let turn = tries
            .iter()
            .position(|made| code.and_then(|code| code.read(made.value, n)) == Some(column));
        let tested = turn.and_then(|turn| {
            self.last_test(
                call,
                tries[turn].time,
                tries.get(turn + 1).map_or(end, |next| next.time),
            )
        });
        let is_inferred = !matches!(
            timeline.reading.origin,
            Origin::Object { live: Live::All | Live::Written, .. }
        );
        let sure = self.study.shows_full || count + 1 < n || !is_inferred || tested.is_none();
        Some(match tested {
            Some((time, blame)) => WrongStep {
                blame: Some(blame),
                sure,
                ..WrongStep::at(record, record.step_at(time), fault(true))
            },
            None => {
                // The loop passed it by, or a test ended the call before the loop began.
                let early = self
                    .last_test(call, record.calls.get(call).start, end)
                    .filter(|_| tries.is_empty());
                let step = tries
                    .last()
                    .map_or_else(|| record.step_at(end - 1), |last| record.step_at(last.time));
                WrongStep {
                    blame: early.map(|(_, blame)| blame),
                    ..WrongStep::at(record, step, fault(false))
                }
            }
        })
    }

    pub fn refused(&self) -> Option<WrongStep> {
        let is_returned =
            |solution: &Board| self.boards.as_ref().is_some_and(|boards| boards.contains(solution));
        let stood_whole = |solution: &&Board| self.first_stands.contains_key(solution);
        let lost = self
            .solutions
            .iter()
            .filter(|solution| !stood_whole(solution) && !is_returned(solution));
        // With no full board to see, only a shortfall shows that anything was lost.
        let may_lose = self.study.shows_full
            || self.claimed().is_none_or(|claimed| claimed < self.solutions.len() as f64);
        lost.filter(|_| may_lose)
            .filter_map(|&solution| self.turning_from(solution))
            .min_by_key(|wrong| (!wrong.sure, wrong.step))
    }
}
