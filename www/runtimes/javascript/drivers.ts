// Tells a driver, such as a test at the bottom of a file, from a statement that the solution needs.

import type { AnyNode } from "acorn";
import { type Script, treeOf } from "./parse.ts";
import { blank, children, descendants, isFunction, namesIn } from "./syntax.ts";

/** What a node takes from outside itself. */
function usedNames(node: AnyNode): string[] {
  if (node.type === "Identifier") return [node.name];
  if (node.type === "MemberExpression" && !node.computed) return usedNames(node.object);
  const used = children(node).flatMap(usedNames);
  if (!isFunction(node)) return used;
  const declarations = descendants(node).filter(({ type }) => type.endsWith("Declaration"));
  const own = [...node.params, ...declarations].flatMap(namesIn);
  return used.filter((name) => !own.includes(name));
}

function boundNames(node: AnyNode): string[] {
  if (node.type !== "ExpressionStatement") return namesIn(node);
  return node.expression.type === "AssignmentExpression" ? usedNames(node.expression.left) : [];
}

function isDefinition(node: AnyNode): boolean {
  if (node.type === "VariableDeclaration") return node.declarations.every(({ init }) => init && isFunction(init));
  if (node.type === "ExpressionStatement")
    return node.expression.type === "AssignmentExpression" && isFunction(node.expression.right);
  return node.type === "FunctionDeclaration" || node.type === "ClassDeclaration";
}

/** A driver defines nothing that the entry uses, and reaches the entry's data only by calling the entry. */
export function withoutDrivers({ source, tree }: Script, entries: string[]): Script | undefined {
  const statements = tree.body.map((node) => ({
    node,
    binds: boundNames(node),
    uses: usedNames(node),
    defines: isDefinition(node),
  }));
  const reach = (names: string[], barred: string[]): Set<string> => {
    const found = new Set(names);
    for (const name of found)
      for (const { binds, uses, defines } of statements)
        if ((defines || barred.length === 0) && binds.includes(name) && !barred.includes(name))
          for (const used of uses) found.add(used);
    return found;
  };
  const holders = [...entries, "Solution"];
  const needed = reach(holders, []);
  const data = statements.flatMap(({ binds, defines }) => (defines ? [] : binds)).filter((name) => needed.has(name));
  const first = statements.findIndex(({ binds }) => binds.some((name) => holders.includes(name)));
  const drivers = statements.slice(first + 1).filter(({ binds, uses, defines }) => {
    if (defines || binds.some((name) => needed.has(name))) return false;
    const reached = reach(uses, holders);
    return uses.some((name) => holders.includes(name)) || !data.some((name) => reached.has(name));
  });
  if (first < 0 || drivers.length === 0) return undefined;
  const rest = drivers.reduce((text, { node }) => blank(text, node.start, node.end, ";"), source);
  return { source: rest, tree: treeOf(rest) };
}
