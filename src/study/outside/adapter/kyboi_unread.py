"""Decides whether the part of a file that did not run could change its function.

Many files end in a game of their own, which stops at its first `input()`. The function
above it can still be graded, but only if nothing from there on sets what it uses. When
in doubt, the answer is that it could.
"""

from __future__ import annotations

import ast
import os
import random
from collections.abc import Iterable
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

from kyboi_core import Function

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp)
UNCHANGING = (int, float, str, bytes, range, frozenset, type(None))
# With these, code can set any name at all.
SETS_ANY_NAME = {"exec", "eval", "globals", "vars", "setattr", "*"}


def could_change_function(
    function: Function, namespace: dict[str, object], stopped_at: int
) -> bool:
    """`stopped_at` is a line of the statement, at the top level, that did not finish."""
    statements = ast.parse(function.source).body
    unread = [it for it in statements if (it.end_lineno or it.lineno) >= stopped_at]
    called = names_in([ast.parse(function.call.strip())]) - set(function.names)
    used = called | global_names_in(reached(called, statements))
    # What the function itself does when the file's own game calls it is no setting up.
    helpers = [it for it in statements if getattr(it, "name", None) not in called]
    run = [*unread, *reached(names_in(unread), helpers)]

    set_names = {name for statement in unread for name in bound_by(statement)}
    for node in (node for statement in run for node in ast.walk(statement)):
        if isinstance(node, ast.Global):
            set_names.update(node.names)
        elif isinstance(node, (ast.Attribute, ast.Subscript)) and is_written(node):
            set_names |= names_in([node.value])
    if set_names & used or (set_names | names_in(run)) & SETS_ANY_NAME:
        return True

    # A list or object may go by two names, so any that the rest touches may be shared.
    changeable = {
        name
        for name, value in namespace.items()
        if not name.startswith("__") and can_change(value, function.path)
    }
    return bool(changeable & used and changeable & names_in(run))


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


def can_change(value: object, path: str) -> bool:
    """Whether `value` has a state of its own. `path` is that of the student's file."""
    if isinstance(value, tuple):
        return any(can_change(it, path) for it in value)
    if isinstance(value, ModuleType):
        return is_beside(getattr(value, "__file__", None), path)
    if isinstance(value, FunctionType):
        file = value.__code__.co_filename
        if file != path:
            return is_beside(file, path)
        # What it does to the file's own names is read from its text.
        defaults = (value.__defaults__, *(value.__kwdefaults__ or {}).values())
        return bool(value.__closure__) or can_change(defaults, path)
    if isinstance(value, (MethodType, BuiltinFunctionType)):
        owner = value.__self__
        return not isinstance(owner, random.Random) and can_change(owner, path)
    return not isinstance(value, UNCHANGING)


def is_beside(file: str | None, path: str) -> bool:
    """Whether `file` came with the student's file, and not with Python."""
    return file is not None and file.startswith(os.path.dirname(path) + os.sep)
