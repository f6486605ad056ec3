"""Draws the left of the window: a game above its die and buttons, or a message."""

from __future__ import annotations

from . import parts, pente, pig, words
from .surface import Surface
from .theme import GOLD, MUTED, SIDES
from .view import View

SIZE = (760, 668)
BAR = 608


def draw(surface: Surface, view: View) -> None:
    if view.failure:
        _message(surface, *view.failure)
        parts.button(surface, "restart", "Start again", (380, BAR), (170, 48), lit=True)
    elif not view.game:
        _message(surface, "Starting the engine…", "A first build takes about a minute.")
    elif view.game["name"] == "pig":
        pig.draw(surface, view)
        _controls(surface, view, pig.ACTIONS)
    else:
        pente.draw(surface, view)
        _controls(surface, view, pente.ACTIONS)


def _message(surface: Surface, headline: str, details: str) -> None:
    parts.frieze(surface, 300, 220, 8, GOLD)
    surface.text((380, 275), headline, 26, bold=True, tag="status")
    surface.text((380, 310), details, 14, MUTED, anchor="n", wrap=660, tag="advice")


def _controls(surface: Surface, view: View, actions: tuple[str, ...]) -> None:
    in_the_air = view.progress < 1 and view.history[-1]["type"] == "rolled"
    at = (66, BAR - 2 - (40 * view.progress * (1 - view.progress) if in_the_air else 0))
    parts.die(surface, at, 72, None if in_the_air else view.die, "pip")
    if view.allows("roll"):
        surface.target("roll", at, (72, 72))

    headline, advice = words.status(view)
    colour = SIDES[view.turn].light
    surface.text((124, BAR - 17), headline, 22, colour, True, "w", tag="status")
    surface.text((124, BAR + 17), advice, 13, MUTED, anchor="w", wrap=340, tag="advice")

    for number, action in enumerate(actions):
        x, allowed = 542 + 128 * number, view.allows(action)
        parts.button(
            surface, action, action.title(), (x, BAR), (120, 52), allowed, True
        )
        parts.hint(surface, view, action, (x, BAR + 28))
