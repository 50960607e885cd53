"""Videos and cameras."""

from __future__ import annotations

import ctypes
import math
import os
import re
import warnings
from collections.abc import Generator, Sequence
from functools import cached_property
from operator import attrgetter
from typing import Any

import numpy as np

from ._detector import Tracker
from ._face import Face
from ._images import Photo, Pixels
from ._library import CPhoto, CVideoOptions, Error, library, require_file


class Frame:
    """One frame of a video. It stays valid for as long as you keep it.

    index: From 0. A camera's frames are dropped if you are too slow, so there may be gaps.
    time: Seconds from the first frame.
    faces: In order of id, as a Tracker gives them.
    width, height: As a viewer shows it, which is upright and with square pixels.
    """

    def __init__(self, picture: Photo, faces: list[Face]) -> None:
        self._picture = picture
        self.faces = faces
        self.index: int = picture.facts.index
        self.time: float = picture.facts.time
        self.width: int = picture.facts.width
        self.height: int = picture.facts.height

    @cached_property
    def image(self) -> Pixels:
        """In RGB. It is converted when you first ask for it, so frames that you pass over cost less."""
        return self._picture.colour()

    def __getstate__(self) -> dict[str, Any]:
        """The decoder's picture cannot leave this process, so its pixels go in its place."""
        return {name: value for name, value in vars(self).items() if name != "_picture"} | {"image": self.image}


def video(
    source: str | os.PathLike[str],
    *,
    timeout: float = 15,
    live: bool = False,
    frame_rate: float | None = None,
    ca_file: str | os.PathLike[str] | None = None,
    insecure: bool = False,
    **options: Any,
) -> Generator[Frame, None, None]:
    """The frames of a video file, a URL or a camera such as "camera:0", each with its tracked faces.

    timeout: A source that gives no frame for so many seconds raises Error. Until then, a camera is connected again.
    live: Says that a pipe or a URL is live, so that frames are dropped if you are too slow, as a camera's are.
    frame_rate: For a bare stream that states none, such as a .h265 or .mjpeg file.
    ca_file: Certificates in PEM form to trust for TLS, in place of the system's.
    insecure: A server's TLS certificate is not verified.

    The other options are those of Tracker. With for_hiding=True, the faces are those that the program would hide.
    Another thread decodes ahead. The source is closed at its end, or when you close or drop the generator.
    """
    name = os.fspath(source)
    if not re.match(r"-$|[a-z0-9+]+:|/dev/", name, re.IGNORECASE):
        require_file(name)
    if frame_rate is not None and not 0.001 <= frame_rate <= 10_000:
        raise ValueError("frame_rate must be from 0.001 to 10000")
    opening = CVideoOptions(
        timeout=timeout,
        frame_rate=frame_rate or 0,
        ca_file=None if ca_file is None else os.fsencode(ca_file),
        insecure=insecure,
        live=live,
    )
    return frames_of(name, opening, Tracker(**options))


def pass_on_warnings(handle: ctypes.c_void_p) -> None:
    for message in library.rankface_video_warnings(handle).decode(errors="replace").splitlines():
        warnings.warn(message, RuntimeWarning, stacklevel=3)


def frames_of(name: str, opening: CVideoOptions, tracker: Tracker) -> Generator[Frame, None, None]:
    handle = ctypes.c_void_p()
    library.rankface_video_open(os.fsencode(name), opening, handle)
    process = os.getpid()
    try:
        while not library.rankface_video_ended(handle):
            if os.getpid() != process:
                raise Error("the video was opened before a fork, and its threads stayed behind; open it again")
            frame = ctypes.POINTER(CPhoto)()
            faces = tracker._faces_from(library.rankface_video_next, handle, frame)
            picture = Photo(frame) if frame else None
            pass_on_warnings(handle)
            if picture is not None:
                yield Frame(picture, faces)
    finally:
        # Closing waits for those threads, so a forked process must leave it to its parent.
        if os.getpid() == process:
            close_video(handle)


def close_video(handle: ctypes.c_void_p) -> None:
    try:
        library.rankface_video_close(handle)
        pass_on_warnings(handle)
    finally:
        library.rankface_video_free(handle)


class SteadyCrop:
    """A window of a fixed size that follows a speaker through a video, as a camera operator would.

    It stays still while the face moves a little, glides after it when it moves more, and never leaves the picture.

    size: The window's width and height, in pixels.
    person: The id to follow. Without one it takes the largest face, and stays with it for as long as it is there.
    seconds: About how long it takes to catch up.
    """

    STILL_WITHIN = 0.08  # In shares of the window.
    FACE_HEIGHT = 0.4  # Where the face is kept, from the top.
    SECONDS_OF_PATIENCE = 1  # For a face that has gone.

    def __init__(self, size: Sequence[int], *, person: int | None = None, seconds: float = 0.4) -> None:
        if len(size) != 2 or min(size) < 1 or not seconds > 0:
            raise ValueError("a steady crop needs a size (width, height), and seconds above 0")
        self._size, self._person, self._seconds = np.array(size, int), person, seconds
        self._followed, self._last_seen, self._last_time = person, -math.inf, 0.0
        self._corner: Any = None
        self._goal: Any = None

    def _speaker(self, frame: Frame) -> Face | None:
        face = next((face for face in frame.faces if face.id == self._followed), None)
        if face is None and self._person is None and frame.time - self._last_seen > self.SECONDS_OF_PATIENCE:
            face = max(frame.faces, key=attrgetter("w"), default=None)
        if face is not None:
            self._followed, self._last_seen = face.id, frame.time
        return face

    def box(self, frame: Frame) -> tuple[int, int, int, int]:
        """The window's x, y, width and height in the next frame."""
        room = np.array([frame.width, frame.height]) - self._size
        if room.min() < 0:
            raise ValueError(f"a crop of {self._size[0]}x{self._size[1]} does not fit in {frame.width}x{frame.height}")
        if face := self._speaker(frame):
            wanted = np.array([face.x + face.w / 2, face.y + face.h / 2]) - self._size * [0.5, self.FACE_HEIGHT]
            slack = self.STILL_WITHIN * self._size
            self._goal = wanted if self._goal is None else self._goal.clip(wanted - slack, wanted + slack)
        goal = room / 2 if self._goal is None else self._goal.clip(0, room)
        share = 1 - math.exp(-max(frame.time - self._last_time, 0) / self._seconds)
        self._corner = goal if self._corner is None else self._corner + share * (goal - self._corner)
        self._last_time = frame.time
        x, y = self._corner.clip(0, room).round()
        return int(x), int(y), int(self._size[0]), int(self._size[1])

    def __call__(self, frame: Frame) -> Pixels:
        """That part of the next frame's image."""
        x, y, width, height = self.box(frame)
        return frame.image[y : y + height, x : x + width]
