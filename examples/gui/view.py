"""All that the window shows, kept up to date from the engine's data lines."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from client import Line

from .catalog import Offer
from .theme import SIDES

# The events that `undone actions=N` counts, and those that follow from them.
ACTIONS = {"rolled", "held", "moved", "passed", "resigned"}
EVENTS = ACTIONS | {"busted", "extra-turn", "won"}

LONGEST_NAME = 11


class Place(NamedTuple):
    square: int
    spot: int

    @staticmethod
    def read(value: dict[str, int]) -> Place:
        return Place(value["square"], value["spot"])

    def __str__(self) -> str:
        return f"{self.square}+{self.spot}" if self.spot else str(self.square)


class Page(NamedTuple):
    """What covers the game. Only a failure, which has no engine, cannot be left."""

    kind: Literal["rules", "review", "question", "error", "failure"]
    title: str
    text: str = ""


@dataclass
class View:
    catalog: dict[str, Offer] = field(default_factory=dict)
    game: Line = field(default_factory=dict)
    history: list[Line] = field(default_factory=list)
    kept: list[Line] = field(default_factory=list)
    """The history as it was when the game was begun, opened or saved."""

    turn: int = 1
    winner: int | None = None
    score: list[int] = field(default_factory=lambda: [0, 0])
    total: int = 0
    die: int | None = None
    """The latest roll, which stays on show after it is used."""
    pieces: dict[str, Place] = field(default_factory=dict)
    legal: list[str] = field(default_factory=list)
    moves: dict[str, Line] = field(default_factory=dict)
    hints: dict[str, Line] = field(default_factory=dict)
    review: list[Line] = field(default_factory=list)

    show_hints: bool = False
    busy: bool = True
    """A reply or its animation is pending."""
    progress: float = 1.0
    """How much of the latest event has been animated, from 0 to 1."""
    notice: str = ""
    page: Page | None = None

    def apply(self, line: Line) -> None:
        """Take in one data line. Unknown kinds are skipped, as the protocol asks."""
        kind = line["type"]
        if kind == "game":
            self.game = line
        elif kind == "state":
            self._set_state(line)
        elif kind == "move":
            self.moves[line["action"]] = line
        elif kind == "hint":
            self.hints[line["action"]] = line
        elif kind == "notice":
            self.notice = line["text"]
        elif kind == "undone":
            self._take_back(line["actions"])
        elif kind in EVENTS:
            self._follow(line)

    def allows(self, action: str) -> bool:
        return not self.busy and not self.page and action in self.legal

    def hint(self, action: str) -> Line | None:
        return self.hints.get(action) if self.show_hints and not self.busy else None

    def shows(self, kind: str) -> bool:
        return self.page is not None and self.page.kind == kind

    def name(self, player: int) -> str:
        """What a side is called, cut to fit."""
        names = self.game.get("names")
        name: str = names[player - 1] if names else SIDES[player].name
        return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"

    def opponent(self) -> int:
        """Player 2, unless the only person sits there."""
        return 1 if self.game["p1"] != "human" and self.game["p2"] == "human" else 2

    def unsaved(self) -> bool:
        """Whether there is unfinished play that dropping the game would lose."""
        return not self.winner and self.history not in ([], self.kept)

    def finished_events(self) -> list[Line]:
        """The history, less an event that is still being animated."""
        return self.history if self.progress == 1 else self.history[:-1]

    def _set_state(self, state: Line) -> None:
        self.winner = state.get("winner")
        self.turn = self.winner or state["turn"]
        self.score = state["score"]
        self.total = state.get("total", 0)
        rolls = (event["die"] for event in reversed(self.history) if "die" in event)
        self.die = state.get("die") or next(rolls, None)
        self.pieces = {n: Place.read(at) for n, at in state.get("pieces", {}).items()}
        self.legal = state["legal"]
        self.moves = {}
        self.hints = {}

    def _follow(self, event: Line) -> None:
        self.history.append(event)
        self.turn = event["player"]
        self.score = event.get("score", self.score)
        self.total = event.get("total", 0)
        self.die = event.get("die", self.die)
        if event["type"] == "moved":
            self.pieces[event["piece"]] = Place.read(event["to"])

    def _take_back(self, actions: int) -> None:
        while actions and self.history:
            if self.history.pop()["type"] in ACTIONS:
                actions -= 1
