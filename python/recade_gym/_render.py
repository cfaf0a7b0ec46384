"""Node draws a game as rows of characters. These show them as text, or as a rectangle of colour for each."""

from collections.abc import Callable
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

Frame = str | NDArray[np.uint8]

_BACKGROUND = "#0e1433"
_CHARACTER_HEIGHT, _CHARACTER_WIDTH = 16, 8


class Picture(TypedDict):
    rows: list[str]
    colours: dict[str, str]
    score: int


def _as_text(picture: Picture) -> str:
    return "\n".join([*(row.rstrip() for row in picture["rows"]), f"Score {picture['score']}", ""])


def _as_pixels(picture: Picture) -> NDArray[np.uint8]:
    colours = picture["colours"]
    cells = [[list(bytes.fromhex(colours.get(letter, _BACKGROUND)[1:])) for letter in row] for row in picture["rows"]]
    return np.array(cells, np.uint8).repeat(_CHARACTER_HEIGHT, axis=0).repeat(_CHARACTER_WIDTH, axis=1)


RENDERERS: dict[str, Callable[[Picture], Frame]] = {"ansi": _as_text, "rgb_array": _as_pixels}
