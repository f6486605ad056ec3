"""The call, a function's parameters, and loading a file."""

import contextlib
import io
import json
import unittest

from support import AT_9, CALL, NAMES, InFolder, answers_of

# isort: split
from kyboi_call import flaw_in
from kyboi_parameters import inspected, parameters_of
from kyboi_source import survey, text_of

BY_ROLLS = ":\n    return rolls < 3\n"


def notebook(*cells):
    code = [{"cell_type": "code", "source": it.splitlines(True)} for it in cells]
    prose = {"cell_type": "markdown", "source": ["def choice("]}
    return json.dumps({"cells": [prose, *code]})


class TheCall(unittest.TestCase):
    def test_a_good_call_has_no_flaw(self):
        for call in [
            f" {CALL} ",
            "not stop(total)",
            "Player().go(total, goal=target)",
            "TABLE[mine][theirs] > total",
            "choice(max(it for it in (mine, theirs)), total)",
        ]:
            self.assertIsNone(flaw_in(call, NAMES), call)

    def test_a_bad_call_is_named(self):
        for call, flaw in [
            ("choice(total", "is not Python"),
            ("def choice(total):", "is not Python"),
            ("choice(total\0)", "is not Python"),
            ("", "is not Python"),
            ("choice(total, thiers)", "'thiers'"),
            ("choice(sum, mine)", "'sum'"),
            ("choice()", "no value"),
        ]:
            self.assertIn(flaw, flaw_in(call, NAMES), call)


class Parameters(InFolder):
    def test_rolls_are_given_however_the_definition_is_written(self):
        wrapped = "import functools\n@functools.lru_cache(None)\n"
        for start in [
            "def choice(t, m, o,  # scores (both)\n    rolls=0)",
            "def  choice (t, m, o, rolls)",
            "\ufeffdef choice(t, m, o, *, rolls: int = 1)",
            "def choice(t, m, o, pair=(1, 2), rolls=None)",
            wrapped + "def choice(t, m, o, rolls=0)",
        ]:
            function = self.loaded(start + BY_ROLLS)
            self.assertEqual(answers_of(function), "rh", start)
            self.assertTrue(function.counts_rolls)
            self.assertEqual(function.given[-1], ("rolls", "rolls"))

    def test_a_method_and_a_negated_call_get_rolls_too(self):
        source = "class P:\n  def stop(self, t, rolls=0):\n    return rolls >= 3\n"
        function = self.loaded(source, "not P().stop(total)")
        self.assertEqual(answers_of(function), "rh")
        self.assertEqual(function.given, [("t", "total"), ("rolls", "rolls")])

    def test_a_default_of_the_students_own_stays(self):
        function = self.loaded("def choice(t, m, o, target=9):\n    return t < target")
        self.assertEqual(answers_of(function), "rh")
        self.assertFalse(function.counts_rolls)

    def test_each_parameter_is_shown_with_its_value(self):
        function = self.loaded("def choice(me, you, turn):\n    return turn < 9")
        given = [("me", "total"), ("you", "mine"), ("turn", "theirs")]
        self.assertEqual(function.given, given)

    def test_the_calls_own_names_in_another_order_fail(self):
        failure = self.failure("\ndef choice(theirs,  # !\n  mine, total): return True")
        self.assertIn("the order must be (total, mine, theirs)", failure.message)
        self.assertEqual(failure.line.number, 2)

    def test_a_definition_in_a_string_is_none(self):
        old = "'''\ndef choice(mine, theirs, total):\n    pass\n'''\n"
        self.assertEqual(self.answers(AT_9 + old), "rh")

    def test_the_quick_reading_agrees_with_inspect(self):
        for parameters in ["", "a, b=1", "a, /, b, c=2, *d, e, f=3, **g", "a=1, /, *b"]:
            function = eval(f"lambda {parameters}: [x for x in ()]")
            self.assertEqual(vars(parameters_of(function)), vars(inspected(function)))


