"""The adapter's end of the pipes to kyboi at a terminal. Only kyboi starts this.

    check CALL NAMES              where this Python is, and any flaw in the call
    survey CALL                   a survey of each path on stdin, where a NUL ends each
    play CALL NAMES FILE TIMEOUT  answers questions

The first two print a NUL and then JSON. To `play`, a question is a native 32-bit number
for each of NAMES, as reading digits would double the time. An answer is a line with a
letter of `kyboi_core`. The other lines are reports, with a NUL between their parts,
which no `sitecustomize` would print:

    if-silent CAUSE CODE                      first: the failure, should no answer come
    loaded COUNTS_ROLLS [PARAMETER VALUE]...  once the file has run
    if-never-rolls CAUSE CODE                 before a None, unless it has said roll
    exit CAUSE CODE, answer CAUSE CODE        last, after a failure with that reason
"""

from __future__ import annotations

# Importing `threading` would slow every start.
import _thread
import os
import sys
import time

from kyboi_call import flaw_in
from kyboi_core import NOTHING, ROLL, Function
from kyboi_failure import ENDLESS, Failure, Line

# Seconds between two looks at a function that is still at work.
TICK = 0.05


class Player:
    def __init__(self, function: Function, timeout: float) -> None:
        self.function = function
        self.timeout = timeout
        # The student's code gets other pipes, so that `print` cannot garble an answer.
        self.questions = os.dup(0)
        self.answers = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        self.unsent: list[str] = []
        self.sending = _thread.allocate_lock()
        self.may_never_roll = True
        # When the function last answered or began to work. None while it has no work.
        self.busy_since: float | None = time.monotonic()

    def run(self) -> None:
        # A `sitecustomize` may have printed half a line.
        self.write([""])
        self.report_failure("if-silent", ENDLESS)
        _thread.start_new_thread(self.watch, (_thread.get_ident(),))
        try:
            self.function.load()
            counts_rolls = "yes" if self.function.counts_rolls else "no"
            given = (part for pair in self.function.given for part in pair)
            self.report("loaded", counts_rolls, *given)
            self.answer_all()
        except Failure as failure:
            print_traceback(failure.__cause__, self.function.path)
            self.send_answers()
            self.report_failure(failure.reason, failure)

    def answer_all(self) -> None:
        question_bytes = 4 * len(self.function.names)
        unread = b""
        while True:
            self.busy_since = None
            received = os.read(self.questions, 1 << 16)
            if not received:
                return
            self.busy_since = time.monotonic()
            unread += received
            whole = len(unread) - len(unread) % question_bytes
            numbers = memoryview(unread[:whole]).cast("I").tolist()
            unread = unread[whole:]
            self.function.answer(numbers, self.unsent.append)
            self.send_answers()

    def send_answers(self) -> bool:
        """Sends the answers so far, and says whether there were any."""
        with self.sending:
            letters = self.unsent[:]
            del self.unsent[: len(letters)]
            if self.may_never_roll and ROLL in letters:
                self.may_never_roll = False
            if self.may_never_roll and NOTHING in letters:
                self.may_never_roll = False
                self.report_failure("if-never-rolls", self.function.never_rolls())
            self.write(letters)
            return bool(letters)

    def report_failure(self, kind: str, failure: Failure) -> None:
        self.report(kind, failure.cause(), failure.line.code if failure.line else "")

    def report(self, *parts: str) -> None:
        self.write(["\0".join(parts)])

    def write(self, lines: list[str]) -> None:
        self.answers.write("\n".join([*lines, ""]).encode(errors="replace"))
        self.answers.flush()

    def watch(self, main_thread: int) -> None:
        """Sends a slow function's answers as they come, and shows where one is stuck."""
        has_shown = False
        while True:
            time.sleep(TICK)
            since = self.busy_since
            if since is None:
                continue
            if self.send_answers():
                self.busy_since = time.monotonic()
            elif time.monotonic() - since > self.timeout / 2 and not has_shown:
                has_shown = True
                frames = self.function.frames_from(sys._current_frames()[main_thread])
                if frames:
                    line = Line(self.function.path, frames[0].f_lineno)
                    print("Still running.", line, file=sys.stderr, flush=True)


def print_traceback(error: BaseException | None, path: str) -> None:
    """Shows the calls that led to `error`, if there are several in the student's file."""
    import traceback

    frames = traceback.extract_tb(error.__traceback__) if error else []
    own = [frame for frame in frames if frame.filename == path]
    if len(own) > 1:
        for frame in own:
            frame.filename = os.path.basename(path)
        print("".join(traceback.format_list(own)), end="", file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    import json

    print("\0" + json.dumps(value), flush=True)


def check(call: str, names: str) -> None:
    print_json({"python": sys.executable, "flaw": flaw_in(call, names.split(","))})


def survey_all(call: str) -> None:
    from kyboi_source import survey

    paths = sys.stdin.buffer.read().split(b"\0")[:-1]
    print_json([survey(os.fsdecode(path), call) for path in paths])


def play(call: str, names: str, file: str, timeout: str) -> None:
    function = Function(file, call, names.split(","))
    # Python has ignored PYTHONPATH. Put last, it can hide neither the library nor the
    # student's modules. An empty entry would stand for the current folder.
    libraries = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    sys.path += [os.path.dirname(function.path), *map(os.path.abspath, libraries)]
    Player(function, float(timeout)).run()
    sys.stderr.flush()


def main() -> None:
    job, *arguments = sys.argv[1:]
    if job == "check":
        check(*arguments)
    elif job == "survey":
        survey_all(*arguments)
    else:
        play(*arguments)
    # Threads that the student started must not keep the process alive.
    os._exit(0)
