"""The program that `KYBOI` names, with the Python that runs these tests."""

import csv
import os
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

from support import AT_9, CALL, ROOT, InFolder

KYBOI = os.path.abspath(os.environ.get("KYBOI", ROOT / "target/debug/kyboi"))
LEAGUE = [KYBOI, "league", "pig", "target=14", "--csv", "--bot-timeout=100"]
PATIENCE = 100

BY_FILE = (
    "import glob, os, pathlib\n"
    "FOUND = glob.glob('stop*') and os.access('stop.txt', os.R_OK)\n"
    "STOP = int(pathlib.Path('stop.txt').read_text()) if FOUND else 4\n"
    "def choice(t, m, o):\n"
    "    return t < STOP\n"
)


def environment(**more):
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    return {**os.environ, "PATH": path, **more}


def figure_of(bot):
    command = [KYBOI, "grade", "pig", "target=14", f"bot={bot}", "--csv"]
    printed = subprocess.check_output(command, text=True)
    return next(csv.DictReader(printed.splitlines()))["win"]


class AtTheTerminal(InFolder):
    def league(self, path, **variables):
        """Ann's figure, and all that was said."""
        done = subprocess.run(
            [*LEAGUE, f"--functions={path}={CALL}"],
            cwd=self.folder,
            env=environment(**variables),
            capture_output=True,
            text=True,
            check=True,
        )
        rows = {row["bot"]: row for row in csv.DictReader(done.stdout.splitlines())}
        return rows["ann"]["perfect"], done.stdout + done.stderr

    def test_any_way_of_looking_finds_a_file_beside_the_bot(self):
        self.write(BY_FILE)
        self.write("9", "stop.txt")
        self.assertEqual(self.league(".")[0], figure_of("hold9"))
        self.assertEqual(self.league("ann.py")[0], figure_of("hold9"))

    def test_among_too_many_files_it_runs_alone_and_that_is_said(self):
        self.write(BY_FILE)
        self.write("9", "stop.txt")
        for number in range(200):
            self.write("", f"{number}.dat")
        figure, said = self.league("ann.py")
        self.assertEqual(figure, figure_of("hold4"))
        self.assertIn("ran without the files beside it", said)

    def test_beside_too_large_a_file_it_runs_alone(self):
        self.write(BY_FILE)
        self.write("9", "stop.txt")
        os.truncate(self.write("", "film.dat"), 33 << 20)
        self.assertEqual(self.league("ann.py")[0], figure_of("hold4"))

    def test_pythonpath_is_searched_last_and_without_its_empty_entries(self):
        self.write("1 / 0", "random.py")
        self.write("1 / 0", "library/string.py")
        self.write("ONE = 1", "library/tools.py")
        self.write("import random, string, tools\n" + AT_9, "class/ann.py")
        figure, said = self.league(
            "class",
            PYTHONPATH=os.pathsep + "library",
            PYTHONSAFEPATH="1",
            PYTHONINSPECT="1",
            PYTHONIOENCODING="utf-16",
        )
        self.assertEqual(figure, figure_of("hold9"), said)

    def test_a_sitecustomize_may_print(self):
        venv = self.folder / "venv"
        subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", venv])
        site = next(venv.glob("lib/*/site-packages"))
        noise = "print('hold\\nHello', end='', flush=True); print('more', end='')"
        # Debian's own `sitecustomize` would hide ours, but not a `.pth` file.
        (site / "noise.pth").write_text(f"import sys; {noise}")
        (site / "sitecustomize.py").write_text(noise)
        self.write(AT_9, "class/ann.py")
        figure, said = self.league("class", PATH=str(venv / "bin"))
        self.assertEqual(figure, figure_of("hold9"), said)

    def test_no_private_folder_is_left_however_kyboi_ends(self):
        temporary = self.folder / "temporary"
        temporary.mkdir()
        self.write(AT_9, "class/ann.py")
        self.league("class", TMPDIR=str(temporary))
        self.assertEqual(os.listdir(temporary), [])

        self.write("while True:\n    open('begun', 'w').close()", "class/ann.py")
        for ending in [signal.SIGINT, signal.SIGTERM, signal.SIGKILL]:
            with subprocess.Popen(
                [*LEAGUE, f"--functions={self.folder / 'class'}={CALL}"],
                env=environment(TMPDIR=str(temporary)),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            ) as kyboi:
                try:
                    self.wait_until(lambda: list(temporary.glob("*/*/begun")))
                finally:
                    kyboi.send_signal(ending)
            self.wait_until(lambda: not os.listdir(temporary))

    def wait_until(self, is_done):
        deadline = time.monotonic() + PATIENCE
        while not is_done():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)


class TheClassOfTheFixtures(unittest.TestCase):
    """The page's tests hold its league to the same file."""

    @unittest.skipUnless(sys.version_info[:2] == (3, 14), "the causes are 3.14's")
    def test_it_gets_its_spreadsheet(self):
        folder = Path(ROOT, "fixtures/class")
        printed = subprocess.check_output(
            [KYBOI, "league", "pig", "--csv", f"--functions=hand-ins={CALL}"],
            cwd=folder,
            env=environment(),
            stderr=subprocess.DEVNULL,
        )
        self.maxDiff = None
        expected = (folder / "league.csv").read_bytes()
        self.assertEqual(printed.decode(), expected.decode())
