// Inside a worker: adds each frame to a GIF, and answers the last with the file.

import { applyPalette, GIFEncoder, quantize } from "gifenc";

export interface Frame {
  width: number;
  height: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
  delay: number;
  last: boolean;
}

/** One place of the 256 is kept for "as in the frame before". */
const COLOURS = 255;
const KEEP_FRAME = 1;

const gif = GIFEncoder();
let previous: Uint32Array | undefined;

self.onmessage = ({ data: { width, height, pixels, delay, last } }: MessageEvent<Frame>) => {
  const palette = quantize(pixels, COLOURS);
  const indices = applyPalette(pixels, palette);
  const transparentIndex = palette.push([0, 0, 0]) - 1;
  // Most of a frame is as it was, and a run of one index compresses to almost nothing.
  const current = new Uint32Array(pixels.buffer);
  previous?.forEach((pixel, at) => {
    if (pixel === current[at]) indices[at] = transparentIndex;
  });
  gif.writeFrame(indices, width, height, {
    palette,
    delay,
    transparent: Boolean(previous),
    transparentIndex,
    dispose: KEEP_FRAME,
  });
  previous = current;
  if (last) gif.finish();
  self.postMessage(last ? gif.bytes() : undefined);
};
