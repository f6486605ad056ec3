"""What the engine offers, read from the reply to `capabilities`."""

from __future__ import annotations

import re
from dataclasses import dataclass

from client import Line


@dataclass(frozen=True)
class Offer:
    opponents: list[str]
    computer: str
    """The opponent to begin with."""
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
    default = options["p2"]["default"]
    opponents = ["human"]
    for bot in (line for line in lines if line["type"] == "bot"):
        if "min" not in bot:
            opponents.append(bot["name"])
        # A bot with a range is a pattern such as holdN. The default stands for it.
        elif re.fullmatch(bot["name"].replace("N", r"\d+"), default):
            opponents.append(default)
    computer = opponents[1] if default == "human" else default
    sides = [line for line in lines if line["type"] == "side"]
    return Offer(opponents, computer, options, sides)
