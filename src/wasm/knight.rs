//! A knight run for JavaScript.

use super::arguments::{Options, choice, number};
use super::table::Table;
use super::{Js, typed, typed_list};
use crate::board::square::Square;
use crate::error::Range;
use crate::knight::flow::{self, Flow, Spill};
use crate::knight::frame::KnightFacts;
use crate::knight::run::{Hit, Method, Run};
use crate::knight::scaled::Scaled;
use crate::knight::study::cost::{self, Cost};
use crate::knight::study::inflow::{self, Inflow};
use crate::knight::study::quiz::{self, KnightQuestion};
use js_sys::{Float64Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The two tables of the `squares` method.
#[derive(Serialize, Tsify)]
pub struct Sending {
    #[serde(with = "preserve")]
    before: Float64Array,
    #[serde(with = "preserve")]
    after: Float64Array,
    exponent: i32,
}

#[derive(Serialize, Tsify)]
pub struct KnightScene {
    facts: KnightFacts,
    now: Table,
    sending: Option<Sending>,
    /// For `bfs`, the entries of the queue on each square.
    #[serde(with = "preserve")]
    crowd: Uint32Array,
    /// The sender's eight jumps, if the step has one sender.
    jumps: Vec<Flow>,
    /// Where a whole move lost probability.
    spills: Vec<Spill>,
}

#[wasm_bindgen]
pub struct Knight(Run);

impl Knight {
    fn step(&self, step: &JsValue) -> Js<u64> {
        Ok(Range::new("step", 0, self.0.last_step()).check(number(step))?)
    }

    fn moves(&self, moves: &JsValue) -> Js<usize> {
        Ok(self.0.history.problem.moves().check(number(moves))? as usize)
    }
}

#[wasm_bindgen]
impl Knight {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Js<Self> {
        let options = Options::read(options)?;
        let problem = options.knight()?;
        Ok(Self(Run::new(problem, choice("method", &options.get("method"), &Method::NAMED)?)))
    }

    #[wasm_bindgen(getter, js_name = lastStep)]
    pub fn last_step(&self) -> f64 {
        self.0.last_step() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn answer(&self) -> String {
        self.0.history.answer().to_string()
    }

    pub fn scene(&mut self, step: JsValue) -> Js<Ts<KnightScene>> {
        let n = self.0.history.problem.n;
        let (facts, tables) = self.0.frame(self.step(&step)?);
        let (jumps, spills) = match (&facts.sender, &tables.before) {
            (Some(sender), _) => (flow::from_square(sender.square, n, 1.0).to_vec(), Vec::new()),
            (None, Some(before)) if facts.step > 0 => (Vec::new(), flow::spills(before, n)),
            _ => (Vec::new(), Vec::new()),
        };
        let sending = tables.before.zip(tables.after).map(|(before, after)| Sending {
            before: before.cells.as_slice().into(),
            after: after.as_slice().into(),
            exponent: before.exponent,
        });
        let (now, crowd) = (Table::new(&tables.now, n), self.0.crowd().into());
        typed(&KnightScene { facts, now, sending, crowd, jumps, spills })
    }

    /// What travels out of the table that `moves` moves leave.
    #[wasm_bindgen(js_name = flowsAfter)]
    pub fn flows_after(&self, moves: JsValue) -> Js<Vec<Ts<Flow>>> {
        let history = &self.0.history;
        typed_list(&flow::from_table(&history.grid(self.moves(&moves)?), history.problem.n))
    }

    /// The table after a number of whole moves.
    pub fn table(&self, moves: JsValue) -> Js<Ts<Table>> {
        let history = &self.0.history;
        typed(&Table::new(&history.grid(self.moves(&moves)?), history.problem.n))
    }

    /// With `row` left undefined, it explains the likeliest square.
    pub fn inflow(&self, moves: JsValue, row: JsValue, col: JsValue) -> Js<Ts<Inflow>> {
        let history = &self.0.history;
        let square = (!row.is_undefined())
            .then(|| Square::on_board(history.problem.n, number(&row), number(&col)));
        typed(&inflow::inflow(history, self.moves(&moves)?, square.transpose()?))
    }

    /// The question about the move after `moves`.
    pub fn question(&self, moves: JsValue) -> Js<Option<Ts<KnightQuestion>>> {
        quiz::question(&self.0.history, self.moves(&moves)?).as_ref().map(typed).transpose()
    }

    /// The chance of being on the board after each of the moves 0 to k.
    pub fn curve(&self) -> Vec<String> {
        self.0.history.totals.iter().map(|totals| totals.on_board.to_string()).collect()
    }

    /// One entry for each of the moves 0 to k.
    pub fn costs(&self) -> Js<Vec<Ts<Cost>>> {
        let history = &self.0.history;
        (0..=history.problem.k).map(|moves| typed(&cost::cost(history, moves))).collect()
    }

    #[wasm_bindgen(js_name = outgrowsLaptop)]
    pub fn outgrows_laptop(&self) -> Option<usize> {
        cost::outgrows_laptop(self.0.history.problem)
    }

    /// The nearest step of this kind, after `step` or before it.
    pub fn nearest(&self, kind: JsValue, step: JsValue, forward: bool) -> Js<Option<f64>> {
        Ok(self
            .0
            .nearest(choice("kind", &kind, &Hit::NAMED)?, self.step(&step)?, forward)
            .map(|step| step as f64))
    }

    #[wasm_bindgen(js_name = stepOfMove)]
    pub fn step_of_move(&self, moves: JsValue) -> Js<f64> {
        Ok(self.0.step_of_move(self.moves(&moves)?) as f64)
    }

    #[wasm_bindgen(js_name = moveOfStep)]
    pub fn move_of_step(&self, step: JsValue) -> Js<usize> {
        Ok(self.0.move_of_step(self.step(&step)?))
    }
}

/// `value × 2^exponent` in decimal.
#[wasm_bindgen]
pub fn decimal(value: f64, exponent: i32) -> String {
    Scaled::new(value, exponent).to_string()
}
