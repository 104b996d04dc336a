// What the nodes of both drawings of the tree have in common.

import type { TreeNode } from "../../../engine/steps.ts";
import { state } from "../../../player/state.ts";
import { sameSquare } from "../../../player/ui/board.ts";
import { adopt } from "../styles.ts";
import styles from "./tree.css?inline";

adopt(styles);

/** The one node that Tab stops on. The arrow keys reach the others. */
export function entryOf(nodes: TreeNode[]): TreeNode | undefined {
  const current = nodes.filter(({ status }) => status === "current").toSorted((a, b) => a.row - b.row);
  return current.at(-1) ?? nodes[0];
}

/** A node is lit while its square is pointed at on the board. */
export function litClass(node: TreeNode): string {
  return sameSquare(node, state.cursor?.square) ? "lit" : "";
}

export function moveFocus(event: KeyboardEvent): void {
  const nodes = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("[data-lights][tabindex]")];
  const place = nodes.indexOf(event.target as HTMLElement);
  const change = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (place < 0) return;
  if (change) nodes[place + change]?.focus();
  else if (event.key === "Enter" || event.key === " ") nodes[place]?.dispatchEvent(new MouseEvent("click"));
  else return;
  event.preventDefault();
}
