"""Decides whether the part of a file that did not run could change its function.

Many files end in a game of their own, which stops at its first `input()`. The function
above it can still be graded, but only if nothing from there on sets what it uses. When
in doubt, the answer is that it could.
"""

from __future__ import annotations

import ast
import os
import random
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

from kyboi_names import bound_by, global_names_in, is_written, names_in, reached
from kyboi_source import code_of, parse

UNCHANGING = (int, float, str, bytes, range, frozenset, type(None))
# With these, code can set any name at all.
SETS_ANY_NAME = {"exec", "eval", "globals", "vars", "setattr", "*"}


def could_change_function(
    path: str, called: set[str], namespace: dict[str, object], stopped_at: int
) -> bool:
    """`called` are the file's names that the call uses.

    `stopped_at` is a line of the statement, at the top level, that did not finish.
    """
    statements = parse(code_of(path)).body
    unread = [it for it in statements if (it.end_lineno or it.lineno) >= stopped_at]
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
        if not name.startswith("__") and can_change(value, path)
    }
    return bool(changeable & used and changeable & names_in(run))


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
