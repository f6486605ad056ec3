"""Gives a student's code a private copy of the files around it.

The code runs in an empty folder. A file is copied there from the real folder at the
moment that the code first looks for it, so what the code writes stays in the copy, and
a large folder costs nothing. This prevents accidents, and is no sandbox: code that
names a real path can still reach it.
"""

from __future__ import annotations

import genericpath
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# Python's audit events whose first argument is a path that may have to exist.
USES_A_PATH = {
    "open",
    "os.chdir",
    "os.mkdir",
    "os.remove",
    "os.rename",
    "sqlite3.connect",
}
LISTS_A_FOLDER = {"os.listdir", "os.scandir"}


class PrivateCopy:
    """`root` stands for the root of the real disk, so that `../data.txt` works too."""

    def __init__(self, root: str, real_folder: str) -> None:
        self.drive, rest = os.path.splitdrive(real_folder)
        self.root = os.path.realpath(root)
        self.folder = self.root + rest
        # Each path is copied once at most, so that a deleted file stays deleted.
        self.fetched: set[str] = set()
        self.is_busy = False
        self.real_stat = os.stat

    def enter(self) -> None:
        """From now on, this process works in the copy."""
        os.makedirs(self.folder)
        os.chdir(self.folder)
        sys.addaudithook(self.on_event)
        # Last, so that a classmate's `random.py` does not hide Python's own.
        sys.meta_path.append(self)
        # `stat` has no audit event, and on Windows the others do not call it.
        os.stat = self.stat
        os.path.exists = genericpath.exists
        os.path.isfile = genericpath.isfile
        os.path.isdir = genericpath.isdir

    def stat(self, path: Any, **options: Any) -> os.stat_result:
        self.provide(path)
        return self.real_stat(path, **options)

    def on_event(self, event: str, arguments: tuple[object, ...]) -> None:
        if event in USES_A_PATH:
            self.provide(arguments[0])
        elif event in LISTS_A_FOLDER:
            self.provide(arguments[0] or ".", with_contents=True)

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None, /
    ) -> ModuleSpec | None:
        """Finds a module that lies beside the student's file."""
        if path is not None:
            return None
        self.provide(os.path.join(self.folder, name + ".py"))
        self.provide(os.path.join(self.folder, name, "__init__.py"))
        # The search lists the folder, which must not copy all of it.
        self.is_busy = True
        try:
            PathFinder.invalidate_caches()
            return PathFinder.find_spec(name, [self.folder])
        finally:
            self.is_busy = False

    def provide(self, path: object, *, with_contents: bool = False) -> None:
        """Copies `path`, if it is in the private folder and has an original."""
        if self.is_busy or not isinstance(path, (str, bytes, os.PathLike)):
            return
        path = os.path.abspath(os.fsdecode(path))
        self.is_busy = True
        try:
            self.fetch(path)
            if with_contents and self.is_inside(path):
                for name in os.listdir(self.original(path)):
                    self.fetch(os.path.join(path, name))
        except OSError:
            # The student's own call now fails, with the error that they expect.
            pass
        finally:
            self.is_busy = False

    def is_inside(self, path: str) -> bool:
        return path.startswith(self.root + os.sep)

    def original(self, path: str) -> str:
        return self.drive + path[len(self.root) :]

    def fetch(self, path: str) -> None:
        if path in self.fetched or not self.is_inside(path):
            return
        self.fetched.add(path)
        self.fetch(os.path.dirname(path))
        original = self.original(path)
        if os.path.lexists(path):
            return
        if os.path.isdir(original):
            os.mkdir(path)
        elif os.path.isfile(original):
            with open(original, "rb") as source, open(path, "wb") as copy:
                copy.write(source.read())
