"""Sends what the three differences touch through the oracle's helpers, whose names no program can spell."""

import ast
from typing import Any

OPERATORS = (ast.Div, ast.Pow, ast.BitOr, ast.BitAnd, ast.BitXor, ast.Sub)
LEAVES = (ast.Name, ast.expr_context, ast.operator, ast.cmpop, ast.unaryop, ast.boolop, ast.ImportFrom)


def at(node: Any) -> dict[str, Any]:
    return {"lineno": node.lineno, "col_offset": 0}


def helper(node: ast.AST, name: str, *args: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(f"<{name}>", ast.Load(), **at(node)), list(args), [], **at(node))


def augmented(node: ast.AugAssign) -> ast.stmt:
    name, target = f"{type(node.op).__name__}=", node.target
    if isinstance(target, ast.Name):
        value = helper(node, name, ast.Name(target.id, ast.Load(), **at(node)), node.value)
        return ast.Assign([target], value, **at(node))
    if isinstance(target, ast.Subscript):
        item = helper(node, "load", target.value, target.slice)
        operation = ast.Name(f"<{name}>", ast.Load(), **at(node))
        return ast.Expr(helper(node, "store", item, operation, node.value), **at(node))
    return node


def rewrite(node: Any, source: str) -> Any:
    """Does what a NodeTransformer would, in a third of the time."""
    kind = type(node)
    if kind is ast.Constant:
        if type(node.value) is float:
            digits = str(ast.get_source_segment(source, node)).replace("_", "")
            return helper(node, "decimal", ast.Constant(digits, **at(node)))
        return node
    fields = node.__dict__
    for field in node._fields:
        child = fields[field]
        if type(child) is list:
            child[:] = [rewrite(item, source) if isinstance(item, ast.AST) else item for item in child]
        elif isinstance(child, ast.AST) and not isinstance(child, LEAVES):
            fields[field] = rewrite(child, source)
    if kind is ast.BinOp and isinstance(node.op, OPERATORS):
        return helper(node, type(node.op).__name__, node.left, node.right)
    if kind is ast.AugAssign and isinstance(node.op, OPERATORS):
        return augmented(node)
    if kind is ast.Set:
        return helper(node, "set", ast.List(node.elts, ast.Load(), **at(node)))
    if kind is ast.SetComp:
        return helper(node, "set", ast.ListComp(node.elt, node.generators, **at(node)))
    if kind is ast.Compare and len(node.ops) == 1 and isinstance(node.ops[0], (ast.Is, ast.IsNot)):
        return helper(node, type(node.ops[0]).__name__, node.left, node.comparators[0])
    return node
