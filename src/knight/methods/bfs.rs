//! The breadth-first method: one queue entry for each walk, never merged.

use crate::board::jumps::neighbours;
use crate::knight::problem::Problem;
use std::collections::VecDeque;

/// The search stops before the queue would hold more walks than this.
pub const LIMIT: usize = 1_000_000;

/// A walk of `moves` moves has probability 8^-moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Walk {
    pub square: u16,
    pub moves: u16,
}

pub struct Bfs {
    problem: Problem,
    /// The landings on the board from each square.
    neighbours: Vec<Vec<u16>>,
    pub queue: VecDeque<Walk>,
    /// How many entries of the queue stand on each square.
    pub crowd: Vec<u32>,
    /// The walk that left the queue at the latest step.
    pub taken: Option<Walk>,
    step: u64,
}

impl Bfs {
    pub fn new(problem: Problem) -> Self {
        let n = problem.n;
        let landings = |index| neighbours(index, n).map(|to| to as u16).collect();
        let mut bfs = Self {
            problem,
            neighbours: (0..n * n).map(landings).collect(),
            queue: VecDeque::new(),
            crowd: vec![0; n * n],
            taken: None,
            step: 0,
        };
        bfs.restart();
        bfs
    }

    fn restart(&mut self) {
        let start = self.problem.start_index();
        self.queue.clear();
        self.queue.push_back(Walk { square: start as u16, moves: 0 });
        self.crowd.fill(0);
        self.crowd[start] = 1;
        self.taken = None;
        self.step = 0;
    }

    /// The walk at the front, unless all that remain have made their k moves.
    fn waiting(&self) -> Option<Walk> {
        self.queue.front().copied().filter(|walk| usize::from(walk.moves) < self.problem.k)
    }

    fn fits(&self, walk: Walk) -> bool {
        self.queue.len() - 1 + self.neighbours[usize::from(walk.square)].len() <= LIMIT
    }

    /// Whether work remains that the limit forbids.
    pub fn is_stopped(&self) -> bool {
        self.waiting().is_some_and(|walk| !self.fits(walk))
    }

    fn extend(&mut self, walk: Walk) {
        self.taken = self.queue.pop_front();
        self.crowd[usize::from(walk.square)] -= 1;
        for &square in &self.neighbours[usize::from(walk.square)] {
            self.queue.push_back(Walk { square, moves: walk.moves + 1 });
            self.crowd[usize::from(square)] += 1;
        }
        self.step += 1;
    }

    /// Runs to `step` or to the end, and returns the step reached. A queue cannot run backwards,
    /// so an earlier step starts over; the limit keeps that to a few milliseconds.
    pub fn seek(&mut self, step: u64) -> u64 {
        if step < self.step {
            self.restart();
        }
        while self.step < step
            && let Some(walk) = self.waiting().filter(|&walk| self.fits(walk))
        {
            self.extend(walk);
        }
        self.step
    }
}
