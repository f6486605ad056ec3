"""Reads the call of a class's function, such as `choice(total, mine, theirs)`."""

from __future__ import annotations

# The parser's own nodes. Importing `ast` would slow every start of a bot.
import _ast as ast
import builtins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence


class Call:
    """A call that is Python, or else a `SyntaxError` or `ValueError`."""

    def __init__(self, text: str) -> None:
        self.text = " ".join(text.strip().splitlines())
        tree = compile(self.text, "call", "eval", ast.PyCF_ONLY_AST)
        assert isinstance(tree, ast.Expression)
        self.body = tree.body
        # Python's own `not` would take any value at all, so the adapter turns it round.
        self.is_negated = False
        if (
            isinstance(self.body, ast.UnaryOp)
            and isinstance(self.body.op, ast.Not)
            and isinstance(self.body.operand, (ast.Call, ast.Attribute, ast.Subscript))
        ):
            self.is_negated = True
            self.body = self.body.operand

    def quote(self, node: ast.expr) -> str:
        return self.text.encode()[node.col_offset : node.end_col_offset].decode()

    def student_call(self) -> ast.Call | None:
        """The outermost call of something that is not built into Python."""
        calls = [it for it in walk(self.body) if isinstance(it, ast.Call)]
        own = [it for it in calls if not hasattr(builtins, self.quote(it.func))]
        return next(iter(own or calls), None)

    def defined_name(self) -> str | None:
        """What a student's file must define: `Player` for `Player().go(total)`."""
        call = self.student_call()
        names = owners_in(call or self.body)
        return names[0].id if names else None

    def called(self) -> set[str]:
        """All the names that do not stand for values."""
        return {it.id for it in owners_in(self.body)}

    def values(self, node: ast.expr | None = None) -> list[str]:
        """The names that stand for values, in `node` or in the whole call."""
        node = node or self.body
        names = [it for it in walk(node) if isinstance(it, ast.Name)]
        bound = {it.id for it in names if isinstance(it.ctx, ast.Store)}
        bound |= {it.arg for it in walk(node) if isinstance(it, ast.arg)}
        owners = owners_in(self.body)
        return [it.id for it in names if it not in owners and it.id not in bound]


def flaw_in(text: str, names: Sequence[str]) -> str | None:
    """Why no file could be judged by this call, if that is so. It may use `names`."""
    try:
        values = Call(text).values()
        compile(text.strip(), "call", "eval")
    except SyntaxError as error:
        return f"the call is not Python: {error.msg}"
    except (ValueError, RecursionError, MemoryError):
        return "the call is not Python"
    known = ", ".join(names)
    for value in values:
        if value not in names:
            return f"the call names '{value}', which is no value; use any of {known}"
    if not values:
        return f"the call gives the function no value; use any of {known}"
    return None


def walk(node: ast.AST) -> Iterator[ast.AST]:
    """`node` and all within it, each before its own parts."""
    yield node
    for field in node._fields:
        value = getattr(node, field, None)
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, ast.AST):
                yield from walk(part)


def owners_in(node: ast.AST) -> list[ast.Name]:
    """The names that are called, indexed or followed by a dot."""
    owners = []
    for part in walk(node):
        if isinstance(part, ast.Call):
            owners.append(part.func)
        elif isinstance(part, (ast.Attribute, ast.Subscript)):
            owners.append(part.value)
    return [it for it in owners if isinstance(it, ast.Name)]
