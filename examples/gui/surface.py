"""A canvas that is redrawn whole and knows which parts of it can be clicked."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from itertools import product
from tkinter import font
from typing import Literal

from .smooth import rounded_box
from .theme import IVORY

Point = tuple[float, float]
Size = tuple[int, int]


class Surface(tk.Canvas):
    """Shapes are placed by their centre. A `tag` names an item for look-up."""

    def __init__(
        self,
        parent: tk.Misc,
        size: Size,
        background: str,
        on_click: Callable[[str], None],
        on_hover: Callable[[], None],
    ) -> None:
        super().__init__(
            parent, width=size[0], height=size[1], bg=background, highlightthickness=0
        )
        self.family: str = font.nametofont("TkDefaultFont").actual("family")
        self.hovered: str | None = None
        self._on_click = on_click
        self._on_hover = on_hover
        self._pointer: Point = (-1, -1)
        self._targets: list[tuple[str, Point, Size]] = []
        # Tk drops an image as soon as Python does.
        self._images: dict[tuple[object, ...], tk.PhotoImage] = {}
        self.bind("<Button-1>", self._click)
        self.bind("<Motion>", lambda event: self._point((event.x, event.y)))
        self.bind("<Leave>", lambda _: self._point((-1, -1)))

    def redraw(self, draw: Callable[[Surface], None]) -> None:
        # The old items go last: Tk unloads a font that no item uses, at great cost.
        self.addtag_all("old")
        self._targets.clear()
        draw(self)
        self.delete("old")
        # Targets come and go under a pointer that stands still.
        under = self._target_at(self._pointer)
        if under != self.hovered:
            self.hovered = under
            self.configure(cursor="hand2" if under else "")
            self.redraw(draw)

    def target(self, name: str, at: Point, size: Size) -> bool:
        """Make an area clickable until the next redraw. True if it is pointed at."""
        self._targets.append((name, at, size))
        return name == self.hovered

    def box(
        self,
        at: Point,
        size: Size,
        radius: int,
        fill: str,
        outline: str = "",
        border: int = 1,
        tag: str = "",
    ) -> None:
        shape = (*size, radius, fill, outline, border)
        if shape not in self._images:
            self._images[shape] = tk.PhotoImage(master=self, data=rounded_box(*shape))
        self.create_image(*at, image=self._images[shape], tags=tag)

    def panel(
        self, at: Point, size: Size, radius: int, fill: str, outline: str, border: int
    ) -> None:
        """A large box. Tk blends images slowly, so only its corners are images."""
        for inset, colour in ((0, outline), (border, fill)):
            (x, y), r = at, radius - inset
            dx, dy = size[0] / 2 - radius, size[1] / 2 - radius
            for corner in product((x - dx, x + dx), (y - dy, y + dy)):
                self.disc(corner, 2 * r, colour)
            for w, h in ((dx + r, dy), (dx, dy + r)):
                self.create_rectangle(x - w, y - h, x + w, y + h, fill=colour, width=0)

    def disc(self, at: Point, width: int, fill: str, outline: str = "") -> None:
        self.box(at, (width, width), width // 2, fill, outline, 2)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        fill: str = IVORY,
        bold: bool = False,
        anchor: Literal["center", "n", "w", "e"] = "center",
        wrap: int = 0,
        tag: str = "",
    ) -> None:
        # A negative size is in pixels, like the rest of the layout.
        self.create_text(
            at,
            text=text,
            font=(self.family, -size, "bold" if bold else "normal"),
            fill=fill,
            anchor=anchor,
            width=wrap,
            justify="left" if anchor == "w" else "center",
            tags=tag,
        )

    def _target_at(self, point: Point) -> str | None:
        for name, (x, y), (width, height) in reversed(self._targets):
            if abs(point[0] - x) <= width / 2 and abs(point[1] - y) <= height / 2:
                return name
        return None

    def _click(self, event: tk.Event[tk.Canvas]) -> None:
        self.focus_set()  # A click outside a field ends the typing in it.
        if name := self._target_at((event.x, event.y)):
            self._on_click(name)

    def _point(self, pointer: Point) -> None:
        self._pointer = pointer
        if self._target_at(pointer) != self.hovered:
            self._on_hover()
