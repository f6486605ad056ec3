"""Puts the examples on the import path, and names the engine that they are to run."""

import os
import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
sys.path.insert(0, str(EXAMPLES))

from client import Client, EngineDied, Refused, at, stranger
from window import Window

__all__ = ["Client", "EngineDied", "Refused", "Window", "at", "stranger"]

if "KYBOI" not in os.environ:
    raise RuntimeError("set KYBOI to the path of a built engine")
KYBOI = os.environ["KYBOI"]
