"""What a student's code gets in place of the parts where MicroPython is not Python.

A figure from the page must be the terminal's. So each of these either does just what
Python does, or refuses. `rewrite.ts` puts in the calls that no name can stand for.
This is no part of what keeps the code from doing harm: `interpreter.ts` does that.
"""

import math

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

ORDER = "it goes through a dict or a set, which MicroPython keeps in another order"
# MicroPython raises these for what it lacks, where Python would go on.
SIGNS_OF_A_LACK = (AttributeError, NameError, NotImplementedError, TypeError)
UNLIKE_FUNCTIONS = (
    "compile dir eval exec format getattr globals hasattr hash id locals open vars"
)


class Refusal(BaseException):
    def __init__(self, kind: str, cause: str) -> None:
        self.kind = kind
        self.cause = cause


# A refusal is noted as well as raised, since a `finally` can swallow it.
refusals: "list[Refusal]" = []


def refuse(kind: str, cause: str) -> "NoReturn":
    refusals.append(Refusal(kind, cause))
    raise refusals[-1]


def refusing(kind: str, cause: str) -> "Callable[..., NoReturn]":
    return lambda *_values, **_named: refuse(kind, cause)


def lacking(what: str) -> "Callable[..., NoReturn]":
    return refusing(
        "lacks", "it needs " + what + ", which the Python in this page lacks"
    )


class Unordered:
    """A dict, a set or a dict's keys, for every use that cannot tell their order."""

    def __init__(self, contents: "Any") -> None:
        self._contents = contents

    def __len__(self) -> int:
        return len(self._contents)

    def __contains__(self, key: object) -> bool:
        return key in self._contents

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unordered) and self._contents == other._contents

    def __repr__(self) -> str:
        return repr(self._contents)

    def __iter__(self) -> "NoReturn":
        refuse("order", ORDER)

    def __reversed__(self) -> "NoReturn":
        refuse("order", ORDER)


class View(Unordered):
    def __eq__(self, other: object) -> bool:
        refuse("order", ORDER)


class Set(Unordered):
    def __init__(self, members: "Any" = ()) -> None:
        self._contents = set(members)

    def __getattr__(self, name: str) -> "Any":
        if name in ("add", "clear", "discard", "remove", "update"):
            return getattr(self._contents, name)
        refuse("order", ORDER)


class Dict(Unordered):
    def __init__(self, pairs: "Any" = (), **named: object) -> None:
        self._contents = dict(pairs, **named)

    def __getitem__(self, key: object) -> "Any":
        return self._contents[key]

    def __setitem__(self, key: object, value: object) -> None:
        self._contents[key] = value

    def __delitem__(self, key: object) -> None:
        del self._contents[key]

    def get(self, key: object, default: object = None) -> "Any":
        return self._contents.get(key, default)

    def __getattr__(self, name: str) -> "Any":
        if name in ("clear", "pop", "setdefault", "update"):
            return getattr(self._contents, name)
        if name in ("items", "keys", "values"):
            return lambda: View(getattr(self._contents, name)())
        refuse("order", ORDER)


def from_braces(contents: "Any") -> Unordered:
    return Dict(contents) if type(contents) is dict else Set(contents)


def stable_sorted(values: "Any", *, key: "Any" = None, reverse: bool = False) -> "Any":
    """MicroPython's own sort mixes up values with equal keys."""
    if key is None:
        plain = values._contents if isinstance(values, Unordered) else values
        return sorted(plain, reverse=reverse)
    step = -1 if reverse else 1
    rows = [(key(value), step * at, value) for at, value in enumerate(values)]
    return [value for _, _, value in sorted(rows, reverse=reverse)]


def exact_round(number: "Any", digits: "int | None" = None) -> "Any":
    """MicroPython scales the float first, which makes 2.68 of 2.675, not 2.67."""
    if digits is None:
        return round(number)
    if type(number) is not float or not math.isfinite(number):
        return round(number, digits)
    if not 0 <= digits <= 12 or abs(number) * 10**digits >= 2**53:
        lacking("round() to " + str(digits) + " places")()
    fraction, exponent = math.frexp(number)
    divisor = 1 << (53 - exponent)
    whole, rest = divmod(int(fraction * 2**53) * 10**digits, divisor)
    if 2 * rest > divisor or (2 * rest == divisor and whole % 2 == 1):
        whole += 1
    return whole / 10**digits


def is_instance(value: object, kinds: "Any") -> bool:
    """In MicroPython, True and False are no ints."""
    return isinstance(value, kinds) or (type(value) is bool and isinstance(0, kinds))


def catching(kinds: "Any") -> "Any":
    """Called when an error reaches an `except` for these kinds."""
    if any(issubclass(sign, kinds) for sign in SIGNS_OF_A_LACK):
        refuse(
            "lacks", "its `except` may hide an error that only this page's Python has"
        )
    return kinds


def plain_print(*values: object, sep: str = " ", end: str = "\n", **_: object) -> None:
    print(*values, sep=sep, end=end)


def leave(*_status: object) -> "NoReturn":
    raise SystemExit


class StandIn:
    """A module that can be imported, as many files do for a game of their own."""

    def __init__(
        self, name: str, functions: str, use: "Callable[..., NoReturn]"
    ) -> None:
        self._name = name
        for function in functions.split():
            setattr(self, function, use)

    def __getattr__(self, name: str) -> "NoReturn":
        lacking(self._name + "." + name)()


TOSSES = "choice choices gauss randint random randrange sample seed shuffle uniform"
MODULES = {
    "math": math,
    "os": StandIn("os", "system", lacking("the module os")),
    "random": StandIn(
        "random", TOSSES, refusing("coin", "it tosses coins, with random")
    ),
    "sys": StandIn("sys", "exit", leave),
    "time": StandIn("time", "perf_counter sleep time", lacking("a clock")),
}


def import_module(name: str, *_rest: object) -> object:
    return MODULES[name] if name in MODULES else lacking("the module " + name)()


def namespace() -> "dict[str, object]":
    """The names with which a student's file starts."""
    names: dict[str, object] = {
        name: lacking(name + "()") for name in UNLIKE_FUNCTIONS.split()
    }
    names.update(
        dict=Dict,
        set=Set,
        frozenset=lacking("frozenset()"),
        sorted=stable_sorted,
        round=exact_round,
        isinstance=is_instance,
        print=plain_print,
        exit=leave,
        quit=leave,
        __braces__=from_braces,
        __catching__=catching,
        __sorting__=lacking("a list's sort() with a key (sorted() works)"),
    )
    return names
