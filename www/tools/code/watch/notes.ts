// What one line did, in words for the sentence and in brief for the end of the line.

import { html, type TemplateResult } from "lit-html";
import type { CodeFrame, Note } from "../../../engine/judge.ts";
import { bilingual } from "../../../player/settings.ts";
import { clipped, code, joined, LONGEST_CODE } from "./phrases.ts";

const MOST_CLAUSES = 3;
const LONGEST_BRIEF = 44;

type Clause<N> = (note: N, call: string) => TemplateResult;
type Words = { [K in Note["kind"]]: Clause<Extract<Note, { kind: K }>> };

const text = bilingual<{ clauses: Words; line(line: number, clauses: unknown[], more: boolean): TemplateResult }>(
  {
    clauses: {
      called: (_, call) => html`${code(call)} begins`,
      back: (note) =>
        html`${code(note.function)} has returned${note.value === undefined ? "" : html` ${code(note.value)}`}`,
      assigned: ({ target, value }) => html`${code(target)} becomes ${code(value)}`,
      added: ({ target, value }) => html`${code(target)} gains ${code(value)}`,
      removed: ({ target, value }) => html`${code(target)} loses ${code(value)}`,
      tested: ({ value }) => html`the condition is ${code(value)}`,
      returns: ({ value }, call) => html`${code(call)} returns${value === undefined ? "" : html` ${code(value)}`}`,
    },
    line: (line, clauses, more) =>
      clauses.length ? html`Line ${line}: ${joined(clauses, "; ")}${more ? "; …" : "."}` : html`Line ${line} runs.`,
  },
  {
    clauses: {
      called: (_, call) => html`进入 ${code(call)}`,
      back: (note) =>
        html`${code(note.function)} ${note.value === undefined ? "已返回" : html`返回了 ${code(note.value)}`}`,
      assigned: ({ target, value }) => html`${code(target)} 变为 ${code(value)}`,
      added: ({ target, value }) => html`向 ${code(target)} 加入 ${code(value)}`,
      removed: ({ target, value }) => html`从 ${code(target)} 移除 ${code(value)}`,
      tested: ({ value }) => html`条件为 ${code(value)}`,
      returns: ({ value }, call) => html`${code(call)} 返回${value === undefined ? "" : html` ${code(value)}`}`,
    },
    line: (line, clauses, more) =>
      clauses.length
        ? html`代码第 ${line} 行：${joined(clauses, "；")}${more ? "……" : "。"}`
        : html`执行代码第 ${line} 行。`,
  },
);

export function callName(call: CodeFrame["stack"][number] | undefined): string {
  return call ? call.function + (call.arguments.length > 0 ? `(${call.arguments.join(", ")})` : "") : "";
}

/** For a sentence, where a long call goes by its function's name alone. */
export function runningCall(stack: CodeFrame["stack"]): string {
  const whole = callName(stack.at(-1));
  return whole.length > LONGEST_CODE ? (stack.at(-1)?.function ?? "") : whole;
}

export function lineSentence({ line, notes, stack }: CodeFrame): TemplateResult {
  const clause = (note: Note): TemplateResult => (text().clauses[note.kind] as Clause<Note>)(note, runningCall(stack));
  return text().line(line, notes.slice(0, MOST_CLAUSES).map(clause), notes.length > MOST_CLAUSES);
}

function inBrief(note: Note): string {
  if (note.kind === "assigned") return `${note.target} = ${note.value}`;
  if (note.kind === "added" || note.kind === "removed")
    return `${note.target} ${note.kind === "added" ? "+=" : "−="} ${note.value}`;
  if (note.kind === "tested") return note.value;
  if (note.kind === "called" || note.value === undefined) return "";
  return note.kind === "back" ? `${note.function} → ${note.value}` : `→ ${note.value}`;
}

export function lineNote({ notes, stack }: CodeFrame): string {
  const given = notes[0]?.kind === "called" ? (stack.at(-1)?.arguments ?? []) : [];
  return clipped([...given, ...notes.map(inBrief)].filter(Boolean).join(", "), LONGEST_BRIEF);
}
