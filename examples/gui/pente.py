"""Draws the Pente Grammai board."""

from __future__ import annotations

import math

from client import Line

from . import parts
from .surface import Point, Surface
from .theme import BOARD, EDGE, GOLD, MUTED, SHADOW, SIDES, TABLE, WHITE, mix
from .view import Place, View

ACTIONS = ("roll", "pass")

X, Y = 380, 282
COLUMN, ROW, SPOT = 128, 58, 72
PIECE = 44


def locate(place: Place) -> Point:
    """The centre of a place. The top half is the bottom half turned round."""
    flip = 1 if place.square < 5 else -1
    x, y = (place.square % 5 - 2) * COLUMN, ROW
    # A sacred line winds back on itself, so that ten pieces fit at full size.
    if place.spot > 5:
        x, y = x - (10 - place.spot) * SPOT, 220
    elif place.spot:
        x, y = x - (place.spot - 1) * SPOT, 152
    return X + flip * x, Y + flip * y


def draw(surface: Surface, view: View) -> None:
    sides = view.catalog["pente"].sides
    _board(surface, {side["goal"] for side in sides})
    for side in sides:
        _goal(surface, view, side)
    _landings(surface, view)

    owners = {name: side["player"] for side in sides for name in side["pieces"]}
    actions = {move["piece"]: action for action, move in view.moves.items()}
    flying = view.history[-1].get("piece") if view.progress < 1 else None
    for name in sorted(view.pieces, key=lambda name: name == flying):
        at = locate(view.pieces[name])
        if name == flying:
            at = _arc(view.history[-1], view.progress)
        action = actions.get(name, "")
        if view.allows(action):
            width = PIECE + (16 if surface.target(action, at, (56, 56)) else 12)
            radius = round(PIECE * SIDES[owners[name]].roundness) + 8
            surface.box((at[0], at[1] + 1), (width, width), radius, SHADOW, WHITE, 3)
        parts.counter(surface, at, PIECE, owners[name], f"piece:{name}")
        surface.text(at, name, 21, WHITE, bold=True)
    for action, move in view.moves.items():
        x, y = locate(Place.read(move["from"]))
        parts.hint(surface, view, action, (x, y + 32))


def _board(surface: Surface, bases: set[int]) -> None:
    surface.panel((X, Y), (700, 212), 18, BOARD, EDGE, 1)
    for square in range(10):
        x, y = locate(Place(square, 0))
        colour = GOLD if square in bases else mix(EDGE, MUTED, 0.4)
        surface.create_line(x, y, x, Y, fill=colour, width=4 if square in bases else 2)
        surface.disc((x, y), 36, TABLE, colour)
        outward = 1 if y > Y else -1
        surface.text((x - 36, y + outward * 28), str(square), 12, MUTED)
        next_x, next_y = locate(Place((square + 1) % 10, 0))
        if next_y == y:
            arrow, at = "→" if next_x > x else "←", ((x + next_x) / 2, y)
        else:
            arrow, at = "↓" if next_y > y else "↑", (x + outward * 52, Y)
        surface.text(at, arrow, 20, mix(EDGE, MUTED, 0.4))


def _goal(surface: Surface, view: View, side: Line) -> None:
    """A side's sacred line, and its card in the corner that the line leaves free."""
    player, look = side["player"], SIDES[side["player"]]
    spots = [locate(Place(side["goal"], spot)) for spot in range(view.game["spots"])]
    flip = 1 if spots[0][1] > Y else -1
    tint = mix(TABLE, look.colour, 0.14)
    tray = (X - flip * 151, Y + flip * 190)
    surface.panel(tray, (398, 148), 16, tint, mix(TABLE, look.colour, 0.45), 1)
    label = f"{look.name.upper()}’S\nGOAL"
    surface.text((X, Y + flip * 222), label, 12, look.light, bold=True)
    surface.create_line(spots, fill=GOLD, width=4, joinstyle="miter")
    surface.disc(spots[0], 36, TABLE, GOLD)
    for spot in spots[1:]:
        surface.disc(spot, 22, tint, GOLD)

    x, y = X + flip * 205, Y + flip * 190
    parts.card(surface, view, player, (x, y), (290, 148))
    surface.text((x - 123, y + 16), "Pieces on the goal line", 12, MUTED, anchor="w")
    for number in range(len(side["pieces"])):
        at = (x - 111 + 32 * number, y + 44)
        if number < view.score[player - 1]:
            parts.counter(surface, at, 22, player)
        else:
            surface.box(at, (22, 22), round(22 * look.roundness), TABLE, EDGE, 2)


def _landings(surface: Surface, view: View) -> None:
    """Mark where each legal move ends, and trace the one under the pointer."""
    look = SIDES[view.turn]
    landings: dict[Place, list[Line]] = {}
    for action, move in view.moves.items():
        if not view.allows(action):
            continue
        landings.setdefault(Place.read(move["to"]), []).append(move)
        if action == surface.hovered:
            ends = (locate(Place.read(move[end])) for end in ("from", "to"))
            dots = round(math.dist(*ends) / 13)
            for dot in range(dots):
                surface.disc(_arc(move, dot / dots), 6, look.light)
    for place, moves in landings.items():
        at, size = locate(place), (PIECE, PIECE)
        if len(moves) == 1:
            surface.target(moves[0]["action"], at, size)
        pointed = any(move["action"] == surface.hovered for move in moves)
        fill = mix(TABLE, look.colour, 0.45 if pointed else 0.12)
        surface.box(at, size, round(PIECE * look.roundness), fill, look.light, 2)
        names = " ".join(move["piece"] for move in moves)
        height = 15 if len(moves) <= 2 else 11
        surface.text(at, names, height, look.light, wrap=34, tag=f"landing:{place}")


def _arc(move: Line, share: float) -> Point:
    """The point `share` of the way along a move, bowed towards the middle."""
    (x0, y0), (x1, y1) = (locate(Place.read(move[end])) for end in ("from", "to"))
    bow = (Y - (y0 + y1) / 2) * 3 * share * (1 - share)
    return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share + bow
