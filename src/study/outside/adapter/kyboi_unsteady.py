"""Finds the line that makes a function give two answers to one question."""

from __future__ import annotations

import ast
import random
from types import ModuleType

from kyboi_failure import Failure, Line
from kyboi_names import global_names_in, is_written, names_in, reached
from kyboi_source import code_of, parse

COIN_MODULES = ("random", "secrets", "numpy.random")
CHANGING_METHODS = ("add", "append", "clear", "extend", "insert", "pop", "remove")

WHY = "An exact figure needs the same answer each time."


def why_unsteady(path: str, called: set[str], namespace: dict[str, object]) -> Failure:
    """`called` are the file's names that the call uses."""
    statements = parse(code_of(path)).body
    used = reached(called, statements)
    if coins := lines_with_coins(used, namespace):
        message = "it tosses coins"
        advice = "Take out random, and decide from the scores alone."
    elif memory := lines_with_memory(used):
        message = "it remembers earlier questions"
        advice = "Take out the variable that it keeps changing."
        advice += " To count rolls, add a parameter called rolls."
    else:
        message = "it gave two answers to one question"
        advice = "Take out whatever tosses coins, remembers or reads the clock."
    lines = coins or memory
    line = Line(path, min(lines)) if lines else None
    return Failure("unjudged", message, f"{WHY} {advice}", line, is_for_terminal=True)


def lines_with_coins(used: list[ast.stmt], namespace: dict[str, object]) -> list[int]:
    nodes = (node for statement in used for node in ast.walk(statement))
    names = (node for node in nodes if isinstance(node, ast.Name))
    return [it.lineno for it in names if is_coin(namespace.get(it.id))]


def is_coin(value: object) -> bool:
    if isinstance(value, ModuleType):
        return value.__name__ in COIN_MODULES
    return isinstance(getattr(value, "__self__", value), random.Random)


def lines_with_memory(used: list[ast.stmt]) -> list[int]:
    """The lines at which a function changes something that outlasts its call."""
    lines = []
    for definition in (it for it in used if isinstance(it, ast.FunctionDef)):
        lasting = global_names_in([definition])
        for node in ast.walk(definition):
            if isinstance(node, ast.Global) or (
                isinstance(node, (ast.Attribute, ast.Subscript))
                and (is_written(node) or getattr(node, "attr", "") in CHANGING_METHODS)
                and names_in([node.value]) & lasting
            ):
                lines.append(node.lineno)
    return lines
