// Which declaration each name refers to, and the tables by which the tracer knows variables and functions.

import type { AnyNode } from "acorn";
import { descendants, isFunction, namesIn } from "./syntax.ts";

/** The instrumented program names each of these by its index. */
export interface Tables {
  /** The scope around each one, or -1 for the outermost of a function. */
  scopes: number[];
  variables: { name: string; scope: number }[];
  functions: { name: string; line: number; scope: number; parameters: number[] }[];
}

/** The `let`, `const`, functions and classes among some statements. */
export const lexicalNames = (statements: (AnyNode | null | undefined)[]): string[] =>
  statements.flatMap((node) =>
    node?.type.endsWith("Declaration") && !("kind" in node && node.kind === "var") ? namesIn(node) : [],
  );

export const hoistedNames = (body: AnyNode): string[] =>
  descendants(body, (node) => !isFunction(node)).flatMap((node) =>
    node.type === "VariableDeclaration" && node.kind === "var" ? namesIn(node) : [],
  );

export class Scope {
  readonly index: number;
  readonly #variables = new Map<string, number>();

  /** `frame` is the constant that holds the call to which the scope belongs. A callback and the top level have none. */
  constructor(
    readonly tables: Tables,
    readonly outer: Scope | undefined,
    readonly frame: string | undefined,
    names: string[],
  ) {
    this.index = tables.scopes.push(outer && outer.frame === frame ? outer.index : -1) - 1;
    for (const name of new Set(names))
      this.#variables.set(name, tables.variables.push({ name, scope: this.index }) - 1);
  }

  inner(names: string[]): Scope {
    return names.length > 0 ? new Scope(this.tables, this, this.frame, names) : this;
  }

  /** Undefined for a global. */
  find(name: string): { frame: string | undefined; variable: number } | undefined {
    const variable = this.#variables.get(name);
    return variable === undefined ? this.outer?.find(name) : { frame: this.frame, variable };
  }
}
