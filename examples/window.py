"""Play any of kyboi's games in a window that knows none of them.

Usage: python3 examples/window.py [ENGINE [ARGUMENT...]]

The arguments are the engine's command line. Without any, the window runs
`kyboi` from PATH or, failing that, builds this checkout with cargo.

The games and their options come from `capabilities`, the picture from `board`,
the buttons from `legal`, and every sentence from `--words`.
"""

from __future__ import annotations

import sys
import tkinter as tk
from functools import partial
from tkinter import font, messagebox, ttk
from tkinter.scrolledtext import ScrolledText

from client import Client, EngineDied, Line, Refused, find_engine

GAP = 8
ACTIONS_IN_A_ROW = 6
TOOLS = {
    "Hint": "hint",
    "Undo": "undo",
    "Review": "review",
    "Rules": "help rules",
}


def sentences(reply: list[Line]) -> list[str]:
    return [line["text"] for line in lines_of(reply, "text")]


def lines_of(reply: list[Line], kind: str) -> list[Line]:
    return [line for line in reply if line["type"] == kind]


def choices(option: Line) -> list[str]:
    """The values to offer for an option, if it is a choice or a number."""
    if option["kind"] == "choice":
        return list(option["values"])
    if option["kind"] == "integer":
        return [str(number) for number in range(option["min"], option["max"] + 1)]
    return []


class SetupForm(ttk.Frame):
    """A field for the opponent, and one for each simple option of a game."""

    def __init__(self, parent: tk.Misc, game: str, capabilities: list[Line]) -> None:
        super().__init__(parent, padding=GAP)
        self.game = game
        self.fields: dict[str, ttk.Spinbox] = {}

        levels = lines_of(capabilities, "level")
        opponents = [level["name"] for level in levels if level["game"] == game]
        self.add_field("p2", "Opponent", [*opponents, "human"], opponents[0])

        for option in lines_of(capabilities, "option"):
            is_wanted = option["game"] == game and option["command"] == "new"
            if is_wanted and "label" in option and choices(option):
                self.add_field(
                    option["name"], option["label"], choices(option), option["default"]
                )

    def add_field(self, name: str, label: str, values: list[str], default: str) -> None:
        row = len(self.fields)
        ttk.Label(self, text=label).grid(row=row, column=0, sticky="w")
        field = ttk.Spinbox(self, values=values, width=9, wrap=True)
        field.set(default)
        field.grid(row=row, column=1, padx=(GAP, 0), pady=2)
        self.fields[name] = field
        self.columnconfigure(0, weight=1)

    def command(self) -> str:
        """The `new` command for the fields as they stand. The engine checks them."""
        options = [f"{name}={field.get()}" for name, field in self.fields.items()]
        # A pasted line end must not start a second command.
        return " ".join(" ".join(["new", self.game, *options]).split())


class Window(ttk.Frame):
    """A tab for each game on the left, and the game in play on the right."""

    def __init__(self, root: tk.Tk, engine: Client) -> None:
        super().__init__(root, padding=GAP)
        self.engine = engine
        self.capabilities = engine.send("capabilities")
        self.pack(fill="both", expand=True)
        self.add_setup()
        self.add_table()
        self.start()

    def add_setup(self) -> None:
        side = ttk.Frame(self)
        side.pack(side="left", fill="y", padx=(0, GAP))
        self.tabs = ttk.Notebook(side)
        self.tabs.pack(fill="x")
        self.forms: list[SetupForm] = []
        for game in lines_of(self.capabilities, "game-type"):
            form = SetupForm(self.tabs, game["name"], self.capabilities)
            self.tabs.add(form, text=game["title"])
            self.forms.append(form)
        ttk.Button(side, text="New game", command=self.start).pack(fill="x", pady=GAP)

    def add_table(self) -> None:
        self.board_font = font.nametofont("TkFixedFont").copy()
        self.board_font.configure(size=14)
        self.board = ttk.Label(self, font=self.board_font)
        self.board.pack(anchor="w")
        self.actions = ttk.Frame(self)
        self.actions.pack(anchor="w", pady=GAP)

        tools = ttk.Frame(self)
        tools.pack(side="bottom", anchor="w", pady=(GAP, 0))
        for label, command in TOOLS.items():
            button = ttk.Button(tools, text=label, command=partial(self.run, command))
            button.pack(side="left", padx=(0, GAP))

        self.log = ScrolledText(self, height=14, wrap="word", state="disabled")
        self.log.configure(font="TkTextFont", padx=GAP, pady=GAP, spacing3=2)
        self.log.tag_configure("refusal", foreground="firebrick")
        self.log.pack(fill="both", expand=True)

    def start(self) -> None:
        chosen = self.tabs.index("current")  # type: ignore[no-untyped-call]
        self.run(self.forms[chosen].command())

    def run(self, command: str) -> None:
        """Send a command, and show all that the engine says to it."""
        try:
            reply = self.engine.send(command)
            self.write(sentences(reply))
            for state in lines_of(reply, "state"):
                self.show(state["legal"])
        except Refused as refusal:
            self.write([refusal.message], "refusal")
        except EngineDied as death:
            messagebox.showerror("kyboi", str(death))

    def show(self, legal: list[str]) -> None:
        """Draw the board, and a button for each legal action."""
        self.board.configure(text="\n".join(sentences(self.engine.send("board"))))
        for old in self.actions.winfo_children():
            old.destroy()
        actions = lines_of(self.capabilities, "action")
        labels = {action["name"]: action["label"] for action in actions}
        for index, action in enumerate(legal):
            button = ttk.Button(
                self.actions,
                # A roll that names its faces has no label.
                text=labels.get(action, action.replace(":", " ")),
                command=partial(self.run, action),
            )
            row, column = divmod(index, ACTIONS_IN_A_ROW)
            button.grid(row=row, column=column, padx=(0, GAP))
            if index == 0:
                button.focus_set()

    def write(self, lines: list[str], tag: str = "") -> None:
        self.log.configure(state="normal")
        self.log.insert("end", "\n".join(lines) + "\n", tag)
        self.log.configure(state="disabled")
        self.log.see("end")


def main(command: list[str]) -> None:
    with Client([*command, "--words"]) as engine:
        root = tk.Tk(className="kyboi")
        root.title("kyboi")
        Window(root, engine)
        root.mainloop()


if __name__ == "__main__":
    if sys.argv[1:2] in (["-h"], ["--help"]):
        print(__doc__, end="")
        sys.exit()
    try:
        main(sys.argv[1:] or find_engine())
    except (EngineDied, tk.TclError) as failure:
        sys.exit(str(failure))