class Loading(InFolder):
    def test_it_is_real_python(self):
        source = (
            "from __future__ import annotations\n"
            "import dataclasses, pathlib, typing\n"
            "@dataclasses.dataclass\n"
            "class Plan:\n"
            "    stop: int = int(f'{8.5:.0f}')\n"
            "def choice(t, m, o):\n"
            "    return t <= Plan().stop * math.prod({1: 0}) + random.randint(0, 0)\n"
        )
        self.assertEqual(self.answers(source), "rh")

    def test_a_fresh_start_forgets_the_file_and_its_modules(self):
        self.write("asked = []", "memory.py")
        function = self.loaded(
            "from memory import asked\n"
            "def choice(t, m, o):\n"
            "    asked.append(t)\n"
            "    return len(asked) == 1\n"
        )
        self.assertEqual(answers_of(function) + answers_of(function), "rhhh")
        function.load()
        self.assertEqual(answers_of(function), "rh")

    def test_a_game_below_the_function_does_no_harm(self):
        for game in [
            "print(choice(int(input()), 0, 0))",
            "while True:\n  try:\n    n = int(input())\n    break\n  except:\n    pass",
            "raise SystemExit",
        ]:
            self.assertEqual(self.answers(AT_9 + game), "rh", game)

    def test_input_that_matters_fails_even_if_it_is_swallowed(self):
        function = "N = 0\ndef choice(t, m, o):\n    return t < N\n"
        swallowed = "try:\n    N = int(input())\nexcept:\n    pass\ninput()\n"
        self.assertEqual(self.failure(function + swallowed).line.number, 5)
        again = "def choice(t, m, o):\n  while 1:\n    try: input()\n    except: pass\n"
        self.assertIn("input()", self.failure(again).message)


class Notebooks(InFolder):
    def test_its_code_cells_run_without_its_own_lines(self):
        content = notebook(
            "!pip install it's\n%matplotlib inline\nfiles = !ls\nlen?",
            "%%bash\necho 'no python'",
            "%%time\nN = (19\n%max(10, 2))\nTEXT = '''\n!kept'''",
            "def choice(t, m, o):\n    %time 1\n    return t < N and 'kept' in TEXT",
        )
        self.assertEqual(self.answers(content, name="ann.ipynb"), "rh")

    def test_an_export_runs_too(self):
        source = (
            "get_ipython().system('pip install dice')\n"
            "!pip install dice\n"
            f"get_ipython().run_cell_magic('time', '', {AT_9!r})\n"
        )
        self.assertEqual(self.answers(source), "rh")

    def test_a_failing_line_is_one_of_the_text_that_is_shown(self):
        failure = self.failure(notebook("!ls", "x = 1\n1 / 0"), name="ann.ipynb")
        shown = text_of(str(self.folder / "ann.ipynb")).split("\n")
        self.assertEqual(shown[failure.line.number - 1], "1 / 0")

    def test_a_damaged_one_is_told_so(self):
        for content in ['{"cells": [', "[]", '{"cells": [1]}']:
            self.assertIn("damaged", self.failure(content, name="a.ipynb").message)


class Survey(InFolder):
    def defines(self, content, name="ann"):
        return survey(self.write(content, name), CALL)["defines"]

    def test_what_defines_the_function(self):
        self.assertTrue(self.defines(notebook("!ls", AT_9), "ann.ipynb"))
        for content in [
            AT_9,
            "choice = lambda t, m, o: True",
            "def choice(t, m, o)\n  return",
            AT_9.encode("utf-16"),
        ]:
            self.assertTrue(self.defines(content), content)

    def test_what_does_not(self):
        self.assertFalse(survey(str(self.folder / "missing"), CALL)["defines"])
        for content in [
            "from ann import choice\nchoice(1, 2, 3)",
            f"'''\n{AT_9}'''",
            bytes(range(256)),
        ]:
            self.assertFalse(self.defines(content), content)

    def test_it_lists_imports_and_runs_nothing(self):
        source = "print(1)\nimport a.b\ndef f():\n  from c import d\n  from . import e"
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            found = survey(self.write(source), CALL)
        self.assertEqual(found["imports"], ["a.b", "c", "c.d", "e"])
        self.assertEqual(printed.getvalue(), "")
