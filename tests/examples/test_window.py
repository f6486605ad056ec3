"""The window, worked through its buttons. It needs a display, such as Xvfb."""

import tkinter as tk
import unittest
from tkinter import ttk

from support import KYBOI, Client, Window


def buttons(widget):
    """The buttons inside a widget, by their labels."""
    found = {}
    for child in widget.winfo_children():
        if type(child) is ttk.Button:
            found[child["text"]] = child
        found.update(buttons(child))
    return found


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.engine = Client([KYBOI, "--words"])
        self.addCleanup(self.engine.close)
        root = tk.Tk()
        self.addCleanup(root.destroy)
        self.errors = []
        root.report_callback_exception = lambda _, error, __: self.errors.append(error)
        self.window = Window(root, self.engine)

    def press(self, label):
        """Press a button, and return what that adds to the log."""
        end = self.window.log.index("end-1c")
        buttons(self.window)[label].invoke()
        self.window.update()
        self.assertEqual(self.errors, [])
        return self.window.log.get(end, "end-1c")

    def lines(self, command, kind):
        return [line for line in self.engine.send(command) if line["type"] == kind]

    def said(self, command):
        return "".join(line["text"] + "\n" for line in self.lines(command, "text"))

    def play_to_the_end(self):
        [state] = self.lines("state", "state")
        actions = self.lines("capabilities", "action")
        labels = {action["name"]: action["label"] for action in actions}
        while "winner" not in state:
            offered = list(buttons(self.window.actions))
            self.assertEqual(offered, [labels[action] for action in state["legal"]])
            self.assertEqual(self.window.board["text"] + "\n", self.said("board"))
            best = self.lines("hint", "hint")[0]["action"]
            told = self.press(labels[best])
            [state] = self.lines("state", "state")
        self.assertIn(" win", told)
        self.assertEqual(buttons(self.window.actions), {})

    def test_it_plays_every_game_that_the_engine_lists(self):
        games = self.lines("capabilities", "game-type")
        self.assertGreater(len(games), 1)
        for index, game in enumerate(games):
            with self.subTest(game["name"]):
                self.window.tabs.select(index)
                form = self.window.forms[index]
                form.add_field("seed", "The same dice in every run.", [], "7")
                opponent = form.fields["p2"]
                opponent.set("nobody\n")
                self.assertIn("nobody", self.press("New game"))
                self.assertTrue(self.window.log.tag_names("end-2c"))

                opponent.set("fair")
                self.press("New game")
                self.assertEqual(self.lines("state", "game")[0]["name"], game["name"])
                self.assertEqual(self.press("Rules"), self.said(f"help {game['name']}"))
                self.assertEqual(self.press("Hint"), self.said("hint"))
                self.play_to_the_end()
                self.assertEqual(self.press("Review"), self.said("review"))
                self.press("Undo")
                self.assertNotEqual(buttons(self.window.actions), {})
