"""Talks to the engine on a thread of its own, so that the window never waits."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from queue import Empty, SimpleQueue
from typing import Union

from client import Client, EngineDied, Line, Refused

Job = Callable[[Client], list[Line]]
Outcome = Union[list[Line], Refused, EngineDied]  # noqa: UP007 (Python 3.9)


class Link:
    """Runs jobs in order. Each has one outcome; a death, even when idle, is the last."""

    def __init__(self, command: Sequence[str]) -> None:
        self.client = Client([*command, "--words"])
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._outcomes: SimpleQueue[Outcome] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def submit(self, job: Job) -> None:
        self._jobs.put(job)

    def poll(self) -> Outcome | None:
        """The next outcome, if there is one. Tk must not be called from the thread."""
        return None if self._outcomes.empty() else self._outcomes.get()

    def close(self) -> None:
        # A busy engine would not notice the end of its input.
        self.client.kill()
        self.submit(lambda _: [])  # Wakes the thread.
        self._thread.join(timeout=2)

    def _work(self) -> None:
        with self.client:
            while True:
                try:
                    self.client.check()
                    self._outcomes.put(self._jobs.get(timeout=0.2)(self.client))
                except Empty:
                    continue
                except Refused as refusal:
                    self._outcomes.put(refusal)
                except EngineDied as death:
                    self._outcomes.put(death)
                    return
