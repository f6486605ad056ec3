"""A client for the kyboi line protocol, small enough to copy.

    with Client(["kyboi"]) as engine:
        engine.send("new pig")
        for line in engine.send("roll"):
            print(line["type"], line)

As a script it plays a short game: python3 client.py [ENGINE [ARGUMENT...]]
"""

from __future__ import annotations

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any, cast

Line = dict[str, Any]
"""One data line of a reply. The key "type" holds its kind."""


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
        self._sent = 0

    def send(self, command: str) -> list[Line]:
        """Send one command and return the data lines of its reply."""
        if "\n" in command or "\r" in command:
            raise ValueError(f"a command must be one line: {command!r}")
        self.check()
        self._sent += 1
        # With an id, even a blank or comment-only line gets a reply.
        request = f"@{self._sent} {command}\n".encode()
        # If the engine has gone, the read below says why.
        with suppress(OSError):
            self._stdin.write(request)
            self._stdin.flush()
        while text := self._stdout.readline():
            try:
                reply = json.loads(text.decode())
                if int(reply["id"]) < self._sent:
                    continue  # The reply to a call that was interrupted.
                if reply["ok"]:
                    return list(reply["data"])
                raise Refused(reply["error"]["code"], reply["error"]["message"])
            except (ValueError, LookupError, TypeError) as error:
                self.kill()
                excerpt = text.decode(errors="replace").strip()[:80]
                raise EngineDied(f"Not a kyboi reply: {excerpt!r}") from error
        self._reap()
        raise self._death()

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
        with suppress(OSError):
            self._stdin.close()
        self._reap()
        self._files.close()

    def __enter__(self) -> Client:  # noqa: PYI034 (typing.Self needs Python 3.11)
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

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
