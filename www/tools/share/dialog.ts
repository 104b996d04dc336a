// The Share box: a link, an embed, pictures, a GIF, a table, and the page as one file.

import { html, nothing, type TemplateResult } from "lit-html";
import { pause } from "../../player/actions/playback.ts";
import { currentLink } from "../../player/address.ts";
import type { Loop } from "../../player/loop.ts";
import { count } from "../../player/numbers.ts";
import type { Fields, Run } from "../../player/problem.ts";
import { wording } from "../../player/refusal.ts";
import { bilingual } from "../../player/settings.ts";
import { redraw, state } from "../../player/state.ts";
import { readWhole } from "../../player/typed.ts";
import { action, button, toggle } from "../../player/ui/controls.ts";
import { closeDialog, type Dialog } from "../../player/views/dialog.ts";
import { typedField } from "../../player/views/form.ts";
import { text as shellText } from "../../player/words.ts";
import { copy, download } from "../kit/save.ts";
import { Task } from "../kit/task.ts";
import { currentStage } from "../panels/card.ts";
import { pictureOf, rasterize } from "./picture.ts";
import "./share.css";

/** True in the build that is itself the one file. */
declare const SINGLE_FILE: boolean;

const MOST_FRAMES = 300;
const FIRST_RANGE = 40;
/** Sharp on a projector and in print. */
const PNG_SCALE = 3;

const text = bilingual(
  {
    step: "This step",
    link: "Link",
    copyLink: "Copy link",
    range: "A range of steps",
    from: "from",
    to: "to",
    gif: "Make a GIF",
    limit: `At most ${MOST_FRAMES} frames, at the current speed.`,
    tooMany: (frames: string) => `That is ${frames} frames, and a GIF can have at most ${MOST_FRAMES}.`,
    embed: "In your own page",
    snippet: "HTML",
    copySnippet: "Copy HTML",
    loop: "Loop the range",
    table: "Table as CSV",
    offline: "With no network",
    download: "Download boardwalk.html",
    oneFile: "One file with everything in it. It opens from a disk or a USB stick.",
  },
  {
    step: "当前这一步",
    link: "链接",
    copyLink: "复制链接",
    range: "一段步骤",
    from: "从",
    to: "到",
    gif: "生成 GIF",
    limit: `最多 ${MOST_FRAMES} 帧，按当前速度播放。`,
    tooMany: (frames) => `这一段有 ${frames} 帧，而 GIF 最多 ${MOST_FRAMES} 帧。`,
    embed: "嵌入你的网页",
    snippet: "HTML",
    copySnippet: "复制 HTML",
    loop: "循环播放这一段",
    table: "概率表 CSV",
    offline: "离线使用",
    download: "下载 boardwalk.html",
    oneFile: "所有功能都在这一个文件里，从硬盘或 U 盘直接打开即可。",
  },
);

function address(options: Fields): string {
  return new URL(currentLink(options), location.href).href;
}

function copyRow(label: string, value: string, copyLabel: string, rows: number): TemplateResult {
  const select = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return html`<div class="copy-row">
    <textarea readonly rows=${rows} aria-label=${label} .value=${value} @focus=${select}></textarea>${button(copyLabel, () => copy(value), "chip primary")}
  </div>`;
}

class Sharing implements Dialog {
  readonly beside = true;
  readonly #task = new Task();
  readonly #typed: Fields;
  #loops = false;

  constructor(readonly run: Run) {
    const from = Math.max(0, Math.min(state.step, run.lastStep - FIRST_RANGE));
    this.#typed = { from: String(from), to: String(Math.min(from + FIRST_RANGE, run.lastStep)) };
  }

  title(): string {
    return shellText().share;
  }

  /** The range, or why it is refused. */
  #range(): Loop | string {
    const { from = "", to = "" } = this.#typed;
    try {
      const first = readWhole("from", from, 0, this.run.lastStep);
      return { from: first, to: readWhole("to", to, first, this.run.lastStep) };
    } catch (error) {
      return wording(error, this.#typed);
    }
  }

