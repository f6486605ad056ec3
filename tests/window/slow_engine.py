"""Usage: slow_engine.py ENGINE FOLDER [FLAG...]. The engine, as slow as a test wants.

Each command is noted in FOLDER/commands, then held back while FOLDER/hold exists.
"""

import subprocess
import sys
import time
from pathlib import Path

if __name__ == "__main__":
    folder, command = Path(sys.argv[2]), [sys.argv[1], *sys.argv[3:]]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as engine:
        for line in sys.stdin.buffer:
            with (folder / "commands").open("ab") as commands:
                commands.write(line)
            while (folder / "hold").exists():
                time.sleep(0.005)
            engine.stdin.write(line)
            engine.stdin.flush()
