"""The client class, and its demonstration."""

import os
import signal
import subprocess
import sys
import unittest

from support import EXAMPLES, KYBOI, Client, EngineDied, Refused, at, stranger

# Only a failing test waits this long.
PATIENCE_SECONDS = 30


def python(source):
    """The command line of a stand-in engine."""
    return [sys.executable, "-c", source]


class ClientTest(unittest.TestCase):
    def start(self, command=(KYBOI,)):
        client = Client(command)
        client.grace = PATIENCE_SECONDS
        self.addCleanup(client.close)
        return client

    def assert_in_step(self, client):
        self.assertEqual([line["type"] for line in client.send("version")], ["engine"])

    def test_a_reply_is_its_data_lines(self):
        client = self.start()
        client.send("new pig seed=42")
        reply = client.send("roll")
        self.assertEqual((reply[0]["type"], reply[0]["die"]), ("rolled", 2))
        self.assertEqual(reply[-1]["legal"], ["roll", "hold"])

    def test_refused_commands_leave_it_in_step(self):
        client = self.start()
        codes = {"roll": "no-game", "": "syntax", "# hi": "syntax", "x" * 9000: "limit"}
        for command, code in codes.items():
            with self.subTest(command[:10]):
                with self.assertRaises(Refused) as caught:
                    client.send(command)
                self.assertEqual(caught.exception.code, code)
                self.assert_in_step(client)

    def test_many_lines_at_once_cannot_fill_both_pipes(self):
        client = self.start()
        client.send("new pente seed=1")
        replies = client.send_all(["state", "dance", ""] * 20_000)
        self.assertEqual(len(replies), 60_000)
        self.assertEqual({reply[-1]["type"] for reply in replies[::3]}, {"state"})
        self.assertEqual({reply.code for reply in replies[1::3]}, {"unknown-command"})
        self.assertEqual({reply.code for reply in replies[2::3]}, {"syntax"})
        self.assertEqual(client.send_all([]), [])
        self.assert_in_step(client)

    def test_a_table_and_a_seat_are_addressed(self):
        client = self.start()
        client.send(at("red") + "new pig seed=42")
        one, two = stranger("red", 1), stranger("red", 2)
        early, rolled, undone = client.send_all(
            [two + "roll", one + "roll", one + "undo"]
        )
        self.assertEqual((early.code, undone.code), ("not-your-turn", "not-allowed"))
        self.assertEqual(rolled[0]["die"], 2)
        for table in ("red undo #", "red\n", "röd"):
            self.assertRaises(ValueError, at, table)
        for seat in ("1 undo #", None, True):
            self.assertRaises(ValueError, stranger, "red", seat)

    def test_a_line_end_is_never_sent(self):
        client = self.start()
        for command in ("help\nhelp", "help\rhelp", "help\n"):
            with self.assertRaises(ValueError):
                client.send(command)
            self.assert_in_step(client)

    def test_the_reply_to_an_interrupted_call_is_skipped(self):
        late = """
input()
print('{"ok":true,"id":"0","data":[{"type":"late"}]}')
print('{"ok":true,"id":"1","data":[]}')
"""
        self.assertEqual(self.start(python(late)).send("state"), [])

    def test_text_is_utf8_in_an_ascii_locale(self):
        echo = r"""
import sys
word = sys.stdin.buffer.readline().split()[1]
sys.stdout.buffer.write(b'{"ok":true,"id":"1","data":[{"text":"%s"}]}\n' % word)
"""
        script = r"""
import sys
from client import Client
with Client(sys.argv[1:]) as engine:
    sys.stdout.buffer.write(engine.send("\u03ba\u03cd")[0]["text"].encode())
"""
        ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        env = {**os.environ, **ascii_only, "PYTHONPATH": str(EXAMPLES)}
        output = subprocess.check_output([*python(script), *python(echo)], env=env)
        self.assertEqual(output.decode(), "κύ")

    def test_a_missing_engine(self):
        with self.assertRaisesRegex(EngineDied, "Cannot run .*no-such-engine"):
            Client([str(EXAMPLES / "no-such-engine")])

    def test_a_killed_engine(self):
        client = self.start()
        client.process.kill()
        with self.assertRaisesRegex(EngineDied, "signal 9"):
            client.send("version")

    def test_a_death_quotes_the_end_of_a_long_stderr(self):
        dying = "import sys; input(); sys.exit('x' * 200000 + ' out of dice')"
        with self.assertRaisesRegex(EngineDied, "exit status 1.\nx+ out of dice$"):
            self.start(python(dying)).send("version")

    def test_a_program_that_is_no_engine(self):
        with self.assertRaisesRegex(EngineDied, "Not a kyboi reply: 'hello'"):
            self.start(python("input(); print('hello')")).send("version")

    def test_leaving_the_block_ends_the_engine(self):
        with self.start() as client:
            self.assert_in_step(client)
        self.assertEqual(client.process.returncode, 0)
        with self.assertRaisesRegex(EngineDied, "closed"):
            client.send("version")

    def test_close_kills_an_engine_that_will_not_exit(self):
        client = self.start(python("import time; time.sleep(60)"))
        client.grace = 0.1
        client.close()
        self.assertEqual(client.process.returncode, -signal.SIGKILL)

    def test_the_demonstration_plays_to_a_winner(self):
        command = [sys.executable, EXAMPLES / "client.py", KYBOI]
        output = subprocess.check_output(command, text=True)
        self.assertRegex(output, r"(?s)^> new pig.*\nPlayer [12] wins\.\n$")
