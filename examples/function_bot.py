"""Makes a Pig bot of a file that only defines a function.

    python3 function_bot.py FILE "choice(total, mine, theirs)"

The call is Python, spelt as the class spells it, and a true result means roll. Text
is refused, since even "hold" is true. Besides the file's own names the call may use
`total`, `mine`, `theirs` and `target`, and under `--bot-live` also `games`, `turns`
and `rolls`.
"""

import codecs
import math
import os
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TextIO

COUNTS = ("games", "turns", "rolls")


def private_pipes() -> tuple[TextIO, TextIO]:
    """The questions and the answers. The student's `input` and `print` reach neither."""
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return questions, answers


def source_of(file: Path) -> str:
    """The file's text, as any usual editor may have saved it."""
    raw = file.read_bytes()
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def load(file: Path) -> ModuleType:
    """Runs the file in its folder, as a module, so that its `__main__` part is left out."""
    student = sys.modules["student"] = ModuleType("student")
    vars(student).update(__file__=str(file), random=random, math=math)
    os.chdir(file.parent)
    # Last, so that a classmate's `string.py` does not hide Python's own.
    sys.path.append(str(file.parent))
    sys.argv = [str(file)]
    sys.dont_write_bytecode = True
    try:
        exec(compile(source_of(file), str(file), "exec"), vars(student))  # noqa: S102
    except (EOFError, SystemExit):
        # It has gone on to a game of its own, most likely after the function.
        traceback.print_exc(limit=-1)
    return student


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    file, call = Path(sys.argv[1]).absolute(), sys.argv[2]
    questions, answers = private_pipes()
    student = load(file)
    rolls: Callable[..., object] | None = None
    for question in questions:
        game, *words = question.split()
        fields = dict(word.split("=") for word in words)
        mine, theirs = fields["score"].split(",")
        if rolls is None:
            if game != "pig":
                sys.exit("this bot plays only pig")
            counts = [name for name in COUNTS if name in fields]
            names = ", ".join(["total", "mine", "theirs", "target", *counts])
            rolls = eval(f"lambda {names}: ({call})", vars(student))
        values = (fields["total"], mine, theirs, fields["target"])
        more = [int(fields[name]) for name in counts] if counts else ()
        result = rolls(*map(int, values), *more)
        if isinstance(result, str):
            sys.exit(f"the function returned the text {result!r}; return True or False")
        answers.write("roll\n" if result else "hold\n")
        answers.flush()


if __name__ == "__main__":
    try:
        main()
    except Exception as error:  # noqa: BLE001
        # The student needs only the frames of their own file.
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename in (__file__, "<string>"):
            trace = trace.tb_next
        traceback.print_exception(type(error), error, trace)
        sys.exit(1)
