"""Videos and cameras."""

from __future__ import annotations

import ctypes
import os
import re
import warnings
from collections.abc import Generator
from functools import cached_property
from typing import Any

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
