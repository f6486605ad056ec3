"""Anti-aliased shapes as PNG images, since Tk's canvas draws jagged curves on X11."""

from __future__ import annotations

import math
import struct
import zlib

from .theme import mix


def rounded_box(
    width: int, height: int, radius: int, fill: str, outline: str, border: int
) -> bytes:
    """A box with round corners, up to a full circle. An empty `fill` is clear."""
    radius = min(radius, width // 2, height // 2)

    def pixel(x: int, y: int) -> bytes:
        beyond = math.hypot(max(radius - x - 0.5, 0), max(radius - y - 0.5, 0))
        outer = _clamp(radius - beyond + 0.5)
        inner = _clamp(radius - beyond - border + 0.5)
        colour = mix(outline or fill, fill or outline, inner)
        alpha = outer if fill else outer - inner
        return bytes.fromhex(colour[1:]) + bytes([round(255 * alpha)])

    # Only one corner is computed. The rest is mirrored and stretched from it.
    def row(y: int) -> bytes:
        left = [pixel(x, y) for x in range(radius)]
        middle = [pixel(radius, y)] * (width - 2 * radius)
        return b"".join(left + middle + left[::-1])

    top = [row(y) for y in range(radius)]
    return _png(width, top + [row(radius)] * (height - 2 * radius) + top[::-1])


def _clamp(value: float) -> float:
    return max(0.0, min(1.0, value))


def _png(width: int, rows: list[bytes]) -> bytes:
    """Encode rows of 8-bit RGBA pixels."""
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, len(rows), 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
