// Your code: a learner's own solution, judged and drawn.

import type { Run } from "../../player/problem.ts";
import type { Tool } from "../../player/tool.ts";
import { text } from "../kit/words.ts";

/** Once it has loaded, a change of its fields is accepted or refused at once, as the form needs. */
let loaded: typeof import("./open.ts") | undefined;

export const code: Tool = {
  view: {
    id: "code",
    title: () => text().yourCode,
    place: 1,
    keys: [],
    open: (problem, fields, job) =>
      loaded?.openCode(problem, fields, job) ??
      import("./open.ts").then(async (module): Promise<Run> => {
        await module.loadJudge();
        loaded = module;
        job.signal.throwIfAborted();
        return module.openCode(problem, fields, job);
      }),
  },
};
