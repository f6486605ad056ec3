"""The things that appear in more than one picture."""

from __future__ import annotations

from . import words
from .surface import Point, Size, Surface
from .theme import (
    BOARD,
    EDGE,
    FAINT,
    GOLD,
    IVORY,
    MUTED,
    PANEL,
    SHADOW,
    SIDES,
    WHITE,
    mix,
)
from .view import View

# Cells of a three by three grid, counted row by row.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def button(
    surface: Surface,
    name: str,
    label: str,
    at: Point,
    size: Size,
    enabled: bool = True,
    lit: bool = False,
) -> None:
    fill, outline, ink = PANEL, PANEL, FAINT
    if enabled:
        fill, outline, ink = (GOLD, GOLD, SHADOW) if lit else (BOARD, EDGE, IVORY)
        if surface.target(name, at, size):
            fill = mix(fill, WHITE, 0.15)
    surface.box(at, size, 9, fill, outline, tag=name)
    large = size[1] >= 40
    surface.text(at, label, 17 if large else 13, ink, bold=large or lit)


def counter(
    surface: Surface, at: Point, width: int, player: int, tag: str = ""
) -> None:
    """A playing piece in the shape and colour of its side."""
    side = SIDES[player]
    size, radius = (width, width), round(width * side.roundness)
    rim = mix(side.colour, SHADOW, 0.5)
    surface.box((at[0], at[1] + width // 14), size, radius, rim)
    surface.box(at, size, radius, side.colour, side.light, 2, tag)


def die(surface: Surface, at: Point, width: int, face: int | None, tag: str) -> None:
    x, y = at
    size = (width, width)
    surface.box((x, y + width // 14), size, width // 5, mix(IVORY, SHADOW, 0.4))
    surface.box(at, size, width // 5, IVORY)
    step, pip = round(width * 0.26), width // 11 * 2 + 2
    for cell in _PIPS[face] if face else "":
        row, column = divmod(int(cell), 3)
        centre = (x + (column - 1) * step, y + (row - 1) * step)
        surface.box(centre, (pip, pip), pip, PANEL, tag=tag)


def hint(surface: Surface, view: View, action: str, at: Point) -> None:
    if line := view.hint(action):
        best = line["cost"] == 0
        surface.box(at, (68 if best else 54, 20), 10, GOLD if best else IVORY, SHADOW)
        surface.text(at, words.chance(line), 12, SHADOW, True, tag=f"hint:{action}")


def card(surface: Surface, view: View, player: int, at: Point, size: Size) -> None:
    """A panel headed by a side's name, seat and score."""
    side = SIDES[player]
    active = view.turn == player
    surface.panel(at, size, 16, PANEL, side.light if active else PANEL, 2)
    left, right = at[0] - size[0] / 2 + 22, at[0] + size[0] / 2 - 22
    y = at[1] - size[1] / 2 + 42
    counter(surface, (left + 17, y), 34, player)
    if active:
        surface.text((left + 17, y), "★" if view.winner else "▶", 14, WHITE)
    seated, offer = view.game[f"p{player}"], view.catalog[view.game["name"]]
    seat = f"Player {player} · {offer.opponents.get(seated, seated)}"
    surface.text((left + 48, y - 10), view.name(player), 19, bold=True, anchor="w")
    surface.text((left + 48, y + 12), seat, 12, MUTED, anchor="w")
    score = str(view.score[player - 1])
    surface.text((right, y), score, 40, bold=True, anchor="e", tag=f"score:{player}")


def frieze(surface: Surface, left: int, top: int, keys: int, colour: str) -> None:
    """A Greek key border, 20 pixels to a key."""
    key = list(
        zip((0, 0, 4, 4, 2, 2, 3, 3, 1, 1, 5), (4, 0, 0, 3, 3, 2, 2, 1, 1, 4, 4))
    )
    points = [
        (left + 20 * number + 4 * x, top + 4 * y)
        for number in range(keys)
        for x, y in key
    ]
    surface.create_line(points, fill=colour, width=2, joinstyle="miter")
