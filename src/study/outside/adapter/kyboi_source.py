"""Reads a student's file or notebook, and never runs it."""

from __future__ import annotations

import ast
import codecs
import json
import os
import re
import warnings
from importlib.util import decode_source

from kyboi_call import Call
from kyboi_names import bound_by

# How much of a file a survey reads.
SURVEYED_BYTES = 16 << 20
# How many of a notebook's own lines are left out, as each takes a parse of the file.
MOST_NOTEBOOK_LINES = 200

# `!pip install`, `%time`, `files = !ls` or `len?`.
NOTEBOOK_LINE = re.compile(r"([ \t]*)(!(?!=)|%%?[a-z]|\w+ *= *[!%]|[\w.]+\?\??$)")
# The cell magics whose cell is still Python.
PYTHON_CELL = "(?:time|capture|prun|writefile)"
# What Jupyter's export makes of such a cell, and of a notebook's other lines.
EXPORTED_CELL = re.compile(
    rf"^get_ipython\(\)\.run_cell_magic\('{PYTHON_CELL}', '[^'\n]*', ", re.MULTILINE
)
EXPORTED_LINE = re.compile(r"^([ \t]*)(\w+ *= *)?get_ipython\(\)\..*\)$", re.MULTILINE)


class Unreadable(Exception):
    """The file is not text that Python takes. `advice` says what to do about that."""

    def __init__(self, message: str, advice: str) -> None:
        super().__init__(message)
        self.advice = advice


def code_of(path: str) -> str:
    """The Python in a file, with a notebook's own lines left out."""
    with open(path, "rb") as file:
        content = file.read()
    if is_notebook(path):
        return without_notebook_lines(code_cells(content))
    try:
        text = decode_source(content)
    except (SyntaxError, UnicodeError, LookupError):
        text = "\0"
    if "\0" in text:
        raise Unreadable("Python cannot read it as text", "Save the file as UTF-8.")
    return without_notebook_lines(text)


def text_of(path: str) -> str:
    """What the numbers of lines refer to, as far as it can be read at all."""
    with open(path, "rb") as file:
        content = file.read(SURVEYED_BYTES)
    try:
        return code_cells(content) if is_notebook(path) else decode_source(content)
    except (Unreadable, SyntaxError, UnicodeError, LookupError):
        is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = content.decode("utf-16" if is_wide else "utf-8-sig", "replace")
        return text.replace("\r\n", "\n").replace("\r", "\n")


def survey(path: str, call: str) -> dict[str, object]:
    """Whether a file defines what `call` calls, and which modules it imports."""
    name = Call(call).defined_name() or ""
    try:
        # Opening a pipe could wait for ever.
        text = text_of(path) if os.path.isfile(path) else ""
    except OSError:
        text = ""
    tree = tree_of(text if name in text or "import" in text else "")
    if tree is None:
        # Its author is still a student, and will be told what is wrong with it.
        definition = rf"^\s*(def|class)\s+{name}\b|^{name}\s*=\s*lambda\b"
        lines = text.split("\n")
        defines = any(re.match(definition, line, re.IGNORECASE) for line in lines)
        imports = re.findall(r"^(?:import|from) +\.*([\w.]+)", text, re.MULTILINE)
    else:
        own = [it for it in tree.body if not isinstance(it, ast.ImportFrom)]
        defines = any(name in bound_by(it) for it in own)
        imports = [module for it in ast.walk(tree) for module in imported_by(it)]
    return {"defines": defines, "imports": sorted(set(imports))}


def imported_by(node: ast.AST) -> list[str]:
    """In `from tools import dice`, either name may be a module."""
    if isinstance(node, ast.Import):
        return [it.name for it in node.names]
    if not isinstance(node, ast.ImportFrom):
        return []
    names = [it.name for it in node.names if it.name != "*"]
    if node.module is None:
        return names
    return [node.module, *(f"{node.module}.{name}" for name in names)]


def tree_of(text: str) -> ast.Module | None:
    try:
        return parse(without_notebook_lines(text))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def parse(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text)


def is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def code_cells(content: bytes) -> str:
    try:
        cells = [it for it in json.loads(content)["cells"] if it["cell_type"] == "code"]
        texts = ["".join(it["source"]).replace("\r\n", "\n") for it in cells]
    except (ValueError, LookupError, TypeError, RecursionError):
        advice = "Save it again, and hand in the new file."
        raise Unreadable("the notebook is damaged", advice) from None
    other_language = rf"\s*%%(?!{PYTHON_CELL}\b)"
    python = [it for it in texts if it.strip() and not re.match(other_language, it)]
    return "\n".join(it.rstrip() + "\n" for it in python)


def without_notebook_lines(text: str) -> str:
    """Only a line that Python refuses is left out, so that a string stays as it is."""
    text = EXPORTED_LINE.sub(r"\1pass", EXPORTED_CELL.sub("exec(", text))
    lines = text.split("\n")
    suspects = sum(bool(NOTEBOOK_LINE.match(line)) for line in lines)
    for _ in range(min(suspects, MOST_NOTEBOOK_LINES)):
        refused = refused_line("\n".join(lines))
        found = refused and NOTEBOOK_LINE.match(lines[refused - 1])
        if not found:
            break
        lines[refused - 1] = found[1] + "pass"
    return "\n".join(lines)


def refused_line(text: str) -> int:
    """The number of the line at which Python finds a syntax error, or 0."""
    try:
        parse(text)
    except SyntaxError as error:
        return min(error.lineno or 0, text.count("\n") + 1)
    return 0
