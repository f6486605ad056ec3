"""Why a function gets no figure, in the words that its author reads in any front end."""

from __future__ import annotations

import os
import sys

# How much of a value or a line of code a failure quotes, and how much of a message.
QUOTED = 100
MESSAGE = 200
# What the protocol's 300 characters leave for a cause, after the name of a bot.
CAUSE = 250

# What a teacher may well have installed, unlike a name that is misspelt.
WELL_KNOWN_PACKAGES = "matplotlib numpy pandas pygame scipy sklearn tensorflow torch"


class Line:
    """A line of the student's file."""

    def __init__(self, path: str, number: int) -> None:
        from kyboi_source import text_of

        lines = text_of(path).split("\n") if os.path.isfile(path) else []
        code = lines[number - 1] if number <= len(lines) else ""
        self.number = number
        self.code = shortened(printable(code.expandtabs(4).rstrip()), QUOTED)

    def __str__(self) -> str:
        return f"Line {self.number}" + (f": {self.code}" if self.code else "")


class Failure(Exception):
    """`reason` is the protocol's. `advice` and `asked` are whole sentences, if any.

    With `is_for_terminal`, a terminal may judge the function although a page cannot.
    """

    def __init__(
        self,
        reason: str,
        message: str,
        advice: str = "",
        line: Line | None = None,
        *,
        asked: str = "",
        is_for_terminal: bool = False,
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = shortened(printable(" ".join(message.split())), MESSAGE)
        self.advice = advice
        self.line = line
        self.asked = asked
        self.is_for_terminal = is_for_terminal

    def cause(self) -> str:
        """All of it in one line. The code comes last, where no full stop clings to it."""
        rest = " ".join(filter(None, [self.advice, self.asked, str(self.line or "")]))
        message = shortened(self.message, max(CAUSE - len(rest) - len("... "), QUOTED))
        stop = "" if message.endswith((".", "?", "!")) else "."
        return shortened(f"{message}{stop} {rest}".rstrip(), CAUSE)

    def as_dict(self) -> dict[str, object]:
        return {
            "reason": self.reason,
            "message": self.message,
            "advice": self.advice,
            "asked": self.asked,
            "line": self.line.number if self.line else None,
            "code": self.line.code if self.line else "",
            "cause": self.cause(),
            "is_for_terminal": self.is_for_terminal,
        }


def raised(error: BaseException, path: str, asked: str = "") -> Failure:
    """The failure for an error that came out of the file at `path`."""
    lines = lines_passed(error, path)
    line = Line(path, lines[-1]) if lines else None
    return Failure(
        "exit",
        message_of(error, path),
        advice_on(error),
        line,
        asked=asked,
        is_for_terminal=isinstance(error, MemoryError) or lacks_a_real_module(error),
    )


def lines_passed(error: BaseException, path: str) -> list[int]:
    """The lines of the file that `error` came through, the outermost first."""
    if isinstance(error, SyntaxError) and error.filename == path:
        return [error.lineno] if error.lineno else []
    lines = []
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == path and trace.tb_lineno:
            lines.append(trace.tb_lineno)
        trace = trace.tb_next
    return lines


def message_of(error: BaseException, path: str) -> str:
    """Python's own words, less the paths and addresses that differ from run to run."""
    import traceback

    if isinstance(error, SystemExit):
        return "it calls exit()"
    rows = traceback.TracebackException.from_exception(error).format_exception_only()
    text = next(row for row in rows if not row.startswith(" ")).rstrip()
    folder = os.path.dirname(path) + os.sep
    if isinstance(error, ImportError):
        text = text.replace(f" ({error.path})", "")
    elif isinstance(error, SyntaxError) and error.filename != path:
        text += f" ({error.filename}, line {error.lineno})"
    return without_addresses(text.replace(folder, ""))


def advice_on(error: BaseException) -> str:
    """A plain sentence for what Python's words hide."""
    if isinstance(error, RecursionError):
        return "A function calls itself again and again, and may never stop."
    if isinstance(error, TabError):
        return "Indent with spaces only, and no tabs."
    if not isinstance(error, SyntaxError):
        return ""
    code = str(error.text or "")
    if code.lstrip().startswith("```"):
        return "A line of ``` only marks where code starts or ends. Delete it."
    refused = [it for it in code if f"U+{ord(it):04X}" in str(error.msg)]
    if refused and refused[0] in "\u2018\u2019\u201c\u201d":
        return "The line has a curly quote, from a document. Type the quotes again."
    if refused and not refused[0].isprintable():
        return (
            "The line has a kind of space that Python does not take, "
            "perhaps pasted from a document. Type the line again."
        )
    return ""


def lacks_a_real_module(error: BaseException) -> bool:
    if not isinstance(error, ModuleNotFoundError):
        return False
    known = {*getattr(sys, "stdlib_module_names", ()), *WELL_KNOWN_PACKAGES.split()}
    return error.name in known


def wrong_answer(
    result: object, is_negated: bool, line: Line | None, asked: str
) -> Failure:
    value = shortened(without_addresses(repr(result)), QUOTED)
    advice = how_to_answer(is_negated)
    if isinstance(result, str) and result.strip().lower() in ("true", "false"):
        advice = f"Leave out the quotes: return {result.strip().capitalize()}."
    return Failure("answer", f"it returned {value}", advice, line, asked=asked)


def how_to_answer(is_negated: bool) -> str:
    if is_negated:
        return "Return True to hold or False to roll."
    return "Return True to roll or False to hold."


def question_in_words(values: dict[str, int], counts_rolls: bool) -> str:
    stake = f"{values['total']} at stake"
    if counts_rolls:
        stake += f" after roll {values['rolls']}"
    return f"It was asked with {stake}, at {values['mine']} to {values['theirs']}."


def without_addresses(text: str) -> str:
    import re

    return re.sub(r" at 0x[0-9a-fA-F]+>", ">", text)


def printable(text: str) -> str:
    """What cannot be seen becomes a space, so that no line can steer a terminal."""
    return "".join(it if it.isprintable() else " " for it in text[: MESSAGE + 1])


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + "..."


# It names no line, as a loop is at a different one each time that it is stopped.
ENDLESS = Failure("timeout", "it gave no answer in time", "A loop may never end.")
