// Makes QuickJS give an error its true line. It keeps lines for calls and for most operators, but not for everything.

import type { AnyNode } from "acorn";
import { treeOf } from "./parse.ts";
import { children, descendants, Insertions, namesIn } from "./syntax.ts";

const UNMARKED = /^(VariableDeclaration|(For|ForIn|ForOf|While|DoWhile|Labeled|If|Switch)Statement)$/;
const LISTS = /^(Program|BlockStatement|SwitchCase)$/;
/** Within these, `x++` can become a conditional with no brackets. */
const LOOSE = /Statement$|^(Sequence|Call|Member|Parenthesized|Assignment)Expression$|^VariableDeclarator$/;

export function withLinesKept(source: string): string {
  const tree = treeOf(source);
  const text = new Insertions();
  const constants = descendants(tree).flatMap((node) => ("kind" in node && node.kind === "const" ? namesIn(node) : []));
  const isConstant = (target: AnyNode): boolean => namesIn(target).some((name) => constants.includes(name));

  function visit(node: AnyNode, parent?: AnyNode): void {
    const inside = (): void => children(node).forEach((child) => void visit(child, node));
    const assignsConstant =
      node.type === "AssignmentExpression"
        ? isConstant(node.left)
        : node.type === "UpdateExpression" && isConstant(node.argument) && LOOSE.test(parent?.type ?? "");
    // An expression statement keeps its line, and one that does nothing is compiled to nothing.
    if (UNMARKED.test(node.type) && LISTS.test(parent?.type ?? "")) text.add(node.start, ";0;");
    // QuickJS drops the code after a certain error, and gives the error the last line dropped. A branch ends that.
    if (assignsConstant) text.around(node, "1.5?", inside, ":0");
    // What is thrown need not be an error that knows its line.
    else if (parent?.type === "ThrowStatement") text.around(node, "ǂ.thrown((", inside, "))");
    else inside();
  }

  visit(tree);
  return text.into(source);
}
