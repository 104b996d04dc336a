// Reads a dropped file in whatever encoding a shell or an editor gave it.

import { limits } from "../../engine/steps.ts";

/** UTF-16 takes two bytes for each character, and two for its mark. */
export function isTooLarge(file: File): boolean {
  return file.size > 2 * limits().pasteBytes + 2;
}

function utf16(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  // Without a byte-order mark, the zero half of an ASCII character gives it away.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
}

/** Undefined if the file is not text. */
export async function decode(file: File): Promise<string | undefined> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // A Chinese Windows console writes GBK, which is almost never valid UTF-8.
  for (const encoding of [utf16(bytes) ?? "utf-8", "gb18030", "windows-1252"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      return text.includes("\0") ? undefined : text;
    } catch {
      // The next encoding may fit.
    }
  }
}
