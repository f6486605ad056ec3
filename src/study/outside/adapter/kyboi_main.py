"""Makes a bot of a file that defines a function. Only kyboi starts this.

    python3 kyboi_main.py FILE CALL NAMES PRIVATE_FOLDER TIMEOUT

A question is a line of numbers, one for each of NAMES. An answer is a line with a
letter of `kyboi_core`. After a failure the last line is `load`, `exit` or `answer`,
and then the cause. `stuck` and a line of the file say where a function is taking long.
"""

from __future__ import annotations

import os
import random
import sys
import threading
import time
from types import FrameType, ModuleType

from kyboi_core import Failure, Function, LoadingStopped, shortened
from kyboi_files import PrivateCopy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

# Seconds between two looks at a function that is still at work.
TICK = 0.05


class Adapter:
    def __init__(self, function: Function, timeout: float) -> None:
        self.function = function
        self.timeout = timeout
        # The student's code gets other pipes, so that `print` cannot garble an answer.
        self.questions = os.dup(0)
        self.answers = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        self.is_loaded = False
        self.unsent: list[str] = []
        self.sending = threading.Lock()
        # When the function last answered or began to work. None while it has no work.
        self.busy_since: float | None = time.monotonic()

    def run(self) -> None:
        threading.Thread(target=self.watch, daemon=True).start()
        try:
            self.load()
            self.is_loaded = True
            # After a file's `random.seed(1)`, every process would toss the same coins,
            # and margins that compare processes would be too narrow.
            random.seed()
            self.answer_all()
        except Failure as failure:
            self.fail(failure)

    def load(self) -> None:
        student = sys.modules["student"] = ModuleType("student")
        try:
            self.function.load(vars(student))
        except LoadingStopped as stop:
            # Imported late, as few files need it and every start would pay for it.
            from kyboi_unread import could_change_function

            line = first_line_in(self.function.path, stop.__context__)
            if could_change_function(self.function, vars(student), line):
                raise
            self.function.has_wanted_input = False

    def answer_all(self) -> None:
        rest = b""
        while True:
            self.busy_since = None
            received = os.read(self.questions, 1 << 16)
            if not received:
                return
            self.busy_since = time.monotonic()
            lines, _, rest = (rest + received).rpartition(b"\n")
            self.function.answer(map(int, lines.split()), self.unsent.append)
            self.send()

    def send(self, last_line: str | None = None) -> bool:
        """Sends the answers so far, and says whether there were any."""
        with self.sending:
            lines = self.unsent[:]
            del self.unsent[: len(lines)]
            if last_line:
                lines.append(last_line)
            if lines:
                self.answers.write("\n".join([*lines, ""]).encode(errors="replace"))
                self.answers.flush()
            return bool(lines)

    def watch(self) -> None:
        """Sends a slow function's answers as they come, and says where one is stuck."""
        has_told = False
        while True:
            time.sleep(TICK)
            since = self.busy_since
            if since is None:
                continue
            if self.send():
                self.busy_since = time.monotonic()
            elif time.monotonic() - since > self.timeout / 2 and not has_told:
                has_told = True
                self.tell_where()

    def tell_where(self) -> None:
        frame = sys._current_frames().get(threading.main_thread().ident or 0)
        while frame and frame.f_code.co_filename != self.function.path:
            frame = frame.f_back
        if self.function.has_wanted_input:
            cause = "it calls input() again and again, and nobody is there to type"
            self.fail(Failure("exit", cause, frame.f_lineno if frame else None))
        if frame:
            self.send("stuck " + self.quoted(frame.f_lineno))

    def fail(self, failure: Failure) -> NoReturn:
        error = failure.__context__
        cause, line = failure.cause, failure.line
        if failure.reason == "answer":
            line = self.line_of_return()
        elif is_about_encoding(error):
            cause += "; save the file as UTF-8"
        if line:
            cause += f". {self.quoted(line)}"
        if error:
            print_traceback(error, self.function.path)
        self.send(f"{failure.reason if self.is_loaded else 'load'} {cause}")
        # Threads that the student started must not keep the process alive.
        os._exit(1)

    def line_of_return(self) -> int | None:
        """Asks the last question again, to see from which line the function returns."""
        lines = []

        def note(frame: FrameType, event: str, _value: object) -> None:
            if event == "return" and frame.f_code.co_filename == self.function.path:
                lines.append(frame.f_lineno)

        sys.setprofile(note)
        try:
            self.function.answer(self.function.question, lambda _: None)
        except Failure as again:
            if again.reason == "answer" and lines:
                return lines[-1]
        finally:
            sys.setprofile(None)
        return None

    def quoted(self, line: int) -> str:
        import linecache

        code = shortened(linecache.getline(self.function.path, line))
        return f"Line {line}: {code}" if code else f"Line {line}"


def first_line_in(path: str, error: BaseException | None) -> int:
    """The line at the top level of the file that was running when `error` came."""
    trace = error.__traceback__ if error else None
    while trace and trace.tb_frame.f_code.co_filename != path:
        trace = trace.tb_next
    return trace.tb_lineno if trace else 1


def is_about_encoding(error: BaseException | None) -> bool:
    signs = ("codec can't decode", "null bytes", "encoding", "UTF-8")
    is_refusal = isinstance(error, SyntaxError) or type(error) is ValueError
    return is_refusal and any(sign in str(error) for sign in signs)


def print_traceback(error: BaseException, path: str) -> None:
    """Shows the calls that led to `error`, if there are several in the student's file."""
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == path]
    if len(own) > 1:
        for frame in own:
            frame.filename = os.path.basename(path)
        print("".join(traceback.format_list(own)), end="", file=sys.stderr, flush=True)


def main() -> None:
    file, call, names, private_folder, timeout = sys.argv[1:]
    real_folder, name = os.path.split(os.path.abspath(file))
    with open(file, "rb") as opened:
        source = opened.read()
    copy = PrivateCopy(private_folder, real_folder)
    copy.enter()
    path = os.path.join(copy.folder, name)
    sys.argv = [path]
    Adapter(Function(source, path, call, names.split(",")), float(timeout)).run()
    sys.stderr.flush()
    os._exit(0)


if __name__ == "__main__":
    main()
