// The link's key for a mask that the visitor has toggled, with one bit for each column.

import type { Key } from "../../player/tool.ts";
import { readWhole } from "../../player/typed.ts";

export const MASK: Key = {
  name: "bits",
  read: (typed, { fields }) => String(readWhole("bits", typed, 0, 2 ** Number(fields.n) - 1)),
};
