"""What the engine offers, read from the reply to `capabilities`."""

from __future__ import annotations

from dataclasses import dataclass

from client import Line


@dataclass(frozen=True)
class Offer:
    opponents: dict[str, str]
    """What each is called, by the name that a `game` line has for it."""
    options: dict[str, Line]
    """The options of `new`, by name."""
    sides: list[Line]
    """Each side's pieces and goal, if the game has any."""


def read_catalog(capabilities: list[Line]) -> dict[str, Offer]:
    """The offers by the name of their game."""
    games = [line["name"] for line in capabilities if line["type"] == "game-type"]
    return {
        game: _offer([line for line in capabilities if line.get("game") == game])
        for game in games
    }


def _offer(lines: list[Line]) -> Offer:
    options = {
        line["name"]: line
        for line in lines
        if line["type"] == "option" and line["command"] == "new"
    }
    levels = {line["bot"]: line["name"] for line in lines if line["type"] == "level"}
    sides = [line for line in lines if line["type"] == "side"]
    return Offer({"human": "person", **levels}, options, sides)
