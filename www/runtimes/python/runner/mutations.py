"""Rewrites every expression that can change an object, so that it goes through `changes.py`."""

import ast

from .nodes import hook

METHODS = {
    *"append appendleft extend extendleft insert pop popleft popitem remove discard add clear sort reverse".split(),
    *"update difference_update intersection_update symmetric_difference_update setdefault subtract rotate".split(),
    *"fromlist __setitem__ __delitem__ __setattr__ __iadd__ __imul__ __ior__ __iand__ __isub__ __ixor__".split(),
}
FUNCTIONS = {
    *"heappush heappop heapify heapreplace heappushpop insort insort_left insort_right shuffle".split(),
    *"heappush_max heappop_max heapify_max heapreplace_max heappushpop_max".split(),
    *"setattr delattr setitem delitem iadd iconcat imul ior iand isub ixor".split(),
}


class Mutations(ast.NodeTransformer):
    def __init__(self, source: str) -> None:
        self.functions = set(FUNCTIONS)
        self.reading_can_change = "defaultdict" in source

    def visit_alias(self, node: ast.alias) -> ast.AST:
        if node.asname and node.name in FUNCTIONS:
            self.functions.add(node.asname)
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return hook("mutator", node, node) if node.id in self.functions and isinstance(node.ctx, ast.Load) else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("fields", node, node.value)
        elif node.attr in METHODS or node.attr in FUNCTIONS:
            return hook("mutator", node, node)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if self.reading_can_change or not isinstance(node.ctx, ast.Load):
            node.value = hook("items", node, node.value)
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        """A pattern looks like an expression, but can hold no call."""
        node.guard = node.guard and self.visit(node.guard)
        node.body = [self.visit(inner) for inner in node.body]
        return node
