//! A knight run: one problem under one method, open at any step.

use super::frame::{Entry, KnightFacts, Queue, Sender, Tables};
use super::grid::Grid;
use super::history::History;
use super::methods::bfs::{Bfs, Walk};
use super::problem::Problem;
use super::scaled::{Scaled, power_of_two};
use crate::board::jumps::{exits, neighbours};
use crate::board::square::Square;

/// The entries reported from each end of the queue.
const QUEUE_END: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Moves,
    Squares,
    Bfs,
}

impl Method {
    pub const NAMED: [(&str, Self); 3] =
        [("moves", Self::Moves), ("squares", Self::Squares), ("bfs", Self::Bfs)];
}

/// What a line of a knight listing does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hit {
    Start,
    Send,
    Move,
    Done,
}

impl Hit {
    pub const NAMED: [(&str, Self); 4] =
        [("start", Self::Start), ("send", Self::Send), ("move", Self::Move), ("done", Self::Done)];
}

pub struct Run {
    pub history: History,
    method: Method,
    bfs: Option<Bfs>,
    /// The step at which each of the moves 0 to k is complete, were there no limit on the queue.
    move_ends: Vec<u64>,
    last_step: u64,
}

impl Run {
    pub fn new(problem: Problem, method: Method) -> Self {
        let history = History::new(problem);
        let mut move_ends = vec![0u64];
        for made in 0..problem.k {
            let steps = match method {
                Method::Moves => 1,
                Method::Squares => history.totals[made].occupied as u64,
                Method::Bfs => history.walks(made).to_f64() as u64,
            };
            move_ends.push(move_ends[made].saturating_add(steps));
        }
        let mut bfs = (method == Method::Bfs).then(|| Bfs::new(problem));
        let last_step = bfs.as_mut().map_or(move_ends[problem.k], |bfs| bfs.seek(u64::MAX));
        Self { history, method, bfs, move_ends, last_step }
    }

    pub fn last_step(&self) -> u64 {
        self.last_step
    }

    /// The step that completes a move, or the last step if the run stops short of it.
    pub fn step_of_move(&self, moves: usize) -> u64 {
        self.move_ends[moves].min(self.last_step)
    }

    /// The move that a step belongs to.
    pub fn move_of_step(&self, step: u64) -> usize {
        self.move_ends.partition_point(|&end| end < step)
    }

    /// The nearest step of a kind, strictly after or strictly before `step`.
    pub fn nearest(&self, hit: Hit, step: u64, forward: bool) -> Option<u64> {
        let mut move_ends = (1..self.move_ends.len()).map(|moves| self.step_of_move(moves));
        let found = match hit {
            Hit::Start => 0,
            Hit::Done => self.last_step,
            Hit::Send if forward => self.last_step.min(step + 1),
            Hit::Send => step.saturating_sub(1).max(1),
            Hit::Move if forward => move_ends.find(|&end| end > step)?,
            Hit::Move => move_ends.rfind(|&end| end < step)?,
        };
        (if forward { found > step } else { found < step }).then_some(found)
    }

    pub fn frame(&mut self, step: u64) -> (KnightFacts, Tables) {
        let moves = self.move_of_step(step);
        let totals = self.history.totals[moves];
        let previous = moves.checked_sub(1).map(|made| self.history.totals[made]);
        let mut facts = KnightFacts {
            step,
            moves,
            on_board: totals.on_board,
            fell_off: totals.fell_off,
            fell_now: previous.map(|totals| totals.leaving).unwrap_or_default(),
            senders: previous.map_or(0, |totals| totals.occupied),
            sender: None,
            queue: None,
        };
        if let Some(bfs) = &mut self.bfs {
            bfs.seek(step);
            let now = describe_queue(bfs, &self.history, &mut facts);
            return (facts, Tables { now, before: None, after: None });
        }
        if self.method == Method::Squares {
            let made = moves.saturating_sub(1);
            let sent = (step - self.move_ends[made]) as usize;
            let tables = send_squares(made, sent, &self.history, &mut facts);
            return (facts, tables);
        }
        let before = previous.map(|_| self.history.grid(moves - 1));
        (facts, Tables { now: self.history.grid(moves), before, after: None })
    }

