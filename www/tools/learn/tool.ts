// Learn: a lesson for each problem, made of stops.

import type { Key, Tool } from "../../player/tool.ts";
import { text } from "../kit/words.ts";
import type { Lesson, LessonKey } from "./lesson.ts";

const key = (name: LessonKey): Key => ({ name, read: (typed, run) => (run as Lesson).readKey(name, typed) });

export const learn: Tool = {
  view: {
    id: "learn",
    title: () => text().learn,
    keys: (["answer", "seed", "square", "placed", "bits"] as const).map(key),
    open: async (problem, fields, job) => (await import("./open.ts")).openLesson(problem, fields, job),
  },
};
