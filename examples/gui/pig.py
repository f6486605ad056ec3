"""Draws a game of Pig."""

from __future__ import annotations

from . import parts
from .surface import Surface
from .theme import BOARD, EDGE, GOLD, MUTED, SIDES, TABLE
from .view import View

ACTIONS = ("roll", "hold")

X = 380
BAR = 296
MOST_DICE = 11


def draw(surface: Surface, view: View) -> None:
    _side(surface, view, 1, X - 180)
    _side(surface, view, 2, X + 180)

    surface.panel((X, 368), (700, 356), 18, BOARD, EDGE, 1)
    for top in (210, 510):
        parts.frieze(surface, X - 320, top, 32, EDGE)
    heading = f"{view.name(view.turn).upper()}’S TURN TOTAL"
    surface.text((X, 262), heading, 13, SIDES[view.turn].light, bold=True)
    surface.text((X, 332), str(_total(view)), 104, GOLD, bold=True, tag="total")

    player, faces = _latest_turn(view)
    if faces:
        caption = f"{view.name(player)} rolled"
        if len(faces) > MOST_DICE:
            caption += f" {len(faces)} times, ending with"
        surface.text((X, 412), caption, 13, MUTED)
    faces = faces[-MOST_DICE:]
    for number, face in enumerate(faces):
        x = X + 56 * number - 28 * (len(faces) - 1)
        parts.die(surface, (x, 456), 44, face, "turn-pip")


def _side(surface: Surface, view: View, player: int, x: int) -> None:
    """A card with a bar: solid for the score, hollow for what is at stake."""
    look, target = SIDES[player], view.game["target"]
    score = view.score[player - 1]
    stake = _total(view) if view.turn == player and not _won(view) else 0
    parts.card(surface, view, player, (x, 96), (340, 156))
    left = x - BAR // 2
    surface.box((x, 116), (BAR, 16), 8, TABLE)
    for points, fill in ((score + stake, TABLE), (score, look.colour)):
        if points:
            width = 2 * max(4, round(BAR / 2 * min(points / target, 1)))
            surface.box((left + width / 2, 116), (width, 16), 8, fill, look.light, 2)
    if stake:
        text = f"{score + stake} with this turn"
        surface.text((left, 144), text, 12, look.light, anchor="w")
    surface.text((left + BAR, 144), f"Target {target}", 12, MUTED, anchor="e")


def _won(view: View) -> bool:
    """Known from the event, a picture before the state names the winner."""
    return bool(view.history) and view.history[-1]["type"] == "won"


def _total(view: View) -> int:
    """The turn total before a die that is in the air, or before a win banked it."""
    if view.progress == 1 and not _won(view):
        return view.total
    earlier = view.history[-2:-1]
    return int(earlier[-1].get("total", 0)) if earlier else 0


def _latest_turn(view: View) -> tuple[int, list[int]]:
    """Who acted last, and the faces that they rolled."""
    player = view.history[-1]["player"] if view.history else view.turn
    faces: list[int] = []
    for event in reversed(view.finished_events()):
        if event["player"] != player:
            break
        if event["type"] == "rolled":
            faces.append(event["die"])
    return player, faces[::-1]
