"""The field for the target of the next game."""

from __future__ import annotations

import tkinter as tk

from client import Line

from .sidebar import TARGET
from .theme import EDGE, GOLD, IVORY, PANEL
from .view import View


class TargetField(tk.Entry):
    def __init__(self, parent: tk.Misc, family: str) -> None:
        super().__init__(
            parent,
            font=(family, -13),
            fg=IVORY,
            bg=PANEL,
            insertbackground=IVORY,
            highlightbackground=EDGE,
            highlightcolor=GOLD,
            relief="flat",
            justify="center",
        )
        self._shown: int | None = None
        self._option: Line = {}

    def show(self, view: View) -> None:
        """Follow the game's target, and hide if it has none."""
        target = None if view.shows("failure") else view.game.get("target")
        if target == self._shown:
            return
        self._shown = target
        if target is None:
            self.place_forget()
            return
        self._option = view.catalog[view.game["name"]].options["target"]
        self.delete(0, "end")
        self.insert(0, str(target))
        self.place_configure(TARGET)

    def value(self) -> int | None:
        """What was typed, if the engine takes it. An empty field means the default."""
        try:
            target = int(self.get().strip() or self._option["default"])
        except ValueError:
            return None
        return target if self._option["min"] <= target <= self._option["max"] else None

    def advice(self) -> str:
        text = "Type a target from {min} to {max} (usually {default})."
        return f"{text.format_map(self._option)}\nEnter starts a new game with it."
