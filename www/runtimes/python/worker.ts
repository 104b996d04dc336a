// The worker for Python. It can fetch nothing, so Pyodide is started from the files that the page has sent.

import { serve } from "../serve.ts";
import { startPython } from "./core.ts";

type Files = Record<"emscripten" | "wasm" | "loader" | "library" | "packages", ArrayBuffer>;

/** Pyodide puts this before the name of each file that it asks for. */
const FOLDER = "file:///pyodide/";

const imported = (script: ArrayBuffer) =>
  import(/* @vite-ignore */ URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

serve<Files>(async ({ emscripten, wasm, loader, library, packages }) => {
  self.fetch = async (address) => {
    const isWasm = String(address).endsWith(".wasm");
    return new Response(isWasm ? wasm : library, { headers: { "content-type": "application/wasm" } });
  };
  // Pyodide refuses a worker in which this works, but a frame with an opaque origin can start no other kind.
  Reflect.set(self, "importScripts", () => {
    throw new TypeError("importScripts is not allowed");
  });
  const [{ loadPyodide }, { default: create }] = await Promise.all([imported(loader), imported(emscripten)]);
  const core = await startPython(loadPyodide, create, {
    indexURL: FOLDER,
    lockFileContents: new TextDecoder().decode(packages),
  });
  Reflect.deleteProperty(self, "fetch");
  return core;
});
