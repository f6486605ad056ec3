"""Turns clicks into commands, and replies into a sequence of pictures."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator, Sequence
from contextlib import suppress

from client import Client, EngineDied, Line, Refused

from . import sidebar, table, theme
from .catalog import read_catalog
from .link import Job, Link, Outcome
from .log import Log
from .surface import Surface
from .view import EVENTS, View

POLL_MS = 15
FRAME_MS = 20
PAUSE_MS = 550
POLLS_BEFORE_NOTICE = 25
FRAMES = {"rolled": 8, "moved": 14}


class App:
    """The window. `options` go to every `new`; without `animate` nothing lingers."""

    def __init__(
        self,
        root: tk.Tk,
        command: Sequence[str],
        options: str = "",
        animate: bool = True,
    ) -> None:
        self.root = root
        self.view = View()
        self.link: Link | None = None
        self._command = command
        self._options = options
        self._animate = animate
        self._steps: Iterator[int] = iter(())
        self._polls = 0
        self._starts_game = False

        root.title("kyboi")
        root.resizable(False, False)
        root.protocol("WM_DELETE_WINDOW", root.quit)
        self.table = Surface(root, table.SIZE, theme.TABLE, self._play, self._draw)
        self.sidebar = Surface(root, sidebar.SIZE, theme.SIDEBAR, self._set, self._draw)
        self.log = Log(self.sidebar, self.sidebar.family)
        self.table.pack(side="left")
        self.sidebar.pack(side="left")
        self.log.place_configure(sidebar.LOG)

        self._start()
        self._timer = root.after(POLL_MS, self._tick)

    def close(self) -> None:
        self.root.after_cancel(self._timer)
        if self.link:
            self.link.close()
        self.root.destroy()

    def _start(self) -> None:
        self.view = View(show_hints=self.view.show_hints)
        try:
            self.link = Link(self._command)
        except EngineDied as death:
            self._fail(death)
        else:
            self._submit(lambda client: client.send("capabilities"))

    def _play(self, action: str) -> None:
        """Handle a click on the table, whose targets are entries of `legal`."""
        if action == "restart":
            self._start()
        elif self.view.allows(action):
            self._send(action)

    def _set(self, name: str) -> None:
        """Handle a click on the sidebar."""
        view = self.view
        if view.busy:
            return
        kind, _, value = name.partition(":")
        if kind == "game" and value != view.game["name"]:
            self._send(f"new {value} {self._options}")
        elif kind == "new":
            self._send(f"new {view.game['name']} p2={view.game['p2']} {self._options}")
        elif kind == "seat":
            self._send(f"seat 2 {value}")
        elif kind == "undo":
            self._send("undo")
        elif kind == "hints":
            view.show_hints = not view.show_hints
            self._send("state")

    def _send(self, command: str) -> None:
        hints = self.view.show_hints
        self._starts_game = command.startswith("new ")
        self._submit(lambda client: _exchange(client, command, hints))

    def _submit(self, job: Job) -> None:
        assert self.link
        self.view.busy = True
        self.view.notice = ""
        self._polls = 0
        self.link.submit(job)
        self._draw()

    def _tick(self) -> None:
        """Show the next picture of a reply or, if there is none, look for a reply."""
        delay = next(self._steps, None)
        if delay is not None:
            self._draw()
        elif self.link and (outcome := self.link.poll()) is not None:
            self._receive(outcome)
        elif self.view.busy:
            self._polls += 1
            if self._polls == POLLS_BEFORE_NOTICE:
                self.view.notice = "The engine is thinking…"
                self._draw()
        wait = (delay or POLL_MS) if self._animate else 1
        self._timer = self.root.after(wait, self._tick)

    def _receive(self, outcome: Outcome) -> None:
        view = self.view
        if isinstance(outcome, EngineDied):
            self._fail(outcome)
        elif isinstance(outcome, Refused):
            if view.game:
                view.busy, view.notice = False, outcome.message
                self._draw()
            else:
                self._fail(outcome)
        elif not view.catalog:
            view.catalog = read_catalog(outcome)
            self._send(f"new pente {self._options}")
        else:
            view.notice = ""
            if self._starts_game:
                view.history.clear()
            self._steps = self._replay(outcome)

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
        self.view.failure = (f"The engine {what}", str(reason))
        self.view.busy = False
        if self.link:
            self.link.close()
            self.link = None
        self._draw()

    def _draw(self) -> None:
        view = self.view
        self.table.redraw(lambda surface: table.draw(surface, view))
        self.sidebar.redraw(lambda surface: sidebar.draw(surface, view))
        self.log.show(view.finished_events())


def _exchange(client: Client, command: str, hints: bool) -> list[Line]:
    """A command's reply, then the moves and hints for the position that it leaves."""
    lines = client.send(command)
    legal = next(line["legal"] for line in lines if line["type"] == "state")
    if any(action.startswith("move:") for action in legal):
        lines += client.send("moves")
    if hints and legal:
        # The command has taken effect, so its reply must be shown all the same.
        with suppress(Refused):
            lines += client.send("hint")
    return lines
