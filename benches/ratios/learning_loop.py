"""Print the seconds for a random Pig action by the client, and to decode its reply."""

from __future__ import annotations

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time

from client import Client, Refused, at

TABLES = [at(f"t{number}") for number in range(256)]
NEW = ["new pig p2=human seed=1"]


def play(engine: Client) -> list[list[str]]:
    rounds, legal = [], [NEW] * len(TABLES)
    for _ in range(400):
        commands = [
            table + actions[int(random.random() * len(actions))]
            for table, actions in zip(TABLES, legal)
        ]
        legal = [
            NEW if isinstance(reply, Refused) else reply[-1]["legal"] or NEW
            for reply in engine.send_all(commands)
        ]
        rounds.append(commands)
    return rounds


def measure(program: str) -> tuple[float, float]:
    with Client([program]) as engine:
        start = time.perf_counter()
        rounds = play(engine)
        playing = time.perf_counter() - start
    lines = [f"@{n} {line}\n" for n, lines in enumerate(rounds, 1) for line in lines]
    with tempfile.TemporaryFile("w+") as file:
        script = "".join(lines).encode()
        subprocess.run([program, "--json"], input=script, stdout=file, check=True)
        file.seek(0)
        start = time.perf_counter()
        accepted = sum(json.loads(line)["ok"] for line in file)
        decoding = time.perf_counter() - start
    assert accepted == len(lines)
    return playing / len(lines), decoding / len(lines)


print(*map(statistics.median, zip(*(measure(sys.argv[1]) for _ in range(9)))))
