// Loads a lesson's words and figures, and opens one of its stops.

import { type Fields, parseLink } from "../../player/link.ts";
import type { Job, Problem, Run } from "../../player/problem.ts";
import { language } from "../../player/settings.ts";
import { readChoice } from "../../player/typed.ts";
import { Lazy } from "../kit/lazy.ts";
import type { Stop } from "./content.ts";
import type { MakeFigure } from "./figure.ts";
import { Lesson } from "./lesson.ts";
import { draw, plain } from "./prose.ts";

const LOADERS = import.meta.glob<Stop[]>("../../../lessons/*/{en,zh}.yaml", { query: "?lesson", import: "default" });
const LESSONS = new Map(Object.entries(LOADERS).map(([path, load]) => [path.split("lessons/")[1], new Lazy(load)]));

const FIGURES: Record<string, () => Promise<{ FIGURES: Record<string, MakeFigure<never>> }>> = {
  knight: () => import("./knight/figures.ts"),
  queens: () => import("./queens/figures.ts"),
};

export async function openLesson(problem: Problem, fields: Fields, job: Job): Promise<Run> {
  const inLanguage = (): Lazy<Stop[]> => LESSONS.get(`${problem.id}/${language()}.yaml`) as Lazy<Stop[]>;
  const [loaded, figures] = await Promise.all([inLanguage().ready(), FIGURES[problem.id]?.()]);
  const names = loaded.map(({ name }) => name);
  const place = fields.stop === undefined ? 0 : names.indexOf(readChoice("stop", fields.stop, names));
  const stop = loaded[place] as Stop;
  // After a change of language, the old words stay until the new have arrived.
  const stops = (): Stop[] => inLanguage().value ?? loaded;
  const sayings = (name: string): Stop["words"]["title"] => {
    const prose = stops()[place]?.words.say?.[name];
    if (!prose) throw new Error(`the stop ${stop.name} has nothing to say for ${name}`);
    return prose;
  };
  const run = await problem.open(parseLink(`?${stop.case}`).fields, job);
  try {
    const make = figures?.FIGURES[stop.figure] as MakeFigure<Run> | undefined;
    if (!make) throw new Error(`there is no figure called ${stop.figure}`);
    const figure = await make({
      run,
      stop,
      say: (name, facts) => draw(sayings(name), { ...lesson.facts, ...facts }),
      label: (name) => plain(sayings(name), lesson.facts),
    });
    const lesson: Lesson = new Lesson(problem, stops, place, run, figure, inLanguage);
    return lesson;
  } catch (error) {
    run.free();
    throw error;
  }
}
