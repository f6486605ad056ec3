"""Runs a student's file, calls its function and reads the answers.

This module runs unchanged in CPython and in MicroPython, so that the terminal and the
page come to the same verdicts. MicroPython has no `typing`, so some types are strings.
"""

import io
import math
import random
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

ROLL = "r"
HOLD = "h"
# The function returned None. Whether that is a hold depends on its other answers,
# which only the engine has seen all of.
NOTHING = "n"

# How much of a value, an error or a line of code a message quotes.
QUOTED = 100

# The parameters that a function gets by their names, each with the defaults that only
# stand in for the true value.
STAND_INS = {"rolls": ("", "None", "0", "1"), "target": ("", "None", "100")}


class Failure(Exception):
    """Why the bot gets no figure. `reason` is the protocol's: `exit` or `answer`."""

    def __init__(self, reason: str, cause: str, line: "int | None" = None) -> None:
        super().__init__(cause)
        self.reason = reason
        self.cause = cause
        self.line = line


class LoadingStopped(Failure):
    """The file asked for input or ended itself, so the rest of it has not run."""


class InputWanted(BaseException):
    """Raised by `input`. A student's `except Exception` does not catch it."""


class Function:
    """The function of one file.

    `call` is an expression such as `choice(total, mine, theirs)`, and `names` are the
    names that it may use, in the order in which a question gives their values.
    """

    def __init__(
        self, source: "str | bytes", path: str, call: str, names: "list[str]"
    ) -> None:
        self.source = source
        self.path = path
        self.names = names
        self.fit = Fit(call, source)
        call = self.fit.completed_call()
        self.is_negated = is_negated_call(call)
        self.call = call.strip()[len("not ") :] if self.is_negated else call
        self.if_true = HOLD if self.is_negated else ROLL
        self.if_false = ROLL if self.is_negated else HOLD
        self.has_wanted_input = False

    def load(self, namespace: "dict[str, object]") -> None:
        """Runs the file in `namespace`, without its `__main__` part."""
        self.fit.check_order()
        namespace["__name__"] = "student"
        namespace["__file__"] = self.path
        namespace["input"] = self.refuse_input
        # A class's own program often imports these for its students.
        namespace["math"] = math
        namespace["random"] = random
        self.evaluate: Callable[..., object] = eval(
            "lambda " + ", ".join(self.names) + ": (" + self.call + "\n)", namespace
        )
        try:
            exec(compile(self.source, self.path, "exec"), namespace)  # noqa: S102
        except (InputWanted, SystemExit) as error:
            cause = describe(error) + ", so the rest of the file does not run"
            raise LoadingStopped("exit", cause, self.line_of(error))
        except Exception as error:  # noqa: BLE001
            raise Failure("exit", describe(error), self.line_of(error))
        if self.has_wanted_input:
            raise Failure("exit", describe(InputWanted()))

    def answer(self, numbers: "Iterable[int]", say: "Callable[[str], object]") -> None:
        """Gives `say` a letter for each question. `numbers` has their values in a row."""
        evaluate = self.evaluate
        for question in zip(*[iter(numbers)] * len(self.names)):
            self.question = question
            try:
                result = evaluate(*question)
            except BaseException as error:  # noqa: BLE001
                raise self.crash(error)
            # Nearly every result is True, and a call of `read` would double the time.
            say(self.if_true if result is True else self.read(result))
        if self.has_wanted_input:
            raise Failure("exit", describe(InputWanted()))

    def read(self, result: object) -> str:
        """The letter for a result. Types must match exactly, as an enum can be an int."""
        if result is None and not self.is_negated:
            return NOTHING
        if type(result) is str:
            word = result.strip().lower()
            if word in ("roll", "hold"):
                return ROLL if word == "roll" else HOLD
        elif is_plain_number(result) and result in (0, 1):
            return self.if_true if result else self.if_false
        meaning = (
            "hold or False to roll" if self.is_negated else "roll or False to hold"
        )
        value = shortened(repr(result))
        raise Failure("answer", "it returned " + value + "; return True to " + meaning)

    def refuse_input(self, *_prompt: object) -> str:
        self.has_wanted_input = True
        raise InputWanted

    def crash(self, error: BaseException) -> Failure:
        """The failure for what a call of `evaluate` has raised."""
        line = self.line_of(error)
        if line is None and isinstance(error, (NameError, TypeError)):
            cause = "the file does not fit the call " + self.call.strip()
            return Failure("exit", cause + " (" + describe(error) + ")")
        return Failure("exit", describe(error), line)

    def line_of(self, error: BaseException) -> "int | None":
        """The last line of the student's own file that `error` passed through."""
        line = None
        if hasattr(sys, "print_exception"):
            # MicroPython gives a traceback only as text.
            text = io.StringIO()
            sys.print_exception(error, text)
            start = '  File "' + self.path + '", line '
            for row in text.getvalue().split("\n"):
                if row.startswith(start):
                    line = int(row[len(start) :].split(",")[0])
            return line
        if isinstance(error, SyntaxError) and error.filename == self.path:
            return error.lineno or None
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.path:
                line = trace.tb_lineno
            trace = trace.tb_next
        return line


