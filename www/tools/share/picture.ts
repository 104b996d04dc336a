// One step as a self-contained SVG: its sentence above its figure.
//
// The step is drawn off screen, and the computed styles are written onto the elements. Slide
// programs and image editors understand those attributes, but no style sheet or CSS variable.

import { html, render } from "lit-html";
import type { Stage } from "../../player/problem.ts";
import { isDark } from "../../player/settings.ts";
import { type Drawing, figure, type Heat } from "../../player/ui/figure.ts";

const BOX = { width: 620, height: 600 };
const MARGIN = 16;
const CAPTION = { size: 18, lineHeight: 23, lines: 3 };
const TOP = MARGIN + CAPTION.lines * CAPTION.lineHeight;

export const PICTURE = { width: BOX.width + 2 * MARGIN, height: TOP + BOX.height + MARGIN };

const PAINT = [
  "fill",
  "fill-opacity",
  "opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
];
const LETTERING = ["font-family", "font-size", "font-weight", "text-anchor"];

function element(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

function standalone(source: Element): SVGElement {
  const style = getComputedStyle(source);
  const geometry = [...source.attributes]
    .filter(({ name }) => name !== "class" && name !== "style")
    .map(({ name, value }) => [name, value]);
  const isText = source.localName === "text";
  const styles = source.localName === "g" ? ["opacity"] : isText ? [...PAINT, ...LETTERING] : PAINT;
  const attributes = Object.fromEntries([...geometry, ...styles.map((name) => [name, style.getPropertyValue(name)])]);
  if (source instanceof SVGElement && source.style.transform) attributes.transform = style.transform;
  // Not every program knows `dominant-baseline`, so the text is lowered to its middle instead.
  if (isText) return element("text", { ...attributes, dy: "0.35em" }, source.textContent);
  return element(source.localName, attributes, ...layers(source));
}

function layers(parent: Element | undefined): SVGElement[] {
  return [...(parent?.children ?? [])].map(standalone);
}

/** A rectangle for each pixel, which stays sharp at any size. */
function heatRectangles({ image, x, y, width, height }: Heat): SVGElement {
  const [across, down] = [width / image.width, height / image.height];
  const group = element("g", { "shape-rendering": "crispEdges" });
  for (let pixel = 0; pixel < image.width * image.height; pixel++) {
    const [red, green, blue, alpha] = image.data.subarray(4 * pixel, 4 * pixel + 4);
    const place = { x: x + (pixel % image.width) * across, y: y + Math.floor(pixel / image.width) * down };
    if (alpha)
      group.append(element("rect", { ...place, width: across, height: down, fill: `rgb(${red},${green},${blue})` }));
  }
  return group;
}

/** SVG text does not wrap, so each line is cut where the browser broke the paragraph. */
function captionLines(paragraph: Element): SVGElement[] {
  const { top } = paragraph.getBoundingClientRect();
  const { fontFamily } = getComputedStyle(paragraph);
  const lines: SVGElement[] = [];
  const [walker, range] = [document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT), document.createRange()];
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    const { color, fontWeight } = getComputedStyle(node.parentElement as Element);
    const spans: SVGElement[] = [];
    for (let at = 0; at < node.length; at++) {
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      const [letter] = range.getClientRects();
      if (!letter?.width) continue;
      const line = Math.floor((letter.top + letter.height / 2 - top) / CAPTION.lineHeight);
      lines[line] ??= element("text", {
        x: MARGIN,
        y: MARGIN + (line + 0.75) * CAPTION.lineHeight,
        "font-family": fontFamily,
        "font-size": CAPTION.size,
      });
      spans[line] ??= lines[line].appendChild(element("tspan", { fill: color, "font-weight": fontWeight }));
      spans[line].append(node.data.charAt(at));
    }
  }
  return lines.filter(Boolean);
}

export function drawingOf(stage: Stage): Drawing {
  return stage.drawing(BOX, { motion: false, dark: isDark() });
}

export function pictureOf(stage: Stage): string {
  const drawing = drawingOf(stage);
  const studio = document.createElement("div");
  studio.style.cssText = `position:fixed;visibility:hidden;width:${BOX.width}px;font-size:16px`;
  const caption = `font-size:${CAPTION.size}px;line-height:${CAPTION.lineHeight}px`;
  render(
    html`<p class="caption" .style=${caption}>${stage.sentence()}</p>${figure(drawing, BOX)}`,
    document.body.appendChild(studio),
  );
  try {
    const sheets = [...studio.querySelectorAll(".figure > svg")];
    const over = sheets.pop();
    const picture = element(
      "svg",
      { ...PICTURE, viewBox: `0 0 ${PICTURE.width} ${PICTURE.height}` },
      element("title", {}, drawing.label),
      element("rect", { ...PICTURE, fill: getComputedStyle(document.body).backgroundColor }),
      ...captionLines(studio.firstElementChild as Element),
      element(
        "g",
        { transform: `translate(${MARGIN} ${TOP})` },
        ...layers(sheets[0]),
        ...(drawing.heat ?? []).map(heatRectangles),
        ...layers(over),
      ),
    );
    return new XMLSerializer().serializeToString(picture);
  } finally {
    studio.remove();
  }
}

/** Only a document can draw SVG, so this part of making a GIF cannot move to a worker. */
export async function rasterize(picture: string, scale: number): Promise<OffscreenCanvasRenderingContext2D> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(PICTURE.width * scale, PICTURE.height * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}
