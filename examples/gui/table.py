"""Draws the left of the window: a game above its die and buttons, or a page."""

from __future__ import annotations

from . import parts, pente, pig, review, words
from .surface import Surface
from .theme import GOLD, MUTED, PANEL, SIDES
from .view import Page, View

SIZE = (760, 668)
BAR = 608
BACK = {"back": "Back to the game"}
ANSWERS = {
    "failure": {"restart": "Start again"},
    "question": {"back": "Keep playing", "drop": "Drop the game"},
}


def draw(surface: Surface, view: View) -> None:
    if view.page:
        _page(surface, view, view.page)
    elif not view.game:
        _message(surface, "Starting the engine…", "A first build takes about a minute.")
    elif view.game["name"] == "pig":
        pig.draw(surface, view)
        _controls(surface, view, pig.ACTIONS)
    else:
        pente.draw(surface, view)
        _controls(surface, view, pente.ACTIONS)


def _page(surface: Surface, view: View, page: Page) -> None:
    if page.kind in ("rules", "review"):
        surface.text((30, 38), page.title, 24, bold=True, anchor="w", tag="status")
        surface.panel((380, 316), (700, 496), 18, PANEL, PANEL, 1)
    if page.kind == "rules":
        surface.text((60, 316), page.text, 15, anchor="w", wrap=640, tag="text")
    elif page.kind == "review":
        review.draw(surface, view)
    else:
        _message(surface, page.title, page.text)
    answers = ANSWERS.get(page.kind, BACK)
    y = 420 if page.kind in ("question", "error") else BAR
    for number, (name, label) in enumerate(answers.items()):
        at = (380 + 216 * number - 108 * (len(answers) - 1), y)
        parts.button(surface, name, label, at, (200, 48), lit=number == 0)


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
        if faces := [entry for entry in view.legal if entry.startswith(f"{action}:")]:
            _faces(surface, view, faces, x)
        else:
            label = f"{action.title()} ({words.key(action)})"
            parts.button(surface, action, label, (x, BAR), (120, 52), allowed, True)
        parts.hint(surface, view, action, (x, BAR + (38 if faces else 28)))


def _faces(surface: Surface, view: View, faces: list[str], x: int) -> None:
    """With manual dice, a small button for each face stands in for Roll."""
    for number, face in enumerate(faces):
        row, column = divmod(number, 3)
        at, allowed = (x + 41 * (column - 1), BAR - 14 + 28 * row), view.allows(face)
        parts.button(surface, face, words.key(face), at, (38, 24), allowed, True)
