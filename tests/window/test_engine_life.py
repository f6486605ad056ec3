"""The window with an engine that is slow, missing or dead, and closing it."""

import os
import select
import shutil
import subprocess
import sys
from pathlib import Path

from support import EXAMPLES, KYBOI, PATIENCE_MS, WindowTest, python


class SlowEngineTest(WindowTest):
    def setUp(self):
        folder = self.folder()
        self.hold, self.commands = folder / "hold", folder / "commands"
        wrapper = Path(__file__).with_name("slow_engine.py")
        self.engine = [sys.executable, str(wrapper), KYBOI, str(folder)]

    def test_the_window_is_up_before_the_engine(self):
        self.hold.touch()
        self.open(command=self.engine, settle=False)
        self.pump(self.commands.exists)
        self.assertTrue(self.root.winfo_viewable())
        self.assertEqual(self.text("status"), "Starting the engine…")
        self.hold.unlink()
        self.settle()
        self.assertEqual(self.text("status"), "Green to roll")

    def test_events_are_handled_and_clicks_ignored_while_it_thinks(self):
        self.open(command=self.engine)
        self.hold.touch()
        self.press("roll")
        self.pump(lambda: self.text("advice") == "The engine is thinking…")
        for tag in ("roll", "piece:5", "game:pig", "hints", "new"):
            self.press(tag)
        self.assertEqual(self.app.sidebar.hovered, "new")
        self.assertEqual(self.log(), [])
        self.hold.unlink()
        self.settle()
        self.assertEqual(self.log(), ["Green rolls a 2."])
        sent = [line.split()[1] for line in self.commands.read_text().splitlines()]
        self.assertEqual(sent, ["capabilities", "new", "roll", "moves"])

    def test_a_death_while_it_thinks_is_reported(self):
        self.open(command=self.engine)
        self.hold.touch()
        self.press("roll")
        self.pump(lambda: "roll" in self.commands.read_text())
        self.app.driver.link.client.process.kill()
        self.settle()
        self.assertEqual(self.text("status"), "The engine has stopped")


class DeadEngineTest(WindowTest):
    def test_a_death_while_idle_is_reported_and_it_can_start_again(self):
        self.open()
        self.app.driver.link.client.process.kill()
        self.pump(lambda: self.text("status") == "The engine has stopped")
        self.assertIn("signal 9", self.text("advice"))
        self.click("restart", "roll")
        self.assertEqual(self.log(), ["Green rolls a 2."])

    def test_a_death_leaves_no_game_to_go_back_to_or_ask_about(self):
        self.open()
        self.click("roll", "new")
        self.app.driver.link.client.process.kill()
        self.pump(lambda: self.text("status") == "The engine has stopped")
        self.type("Escape", "5")
        self.assertTrue(self.close_window())
        self.assertEqual(self.text("status"), "The engine has stopped")

    def test_a_missing_engine(self):
        self.open(command=[str(self.folder() / "absent")])
        self.assertEqual(self.text("status"), "The engine could not be started")
        self.assertIn("absent", self.text("advice"))

    def test_a_failed_build_shows_its_error(self):
        self.open(command=python("raise SystemExit('could not compile')"))
        self.assertEqual(self.text("status"), "The engine could not be started")
        self.assertIn("could not compile", self.text("advice"))


class ScriptTest(WindowTest):
    def run_script(self, programs, *arguments):
        """Run window.py with stand-ins on PATH, and end it once one has started.

        Returns that one's command line. It starts a child and neither ever
        answers, as in a long build. Both must be gone afterwards.
        """
        folder = self.folder()
        os.mkfifo(folder / "fifo")
        fifo = os.open(folder / "fifo", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, fifo)
        for name in programs:
            (folder / name).write_text(
                f"#!/bin/sh\nexec 3>'{folder}/fifo'\n{shutil.which('sleep')} 60 &\n"
                f'echo {name} "$@" >&3\nwait\n'
            )
            (folder / name).chmod(0o755)

        def read():
            self.assertTrue(select.select([fifo], [], [], PATIENCE_MS / 1000)[0])
            return os.read(fifo, 4096).decode()

        command = [sys.executable, EXAMPLES / "window.py", *arguments]
        env = {**os.environ, "PATH": str(folder)}
        with subprocess.Popen(command, env=env, cwd=folder) as window:
            try:
                called = read()
            finally:
                window.terminate()
        self.assertEqual(window.returncode, 0)
        # A pipe ends only when every process that holds it has gone.
        self.assertEqual(read(), "")
        return called.strip()

    def test_arguments_are_the_engines_command_line(self):
        called = self.run_script(["kyboi", "other"], "other", "--safe")
        self.assertEqual(called, "other --safe --words --json")

    def test_ctrl_c_asks_about_an_unsaved_game(self):
        source = f"""
import signal, window

class Played(window.App):
    def _draw(self):
        super()._draw()
        if self.view.shows("question"):
            print(self.view.page.title)
            self.root.quit()
        elif self.view.allows("roll"):
            self._play("roll")
        elif self.view.history and not self.view.busy:
            signal.raise_signal(signal.SIGINT)

window.App = Played
window.main([{KYBOI!r}])
"""
        output = subprocess.check_output(
            python(source), cwd=EXAMPLES, text=True, timeout=PATIENCE_MS / 1000
        )
        self.assertIn("Drop this game?", output)

    def test_an_old_tk_is_named(self):
        source = (
            f"import tkinter, window; tkinter.TkVersion = 8.5; window.main([{KYBOI!r}])"
        )
        ended = subprocess.run(
            python(source),
            cwd=EXAMPLES,
            capture_output=True,
            text=True,
            check=False,
            timeout=PATIENCE_MS / 1000,
        )
        message = "The window needs Tk 8.6 or later. This Python has 8.5.\n"
        self.assertEqual((ended.returncode, ended.stderr), (1, message))

    def test_an_installed_engine_comes_first(self):
        self.assertEqual(self.run_script(["kyboi", "cargo"]), "kyboi --words --json")

    def test_otherwise_cargo_builds_the_checkout(self):
        manifest = EXAMPLES.parent / "Cargo.toml"
        expected = (
            f"cargo run --release --quiet --manifest-path={manifest} -- --words --json"
        )
        self.assertEqual(self.run_script(["cargo"]), expected)
