"""The words that a student reads."""

import sys
import unittest

from support import AT_9, InFolder

DEF = "def choice(t, m, o):\n"


class Slips(InFolder):
    def test_a_crash_has_its_message_question_and_line(self):
        failure = self.failure(DEF + "    if m:\n\t\n        {}[m]\n    return True")
        self.assertEqual(
            failure.cause(),
            "KeyError: 75. It was asked with 9 at stake, at 75 to 22. "
            "Line 4:         {}[m]",
        )

    @unittest.skipIf(sys.version_info < (3, 10), "Python 3.9 has vaguer words")
    def test_brackets_and_indents_have_pythons_words(self):
        for body, message, line in [
            ("    n = min(1, m\n    return t < n\n", "'(' was never closed", 2),
            ("    if t:\n    return 1\n", "block after 'if' statement on line 2", 3),
            ("    # later\n", "block after function definition on line 1", 2),
        ]:
            failure = self.failure(DEF + body)
            self.assertIn(message, failure.message)
            self.assertEqual(failure.line.number, line)

    def test_what_pythons_words_hide_gets_a_sentence(self):
        for code, advice in [
            ("return t\u00a0< 9", "a kind of space"),
            ("return t <\u200b 9", "Type the line again"),
            ("return \u201croll\u201d", "curly quote"),
            ("```python", "Delete it"),
            ("return 'True'", "Leave out the quotes: return True."),
            ("return choice(t, m, o)", "calls itself"),
            ("return 1.5", "Return True to roll"),
        ]:
            failure = self.failure(f"{DEF}    {code}\n")
            self.assertIn(advice, failure.advice)
            self.assertEqual(failure.line.number, 2)

    def test_a_file_that_does_not_fit_the_call_is_told_the_call(self):
        for source in ["", "def choice(t):\n    pass", "choice = 3"]:
            self.assertIn("choice(total, mine, theirs)", self.failure(source).advice)

    def test_another_encoding_is_told_how_to_save(self):
        for content in [AT_9.encode("utf-16"), b"NAME = 'Zo\xeb'\n" + AT_9.encode()]:
            self.assertIn("UTF-8", self.failure(content).advice)

    def test_no_cause_has_a_path_or_an_address(self):
        self.write("", "empty.py")
        self.write("\n(", "broken.py")
        for source, part in [
            ("from empty import x", "from 'empty'."),
            ("import broken", "(broken.py, line 2)"),
            (DEF + "    return choice", "<function choice>"),
        ]:
            self.assertIn(part, self.failure(source).cause())

    def test_a_long_or_wild_message_leaves_room_for_the_line(self):
        cause = self.failure(DEF + "    raise OSError('\\x1b\\n' + 'x' * 999)").cause()
        self.assertTrue(cause.isprintable() and len(cause) <= 253, cause)
        self.assertTrue(cause.endswith("* 999)"), cause)

    def test_a_misspelt_import_is_not_sent_to_a_terminal(self):
        self.assertFalse(self.failure("import randon").is_for_terminal)
        lacking = self.failure("raise ModuleNotFoundError('none', name='numpy')")
        self.assertTrue(lacking.is_for_terminal)

    def test_one_that_never_rolls_is_shown_its_definition(self):
        failure = self.loaded("\n" + DEF + "    t < 9").never_rolls()
        self.assertIn("Is a 'return' missing?", failure.advice)
        self.assertEqual(str(failure.line), "Line 2: def choice(t, m, o):")


class Unsteady(InFolder):
    def test_it_is_told_what_to_take_out(self):
        coin = "from random import randint\ndef d():\n    return randint(1, 6)\n"
        for source, why, line in [
            (DEF + "    return random.random() < 0.5", "tosses coins", 2),
            (coin + DEF + "    return d() > 3", "tosses coins", 3),
            ("n = 0\n" + DEF + "    global n\n    n += 1", "remembers", 3),
            ("s = []\n" + DEF + "    a = []; a.pop\n    s.append(t)", "remembers", 4),
        ]:
            failure = self.loaded(source).unsteady()
            self.assertIn(why, failure.message)
            self.assertIn("Take out", failure.advice)
            self.assertEqual((failure.reason, failure.line.number), ("unjudged", line))

    def test_the_dice_of_its_own_game_are_not_blamed(self):
        source = AT_9 + "def play():\n    return random.randint(1, 6)\n"
        self.assertIsNone(self.loaded(source).unsteady().line)
