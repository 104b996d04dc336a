// A range of steps as an animated GIF. A worker reduces the colours and compresses.

import { speed } from "../../player/actions/playback.ts";
import type { Loop } from "../../player/loop.ts";
import type { Job, Stage } from "../../player/problem.ts";
import type { Frame } from "./gif-worker.ts";
import GifWorker from "./gif-worker.ts?worker&inline";
import { PICTURE, pictureOf, rasterize } from "./picture.ts";

/** Browsers slow down any GIF that asks for less than 20 ms a frame. */
const LEAST_DELAY_MS = 40;
/** The extra time on the last frame, which shows where the loop ends. */
const REST_MS = 1200;

export async function gifOf(
  stage: Stage,
  { from, to }: Loop,
  { signal, report }: Job,
): Promise<Uint8Array<ArrayBuffer>> {
  const worker = new GifWorker();
  const encode = (frame: Frame): Promise<Uint8Array<ArrayBuffer> | undefined> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => reject(new Error(event.message || "the GIF encoder could not start"));
      worker.postMessage(frame, [frame.pixels.buffer]);
    });
  const delay = Math.max(1000 / speed(), LEAST_DELAY_MS);
  try {
    for (let step = from; ; step++) {
      signal.throwIfAborted();
      const { data } = (await rasterize(pictureOf(stage, step), 1)).getImageData(0, 0, PICTURE.width, PICTURE.height);
      const file = await encode({
        ...PICTURE,
        pixels: data,
        delay: step === to ? delay + REST_MS : delay,
        last: step === to,
      });
      signal.throwIfAborted();
      if (file) return file;
      report((step - from + 1) / (to - from + 1));
    }
  } finally {
    worker.terminate();
  }
}
