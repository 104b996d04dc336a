// Something that a view needs, and that is fetched when it is first asked for. A failure can be tried again.

import { html, nothing } from "lit-html";
import { redraw } from "../../player/store.ts";
import { button } from "../../player/ui/controls.ts";
import { reloadButton } from "../../player/views/messages.ts";
import { text as shellText } from "../../player/words.ts";
import { text } from "./words.ts";

const failed = new Set<Lazy<unknown>>();

/** Whatever failed is fetched again when a view next asks for it. */
export function retryDownloads(): void {
  failed.clear();
  redraw();
}

addEventListener("online", retryDownloads);

export class Lazy<T> {
  #value: T | undefined;
  #loading = false;

  constructor(readonly load: () => Promise<T>) {}

  /** Undefined until it has arrived. */
  get value(): T | undefined {
    if (this.#value === undefined && !this.#loading && !failed.has(this)) void this.#fetch();
    return this.#value;
  }

  /** For what cannot draw again later, such as an export. */
  async ready(): Promise<T> {
    this.#value ??= await this.load();
    return this.#value;
  }

  async #fetch(): Promise<void> {
    this.#loading = true;
    try {
      this.#value = await this.load();
    } catch {
      failed.add(this);
    }
    this.#loading = false;
    redraw();
  }

  /** Draws the value. A failure stands in its place, and so cannot outlive it. */
  view(draw: (value: T) => unknown, waiting: unknown = nothing): unknown {
    const { value } = this;
    if (value !== undefined) return draw(value);
    if (!failed.has(this)) return waiting;
    return html`<div class="not-loaded"><p role="alert">${shellText().notLoaded}</p>
      <p class="bar">${button(text().retry, retryDownloads, "chip primary")}${reloadButton()}</p></div>`;
  }
}
