"""Asks Python for a function's parameters, and pairs them with the call's arguments."""

from __future__ import annotations

from types import FunctionType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# The values that a function gets by their names, each with the defaults that only stand
# in for the true value. With `target=20`, a student means something else by the name.
STAND_INS = {"rolls": (None, 0, 1), "target": (None, 100)}


class Parameters:
    """`positional` take arguments in order, and `named` can be given by name."""

    def __init__(
        self, positional: list[str], named: list[str], defaults: dict[str, object]
    ) -> None:
        self.positional = positional
        self.named = named
        self.defaults = defaults

    def further_values(self, given: list[str]) -> list[str]:
        """Which of `rolls` and `target` the function needs, besides those `given`."""
        return [it for it in self.named if it not in given and self.stands_in(it)]

    def stands_in(self, name: str) -> bool:
        default = self.defaults.get(name)
        is_plain = default is None or type(default) is int
        return is_plain and default in STAND_INS.get(name, ())


def parameters_of(function: Callable[..., object]) -> Parameters:
    """Importing `inspect` is slow, so a plain function is read without it."""
    if not isinstance(function, FunctionType) or vars(function):
        return inspected(function)
    code = function.__code__
    names = list(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])
    positional = names[: code.co_argcount]
    defaults = dict(zip(reversed(positional), reversed(function.__defaults__ or ())))
    defaults.update(function.__kwdefaults__ or {})
    return Parameters(positional, names[code.co_posonlyargcount :], defaults)


def inspected(function: Callable[..., object]) -> Parameters:
    import inspect

    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError, NameError):
        # It is no function, or does not tell. Calling it will show which.
        return Parameters([], [], {})
    return Parameters(
        [it.name for it in found if it.kind <= it.POSITIONAL_OR_KEYWORD],
        [
            it.name
            for it in found
            if it.kind in (it.POSITIONAL_OR_KEYWORD, it.KEYWORD_ONLY)
        ],
        {it.name: it.default for it in found if it.default is not it.empty},
    )
