"""The adapter's end of the messages from the page. Only `worker.ts` calls this."""

from __future__ import annotations

import errno
import json
import os
import sys
import time
from collections.abc import Callable
from typing import Protocol

# What the adapter imports late is imported here, so that it is in the snapshot.
import kyboi_unread  # noqa: F401
import kyboi_unsteady  # noqa: F401
from kyboi_call import flaw_in
from kyboi_core import Function
from kyboi_failure import ENDLESS, Failure
from kyboi_source import survey, text_of
from kyboi_zip import open_zip, read_member

# The page hears that a function is at work between two slices of its questions.
LARGEST_SLICE = 128
SLICE_SECONDS = 0.05

# The modules through which Python would reach JavaScript.
BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")

function: Function


class TypedArray(Protocol):
    def to_py(self) -> memoryview: ...


def prepare() -> None:
    """Makes a new interpreter fit for other people's code."""
    for name in [*BRIDGES, *sys.modules]:
        if name.partition(".")[0] in BRIDGES:
            sys.modules[name] = None  # type: ignore[assignment]
    # Pyodide puts the current folder first, where a pupil's file would hide the library.
    sys.path[:] = filter(os.path.isabs, sys.path)


def load(path: str, call: str, names: list[str]) -> object:
    global function
    function = Function(path, call, names)
    function.load()
    return {"given": function.given, "countsRolls": function.counts_rolls}


def answer(questions: TypedArray, still_working: Callable[[], None]) -> str:
    numbers = questions.to_py()
    letters: list[str] = []
    width = len(function.names)
    size = 1
    reported = time.monotonic()
    while (start := width * len(letters)) < len(numbers):
        function.answer(numbers[start : start + width * size], letters.append)
        if time.monotonic() - reported < SLICE_SECONDS:
            size = min(2 * size, LARGEST_SLICE)
        else:
            size = 1
            reported = time.monotonic()
            still_working()
    return "".join(letters)


def needs_a_system(error: BaseException | None) -> bool:
    """Whether the error is that Pyodide has no processes or threads."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOTSUP, errno.ENOSYS)
    return type(error) is RuntimeError and error.args == ("can't start new thread",)


JOBS: dict[str, Callable[..., object]] = {
    "prepare": prepare,
    "flaw_in": flaw_in,
    "survey": survey,
    "text_of": text_of,
    "open_zip": open_zip,
    "read_member": read_member,
    "load": load,
    "load_again": lambda: function.load(),
    "answer": answer,
    "endless": ENDLESS.as_dict,
    "never_rolls": lambda: function.never_rolls().as_dict(),
    "unsteady": lambda: function.unsteady().as_dict(),
}


def do(job: str, values: str, *objects: object) -> str:
    """`values` and the report are JSON. `objects` are JavaScript's own."""
    try:
        report = {"kind": "done", "result": JOBS[job](*json.loads(values), *objects)}
    except Failure as failure:
        failure.is_for_terminal |= needs_a_system(failure.__cause__)
        report = {"kind": "failed", "failure": failure.as_dict()}
    if sys.__stdout__ and not sys.__stdout__.closed:
        sys.__stdout__.flush()
    return json.dumps(report)
