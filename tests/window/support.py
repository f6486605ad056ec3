"""Puts the examples on the import path, and drives the window as a person would."""

import gc
import os
import sys
import tempfile
import tkinter as tk
import unittest
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
sys.path.insert(0, str(EXAMPLES))

from client import Client, EngineDied, Refused
from gui.app import App

__all__ = ["Client", "EngineDied", "Refused"]

if "KYBOI" not in os.environ:
    raise RuntimeError("set KYBOI to the path of a built engine")
KYBOI = os.environ["KYBOI"]

# Only a failing test waits this long.
PATIENCE_MS = 30_000


def python(source):
    """The command line of a stand-in engine."""
    return [sys.executable, "-c", source]


def state_of(reply):
    return next(line for line in reply if line["type"] == "state")


class WindowTest(unittest.TestCase):
    def open(self, options="seed=42", command=(KYBOI,), animate=False, settle=True):
        # Tk aborts if an earlier test's window is collected on the engine's thread.
        gc.collect()
        self.root = tk.Tk()
        self.errors = []
        self.root.report_callback_exception = lambda _, e, __: self.errors.append(e)
        self.app = App(self.root, command, options, animate)
        self.addCleanup(self.app.close)
        self.root.update()
        if settle:
            self.settle()

    def second_engine(self):
        engine = Client([KYBOI])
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
