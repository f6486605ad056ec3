"""Lays the window out, and turns clicks and keys into commands."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import filedialog

from . import sidebar, table, theme, words
from .driver import FILE_ERRORS, Driver
from .log import Log
from .surface import Surface
from .target import TargetField
from .view import Page, View

QUESTION = Page("question", "Drop this game?", "It is not finished, and not saved.")
# A key with one of these is not for the game. Mod4 is Super on X11, and Fn on macOS.
MODIFIERS = ("Control", "Alt", "Meta", "Mod4")
# Elsewhere these two names stand for Num Lock: Mod1 on Windows, and Mod2 on X11.
MAC_MODIFIERS = ("Command", "Option")
# The protocol has no escapes, and surrogates stand for bytes that are not UTF-8.
UNSENDABLE = re.compile(r'["\x00-\x1f\x7f-\x9f\ud800-\udfff]')
BAD_NAME = (
    "The name of the file, or of a folder above it, has a double quote, a line end or "
    "another unprintable character. The engine cannot be sent such a name."
)


class App:
    def __init__(
        self,
        root: tk.Tk,
        engine: Sequence[str],
        options: str = "",
        animate: bool = True,
    ) -> None:
        self.root = root
        self.driver = Driver(root, self._draw, engine, options, animate)
        self._on_drop: Callable[[], None] = root.quit

        root.title("kyboi")
        root.resizable(False, False)
        root.protocol("WM_DELETE_WINDOW", self.quit)
        root.createcommand(
            "::tk::mac::Quit", self.quit
        )  # Cmd-Q, the Dock, logging out.
        root.bind("<Key>", self._key)
        is_mac = root.tk.call("tk", "windowingsystem") == "aqua"
        for modifier in MODIFIERS + (MAC_MODIFIERS if is_mac else ()):
            # Tk runs only the most specific binding.
            root.bind(f"<{modifier}-Key>", lambda _: None)
        self.table = Surface(root, table.SIZE, theme.TABLE, self._play, self._draw)
        self.sidebar = Surface(root, sidebar.SIZE, theme.SIDEBAR, self._set, self._draw)
        self.log = Log(self.sidebar, self.sidebar.family)
        self.target = TargetField(self.sidebar, self.sidebar.family)
        self.target.bind("<FocusIn>", lambda _: self._say(self.target.advice()))
        self.target.bind("<FocusOut>", lambda _: self._say(""))
        self.table.pack(side="left")
        self.sidebar.pack(side="left")
        self.log.place_configure(sidebar.LOG)
        self.driver.start()

    @property
    def view(self) -> View:
        return self.driver.view

    def quit(self) -> None:
        # A minimised or covered window can be told to quit, and must show its question.
        self.root.deiconify()
        self.root.lift()
        self._ask(self.root.quit)

    def interrupt(self) -> None:
        """Ctrl-C in the terminal: the first may ask, and the second is the answer."""
        if self.view.shows("question") and self._on_drop == self.root.quit:
            self.root.quit()
        else:
            self.quit()

    def close(self) -> None:
        self.driver.close()
        self.root.destroy()

    def _key(self, event: tk.Event[tk.Misc]) -> None:
        if event.keysym == "Escape":
            self.table.focus_set()
            self._show(None)
        elif event.widget is not self.target:
            actions = {words.key(action): action for action in self.view.legal}
            self._play(actions.get(event.char.upper(), ""))
        elif event.keysym in ("Return", "KP_Enter"):
            self.table.focus_set()
            self._set("new")

    def _play(self, action: str) -> None:
        """Handle a click on the table: an entry of `legal`, or a page's button."""
        if action == "restart":
            self.driver.start()
        elif action == "drop":
            self._on_drop()
        elif action == "back":
            self._show(None)
        elif self.view.allows(action):
            self.driver.send(action)

    def _set(self, name: str) -> None:
        """Handle a click on the sidebar."""
        view, send = self.view, self.driver.send
        if view.busy:
            return
        kind, _, value = name.partition(":")
        if view.shows(kind):
            self._show(None)
        elif kind == "game" and value != view.game["name"]:
            self._ask(lambda: self.driver.new(value))
        elif kind == "new":
            self._new()
        elif kind == "seat":
            send(f"seat {view.opponent()} {value}")
        elif kind == "undo":
            send("undo")
        elif kind == "hints":
            view.show_hints = not view.show_hints
            send("state")
        elif kind == "rules":
            send(f"help {view.game['name']}")
        elif kind == "review":
            send("review all")
        elif kind == "save":
            path = filedialog.asksaveasfilename(
                initialfile=f"{view.game['name']}.kyboi"
            )
            if self._can_send("save", path):
                send(f'save "{path}"')
        elif kind == "open":
            path = filedialog.askopenfilename()
            if self._can_send("load", path):
                self._ask(lambda: send(f'load "{path}"'))

    def _new(self) -> None:
        """The same game again, against the same opponent."""
        game = self.view.game
        options = f"p2={game[f'p{self.view.opponent()}']}"
        if "target" in game:
            if (target := self.target.value()) is None:
                self._show(Page("error", "That is not a target", self.target.advice()))
                return
            options += f" target={target}"
        self._ask(lambda: self.driver.new(game["name"], options))

    def _can_send(self, verb: str, path: str | tuple[()]) -> bool:
        """Whether a file was chosen. One whose name cannot be sent gets a message."""
        if path and UNSENDABLE.search(path):
            self._show(Page("error", FILE_ERRORS[verb], BAD_NAME))
            return False
        return bool(path)

    def _ask(self, drop: Callable[[], None]) -> None:
        """Do what drops the game, but ask first if that would lose something."""
        if self.driver.link and self.view.unsaved():
            self._on_drop = drop
            self._show(QUESTION)
        else:
            drop()

    def _show(self, page: Page | None) -> None:
        if self.driver.link:  # Otherwise the failure must stay on show.
            self.view.page = page
            self._draw()

    def _say(self, notice: str) -> None:
        self.view.notice = notice
        self._draw()

    def _draw(self) -> None:
        view = self.view
        self.table.redraw(lambda surface: table.draw(surface, view))
        self.sidebar.redraw(lambda surface: sidebar.draw(surface, view))
        self.log.show(view)
        self.target.show(view)
