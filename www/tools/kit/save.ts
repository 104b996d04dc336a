// Handing something to the visitor: on the clipboard, or as a file.

import { notify, refuse } from "../../player/actions/messages.ts";
import { text } from "./words.ts";

/** Long enough for the browser to have started reading the file. */
const REVOKE_MS = 60_000;

export async function copy(content: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(content);
    notify(() => text().copied);
  } catch {
    refuse(() => text().copyFailed);
  }
}

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}
