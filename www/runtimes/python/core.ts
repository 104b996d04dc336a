// Runs orders in Pyodide. The work is done in `runner/`; here are the limits that Python cannot keep by itself.

import type { loadPyodide, PyodideConfig, PyodideInterface } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import type { Core, Sink } from "../core.ts";
import { type Failure, failure } from "../recording.ts";

const RUNNER = import.meta.glob<string>("./runner/*.py", { query: "?raw", import: "default", eager: true });

const SIGINT = 2;
/** A program can swallow an interrupt, so it is repeated. */
const REPEAT_MS = 20;
/** The heap may pass its limit by this much, which leaves Python the room to say where it stopped. */
const RESERVE_BYTES = 32 << 20;
/**
 * Recursion through C, as under `sum` or `map`, also fills the browser's own stack, whose overflow is fatal to
 * Pyodide. With this much of its stack in memory, Python raises RecursionError first. Node 20 lasts to 110 kB.
 */
const STACK_BYTES = 100_000;

export type CreateModule = NonNullable<PyodideConfig["createPyodideModule"]>;

interface Emscripten {
  HEAPU8: Uint8Array;
  stackSave(): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, start: number, size: number): number;
}

/** Lets `allow` refuse each growth of the heap, which Python then sees as a MemoryError. */
function rationed(create: CreateModule, allow: (bytes: number) => boolean): CreateModule {
  return (settings) => {
    const { instantiateWasm } = settings;
    const instantiate: typeof instantiateWasm = (imports, done) => {
      const resize = imports.env.emscripten_resize_heap;
      imports.env.emscripten_resize_heap = (bytes: number) => allow(bytes >>> 0) && resize(bytes);
      return instantiateWasm?.(imports, done);
    };
    return create(Object.assign(settings, { instantiateWasm: instantiate }));
  };
}

function installRunner({ FS, runPython }: PyodideInterface): void {
  FS.mkdirTree("/lib/boardwalk/runner");
  for (const [path, source] of Object.entries(RUNNER)) FS.writeFile(`/lib/boardwalk/${path}`, source);
  runPython("import sys; sys.path.append('/lib/boardwalk'); sys.dont_write_bytecode = True");
}

export async function startPython(
  load: typeof loadPyodide,
  create: CreateModule,
  config: PyodideConfig,
): Promise<Core> {
  let [deadline, mostBytes, outOfMemory, refused] = [Infinity, Infinity, false, false];
  const allow = (bytes: number): boolean => {
    refused = bytes > mostBytes + RESERVE_BYTES;
    if (refused) return false;
    if (bytes > mostBytes) [deadline, outOfMemory] = [0, true];
    return true;
  };
  const pyodide = await load({
    ...config,
    createPyodideModule: rationed(create, allow),
    jsglobals: {},
    // A set of strings must keep its order from the judged run to the traced one, even across a restart.
    env: { PYTHONHASHSEED: "0" },
    stdout: () => {},
    stderr: () => {},
  });
  installRunner(pyodide);
  const carryOut = pyodide.pyimport("runner.order").carry_out;
  const emscripten: Emscripten = Reflect.get(pyodide, "_module");
  const startingBytes = emscripten.HEAPU8.length;
  const stackEnd = emscripten.stackSave() - STACK_BYTES;
  emscripten._PyUnstable_ThreadState_SetStackProtection(emscripten._PyThreadState_Get(), stackEnd, STACK_BYTES);

  // Pyodide polls this for a signal from another thread. Static hosts give no shared memory, so it reads the clock.
  const interrupts = {
    get 0(): number {
      const now = performance.now();
      if (now < deadline) return 0;
      deadline = now + REPEAT_MS;
      return SIGINT;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(interrupts as unknown as Int32Array);

  const hostFor = (sink: Sink): object => ({
    write: (words: PyBuffer, strings: string): void =>
      sink.write({ words: new Float64Array(words.toJs().buffer), strings: JSON.parse(strings) }),
    clock(ms?: number): void {
      sink.clock(ms);
      deadline = performance.now() + (ms ?? Infinity);
    },
    out_of_memory: (): boolean => outOfMemory,
  });

  return (order, sink) => {
    // The tracer's copies of objects must not count against the program.
    mostBytes = startingBytes + order.limits.memoryBytes * (order.traced ? 2 : 1);
    refused = false;
    try {
      const ending: Failure | null = JSON.parse(carryOut(JSON.stringify(order), hostFor(sink)));
      // A heap never shrinks, so only a restart gives it back.
      return { failure: ending ?? undefined, spent: outOfMemory || emscripten.HEAPU8.length > mostBytes };
    } catch (error) {
      if (outOfMemory || refused) return { failure: failure("memory"), spent: true };
      // An overflow of the stack is a RangeError in Chromium, and an InternalError in Firefox.
      if (/^(Range|Internal)Error/.test(String(error))) return { failure: failure("depth"), spent: true };
      return { failure: failure("exception", 0, "SystemError", String(error).slice(0, 200)), spent: true };
    }
  };
}
