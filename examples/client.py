"""A client for the kyboi line protocol, small enough to copy.

    with Client(["kyboi"]) as engine:
        engine.send("new pig")
        for line in engine.send("roll"):
            print(line["type"], line)
        engine.send_all([at(room) + "new pente" for room in ("red", "blue")])
        engine.send(stranger("red", 1) + "roll")

As a script it plays a short game: python3 client.py [ENGINE [ARGUMENT...]]
"""

from __future__ import annotations

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path
from typing import IO, Any, cast

Line = dict[str, Any]
"""One data line of a reply. The key "type" holds its kind."""


PIPE_BYTES = 4096
"""So much fits an empty pipe on any system."""


def at(table: str) -> str:
    """What to put before the host's own command for a table."""
    if not re.fullmatch(r"[A-Za-z0-9_-]+", table):
        raise ValueError(f"no such table: {table!r}")
    return f"table {table} "


def stranger(table: str, seat: int | str) -> str:
    """What to put before text from player 1, player 2 or a "watcher" at a table."""
    if str(seat) not in ("1", "2", "watcher"):
        raise ValueError(f"no such seat: {seat!r}")
    return f"{at(table)}as {seat} "


class Refused(Exception):
    """The engine answered with an error. Nothing changed, and it is still usable."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message


class EngineDied(Exception):
    """The engine could not be started, has stopped, or does not speak the protocol."""


class Client:
    """One engine process. Only `kill` may be called while another thread sends."""

    grace: float = 2
    """The seconds that an engine gets to exit before it is killed."""

    def __init__(self, command: Sequence[str] = ("kyboi",)) -> None:
        arguments = list(command) if "--json" in command else [*command, "--json"]
        with ExitStack() as files:
            # A file, unlike a pipe that nobody reads, cannot fill and block the engine.
            self._stderr = files.enter_context(tempfile.TemporaryFile())
            try:
                self.process = subprocess.Popen(
                    arguments,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=self._stderr,
                    start_new_session=True,
                )
            except OSError as error:
                reason = f"Cannot run {arguments[0]}: {error.strerror}."
                raise EngineDied(reason) from error
            self._stdin = files.enter_context(cast(IO[bytes], self.process.stdin))
            self._stdout = files.enter_context(cast(IO[bytes], self.process.stdout))
            self._files = files.pop_all()
        self._calls = 0
        self._is_answered = True  # If so, both pipes are empty.
        self._writer = ThreadPoolExecutor(1)

    def send(self, command: str) -> list[Line]:
        """Send one command and return the data lines of its reply."""
        [reply] = self.send_all([command])
        if isinstance(reply, Refused):
            raise reply
        return reply

    def send_all(self, commands: Sequence[str]) -> list[list[Line] | Refused]:
        """Send any number of commands at once, and return their replies in order."""
        if not commands:
            return []
        self._calls += 1
        # With an id, even a blank or comment-only line gets a reply.
        call = str(self._calls)
        text = f"@{call} " + f"\n@{call} ".join(commands) + "\n"
        if text.count("\n") != len(commands) or "\r" in text:
            raise ValueError("a command must be one line")
        self.check()
        request = text.encode()
        was_answered, self._is_answered = self._is_answered, False
        if len(request) <= PIPE_BYTES and was_answered:
            self._write(request)
        else:
            # The engine stops reading while its replies go unread, so do both at once.
            self._writer.submit(self._write, request)
        replies: list[list[Line] | Refused] = []
        while missing := len(commands) - len(replies):
            replies += self._read(min(missing, 1024), call)
        self._is_answered = True
        return replies

    def check(self) -> None:
        """Raise `EngineDied` unless the engine is running."""
        if self._stderr.closed:
            raise EngineDied("The client is closed.")
        if self.process.poll() is not None:
            raise self._death()

    def kill(self) -> None:
        """End the engine now, with all that it started: `cargo run` has compilers."""
        if self.process.poll() is not None:
            return
        if sys.platform == "win32":
            tree = ["taskkill", "/f", "/t", "/pid", str(self.process.pid)]
            subprocess.run(tree, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def close(self) -> None:
        """End the engine's input, which makes it exit, and wait for that."""
        if not self._is_answered:
            self.kill()  # A call was interrupted, and nobody reads its replies.
        self._writer.shutdown()
        with suppress(OSError):
            self._stdin.close()
        self._reap()
        self._files.close()

    def __enter__(self) -> Client:  # noqa: PYI034 (typing.Self needs Python 3.11)
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _write(self, request: bytes) -> None:
        # If the engine has gone, reading says why.
        with suppress(OSError):
            self._stdin.write(request)
            self._stdin.flush()

    def _read(self, count: int, call: str) -> list[list[Line] | Refused]:
        """Read so many replies, and drop those to a call that was interrupted."""
        lines = list(islice(self._stdout, count))
        if not lines:
            self._reap()
            raise self._death()
        try:
            # One long text is decoded much sooner than many short ones.
            replies = json.loads((b"[" + b",".join(lines) + b"]").decode())
            return [
                reply["data"]
                if reply["ok"]
                else Refused(reply["error"]["code"], reply["error"]["message"])
                for reply in replies
                if reply["id"] == call
            ]
        except (ValueError, LookupError, TypeError) as error:
            self.kill()
            excerpt = lines[0].decode(errors="replace").strip()[:80]
            raise EngineDied(f"Not a kyboi reply: {excerpt!r}") from error

    def _reap(self) -> None:
        try:
            self.process.wait(timeout=self.grace)
        except subprocess.TimeoutExpired:
            self.kill()

    def _death(self) -> EngineDied:
        status = self.process.returncode
        how = f"signal {-status}" if status < 0 else f"exit status {status}"
        self._stderr.seek(0)
        last_words = self._stderr.read()[-500:].decode(errors="replace").strip()
        return EngineDied(f"The engine ended with {how}.\n{last_words}".strip())


def find_engine() -> list[str]:
    """The command for `kyboi` on PATH or, failing that, for building this checkout."""
    if installed := shutil.which("kyboi"):
        return [installed]
    manifest = Path(__file__).resolve().parent.parent / "Cargo.toml"
    return ["cargo", "run", "--release", "--quiet", f"--manifest-path={manifest}", "--"]


def demonstrate(engine: Client) -> None:
    """Play Pig to 30 against the default bot, always taking the best hint."""
    command = "new pig target=30 seed=42"
    while True:
        print(">", command)
        reply = engine.send(command)
        for line in reply:
            fields = (f"{key}={value}" for key, value in line.items() if key != "type")
            print(" ", line["type"], *fields)
        state = next(line for line in reply if line["type"] == "state")
        if "winner" in state:
            print(f"Player {state['winner']} wins.")
            return
        command = engine.send("hint")[0]["action"]


if __name__ == "__main__":
    try:
        with Client(sys.argv[1:] or find_engine()) as client:
            demonstrate(client)
    except (EngineDied, Refused) as failure:
        sys.exit(str(failure))
