// How a runtime's worker is started.

import type { Download } from "./download.ts";
import type { Files, Report } from "./serve.ts";

export interface Launcher<Name extends string = string> {
  files: Record<Name, Download>;
  /** Starts a worker that answers on `port`, and gives the way to end it. */
  launch(files: Record<Name, ArrayBuffer>, port: MessagePort, broken: (report: Report) => void): () => void;
}

/** A worker of the page's own, for a core that keeps the program in by itself. Its scripts are joined in order. */
export function plainWorker(scripts: Record<string, Download>, data: Record<string, Download>): Launcher {
  return {
    files: { ...scripts, ...data },
    launch(files: Files, port, broken) {
      const parts = Object.keys(scripts).flatMap((name) => [files[name] ?? "", "\n;"]);
      const url = URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
      const worker = new Worker(url);
      worker.onerror = (event) => {
        event.preventDefault();
        broken({ kind: "broken", reason: event.message || "the worker could not start" });
      };
      worker.postMessage(files, [port]);
      return () => {
        worker.terminate();
        URL.revokeObjectURL(url);
      };
    },
  };
}
