// Walking a syntax tree, and adding text to its source without moving any line.

import type { AnyNode, Pattern } from "acorn";

export type FunctionNode = Extract<AnyNode, { params: unknown }>;

export const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 0;

export const isFunction = (node: AnyNode): node is FunctionNode => "params" in node;

export function children(node: AnyNode): AnyNode[] {
  const found = Object.values(node)
    .flat()
    .filter((value): value is AnyNode => typeof value?.type === "string");
  return found.sort((one, other) => one.start - other.start);
}

/** Every node beneath this one, but for those beneath a node that `enters` refuses. */
export function descendants(node: AnyNode, enters: (node: AnyNode) => boolean = () => true): AnyNode[] {
  const found: AnyNode[] = [];
  const add = (child: AnyNode): void => {
    found.push(child);
    if (enters(child)) children(child).forEach(add);
  };
  children(node).forEach(add);
  return found;
}

export const bare = (node: AnyNode): AnyNode =>
  node.type === "ParenthesizedExpression" ? bare(node.expression) : node;

/** The variables and the members that a pattern assigns. */
export function targets(pattern: AnyNode | null): Pattern[] {
  const node = pattern && bare(pattern);
  switch (node?.type) {
    case "Identifier":
    case "MemberExpression":
      return [node];
    case "ArrayPattern":
      return node.elements.flatMap(targets);
    case "ObjectPattern":
      return node.properties.flatMap((part) => targets(part.type === "Property" ? part.value : part));
    case "AssignmentPattern":
      return targets(node.left);
    case "RestElement":
      return targets(node.argument);
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => targets(id));
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return targets(node.id);
    default:
      return [];
  }
}

export const namesIn = (pattern: AnyNode | null): string[] =>
  targets(pattern).flatMap((target) => (target.type === "Identifier" ? [target.name] : []));

/** Puts `text` in the place of a stretch that is at least as long, and keeps every later line and offset. */
export function blank(source: string, start: number, end: number, text = ""): string {
  const gap = source.slice(start + text.length, end).replace(/[^\n]/g, " ");
  return source.slice(0, start) + text + gap + source.slice(end);
}

export class Insertions {
  readonly #added: { place: number; text: string }[] = [];

  /** Texts at one place come out in the order in which they were added. */
  add(place: number, text: string): void {
    this.#added.push({ place, text });
  }

  around(node: AnyNode, before: string, inside: () => void, after: string): void {
    // The space keeps it apart from a keyword, as in `return[a]=b`.
    this.add(node.start, ` ${before}`);
    inside();
    this.add(node.end, after);
  }

  into(source: string): string {
    let [result, done] = ["", 0];
    for (const { place, text } of this.#added.toSorted((one, other) => one.place - other.place)) {
      result += source.slice(done, place) + text;
      done = place;
    }
    return result + source.slice(done);
  }
}
