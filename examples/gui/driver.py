"""Sends commands, and plays their replies into the view as a sequence of pictures."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence

from client import Client, EngineDied, Line, Refused

from .catalog import read_catalog
from .link import Link, Outcome
from .theme import SIDES
from .view import EVENTS, Page, View
from .words import TITLES

POLL_MS = 15
FRAME_MS = 20
PAUSE_MS = 550
POLLS_BEFORE_NOTICE = 25
FRAMES = {"rolled": 8, "moved": 14}
FILE_ERRORS = {"save": "The game was not saved", "load": "The file was not opened"}


class Driver:
    """`options` go to every `new`; without `animate` nothing lingers."""

    def __init__(
        self,
        root: tk.Tk,
        draw: Callable[[], None],
        engine: Sequence[str],
        options: str,
        animate: bool,
    ) -> None:
        self.view = View()
        self.link: Link | None = None
        self._root = root
        self._draw = draw
        self._engine = engine
        self._options = options
        self._animate = animate
        self._steps: Iterator[int] = iter(())
        self._polls = 0
        self._verb = ""
        self._timer = root.after(POLL_MS, self._tick)

    def start(self) -> None:
        self.view = View(show_hints=self.view.show_hints)
        try:
            self.link = Link(self._engine)
        except EngineDied as death:
            self._fail(death)
        self.send("capabilities")

    def close(self) -> None:
        self._root.after_cancel(self._timer)
        if self.link:
            self.link.close()

    def new(self, game: str, options: str = "p2=fair") -> None:
        names = ",".join(side.name for side in SIDES.values())
        self.send(f"new {game} names={names} {options} {self._options}")

    def send(self, command: str) -> None:
        # The engine can die at any time, such as while a file is being chosen.
        if self.link:
            view, hints = self.view, self.view.show_hints
            view.busy, view.notice, view.page = True, "", None
            self._verb, self._polls = command.split()[0], 0
            self.link.submit(lambda client: _exchange(client, command, hints))
        self._draw()

    def _tick(self) -> None:
        """Show the next picture of a reply or, if there is none, look for a reply."""
        delay = next(self._steps, None)
        if delay is not None:
            self._draw()
        elif self.link and (outcome := self.link.poll()) is not None:
            self._receive(outcome)
            self._draw()
        elif self.view.busy:
            self._polls += 1
            if self._polls == POLLS_BEFORE_NOTICE:
                self.view.notice = "The engine is thinking…"
                self._draw()
        wait = (delay or POLL_MS) if self._animate else 1
        self._timer = self._root.after(wait, self._tick)

    def _receive(self, outcome: Outcome) -> None:
        view = self.view
        view.busy, view.notice = False, ""
        if isinstance(outcome, list):
            self._accept(outcome)
        elif isinstance(outcome, EngineDied) or not view.game:
            self._fail(outcome)
        elif self._verb in FILE_ERRORS:
            view.page = Page("error", FILE_ERRORS[self._verb], outcome.message)
        else:
            view.notice = outcome.message

    def _accept(self, lines: list[Line]) -> None:
        view, verb = self.view, self._verb
        if verb == "capabilities":
            view.catalog = read_catalog(lines)
            self.new("pente")
        elif verb in ("new", "load"):
            view.history.clear()
            for line in lines:
                view.apply(line)
            view.kept = view.history.copy()
        elif verb == "save":
            view.kept, view.notice = view.history.copy(), "The game is saved."
        elif verb == "help":
            text = "\n\n".join(line["text"] for line in lines if line["type"] == "text")
            view.page = Page("rules", f"The rules of {TITLES[view.game['name']]}", text)
        elif verb == "review":
            view.review, view.page = lines, Page("review", "Luck and mistakes")
        else:
            view.busy, self._steps = True, self._replay(lines)

    def _replay(self, lines: list[Line]) -> Iterator[int]:
        """Apply a reply. Each yield is a picture, and how long it should stay."""
        view = self.view
        pause = False
        for line in lines:
            if line["type"] not in EVENTS:
                view.apply(line)
                continue
            if pause:
                yield PAUSE_MS
            view.apply(line)
            frames = FRAMES.get(line["type"], 0) if self._animate else 0
            for frame in range(frames):
                view.progress = frame / frames
                yield FRAME_MS
            view.progress, pause = 1, True
        view.busy = False
        yield POLL_MS

    def _fail(self, reason: Exception) -> None:
        what = "has stopped" if self.view.game else "could not be started"
        self.view.page = Page("failure", f"The engine {what}", str(reason))
        self.view.busy = False
        if self.link:
            self.link.close()
            self.link = None


def _exchange(client: Client, command: str, hints: bool) -> list[Line]:
    """A command's reply, then the moves and hints for a position that it gives.

    A line of the reply that the engine puts in words has them as its field `told`.
    """
    lines = client.send(command)
    for line, after in zip(lines, lines[1:]):  # noqa: RUF007 (Python 3.9)
        if after["type"] == "text":
            line["told"] = after["text"]
    legal = next((line["legal"] for line in lines if line["type"] == "state"), ())
    if any(action.startswith("move:") for action in legal):
        lines += client.send("moves")
    if hints and legal:
        try:
            lines += client.send("hint")
        except Refused as refusal:
            # The command has taken effect, so its reply must be shown all the same.
            lines.append({"type": "notice", "text": refusal.message})
    return lines
