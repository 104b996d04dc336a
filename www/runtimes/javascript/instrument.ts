// What is written into each kind of statement and expression, so that a script can be traced.

import type {
  AnyNode,
  AssignmentExpression,
  DoWhileStatement,
  ForInStatement,
  ForOfStatement,
  UpdateExpression,
  WhileStatement,
} from "acorn";
import { FUNCTION_RULES } from "./functions.ts";
import { type Script, treeOf } from "./parse.ts";
import { type Context, lineHook, Rewriter, type Rule, type Rules, setHooks } from "./rewriter.ts";
import { hoistedNames, lexicalNames, Scope, type Tables } from "./scopes.ts";
import { blank, children, descendants, lineOf, namesIn } from "./syntax.ts";

const within = (context: Context, names: string[]): Context => ({ ...context, scope: context.scope.inner(names) });

function inLoop(context: Context, { path }: Rewriter, turn: string): Context {
  const around = path.slice(0, -1);
  const labelled = around.slice(around.findLastIndex(({ type }) => type !== "LabeledStatement") + 1);
  const labels = labelled.flatMap((node) => (node.type === "LabeledStatement" ? [node.label.name] : []));
  return { ...context, loops: [...context.loops, { labels, turn }] };
}

const repeating: Rule<WhileStatement | DoWhileStatement> = (node, context, rewriter) => {
  for (const part of children(node)) {
    if (part === node.body) rewriter.body(part, inLoop(context, rewriter, ""));
    else rewriter.between(`${lineHook(part, context.scope)},`, part, "", context);
  }
};

const iterating: Rule<ForInStatement | ForOfStatement> = (node, outer, rewriter) => {
  const { left, right, body } = node;
  const context = within(outer, lexicalNames([left]));
  const turn = lineHook(node, context.scope);
  const declares = left.type === "VariableDeclaration";
  rewriter.markWritten(left);
  if (!declares) rewriter.visit(left, context);
  rewriter.visit(right, context);
  const hooks = setHooks(namesIn(left), context.scope, declares ? "declare" : "set");
  rewriter.body(body, inLoop(context, rewriter, turn), String(hooks), turn);
};

const assigning: Rule<AssignmentExpression | UpdateExpression> = (node, context, rewriter) => {
  const target = "left" in node ? node.left : node.argument;
  const hooks = setHooks(namesIn(target), context.scope, "set");
  const inside = (): void => rewriter.inside(node, context);
  rewriter.markWritten(target);
  if (hooks.length > 0) rewriter.text.around(node, "ǂ.first(", inside, `,${hooks})`);
  else inside();
};

const RULES: Rules = {
  ...FUNCTION_RULES,
  WhileStatement: repeating,
  DoWhileStatement: repeating,
  ForInStatement: iterating,
  ForOfStatement: iterating,
  AssignmentExpression: assigning,
  UpdateExpression: assigning,
  BlockStatement: ({ body }, context, rewriter) => rewriter.statements(body, within(context, lexicalNames(body))),
  ClassBody: (node, context, rewriter) =>
    rewriter.inside(node, { ...context, scope: new Scope(rewriter.tables, context.scope, undefined, []) }),
  StaticBlock: (node, context, rewriter) =>
    rewriter.inside(node, within(context, [...lexicalNames(node.body), ...hoistedNames(node)])),

  IfStatement(node, context, rewriter) {
    const { frame } = context.scope;
    rewriter.between(`ǂ.test(${frame},${lineOf(node)},(`, node.test, "))", context);
    rewriter.body(node.consequent, context);
    if (node.alternate) rewriter.body(node.alternate, context);
  },

  SwitchStatement({ discriminant, cases }, outer, rewriter) {
    rewriter.visit(discriminant, outer);
    const context = within(outer, lexicalNames(cases.flatMap(({ consequent }) => consequent)));
    for (const { test, consequent } of cases) {
      rewriter.visit(test, context);
      rewriter.statements(consequent, context);
    }
  },

  CatchClause(node, outer, rewriter) {
    const names = namesIn(node.param ?? null);
    const context = within(outer, names);
    const hooks = [lineHook(node, outer.scope), ...setHooks(names, context.scope, "declare")];
    rewriter.text.add(node.body.start + 1, `${hooks};`);
    rewriter.visit(node.body, context);
  },

  ForStatement(node, outer, rewriter) {
    const { init, test, update, body } = node;
    const context = within(outer, lexicalNames([init]));
    const turn = lineHook(node, context.scope);
    const last = update ? "" : turn;
    rewriter.visit(init, context);
    rewriter.visit(test, context);
    if (update) rewriter.between(`${turn},`, update, "", context);
    rewriter.body(body, inLoop(context, rewriter, last), "", last);
  },

  ContinueStatement({ start, label }, { loops }, { text }) {
    const loop = loops.findLast(({ labels }) => !label || labels.includes(label.name));
    text.add(start, `${loop?.turn ?? ""};`);
  },

  /** Each declarator is followed by one that declares nothing, so that a later one's calls see the earlier. */
  VariableDeclaration({ declarations }, context, rewriter) {
    for (const declarator of declarations) {
      rewriter.visit(declarator, context);
      const hooks = context.scope.frame ? setHooks(namesIn(declarator.id), context.scope, "declare") : [];
      if (hooks.length > 0) rewriter.text.add(declarator.end, `,{}=(${hooks},0)`);
    }
  },

  UnaryExpression(node, context, rewriter) {
    if (node.operator === "delete") rewriter.markWritten(node.argument);
    rewriter.inside(node, context);
  },

  MemberExpression(node, context, rewriter) {
    const { object, property } = node;
    if (rewriter.written.has(node) && object.type !== "Super") rewriter.between("ǂ.watched(", object, ")", context);
    else rewriter.visit(object, context);
    rewriter.visit(property, context);
  },
};

/** The tracer cannot read a private field, so `#x` becomes `ǂx`, which it shows as `#x`. */
function withPublicFields(script: Script): Script {
  const nodes = script.source.includes("#") ? descendants(script.tree) : [];
  const fields = nodes.filter(({ type }) => type === "PrivateIdentifier");
  const isBrandCheck = (node: AnyNode): boolean =>
    node.type === "BinaryExpression" && node.left.type === "PrivateIdentifier";
  if (fields.length === 0 || nodes.some(isBrandCheck)) return script;
  const source = fields.reduce((text, { start }) => blank(text, start, start + 1, "ǂ"), script.source);
  return { source, tree: treeOf(source) };
}

export function instrument(script: Script): { source: string; tables: Tables } {
  const { source, tree } = withPublicFields(script);
  const rewriter = new Rewriter(RULES);
  const { tables, text } = rewriter;
  rewriter.visit(tree, { scope: new Scope(tables, undefined, undefined, []), loops: [], cleansUp: false });
  return { source: text.into(source), tables };
}
