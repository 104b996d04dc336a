// What is written where a function begins, yields and ends, and the name under which it appears in the stack.

import type { AnyNode } from "acorn";
import { lineHook, type Rule, type Rules } from "./rewriter.ts";
import { hoistedNames, lexicalNames, Scope } from "./scopes.ts";
import { bare, descendants, type FunctionNode, isFunction, lineOf, namesIn } from "./syntax.ts";

function labelOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "Literal") return String(node.value);
  return node.type === "MemberExpression" && !node.computed ? labelOf(node.property) : undefined;
}

/** Its own name, or that of what it is assigned to, as in `const f = memoize(…)` too. A callback has none. */
function nameOf(node: FunctionNode, parent?: AnyNode, grandparent?: AnyNode): string | undefined {
  if (node.id) return node.id.name;
  switch (parent?.type) {
    case "VariableDeclarator":
      return labelOf(parent.id);
    case "AssignmentExpression":
    case "AssignmentPattern":
      return labelOf(parent.left);
    case "Property":
    case "PropertyDefinition":
    case "MethodDefinition":
      return labelOf(parent.key);
    case "CallExpression": {
      const isWrapped = parent.callee.type === "Identifier" && parent.arguments.length === 1;
      return isWrapped && grandparent?.type === "VariableDeclarator" ? labelOf(grandparent.id) : undefined;
    }
    default:
      return undefined;
  }
}

/** It goes by what it was passed to, such as `forEach`. */
const callbackName = (parent?: AnyNode): string =>
  (parent?.type === "CallExpression" && labelOf(parent.callee)) || "anonymous";

function hasThis(node: FunctionNode, parent?: AnyNode): boolean {
  if (node.type === "ArrowFunctionExpression") return false;
  const own = descendants(node, (inner) => !isFunction(inner) || inner.type === "ArrowFunctionExpression");
  // Until it has called `super`, a constructor has no `this`.
  if (own.some((inner) => inner.type === "CallExpression" && inner.callee.type === "Super")) return false;
  return parent?.type === "MethodDefinition" || own.some(({ type }) => type === "ThisExpression");
}

const defining: Rule<FunctionNode> = (node, { scope: outer }, rewriter) => {
  const { text, tables, path } = rewriter;
  const { body } = node;
  const name = nameOf(node, path.at(-2), path.at(-3));
  const parameters = [...(hasThis(node, path.at(-2)) ? ["this"] : []), ...node.params.flatMap(namesIn)];
  const untraced = { scope: new Scope(tables, outer, undefined, parameters), loops: [], cleansUp: false };
  for (const parameter of node.params) rewriter.visit(parameter, untraced);
  if (body.type !== "BlockStatement" && !name) return rewriter.visit(body, untraced);

  const statements = body.type === "BlockStatement" ? body.body : [];
  const index = tables.functions.length;
  const frame = `ǂ${index}`;
  const scope = new Scope(tables, outer, frame, [...parameters, ...hoistedNames(body), ...lexicalNames(statements)]);
  const context = { ...untraced, scope };
  const enter = `;const ${frame}=ǂ.call(${index},[${parameters}]);`;
  tables.functions.push({
    name: name ?? callbackName(path.at(-2)),
    line: lineOf(node),
    scope: scope.index,
    parameters: parameters.map((parameter) => scope.find(parameter)?.variable ?? 0),
  });
  if (body.type !== "BlockStatement")
    return rewriter.between(`{${enter}${lineHook(bare(body), scope)};return ǂ.leave(${frame},`, body, ")}", context);
  text.add(statements.findLast((statement) => "directive" in statement)?.end ?? body.start + 1, enter);
  rewriter.statements(statements, context);
  text.add(body.end - 1, `;ǂ.leave(${frame})`);
};

export const FUNCTION_RULES: Rules = {
  FunctionDeclaration: defining,
  FunctionExpression: defining,
  ArrowFunctionExpression: defining,

  ReturnStatement({ start, argument }, context, rewriter) {
    const hook = `ǂ.${context.cleansUp ? "hold" : "leave"}(${context.scope.frame},`;
    if (argument) rewriter.between(`${hook}(`, argument, "))", context);
    else rewriter.text.add(start, `${hook});`);
  },

  TryStatement(node, context, rewriter) {
    const { frame } = context.scope;
    const inside = (): void => rewriter.inside(node, { ...context, cleansUp: true });
    if (!node.finalizer || context.cleansUp) rewriter.inside(node, context);
    else rewriter.text.around(node, "try{", inside, `}finally{ǂ.release(${frame})}`);
  },

  YieldExpression(node, context, rewriter) {
    const { argument, delegate } = node;
    const { frame } = context.scope;
    const hook = `ǂ.${delegate ? "delegate" : "leave"}(${frame},`;
    const value = (): void =>
      argument ? rewriter.between(hook, argument, ")", context) : rewriter.text.add(node.end, ` ${hook})`);
    rewriter.text.around(node, `ǂ.resume(${frame},`, value, ")");
  },
};
