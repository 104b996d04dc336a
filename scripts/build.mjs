// `npm run build`: from a fresh clone to `dist/` and `lib/`. The other commands import it first.

import { buildLibrary } from "./library.mjs";
import { installPackages } from "./setup.mjs";
import { buildSite } from "./site.mjs";
import { buildWasm } from "./wasm.mjs";

await installPackages();
await buildWasm();
await buildSite();
await buildLibrary();
