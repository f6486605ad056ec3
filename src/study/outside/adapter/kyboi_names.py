"""Which names the statements of a student's file set and use."""

from __future__ import annotations

import ast
from collections.abc import Iterable

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp)


def names_in(trees: Iterable[ast.AST]) -> set[str]:
    nodes = (node for tree in trees for node in ast.walk(tree))
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def reached(names: set[str], statements: list[ast.stmt]) -> list[ast.stmt]:
    """The statements that define `names`, and those that define what these use."""
    found: list[ast.stmt] = []
    while True:
        more = [it for it in statements if it not in found and bound_by(it) & names]
        if not more:
            return found
        found += more
        names = names | global_names_in(more)


def global_names_in(statements: list[ast.stmt]) -> set[str]:
    """The names that `statements` use, less each function's own variables."""
    names: set[str] = set()
    for statement in statements:
        own: set[str] = set()
        if isinstance(statement, ast.FunctionDef):
            arguments = ast.walk(statement.args)
            own = {it.arg for it in arguments if isinstance(it, ast.arg)}
            own = own.union(*map(bound_by, statement.body))
            own -= names_in([statement.args, *statement.decorator_list])
            for node in ast.walk(statement):
                if isinstance(node, ast.Global):
                    own -= set(node.names)
        names |= names_in([statement]) - own
    return names


def bound_by(node: ast.AST) -> set[str]:
    """The names that `node` sets in the scope in which it stands."""
    if isinstance(node, DEFINITIONS):
        return {node.name}
    if isinstance(node, SCOPES):
        return set()
    if isinstance(node, ast.alias):
        return {node.asname or node.name.split(".")[0]}
    if isinstance(node, ast.Name) and is_written(node):
        return {node.id}
    return set().union(*map(bound_by, ast.iter_child_nodes(node)))


def is_written(node: ast.Name | ast.Attribute | ast.Subscript) -> bool:
    return not isinstance(node.ctx, ast.Load)
