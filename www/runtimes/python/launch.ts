// Starts Python's worker inside a sandboxed frame, because Pyodide by itself keeps a program from nothing.

import emscripten from "pyodide/pyodide.asm.mjs?download";
import wasm from "pyodide/pyodide.asm.wasm?download";
import loader from "pyodide/pyodide.mjs?download";
import packages from "pyodide/pyodide-lock.json?download";
import library from "pyodide/python_stdlib.zip?download";
import type { Launcher } from "../launch.ts";
import sandbox from "./sandbox.html?download";
import script from "./worker.ts?download";

/** A frame that failed to load raises no event, and its page answers as soon as it has loaded. */
const ANSWER_MS = 10_000;

export const sandboxedPython: Launcher = {
  files: { emscripten, wasm, loader, library, packages, script },
  launch(files, port, broken) {
    const frame = document.createElement("iframe");
    const { port1: answers, port2: answering } = new MessageChannel();
    const fail = (reason: string): void => broken({ kind: "broken", reason });
    let timer: ReturnType<typeof setTimeout> | undefined;
    answers.onmessage = ({ data: error }) => (error ? fail(String(error)) : clearTimeout(timer));
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.src = sandbox.url;
    frame.onload = () => {
      frame.onload = null;
      timer = setTimeout(() => fail("Python's frame did not load"), ANSWER_MS);
      // The frame's origin is opaque, and so cannot be named.
      frame.contentWindow?.postMessage(files, "*", [port, answering]);
    };
    // The page draws the whole of its body.
    document.head.append(frame);
    return () => {
      clearTimeout(timer);
      answers.close();
      frame.remove();
    };
  },
};
