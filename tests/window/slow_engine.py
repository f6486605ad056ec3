"""Usage: slow_engine.py ENGINE FOLDER. The engine, as slow as a test wants.

Each command is noted in FOLDER/commands, then held back while FOLDER/hold exists.
"""

import subprocess
import sys
import time
from pathlib import Path

if __name__ == "__main__":
    folder = Path(sys.argv[2])
    with subprocess.Popen([sys.argv[1], "--json"], stdin=subprocess.PIPE) as engine:
        for line in sys.stdin.buffer:
            with (folder / "commands").open("ab") as commands:
                commands.write(line)
            while (folder / "hold").exists():
                time.sleep(0.005)
            engine.stdin.write(line)
            engine.stdin.flush()
