"""Events and positions in plain English."""

from __future__ import annotations

from client import Line

from .theme import SIDES
from .view import Place, View

TITLES = {"pente": "Pente Grammai", "pig": "Pig"}

_PHRASES = {
    "rolled": "rolls {die}",
    "busted": "busts and loses {lost}",
    "held": "holds and banks {points}",
    "moved": "moves {piece} from {origin} to {landing}",
    "extra-turn": "earns another turn",
    "passed": "passes",
    "won": "wins",
}


def phrase(event: Line) -> str:
    """What the event's player does."""
    fields = dict(event)
    if event["type"] == "moved":
        fields.update(origin=Place.read(event["from"]), landing=Place.read(event["to"]))
    text = _PHRASES[event["type"]].format_map(fields)
    return f"{text}, total {event['total']}" if event.get("total") else text


def seat(name: str) -> str:
    return "person" if name == "human" else name


def status(view: View) -> tuple[str, str]:
    """A headline, and a line of advice to go under it."""
    name = SIDES[view.turn].name
    events = view.finished_events()
    advice = "Roll the die to begin."
    if events:
        advice = f"{SIDES[events[-1]['player']].name} {phrase(events[-1])}."
    headline = f"{name} to {' or '.join(view.legal)}"
    if view.busy:
        headline, advice = f"{name} is playing", advice if events else ""
    elif view.winner:
        headline = f"{name} wins!"
        advice = f"The final score is {view.score[0]} to {view.score[1]}."
    elif view.moves:
        headline, advice = f"{name} to move", "Click a piece with a white ring."
    elif "pass" in view.legal:
        advice = "No piece can move."
    return headline, view.notice or advice


def chance(hint: Line) -> str:
    """A hint as a percentage, with a star if no action is better."""
    return f"{'★ ' if hint['cost'] == 0 else ''}{hint['win']:.1%}"
