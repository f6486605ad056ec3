"""A folder of files for a test, and the adapter's verdict on one of them."""

import builtins
import os
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "src/study/outside/adapter"))

from kyboi_core import Function, forget_modules_in
from kyboi_failure import Failure

CALL = "choice(total, mine, theirs)"
NAMES = ["total", "mine", "theirs", "target", "rolls"]
# A function that holds at 9, or after three rolls, answers these with "rh".
QUESTIONS = [8, 0, 0, 100, 2, 9, 75, 22, 100, 3]
AT_9 = "def choice(t, m, o):\n    return t < 9\n"


class InFolder(unittest.TestCase):
    def setUp(self):
        temporary = tempfile.TemporaryDirectory()
        self.folder = Path(temporary.name).resolve()
        self.addCleanup(temporary.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        self.addCleanup(forget_modules_in, str(self.folder))
        self.addCleanup(setattr, builtins, "input", input)

    def write(self, content, name="ann.py"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return str(path)

    def loaded(self, content, call=CALL, name="ann.py"):
        function = Function(self.write(content, name), call, NAMES)
        function.load()
        return function

    def answers(self, *arguments, **named):
        return answers_of(self.loaded(*arguments, **named))

    def failure(self, *arguments, **named):
        with self.assertRaises(Failure) as caught:
            self.answers(*arguments, **named)
        return caught.exception


def answers_of(function):
    letters = []
    function.answer(QUESTIONS, letters.append)
    return "".join(letters)
