"""Puts the examples on the import path, and drives the window as a person would."""

import gc
import os
import sys
import tempfile
import tkinter as tk
import unittest
from pathlib import Path
from unittest import mock

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
sys.path.insert(0, str(EXAMPLES))

from client import Client, EngineDied, Refused, at, stranger
from gui.app import App

__all__ = ["Client", "EngineDied", "Refused", "at", "stranger"]

if "KYBOI" not in os.environ:
    raise RuntimeError("set KYBOI to the path of a built engine")
KYBOI = os.environ["KYBOI"]

# Only a failing test waits this long.
PATIENCE_MS = 30_000

# Player 1 must pass.
BLOCKED = "die=1 pieces=1@7,2@7+1,3@7+2,4@7+3,5@7+4,A@8,B@0,C@1,D@3,E@4"

# With seed 42, the first roll of Pig and the first move of Pente Grammai.
FIRST_ROLL = "Green rolls a 2, for a turn total of 2."
FIRST_MOVE = "Green moves piece 5 onto the other sacred line."


def python(source):
    """The command line of a stand-in engine."""
    return [sys.executable, "-c", source]


def state_of(reply):
    return next(line for line in reply if line["type"] == "state")


class WindowTest(unittest.TestCase):
    def new_root(self):
        return tk.Tk()

    def open(self, options="seed=42", command=(KYBOI,), animate=False, settle=True):
        # Tk aborts if an earlier test's window is collected on the engine's thread.
        gc.collect()
        self.root = self.new_root()
        self.errors = []
        self.root.report_callback_exception = lambda _, e, __: self.errors.append(e)
        self.root.quit = mock.Mock()
        self.app = App(self.root, command, options, animate)
        self.addCleanup(self.app.close)
        self.root.update()
        if settle:
            self.settle()

    def second_engine(self, *flags):
        engine = Client([KYBOI, *flags])
        self.addCleanup(engine.close)
        return engine

    def folder(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def pump(self, done, watch=lambda: None):
        """Handle events one by one, watching after each, until `done`."""
        timeout = AssertionError("the window never got there")
        timer = self.root.after(PATIENCE_MS, self.errors.append, timeout)
        while not self.errors and not done():
            self.root.tk.dooneevent()
            watch()
        self.root.after_cancel(timer)
        if self.errors:
            raise self.errors[0]

    def settle(self, watch=lambda: None):
        self.pump(lambda: not self.app.view.busy, watch)

    def find(self, tag):
        """The canvas that shows a tagged item, and the centre of the item."""
        for canvas in (self.app.table, self.app.sidebar):
            if box := canvas.bbox(tag):
                return canvas, (box[0] + box[2]) // 2, (box[1] + box[3]) // 2
        self.fail(f"nothing on screen is tagged {tag}")

    def centre(self, tag):
        return self.find(tag)[1:]

    def press(self, tag):
        """Click the middle of an item, whether or not it is enabled."""
        canvas, x, y = self.find(tag.replace("move:", "piece:"))
        for event in ("<Motion>", "<Button-1>", "<ButtonRelease-1>"):
            canvas.event_generate(event, x=x, y=y)

    def click(self, *tags):
        for tag in tags:
            self.press(tag)
            self.settle()

    def focus(self, widget):
        """Without a window manager, nothing gives the window the keyboard."""
        widget.focus_force()
        self.pump(lambda: self.root.focus_get() is widget)
        self.root.update()

    def type(self, *keys, held=""):
        if not self.root.focus_get():
            self.focus(self.root)
        for key in keys:
            self.root.event_generate(f"<{held}Key-{key}>")
            self.settle()

    def choose(self, button, path):
        """Click Open or Save, and answer the file dialog."""
        dialog = {"open": "askopenfilename", "save": "asksaveasfilename"}[button]
        with mock.patch(
            f"tkinter.filedialog.{dialog}", return_value=path and str(path)
        ):
            self.click(button)

    def load(self, *script):
        path = self.folder() / "game.kyboi"
        path.write_text("\n".join(script), encoding="utf-8")
        self.choose("open", path)

    def close_window(self):
        """Click the close box. True if the window agrees to go."""
        self.root.tk.call(self.root.protocol("WM_DELETE_WINDOW"))
        return self.root.quit.called

    def texts(self):
        table = self.app.table
        return [self.text(i) for i in table.find_all() if table.type(i) == "text"]

    def text(self, tag):
        return self.app.table.itemcget(tag, "text")

    def tags(self, prefix):
        """The rest of each tag on screen that has this prefix."""
        return {
            tag.removeprefix(prefix)
            for canvas in (self.app.table, self.app.sidebar)
            for item in canvas.find_all()
            for tag in canvas.gettags(item)
            if tag.startswith(prefix)
        }

    def scores(self):
        return [int(self.text(f"score:{player}")) for player in (1, 2)]

    def die(self):
        return len(self.app.table.find_withtag("pip"))

    def log(self):
        return [line[2:] for line in self.app.log.get("1.0", "end-1c").splitlines()]

    def picture(self):
        """What a player reads off the window."""
        pieces = {name: self.centre(f"piece:{name}") for name in self.tags("piece:")}
        return self.text("status"), self.scores(), self.die(), pieces, self.log()