    /// How many entries of the queue stand on each square, as of the latest frame.
    pub fn crowd(&self) -> &[u32] {
        self.bfs.as_ref().map_or(&[], |bfs| &bfs.crowd)
    }
}

impl KnightFacts {
    fn sent_from(&mut self, index: usize, n: usize, probability: Scaled) {
        let (eighth, exits) = (probability.times(0.125), exits(index, n));
        self.fell_now = eighth.times(exits as f64);
        self.sender = Some(Sender { square: Square::at(index, n), probability, eighth, exits });
    }
}

/// After `made` whole moves, the first `sent` occupied squares send their eighths.
fn send_squares(made: usize, sent: usize, history: &History, facts: &mut KnightFacts) -> Tables {
    let (n, before) = (history.problem.n, history.grid(made));
    let (mut unsent, mut after) = (before.cells.clone(), vec![0.0; n * n]);
    let (mut lost, mut latest) = (0.0, None);
    for index in before.occupied().take(sent) {
        let eighth = std::mem::take(&mut unsent[index]) / 8.0;
        neighbours(index, n).for_each(|landing| after[landing] += eighth);
        lost += eighth * exits(index, n) as f64;
        latest = Some(index);
    }
    if let Some(index) = latest {
        facts.sent_from(index, n, before.at(index));
    }
    let now: Vec<f64> =
        unsent.iter().zip(&after).map(|(unsent, arrived)| unsent + arrived).collect();
    facts.on_board = Scaled::new(now.iter().sum(), before.exponent);
    facts.fell_off = history.totals[made].fell_off + Scaled::new(lost, before.exponent);
    Tables { now: Grid::new(now, before.exponent), before: Some(before), after: Some(after) }
}

fn describe_queue(bfs: &Bfs, history: &History, facts: &mut KnightFacts) -> Grid {
    let Problem { n, k, .. } = history.problem;
    let colour = |index: usize| (index / n + index % n) % 2;
    let chance = |moves: u16| power_of_two(-3 * i32::from(moves));
    // The queue holds walks of two lengths at most, and a square's colour tells which it has.
    let oldest = bfs.queue.front().copied().unwrap_or(Walk { square: 0, moves: 0 });
    let moves_on = |index| oldest.moves + u16::from(colour(index) != colour(oldest.square.into()));
    let cells: Vec<f64> =
        (0..n * n).map(|index| f64::from(bfs.crowd[index]) * chance(moves_on(index))).collect();

    // Walks this short have exact probabilities, so the subtraction loses nothing.
    let on_board: f64 = cells.iter().sum();
    facts.on_board = Scaled::new(on_board, 0);
    facts.fell_off = Scaled::new(1.0 - on_board, 0);
    if let Some(walk) = bfs.taken {
        facts.sent_from(walk.square.into(), n, Scaled::new(chance(walk.moves), 0));
    }

    let length = bfs.queue.len();
    let joined = facts.sender.as_ref().map_or(0, |sender| 8 - sender.exits);
    let entry = |place: usize| Entry {
        square: Square::at(bfs.queue[place].square.into(), n),
        moves: bfs.queue[place].moves,
        fresh: place + joined >= length,
    };
    let front_end = length.min(QUEUE_END);
    let busiest = (0..n * n).rev().max_by_key(|&index| bfs.crowd[index]).filter(|_| length > 0);
    facts.queue = Some(Queue {
        length,
        front: (0..front_end).map(entry).collect(),
        back: (length.saturating_sub(QUEUE_END).max(front_end)..length).map(entry).collect(),
        busiest: busiest.map(|index| (Square::at(index, n), bfs.crowd[index])),
        would_reach: bfs.is_stopped().then(|| history.walks(k)),
    });
    Grid::new(cells, 0)
}
