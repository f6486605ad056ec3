"""Draws the right of the window: the choices, and the frame of the log."""

from __future__ import annotations

from . import parts, words
from .log import LINE_HEIGHT
from .surface import Surface
from .theme import EDGE, GOLD, MUTED, PANEL, SHADOW
from .view import View

SIZE = (320, 668)
LEFT, WIDTH, GAP = 20, 280, 8
LOG = {"x": LEFT + 12, "y": 396, "width": WIDTH - 20, "height": 12 * LINE_HEIGHT}


def draw(surface: Surface, view: View) -> None:
    surface.text((LEFT, 38), "kyboi", 28, bold=True, anchor="w")
    parts.frieze(surface, 120, 31, 9, GOLD)
    surface.panel((LEFT + WIDTH / 2, 518), (WIDTH, 260), 12, PANEL, PANEL, 1)
    if view.failure or not view.game:
        return

    game = view.game["name"]
    _heading(surface, 86, "GAME")
    games = {f"game:{n}": t for n, t in words.TITLES.items() if n in view.catalog}
    _buttons(surface, 116, games, 2, f"game:{game}")

    _heading(surface, 158, "OPPONENT")
    seats = {f"seat:{n}": words.seat(n) for n in view.catalog[game].opponents}
    _buttons(surface, 188, seats, (len(seats) + 1) // 2, f"seat:{view.game['p2']}")

    _hints_switch(surface, 280, view.show_hints)
    half = (WIDTH - GAP) // 2
    left, right = LEFT + half / 2, LEFT + WIDTH - half / 2
    parts.button(surface, "undo", "Undo", (left, 328), (half, 32), bool(view.history))
    parts.button(surface, "new", "New game", (right, 328), (half, 32))
    _heading(surface, 373, "LOG")


def _heading(surface: Surface, y: int, text: str) -> None:
    surface.text((LEFT, y), text, 11, MUTED, bold=True, anchor="w")


def _buttons(
    surface: Surface, top: int, labels: dict[str, str], columns: int, chosen: str
) -> None:
    width = (WIDTH + GAP) // columns - GAP
    for number, (name, label) in enumerate(labels.items()):
        row, column = divmod(number, columns)
        at = (LEFT + width / 2 + column * (width + GAP), top + row * 40)
        parts.button(surface, name, label, at, (width, 32), lit=name == chosen)


def _hints_switch(surface: Surface, y: int, on: bool) -> None:
    surface.target("hints", (LEFT + WIDTH / 2, y), (WIDTH, 32))
    surface.box((LEFT + 22, y), (44, 24), 12, GOLD if on else EDGE, tag="hints")
    surface.disc((LEFT + (32 if on else 12), y), 18, SHADOW if on else MUTED)
    surface.text((LEFT + 56, y), "Hints: chance to win", 13, anchor="w")
    surface.text((LEFT + WIDTH, y), "on" if on else "off", 13, MUTED, anchor="e")
