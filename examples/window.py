"""Play Pig and Pente Grammai in a window.

Usage: python3 examples/window.py [ENGINE [ARGUMENT...]]

The arguments are the engine's command line. Without any, the window runs
`kyboi` from PATH or, failing that, builds this checkout with cargo.

Keys: R rolls, H holds, P passes, a piece's name moves it, and Esc leaves a page.
Quitting asks before an unsaved game is dropped. A second Ctrl-C drops it.
"""

from __future__ import annotations

import signal
import sys

from client import find_engine

try:
    import tkinter as tk
except ImportError:
    sys.exit("This Python has no tkinter. On Debian or Ubuntu, install python3-tk.")

from gui.app import App


def main(arguments: list[str]) -> None:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__, end="")
        return
    if tk.TkVersion < 8.6:  # The first that reads PNG images.
        sys.exit(f"The window needs Tk 8.6 or later. This Python has {tk.TkVersion}.")
    try:
        root = tk.Tk(className="kyboi")
    except tk.TclError as error:
        sys.exit(f"Cannot open a window: {error}")
    # The engine has its own process group, so these signals do not reach it.
    signal.signal(signal.SIGTERM, lambda *_: root.after_idle(root.quit))
    signal.signal(signal.SIGINT, lambda *_: root.after_idle(lambda: app.interrupt()))
    app = App(root, arguments or find_engine())
    try:
        root.mainloop()
    finally:
        app.close()


if __name__ == "__main__":
    main(sys.argv[1:])
