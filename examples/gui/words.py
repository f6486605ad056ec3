"""What the window says itself, where the engine's sentences would not fit."""

from __future__ import annotations

from client import Line

from .view import View

TITLES = {"pente": "Pente Grammai", "pig": "Pig"}


def key(action: str) -> str:
    """The key for an entry of `legal`: its piece or face, or else its initial."""
    return (action.partition(":")[2] or action[0]).upper()


def status(view: View) -> tuple[str, str]:
    """A headline, and a line of advice to go under it."""
    name = view.name(view.turn)
    events = view.finished_events()
    advice = "Roll the die to begin."
    if events:
        # The sentence for a bust leans on that of its roll.
        latest = events[-2:] if events[-1]["type"] == "busted" else events[-1:]
        advice = " ".join(event["told"] for event in latest)
    verbs = dict.fromkeys(action.partition(":")[0] for action in view.legal)
    headline = f"{name} to {' or '.join(verbs)}"
    if view.busy:
        headline, advice = f"{name} is playing", advice if events else ""
    elif view.winner:
        headline = f"{name} wins!"
        advice = f"The final score is {view.score[0]} to {view.score[1]}."
        if any(event["type"] == "resigned" for event in events[-2:]):
            advice = f"{events[-2]['told']} {advice}"
    elif view.moves:
        advice = "Click a piece with a white ring, or type its name."
    elif "roll:1" in view.legal:
        advice = "Roll a real die, then click or type its face."
    elif "pass" in view.legal:
        advice = "No piece can move."
    return headline, view.notice or advice


def mistake(line: Line) -> str:
    """The position of a mistake, what was played and what was best."""
    played, best = (line[choice].replace(":", " ") for choice in ("played", "best"))
    detail = f"die {line['die']}" if "die" in line else f"total {line['total']}"
    one, two = line["score"]
    return f"at {one}–{two}, {detail}: chose {played}; best was {best}"


def chance(hint: Line) -> str:
    """A hint as a percentage, with a star if no action is better."""
    return f"{'★ ' if hint['cost'] == 0 else ''}{hint['win']:.1%}"
