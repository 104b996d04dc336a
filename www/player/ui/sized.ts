// Draws a view at the real size of its parent, so that text in a figure is never scaled down.

import { type ChildPart, nothing } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";

/** In sixteenths of the parent's font size: pixels on a laptop, and larger units on a projector. */
export interface Box {
  width: number;
  height: number;
}

type View = (box: Box) => unknown;

class Sized extends AsyncDirective {
  #view: View = () => nothing;
  #box: Box | undefined;
  #observer: ResizeObserver | undefined;

  render(view: View): unknown {
    this.#view = view;
    return this.#box ? view(this.#box) : nothing;
  }

  override update(part: ChildPart, [view]: [View]): unknown {
    if (!this.#observer) {
      this.#observer = new ResizeObserver(([entry]) => entry && this.#resize(entry));
      this.#observer.observe(part.parentNode as Element);
    }
    return this.render(view);
  }

  #resize({ target, contentRect: { width, height } }: ResizeObserverEntry): void {
    const unit = Number.parseFloat(getComputedStyle(target).fontSize) / 16;
    this.#box = width > 0 && height > 0 ? { width: width / unit, height: height / unit } : undefined;
    this.setValue(this.render(this.#view));
  }

  override disconnected(): void {
    this.#observer?.disconnect();
  }
}

/** The parent's size must not depend on what is drawn in it. */
export const sized = directive(Sized);
