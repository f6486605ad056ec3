"""Draws the right of the window: the choices, and the frame of the log."""

from __future__ import annotations

from . import parts, words
from .log import LINE_HEIGHT
from .surface import Surface
from .theme import EDGE, GOLD, MUTED, PANEL, SHADOW
from .view import View

SIZE = (320, 668)
LEFT, WIDTH, GAP = 20, 280, 8
LOG = {"x": LEFT + 12, "y": 436, "width": WIDTH - 20, "height": 10 * LINE_HEIGHT}
TARGET = {"x": LEFT + WIDTH - 60, "y": 262, "width": 60, "height": 28}
COMMANDS = {
    "new": "New game",
    "open": "Open…",
    "save": "Save…",
    "undo": "Undo",
    "review": "Review",
    "rules": "Rules",
}


def draw(surface: Surface, view: View) -> None:
    surface.text((LEFT, 38), "kyboi", 28, bold=True, anchor="w")
    parts.frieze(surface, 120, 31, 9, GOLD)
    surface.panel((LEFT + WIDTH / 2, 538), (WIDTH, 220), 12, PANEL, PANEL, 1)
    if view.shows("failure") or not view.game:
        return

    game = view.game["name"]
    _heading(surface, 86, "GAME")
    games = {f"game:{n}": t for n, t in words.TITLES.items() if n in view.catalog}
    _buttons(surface, 116, games, 2, f"game:{game}")

    _heading(surface, 158, "OPPONENT")
    seats = {f"seat:{n}": label for n, label in view.catalog[game].opponents.items()}
    seated = view.game[f"p{view.opponent()}"]
    _buttons(surface, 188, seats, (len(seats) + 1) // 2, f"seat:{seated}")

    _hints_switch(surface, 276, view.show_hints)
    if "target" in view.game:
        surface.text((TARGET["x"] - GAP, 276), "Target", 13, anchor="e")
    page = view.page.kind if view.page else ""
    _buttons(
        surface, 324, COMMANDS, 3, page, () if view.history else ("undo", "review")
    )
    _heading(surface, 413, "LOG")


def _heading(surface: Surface, y: int, text: str) -> None:
    surface.text((LEFT, y), text, 11, MUTED, bold=True, anchor="w")


def _buttons(
    surface: Surface,
    top: int,
    labels: dict[str, str],
    columns: int,
    chosen: str,
    disabled: tuple[str, ...] = (),
) -> None:
    width = (WIDTH + GAP) // columns - GAP
    for number, (name, label) in enumerate(labels.items()):
        row, column = divmod(number, columns)
        at = (LEFT + width / 2 + column * (width + GAP), top + row * 40)
        enabled = name not in disabled
        parts.button(surface, name, label, at, (width, 32), enabled, name == chosen)


def _hints_switch(surface: Surface, y: int, on: bool) -> None:
    surface.target("hints", (LEFT + 70, y), (140, 32))
    surface.box((LEFT + 22, y), (44, 24), 12, GOLD if on else EDGE, tag="hints")
    surface.disc((LEFT + (32 if on else 12), y), 18, SHADOW if on else MUTED)
    surface.text((LEFT + 56, y), "Win chances", 13, anchor="w")
