"""The game so far, in the engine's words."""

from __future__ import annotations

import tkinter as tk
from tkinter import font

from client import Line

from .theme import EDGE, IVORY, PANEL, SIDES
from .view import View

LINE_HEIGHT = 20


class Log(tk.Text):
    def __init__(self, parent: tk.Misc, family: str) -> None:
        self._face = font.Font(parent, family=family, size=-13)
        leading = LINE_HEIGHT - self._face.metrics("linespace")
        super().__init__(
            parent,
            font=self._face,
            fg=IVORY,
            bg=PANEL,
            selectbackground=EDGE,
            border=0,
            highlightthickness=0,
            padx=0,
            pady=0,
            spacing1=max(leading, 0),
            spacing2=max(leading, 0),
            wrap="word",
            cursor="arrow",
            state="disabled",
        )
        self._shown: list[Line] = []
        self._game: Line = {}
        for side in SIDES.values():
            self.tag_configure(side.name, foreground=side.light)

    def show(self, view: View) -> None:
        events = view.finished_events()
        # Left alone, the text keeps the place that the reader has scrolled to.
        if events == self._shown and view.game == self._game:
            return
        self.configure(state="normal")
        if events[: len(self._shown)] != self._shown or view.game != self._game:
            self.delete("1.0", "end")
            self._shown, self._game = [], view.game
        for event in events[len(self._shown) :]:
            side = SIDES[event["player"]]
            self.insert("end", "\n" if self._shown else "")
            self.insert("end", f"{side.mark} ", side.name)
            self.insert("end", event["told"])
            self._shown.append(event)
        self.configure(state="disabled")
        self.yview_moveto(1)
