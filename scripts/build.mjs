// `npm run build`: from a fresh clone to `dist/` and `lib/`. The other commands import it first.

import { installPackages } from "./setup.mjs";
import { buildLibrary, buildSite } from "./site.mjs";
import { buildWasm } from "./wasm.mjs";

await installPackages();
await buildWasm();
await buildSite();
await buildLibrary();
