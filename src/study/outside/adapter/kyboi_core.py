"""Runs a student's file, calls its function and reads the answers.

The terminal and the page both go through `Function`, so they come to the same verdicts.
A league starts Python hundreds of times, so what few files need is imported late.
"""

from __future__ import annotations

import builtins
import os
import sys
from types import CodeType, FrameType, ModuleType

from kyboi_call import Call
from kyboi_failure import (
    Failure,
    Line,
    how_to_answer,
    lines_passed,
    question_in_words,
    raised,
    wrong_answer,
)
from kyboi_parameters import parameters_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast
    from collections.abc import Callable, Iterable, Sequence
    from typing import NoReturn

ROLL = "r"
HOLD = "h"
# The function returned None. Whether that is a hold depends on its other answers,
# which only the engine has seen all of.
NOTHING = "n"

# A class's own program often imports these for its students.
IMPORTED_FOR_ALL = ("math", "random")

NOBODY_TYPES = "it calls input(), and nobody is there to type"


class InputWanted(BaseException):
    """Raised by `input`. A student's `except Exception` does not catch it."""


class Function:
    """The function of the file at `path`, which lies in a folder that it may write to.

    `call` is an expression such as `choice(total, mine, theirs)`, and `names` are the
    names that it may use, in the order in which a question gives their values.
    """

    def __init__(self, path: str, call: str, names: Sequence[str]) -> None:
        self.path = os.path.abspath(path)
        self.call = Call(call)
        self.names = list(names)
        self.if_true = HOLD if self.call.is_negated else ROLL
        self.if_false = ROLL if self.call.is_negated else HOLD
        self.code: CodeType | None = None
        # Known once it has been loaded: each parameter with the value that it is given.
        self.given: list[tuple[str, str]] = []
        self.counts_rolls = False
        self.callee: object = None

    def load(self) -> None:
        """Runs the file afresh, without its `__main__` part."""
        self.code = self.code or compile_file(self.path)
        self.namespace = self.fresh_namespace()
        # The lines of the file that led to its first `input()`, the outermost first.
        self.input_lines: list[int] | None = None
        builtins.input = self.refuse_input
        reseed()
        try:
            exec(self.code, self.namespace)  # noqa: S102
        except SystemExit as error:
            if self.input_lines is None:
                self.check_unread("it calls exit()", lines_passed(error, self.path))
        except BaseException as error:
            if self.input_lines is None:
                raise raised(error, self.path) from error
        if self.input_lines is not None:
            self.check_unread(NOBODY_TYPES, self.input_lines)
            self.input_lines = None
        # After a file's `random.seed(1)`, every start would toss the same coins, and
        # margins that compare starts would be too narrow.
        reseed()
        self.fit_call()

    def fresh_namespace(self) -> dict[str, object]:
        folder = os.path.dirname(self.path)
        os.chdir(folder)
        if folder in sys.path:
            forget_modules_in(folder)
        else:
            # Last, so that a file called `random.py` does not hide Python's own.
            sys.path.append(folder)
        sys.argv = [self.path]
        sys.dont_write_bytecode = True
        student = sys.modules["student"] = ModuleType("student")
        student.__file__ = self.path
        assert self.code
        for name in IMPORTED_FOR_ALL:
            if name in self.call.text or mentions(self.code, name):
                setattr(student, name, __import__(name))
        if self.path.lower().endswith(".ipynb"):
            vars(student)["display"] = print
        return vars(student)

    def check_unread(self, why: str, lines: list[int]) -> None:
        """The file has stopped at `lines`. That does no harm, unless the rest matters."""
        from kyboi_unread import could_change_function

        stopped_at = lines[0] if lines else 1
        if could_change_function(
            self.path, self.call.called(), self.namespace, stopped_at
        ):
            message = why + ", so the rest of the file does not run"
            advice = 'Take that out, or put it under: if __name__ == "__main__".'
            raise Failure("exit", message, advice, self.last_of(lines))

    def fit_call(self) -> None:
        """Makes `evaluate`, with `rolls` and `target` if the function needs those too."""
        text = self.call.quote(self.call.body)
        further: list[str] = []
        call = self.call.student_call()
        if call and not self.call.values(call.func):
            further = self.pair_arguments(call)
        if call and further:
            parts = [f"{it.arg}={self.call.quote(it.value)}" for it in call.keywords]
            parts += [f"{name}={name}" for name in further]
            arguments = ", ".join([*map(self.call.quote, call.args), *parts])
            completed = f"{self.call.quote(call.func)}({arguments})"
            text = text.replace(self.call.quote(call), completed)
        self.counts_rolls = "rolls" in self.call.values() + further
        self.evaluate: Callable[..., object] = eval(
            f"lambda {', '.join(self.names)}: ({text})", self.namespace
        )

    def pair_arguments(self, call: ast.Call) -> list[str]:
        """Fills in `given`, and returns the values that the call itself lacks."""
        try:
            self.callee = callee = eval(self.call.quote(call.func), self.namespace)
        except BaseException as error:
            raise self.crash(error) from error
        arguments = [self.call.quote(it) for it in call.args]
        keywords = [(it.arg or "", self.call.quote(it.value)) for it in call.keywords]
        if any(it[0] == "*" for it in arguments) or not all(dict(keywords)):
            return []
        parameters = parameters_of(callee)
        names = parameters.positional[: len(arguments)]
        if names != arguments and sorted(names) == sorted(arguments):
            # Each would get another's value.
            message = f"it takes ({', '.join(names)})"
            message += f", but the order must be ({', '.join(arguments)})"
            raise Failure("exit", message, line=self.definition())
        further = parameters.further_values([*names, *dict(keywords)])
        self.given = [*zip(names, arguments), *keywords, *zip(further, further)]
        return further

    def answer(self, numbers: Iterable[int], say: Callable[[str], object]) -> None:
        """Gives `say` a letter for each question. `numbers` has their values in a row."""
        evaluate, if_true = self.evaluate, self.if_true
        for question in zip(*[iter(numbers)] * len(self.names)):
            try:
                result = evaluate(*question)
            except BaseException as error:
                raise self.crash(error, question) from error
            # Nearly every result is True, and a call of `read` would double the time.
            say(if_true if result is True else self.read(result, question))
        if self.input_lines is not None:
            raise self.crash(InputWanted())

    def read(self, result: object, question: Sequence[int]) -> str:
        """The letter for a result. Types must match exactly, as an enum can be an int."""
        if result is None and not self.call.is_negated:
            return NOTHING
        if type(result) is str:
            word = result.strip().lower()
            if word in ("roll", "hold"):
                return ROLL if word == "roll" else HOLD
        elif is_plain_number(result) and result in (0, 1):
            return self.if_true if result else self.if_false
        line = self.line_of_return(question)
        raise wrong_answer(result, self.call.is_negated, line, self.in_words(question))

    def never_rolls(self) -> Failure:
        """The failure for when the engine has had `NOTHING`, and never `ROLL`."""
        advice = "Is a 'return' missing? " + how_to_answer(self.call.is_negated)
        message = "it returns None and never says roll"
        return Failure("answer", message, advice, self.definition())

    def unsteady(self) -> Failure:
        """The failure for when the engine has had two answers to one question."""
        from kyboi_unsteady import why_unsteady

        return why_unsteady(self.path, self.call.called(), self.namespace)

    def crash(self, error: BaseException, question: Sequence[int] = ()) -> Failure:
        """The failure for what the call has raised."""
        if self.input_lines is not None:
            advice = "Take that out, and decide from the values that it is given."
            return Failure("exit", NOBODY_TYPES, advice, self.last_of(self.input_lines))
        failure = raised(error, self.path, self.in_words(question))
        if not failure.line and isinstance(
            error, (NameError, TypeError, AttributeError)
        ):
            advice = f"The file must fit the call {self.call.text[:200]}."
            return Failure("exit", failure.message, advice, self.definition())
        return failure

    def refuse_input(self, *_prompt: object) -> NoReturn:
        frames = self.frames_from(sys._getframe())
        if self.input_lines is None:
            self.input_lines = [it.f_lineno for it in reversed(frames)]
        else:
            # A bare `except` has caught the first refusal, and may do so for ever.
            for frame in frames:
                frame.f_trace = refuse_next_line
            sys.settrace(lambda *_: None)
        raise InputWanted

    def frames_from(self, frame: FrameType | None) -> list[FrameType]:
        """Those of `frame` and its callers that are in the student's file."""
        frames = []
        while frame:
            if frame.f_code.co_filename == self.path:
                frames.append(frame)
            frame = frame.f_back
        return frames

    def line_of_return(self, question: Sequence[int]) -> Line | None:
        """Asks `question` again, to see from which line the function returns."""
        lines = []

        def note(frame: FrameType, event: str, _value: object) -> None:
            if event == "return" and frame.f_code.co_filename == self.path:
                lines.append(frame.f_lineno)

        sys.setprofile(note)
        try:
            self.evaluate(*question)
        except BaseException:  # noqa: BLE001
            lines.clear()
        finally:
            sys.setprofile(None)
        return self.last_of(lines)

    def definition(self) -> Line | None:
        code = getattr(self.callee, "__code__", None)
        if isinstance(code, CodeType) and code.co_filename == self.path:
            return Line(self.path, code.co_firstlineno)
        return None

    def last_of(self, lines: list[int]) -> Line | None:
        return Line(self.path, lines[-1]) if lines else None

    def in_words(self, question: Sequence[int]) -> str:
        values = dict(zip(self.names, question))
        return question_in_words(values, self.counts_rolls) if question else ""


