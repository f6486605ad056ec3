"""Colours, and what tells the two sides apart."""

from __future__ import annotations

from typing import NamedTuple

TABLE = "#14202e"
SIDEBAR = "#0e1722"
PANEL = "#1c2c3e"
BOARD = "#263c54"
EDGE = "#3b546f"
SHADOW = "#0a1119"
IVORY = "#f5eedc"
WHITE = "#ffffff"
MUTED = "#9db0c5"
FAINT = "#647b94"
GOLD = "#edbf5e"


class Side(NamedTuple):
    name: str
    mark: str
    roundness: float
    """Corner radius over width: a side's shape differs as well as its colour."""
    colour: str
    light: str


SIDES = {
    1: Side("Green", "●", 0.5, "#1f9560", "#62d9a0"),
    2: Side("Red", "■", 0.22, "#d0453e", "#ff9187"),
}


def mix(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from `first` to `second`."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
