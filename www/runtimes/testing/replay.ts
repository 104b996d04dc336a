// A slow and plain reader of recordings, which checks each event as it applies it.

import type { Recording } from "../recording.ts";

export class Recorded {
  items: unknown[] = [];
  entries = new Map<unknown, unknown>();

  constructor(
    readonly kind: number,
    readonly type: string,
  ) {}
}

export class Opaque {
  constructor(readonly name: string) {}
}

export interface Frame {
  name: string;
  line: number;
  variables: Map<string, unknown>;
}

export interface Replayed {
  /** The variables at depth 0 come first. */
  stack: Frame[];
  /** Each Line, Call, Return and Test, in words. */
  steps: string[];
  events: number;
  printed: string;
  entry?: number;
  results: unknown[];
  failure?: { cause: string; line: number; texts: string[] };
}

/** As JSON would have it. Sets and maps become lists in a fixed order, and a cycle is cut. */
export function plain(value: unknown, within: Recorded[] = []): unknown {
  if (value instanceof Opaque) return "<opaque>";
  if (!(value instanceof Recorded)) return typeof value === "number" && !Number.isFinite(value) ? "<odd>" : value;
  if (within.includes(value)) return "<cycle>";
  const inner = (item: unknown): unknown => plain(item, [...within, value]) ?? null;
  const [items, entries] = [value.items.map(inner), inOrder(Array.from(value.entries, (pair) => pair.map(inner)))];
  if (value.kind > 1) return { entries };
  return entries.length > 0 ? { items, entries } : items;
}

export const inOrder = (pairs: unknown[]): unknown[] =>
  pairs
    .map((pair) => JSON.stringify(pair))
    .sort()
    .map((pair) => JSON.parse(pair));

function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`the recording names ${what} that it does not have`);
  return value;
}

/** `onPrint` sees the state as it stands at each Print. */
export function replay({ words, strings }: Recording, onPrint?: (text: string, state: Replayed) => void): Replayed {
  const stack: Frame[] = [{ name: "", line: 0, variables: new Map() }];
  const state: Replayed = { stack, steps: [], events: 0, printed: "", results: [] };
  const objects: Recorded[] = [];
  let place = 0;
  const word = (): number => found(words[place++], "a word");
  const text = (): string => found(strings[word()], "a text");
  const object = (): Recorded => found(objects[word()], "an object");
  const frame = (): Frame => found(stack[word()], "a depth");
  const several = <T>(read: () => T): T[] => Array.from({ length: word() }, read);
  const values = [() => (word() ? undefined : null), () => word() === 1, word, word, text, text, object];
  const value = (): unknown => (values[word()] ?? (() => new Opaque(text())))();

  const events: (() => unknown)[] = [
    function line() {
      const top = found(stack.slice(1).at(-1), "a call");
      top.line = word();
      state.steps.push(String(top.line));
    },
    function call() {
      const [name, line] = [text(), word()];
      stack.push({ name, line, variables: new Map(several(() => [text(), value()])) });
      state.steps.push(`call ${name}`);
    },
    function end() {
      found(stack[1], "a call");
      stack.pop();
      const returned = value();
      state.steps.push(`return ${returned instanceof Recorded ? returned.type : plain(returned)}`);
    },
    () => frame().variables.set(text(), value()),
    () => frame().variables.delete(text()),
    () => objects.push(new Recorded(word(), text())),
    function splice() {
      const [list, start, going] = [object(), word(), word()];
      found(start + going <= list.items.length || undefined, "an item");
      list.items = [...list.items.slice(0, start), ...several(value), ...list.items.slice(start + going)];
    },
    () => object().entries.set(value(), value()),
    () => found(object().entries.delete(value()) || undefined, "a key"),
    () => state.steps.push(`${word()} is ${word() === 1}`),
    function print() {
      const printed = text();
      if (onPrint) onPrint(printed, state);
      else state.printed += printed;
    },
    () => Object.assign(state, { entry: word() }),
    () => state.results.push([word(), plain(value())][1]),
    function fail() {
      word();
      state.failure = { cause: text(), line: word(), texts: several(text) };
      found(place === words.length || undefined, "an end");
    },
  ];
  for (; place < words.length; state.events++) found(events[word() - 1], "an event")();
  return state;
}
