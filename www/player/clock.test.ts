import { expect, test } from "vitest";
import { advance, fastest, readLoop, readSpeed } from "./clock.ts";

function visited(from, stepsPerTick, end, ticks) {
  let position = { step: from, owed: 0 };
  return Array.from({ length: ticks }, () => {
    position = advance(position, stepsPerTick, end);
    return position.step;
  });
}

test("parts of a step add up", () => {
  expect(visited(0, 0.25, 9, 8)).toEqual([0, 0, 0, 1, 1, 1, 1, 2]);
  expect(visited(0, 2.5, 99, 4)).toEqual([2, 5, 7, 10]);
});

test("playing halts on its end, however fast it goes", () => {
  expect(visited(3, 1e10, 20_319_837_773, 3)).toEqual([10_000_000_003, 20_000_000_003, 20_319_837_773]);
});

test("a loop shows both of its ends, and is entered at its start", () => {
  expect(visited(4, 3, { from: 4, to: 8 }, 5)).toEqual([7, 8, 4, 7, 8]);
  expect(visited(0, 0.5, { from: 4, to: 8 }, 4)).toEqual([0, 4, 4, 5]);
  expect(visited(20, 0.5, { from: 4, to: 8 }, 2)).toEqual([20, 4]);
});

test("the fastest speed plays a long run in three seconds", () => {
  expect([0, 10, 3000].map(fastest)).toEqual([8, 8, 1000]);
});

test("loops and speeds that make no sense are refused", () => {
  expect(readLoop("2-6", 10)).toEqual({ from: 2, to: 6 });
  for (const typed of ["", "6-2", "2-11", "2-2", "1-2-3", "a-b"]) expect(() => readLoop(typed, 10)).toThrow("loop");
  expect(readSpeed("0.5")).toBe(0.5);
  for (const typed of ["0", "-1", "fast", "9".repeat(400)]) expect(() => readSpeed(typed)).toThrow("speed");
});