def compile_file(path: str) -> CodeType:
    """A plain file is compiled as it is, without the imports that a notebook needs."""
    try:
        with open(path, "rb") as file:
            content = file.read()
        if not path.lower().endswith(".ipynb") and b"get_ipython" not in content:
            return compile(content, path, "exec", dont_inherit=True)
    except Exception:  # noqa: BLE001, S110
        # It may be a notebook's line that is refused. If not, the error comes again.
        pass
    from kyboi_source import Unreadable, code_of

    try:
        return compile(code_of(path), path, "exec", dont_inherit=True)
    except Unreadable as error:
        raise Failure("exit", str(error), error.advice) from None
    except Exception as error:
        raise raised(error, path) from error


def mentions(code: CodeType, name: str) -> bool:
    """Whether `code` may use the global `name`. With `exec` or `eval`, it may use any."""
    if not {name, "exec", "eval"}.isdisjoint(code.co_names):
        return True
    return any(mentions(it, name) for it in code.co_consts if isinstance(it, CodeType))


def forget_modules_in(folder: str) -> None:
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(folder + os.sep):
            del sys.modules[name]
    sys.path_importer_cache.pop(folder, None)


def reseed() -> None:
    if "random" in sys.modules:
        sys.modules["random"].seed()


def refuse_next_line(_frame: FrameType, event: str, _value: object) -> None:
    if event == "line":
        raise InputWanted


def is_plain_number(value: object) -> bool:
    kind = type(value)
    if kind.__module__ == "numpy":
        return kind.__name__.startswith(("bool", "int", "uint"))
    return kind is int or kind is bool
