"""A crop that follows a speaker."""

from __future__ import annotations

import ctypes
import weakref
from collections.abc import Sequence

from ._images import Pixels
from ._library import CFace, library
from ._video import Frame


class SteadyCrop:
    """A window of a fixed size that follows a speaker through a video, as the program's --auto-frame does.

    It stays still while the face moves a little, glides after it when it moves more, and never leaves the picture.

    size: The window's width and height, in pixels.
    person: The id to follow. Without one it takes the largest face, and stays with it for as long as it is there.
    seconds: About how long it takes to catch up.
    """

    def __init__(self, size: Sequence[int], *, person: int | None = None, seconds: float = 0.4) -> None:
        if len(size) != 2 or min(size) < 1 or not seconds > 0:
            raise ValueError("a steady crop needs a size (width, height), and seconds above 0")
        self._size = int(size[0]), int(size[1])
        self._handle = ctypes.c_void_p()
        library.rankface_operator_new(*self._size, person or 0, seconds, self._handle)
        weakref.finalize(self, library.rankface_operator_free, self._handle).atexit = False

    def box(self, frame: Frame) -> tuple[int, int, int, int]:
        """The window's x, y, width and height in the next frame."""
        width, height = self._size
        if width > frame.width or height > frame.height:
            raise ValueError(f"a crop of {width}x{height} does not fit in {frame.width}x{frame.height}")
        faces = [
            CFace(box=(face.x, face.y, face.w, face.h), id=face.id, predicted=face.predicted) for face in frame.faces
        ]
        corner = (ctypes.c_double * 2)()
        library.rankface_operator_view(
            self._handle, frame.time, frame.width, frame.height, (CFace * len(faces))(*faces), len(faces), corner
        )
        return round(corner[0]), round(corner[1]), width, height

    def __call__(self, frame: Frame) -> Pixels:
        """That part of the next frame's image."""
        x, y, width, height = self.box(frame)
        return frame.image[y : y + height, x : x + width]
