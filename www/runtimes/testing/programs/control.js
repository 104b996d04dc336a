"use strict";

function* placements(n, placed = []) {
  if (placed.length === n) yield [...placed];
  for (let col = 0; col < n; col++) {
    if (placed.some((other, row) => col === other || Math.abs(col - other) === placed.length - row)) continue;
    placed.push(col);
    try {
      yield* placements(n, placed);
    } finally {
      placed.pop();
    }
  }
}

function* runningTotal() {
  let total = 0;
  for (;;) {
    const step = yield total;
    total += step;
    yield;
  }
}

function fails(depth, marks) {
  marks.push(depth);
  if (depth === 0) throw { depth };
  return fails(depth - 1, marks);
}

function returnsLate(marks) {
  try {
    return marks;
  } finally {
    marks.push("late");
    marks.push("later");
  }
}

class Counter {
  static made = 0;
  #count = 0;

  constructor() {
    Counter.made++;
  }

  add(step) {
    const self = this;
    this.#count += step;
    return self.#count;
  }
}

export default class Solution extends Counter {
  constructor() {
    super();
    this.found = [];
  }

  f(n) {
    const self = this;
    for (const placed of placements(n)) this.found.push(placed);
    const [first] = placements(n);
    const totals = runningTotal();
    let marks = [1, 2, 3, 4].map((step) => totals.next(step).value);
    try {
      fails(2, marks);
    } catch ({ depth }) {
      marks = returnsLate([depth]);
    }
    this.add(first.length);
    return [self.found, marks, this.add(1)];
  }
}
