// The walk that writes calls to the tracer's hooks into a script. They are members of `ǂ`, which no program uses.

import type { AnyNode } from "acorn";
import type { Scope, Tables } from "./scopes.ts";
import { children, Insertions, lineOf, targets } from "./syntax.ts";

/** These have no step of their own. A `while` has one before each test. */
const SILENT = /^(Block|Empty|Try|While|DoWhile)Statement$|^(Function|Class)Declaration$/;

export interface Context {
  scope: Scope;
  /** Innermost last. `turn` is the hook that must run before a `continue`. */
  loops: { labels: string[]; turn: string }[];
  /** Within a `try` that has a `finally`, a `return` does not yet end the call. */
  cleansUp: boolean;
}

export type Rule<Node> = (node: Node, context: Context, rewriter: Rewriter) => void;
export type Rules = { [Type in AnyNode["type"]]?: Rule<Extract<AnyNode, { type: Type }>> };

export const lineHook = (node: AnyNode, { frame, index }: Scope): string =>
  frame ? `ǂ.line(${frame},${lineOf(node)},${index})` : "0";

export function setHooks(names: string[], scope: Scope, hook: "set" | "declare"): string[] {
  return names.flatMap((name) => {
    const found = scope.find(name);
    if (!found) return [`ǂ.setGlobal("${name}",${name})`];
    return found.frame ? [`ǂ.${hook}(${found.frame},${found.variable},${name})`] : [];
  });
}

export class Rewriter {
  readonly text = new Insertions();
  readonly tables: Tables = { scopes: [], variables: [], functions: [] };
  /** From the root to the node being visited. */
  readonly path: AnyNode[] = [];
  /** The members that are assigned to, and not read. */
  readonly written = new Set<AnyNode>();

  constructor(readonly rules: Rules) {}

  visit(node: AnyNode | null | undefined, context: Context): void {
    if (!node) return;
    const rule = this.rules[node.type] as Rule<AnyNode> | undefined;
    this.path.push(node);
    if (rule) rule(node, context, this);
    else this.inside(node, context);
    this.path.pop();
  }

  inside(node: AnyNode, context: Context): void {
    for (const child of children(node)) this.visit(child, context);
  }

  /** Visits a node, with text before and after it. */
  between(before: string, node: AnyNode, after: string, context: Context): void {
    this.text.around(node, before, () => this.visit(node, context), after);
  }

  statements(nodes: AnyNode[], context: Context): void {
    const { scope } = context;
    for (const node of nodes) {
      if ("directive" in node) continue;
      if (scope.frame && !SILENT.test(node.type)) this.text.add(node.start, `;${lineHook(node, scope)};`);
      this.visit(node, context);
    }
  }

  /** The body of an `if` or of a loop, which may have had no braces. */
  body(node: AnyNode, context: Context, first = "", last = ""): void {
    this.text.around(node, `{${first};`, () => this.statements([node], context), `;${last}}`);
  }

  markWritten(pattern: AnyNode): void {
    for (const target of targets(pattern))
      if (target.type === "MemberExpression" && target.property.type !== "PrivateIdentifier") this.written.add(target);
  }
}
