// A lesson as `scripts/read-lesson.mjs` writes it.

/** Text with `{names}` for the engine's numbers, and the few kinds of emphasis that a lesson may use. */
export type Prose = (string | { kind: "strong" | "code" | "link" | "list" | "item"; to?: string; parts: Prose })[];

export interface Words {
  title: Prose;
  text: Prose;
  ask: Prose;
  choices?: Prose[];
  because: Prose;
  note?: Prose;
  /** The figure's own sentences and labels. */
  say?: Record<string, Prose>;
}

export interface Stop {
  /** Its name in a link. */
  name: string;
  figure: string;
  /** The run that the figure is drawn from, and what to add to it in Explore, as a link's keys. */
  case: string;
  explore?: string;
  /** The step at which its question is asked, and the one that answers it. */
  opens?: number;
  shows: number;
  /** The place of the right choice. Or the figure says which squares are right, or when its task is done. */
  right: number | "square" | "task";
  code: { text: string; event?: string }[];
  words: Words;
  /** What some figures are about. */
  square?: [row: number, col: number];
  path?: number[];
  mask?: number;
}