  #rangeField(name: "from" | "to"): TemplateResult {
    const commit = (typed: string): void => {
      this.#typed[name] = typed;
      delete state.drafts[name];
      redraw();
    };
    return typedField({
      name,
      label: text()[name],
      value: this.#typed[name] ?? "",
      width: String(this.run.lastStep).length + 1,
      commit,
    });
  }

  #save(steps: string | number, extension: string, content: BlobPart, type: string): void {
    const { problem, fields } = this.run;
    download(`${[problem.id, ...Object.values(fields), "step", steps].join("-")}.${extension}`, content, type);
  }

  #stepFiles(): TemplateResult {
    const { run } = this;
    const { step } = state;
    const picture = (): string => pictureOf(currentStage(run), step);
    const png = async (): Promise<void> =>
      this.#save(step, "png", await (await rasterize(picture(), PNG_SCALE)).canvas.convertToBlob(), "image/png");
    return html`<p class="bar">
      ${button("SVG", () => this.#save(step, "svg", picture(), "image/svg+xml"))}${button("PNG", () => this.#task.start(png))}
      ${run.csv ? button(text().table, () => this.#save(step, "csv", run.csv?.(step) ?? "", "text/csv")) : nothing}
    </p>`;
  }

  #gif(range: Loop | string): TemplateResult {
    const frames = typeof range === "string" ? 0 : range.to - range.from + 1;
    const problem = typeof range === "string" ? range : frames > MOST_FRAMES && text().tooMany(count(frames));
    const make = (steps: Loop) => (): Promise<void> =>
      this.#task.start(async (job) => {
        const { gifOf } = await import("./gif.ts");
        this.#save(`${steps.from}-${steps.to}`, "gif", await gifOf(this.run, steps, job), "image/gif");
      });
    return html`<div class="bar">${this.#rangeField("from")}${this.#rangeField("to")}
        ${this.#task.view(text().gif, action(text().gif, typeof range !== "string" && !problem && make(range)))}</div>
      ${problem ? html`<p class="bad" role="alert">${problem}</p>` : html`<p class="muted">${text().limit}</p>`}${this.#task.failure()}`;
  }

  #snippet(range: Loop | string, { panel, placed, ...options }: Fields): string {
    const loops = this.#loops && typeof range !== "string" && range.from < range.to;
    // With no step to wait on, a loop starts by itself.
    const source = loops
      ? address({ ...options, embed: "1", loop: `${range.from}-${range.to}` }).replace(/&step=\d+/, "")
      : address({ ...options, embed: "1" });
    return `<iframe src="${source.replaceAll("&", "&amp;")}" title="Boardwalk: ${this.run.problem.title()}" width="100%" height="520" style="border:0" loading="lazy"></iframe>`;
  }

  view(): TemplateResult {
    // Back, or a changed address, can replace the run while this is open.
    if (state.run !== this.run) {
      queueMicrotask(closeDialog);
      return html``;
    }
    const { embed, loop, ...options } = state.options;
    const range = this.#range();
    const setLoops = (loops: boolean): void => {
      this.#loops = loops;
      redraw();
    };
    return html`<div class="stack share">
      <h3>${text().step}</h3>${copyRow(text().link, address(options), text().copyLink, 2)}${this.#stepFiles()}
      <h3>${text().range}</h3>${this.#gif(range)}
      <h3>${text().embed}</h3>${copyRow(text().snippet, this.#snippet(range, options), text().copySnippet, 3)}
      <p>${toggle(text().loop, this.#loops, setLoops)}</p>
      ${SINGLE_FILE ? nothing : html`<h3>${text().offline}</h3><p><a href="boardwalk.html" download>${text().download}</a> <span class="muted">${text().oneFile}</span></p>`}
    </div>`;
  }

  close(): void {
    this.#task.cancel();
  }
}

export function shareDialog(): Dialog {
  pause();
  return new Sharing(state.run as Run);
}
