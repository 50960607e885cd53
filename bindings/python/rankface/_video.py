"""Videos and cameras."""

from __future__ import annotations

import ctypes
import math
import os
import re
import warnings
from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property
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

    _picture: Photo | None = None  # A frame that has been pickled has only its image.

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
        assert self._picture
        return self._picture.colour()

    @cached_property
    def bgr(self) -> Pixels:
        """The same in OpenCV's order of the channels."""
        return self._picture.colour(bgr=True) if self._picture else np.ascontiguousarray(self.image[..., ::-1])

    @cached_property
    def grey(self) -> Pixels:
        """Its brightness, from 0 to 255."""
        if self._picture:
            return self._picture.grey()
        brightness: Pixels = ((self.image @ (77, 150, 29) + 128) >> 8).astype(np.uint8)
        return brightness

    def __getstate__(self) -> dict[str, Any]:
        """The decoder's picture cannot leave this process, so its pixels go in its place."""
        return {name: value for name, value in vars(self).items() if name != "_picture"} | {"image": self.image}


@dataclass
class Facts:
    """What is known of a video once its first frame has come."""

    size: tuple[int, int] | None = None
    frame_rate: float | None = None
    duration: float | None = None


class Video(Generator[Frame, None, None]):
    """What `video` returns: a generator of frames, which also tells what its source is like.

    Asking for any of that waits for the first frame, and does not use it up.
    """

    def __init__(self, name: str, opening: CVideoOptions, tracker: Tracker) -> None:
        self._facts = Facts()
        self._frames = frames_of(name, opening, tracker, self._facts)
        self._first: Frame | None = None

    def _known(self) -> Facts:
        if self._facts.size is None:
            self._first = next(self._frames, None)
        return self._facts

    @property
    def size(self) -> tuple[int, int]:
        """The width and the height of the first frame, or (0, 0) if there is none."""
        return self._known().size or (0, 0)

    @property
    def frame_rate(self) -> float | None:
        """Of the source, whatever `every` is. None if it states none."""
        return self._known().frame_rate

    @property
    def duration(self) -> float | None:
        """Of the whole source in seconds, as its header says. None for a camera."""
        return self._known().duration

    @property
    def frame_count(self) -> int | None:
        """Of the whole source, reckoned from its duration and its rate."""
        return round(self.duration * self.frame_rate) if self.duration and self.frame_rate else None

    def send(self, value: None) -> Frame:
        first, self._first = self._first, None
        return first or self._frames.send(value)

    def throw(self, *error: Any) -> Frame:
        self._first = None
        return self._frames.throw(*error)

    def __enter__(self) -> Video:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def video(
    source: str | os.PathLike[str],
    *,
    start: float = 0,
    end: float | None = None,
    every: int = 1,
    timeout: float = 15,
    live: bool = False,
    frame_rate: float | None = None,
    ca_file: str | os.PathLike[str] | None = None,
    insecure: bool = False,
    **options: Any,
) -> Video:
    """The frames of a video file, a URL or a camera such as "camera:0", each with its tracked faces.

    start, end: Leave out the video before and from these times, in seconds.
    every: Only one frame of so many is searched and given.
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
    if not 0 <= start < (math.inf if end is None else end):
        raise ValueError("start must be 0 or more, and end must come after it")
    if every < 1:
        raise ValueError("every must be 1 or more")
    if every > 1 and options.get("for_hiding"):
        raise ValueError("for_hiding needs each frame, so it does not take every")
    opening = CVideoOptions(
        timeout=timeout,
        frame_rate=frame_rate or 0,
        ca_file=None if ca_file is None else os.fsencode(ca_file),
        insecure=insecure,
        live=live,
        start=start,
        end=math.inf if end is None else end,
        every=every,
    )
    return Video(name, opening, Tracker(**options))


def pass_on_warnings(handle: ctypes.c_void_p) -> None:
    for message in library.rankface_video_warnings(handle).decode(errors="replace").splitlines():
        warnings.warn(message, RuntimeWarning, stacklevel=3)


def frames_of(name: str, opening: CVideoOptions, tracker: Tracker, facts: Facts) -> Generator[Frame, None, None]:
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
            if picture is None:
                continue
            if facts.size is None:
                facts.size = picture.facts.width, picture.facts.height
                facts.frame_rate = library.rankface_video_frame_rate(handle) or None
                facts.duration = library.rankface_video_duration(handle) or None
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
