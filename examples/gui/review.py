"""Draws the reply to `review all`: a graph, each side's totals, the worst mistakes."""

from __future__ import annotations

from . import parts, words
from .surface import Point, Surface
from .theme import EDGE, IVORY, MUTED, PANEL, SIDES, WHITE, mix
from .view import View

MARGIN = 54
LEFT, RIGHT, TOP, BOTTOM = 96, 706, 122, 292
MOST_MISTAKES = 5


def draw(surface: Surface, view: View) -> None:
    points, summaries, mistakes = (
        [line for line in view.review if line["type"] == kind]
        for kind in ("point", "summary", "mistake")
    )
    curve = _graph(surface, view, [point["win"] for point in points])

    for line in summaries:
        player = line["player"]
        x, ink = MARGIN + 336 * (player - 1), SIDES[player].light
        surface.text(
            (x, 358), line["told"], 14, ink, False, "w", 316, f"summary:{player}"
        )

    heading = "THE COSTLIEST MISTAKES" if mistakes else "NO MISTAKES"
    surface.text((MARGIN, 412), heading, 11, MUTED, True, "w")
    worst = sorted(mistakes, key=lambda line: -line["cost"])[:MOST_MISTAKES]
    # Backwards, so that the costlier of two close marks lies on top.
    for rank, line in reversed(list(enumerate(worst, 1))):
        y, player = 412 + 26 * rank, line["player"]
        for at in (curve[line["number"]], (MARGIN + 10, y)):
            parts.counter(surface, at, 20, player)
            surface.text(at, str(rank), 11, WHITE, bold=True)
        text = f"{view.name(player)} {words.mistake(line)}"
        surface.text((MARGIN + 30, y), text, 13, anchor="w", tag=f"mistake:{rank}")
        surface.text((RIGHT, y), f"−{line['cost']:.1%}", 13, anchor="e")


def _graph(surface: Surface, view: View, wins: list[float]) -> list[Point]:
    """Player 1's chance at the start and after each action. Returns where each is."""
    step = (RIGHT - LEFT) / max(len(wins) - 1, 1)
    curve = [(LEFT + step * n, BOTTOM - (BOTTOM - TOP) * w) for n, w in enumerate(wins)]
    # A long game has more actions than the graph has pixels.
    line = [*curve[:: len(curve) // (RIGHT - LEFT) + 1], (RIGHT, curve[-1][1])]
    for player, edge in ((1, BOTTOM), (2, TOP)):
        fill = mix(PANEL, SIDES[player].colour, 0.35)
        surface.create_polygon([(LEFT, edge), *line, (RIGHT, edge)], fill=fill)
    for share in (0, 0.5, 1):
        y = BOTTOM - (BOTTOM - TOP) * share
        surface.create_line(LEFT, y, RIGHT, y, fill=mix(EDGE, MUTED, 0.4))
        surface.text((LEFT - 8, y), f"{share:.0%}", 12, MUTED, anchor="e")
    surface.create_line(line, fill=IVORY, width=2, tags="curve")
    heading = f"{view.name(1).upper()}’S CHANCE TO WIN, IF BOTH PLAY PERFECTLY"
    surface.text((MARGIN, 96), heading, 11, MUTED, True, "w")
    surface.text((LEFT, BOTTOM + 16), f"Start: {wins[0]:.1%}", 12, MUTED, anchor="w")
    now = f"After action {len(wins) - 1}: {wins[-1]:.1%}"
    surface.text((RIGHT, BOTTOM + 16), now, 12, MUTED, anchor="e", tag="now")
    return curve