class Fit:
    """A call's arguments beside the function's parameters, if both are plain to read."""

    def __init__(self, call: str, source: "str | bytes") -> None:
        self.call = call
        self.arguments: list[str] = []
        # Each has its name and its default.
        self.parameters: list[tuple[str, str]] = []
        text = source if isinstance(source, str) else source.decode("latin-1")
        self.start, _, given = call.strip().partition("(")
        if not self.start.split() or not given.endswith(")") or "(" in given:
            return
        name = self.start.split()[-1]
        _, found, rest = ("\n" + text).rpartition("\ndef " + name + "(")
        if not found or "=" in given:
            return
        self.arguments = [it.strip() for it in given[:-1].split(",") if it.strip()]
        for parameter in rest.partition(")")[0].split(","):
            declared, _, default = parameter.partition("=")
            self.parameters.append(
                (declared.partition(":")[0].strip(), default.strip())
            )

    def completed_call(self) -> str:
        """The call, with `rolls` and `target` if the function needs those as well.

        A default such as `target=20` shows that the student means something else by it.
        """
        if not self.parameters:
            return self.call
        given = list(self.arguments)
        for name, default in self.parameters[len(given) :]:
            if default in STAND_INS.get(name, ()):
                given.append(name + "=" + name)
        return self.start + "(" + ", ".join(given) + ")"

    def check_order(self) -> None:
        """With the call's own names in another order, each would get another's value."""
        names = [name for name, _ in self.parameters[: len(self.arguments)]]
        if names != self.arguments and sorted(names) == sorted(self.arguments):
            cause = "it takes (" + ", ".join(names) + "), but the order must be ("
            raise Failure("exit", cause + ", ".join(self.arguments) + ")")


def is_negated_call(call: str) -> bool:
    """Whether `call` is `not f(...)`. Python's own `not` would take any value at all."""
    call = call.strip()
    if not call.startswith("not "):
        return False
    depth = 0
    for character in call[len("not ") :].lstrip():
        if character == "(":
            depth += 1
        elif character == ")":
            depth -= 1
        elif depth == 0 and character in " <>=!":
            return False
    return True


def is_plain_number(value: object) -> bool:
    kind = type(value)
    if getattr(kind, "__module__", "") == "numpy":
        return kind.__name__.startswith(("bool", "int", "uint"))
    return kind is int or kind is bool


def describe(error: BaseException) -> str:
    if isinstance(error, InputWanted):
        return "it calls input(), and nobody is there to type"
    if isinstance(error, SystemExit):
        return "it calls exit()"
    # A syntax error's whole text would repeat the file's name and line.
    text = getattr(error, "msg", None) if isinstance(error, SyntaxError) else None
    text = shortened(text or str(error))
    return type(error).__name__ + (": " + text if text else "")


def shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= QUOTED else text[:QUOTED] + "..."
