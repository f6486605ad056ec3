"""What the worker calls. Each function reads its stdin and writes JSON to its stderr."""

import array
import builtins
import gc
import json
import sys

import guards
import kyboi_core
from kyboi_core import Failure, Function, LoadingStopped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# From here on, every import is the student's.
builtins.__import__ = guards.import_module  # type: ignore[assignment]
kyboi_core.Function.load.__globals__["random"] = guards.MODULES["random"]

function: Function


def reply(work: "Callable[[], object]") -> None:
    outcome: dict[str, object]
    try:
        outcome = {"done": work()}
    except Failure as failure:
        # The terminal can tell whether the rest of such a file matters. This cannot.
        kind = "unread" if isinstance(failure, LoadingStopped) else failure.reason
        outcome = {"kind": kind, "cause": failure.cause, "line": failure.line}
    except BaseException as error:  # noqa: BLE001
        cause = kyboi_core.describe(error)
        outcome = {"kind": "exit", "cause": cause, "line": function.line_of(error)}
    if guards.refusals:
        first = guards.refusals[0]
        line = function.line_of(first)
        outcome = {"kind": first.kind, "cause": first.cause, "line": line}
    outcome["question"] = getattr(function, "question", None)
    sys.stderr.write(json.dumps(outcome))
    # The more garbage lies about, the longer MicroPython searches for free memory.
    gc.collect()


def load() -> None:
    """Runs the file afresh, and gives the call as it will be made."""
    global function
    given = json.loads(sys.stdin.read())
    function = Function(given["source"], "student.py", given["call"], given["names"])

    def work() -> str:
        function.load(guards.namespace())
        return function.call

    reply(work)


def letters_for(numbers: "array.array[int]") -> str:
    """As `Function.answer`, whose tuple for each question takes MicroPython far longer.

    So does any index or sum, as each is a call out of its loop.
    """
    evaluate = function.evaluate
    if_true = ord(function.if_true)
    if_false = ord(function.if_false)
    letters = bytearray()
    say = letters.append
    values = iter(numbers)
    take = next
    last_read: object = True
    last_letter = if_true
    try:
        for total in values:
            try:
                result = evaluate(
                    total, take(values), take(values), take(values), take(values)
                )
            except BaseException as error:  # noqa: BLE001
                raise function.crash(error)
            if result is True:
                say(if_true)
            elif result is False:
                say(if_false)
            else:
                if result is not last_read:
                    last_read = result
                    last_letter = ord(function.read(result))
                say(last_letter)
    finally:
        at = min(5 * len(letters), len(numbers) - 5)
        function.question = tuple(numbers[at : at + 5])
    # With no questions, it only checks that no call of `input` has been hidden.
    function.answer((), print)
    return letters.decode()


def answer(count: int) -> None:
    """Gives a letter for each question in the next `count` numbers of two bytes."""
    numbers = array.array("H", bytes(2 * count))
    sys.stdin.buffer.readinto(numbers)  # type: ignore[union-attr]
    reply(lambda: letters_for(numbers))
