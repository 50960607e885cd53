"""Detecting and tracking."""

from __future__ import annotations

import ctypes
import os
import threading
import warnings
import weakref
from collections.abc import Iterable
from typing import Any, Literal

import numpy as np

from ._face import Face, TrackedFaces, from_c
from ._images import Image, Photo, describe, is_reversed, opened
from ._library import BACKENDS, PRESETS, COptions, constant, library

ALL_ANGLES = (0, 45, 90, 135, 180, -135, -90, -45)


def lasting(options: dict[str, Any]) -> dict[str, Any]:
    """The same options as values that can be read more than once, which an iterator cannot."""
    return {
        name: tuple(value) if isinstance(value, Iterable) and not isinstance(value, (str, bytes)) else value
        for name, value in options.items()
    }


def region_of(roi: Iterable[float]) -> tuple[float, ...]:
    region = tuple(roi)
    if len(region) != 4 or not any(region):
        raise ValueError("roi must be (x, y, w, h), with a size above 0")
    return region


def within(region: tuple[float, ...], search: Any) -> Any:
    """A search of the library's that looks only in this region."""

    def search_within(handle: ctypes.c_void_p, *arguments: Any) -> None:
        library.rankface_detector_region(handle, (ctypes.c_double * 4)(*region))
        try:
            search(handle, *arguments)
        finally:
            library.rankface_detector_region(handle, None)

    return search_within


def c_options(
    *,
    preset: str | None = None,
    min_size: float | None = None,
    max_size: float | None = None,
    threshold: float | None = None,
    angles: Iterable[float] | Literal["all"] | None = None,
    roi: Iterable[float] | None = None,
    threads: int = 0,
    backend: str = "auto",
    model: str | os.PathLike[str] | None = None,
    classifier: str | os.PathLike[str] | None = None,
    verify: bool = True,
    for_hiding: bool = False,
    pose: bool = False,
    scan_interval: int = 0,
) -> COptions:
    if isinstance(angles, str) and angles == "all":
        angles = ALL_ANGLES
    turns = () if angles is None else tuple(angles)
    return COptions(
        model=None if model is None else os.fsencode(model),
        classifier=None if classifier is None else os.fsencode(classifier),
        preset=constant(PRESETS, preset, "preset"),
        backend=constant(BACKENDS, backend, "backend"),
        threads=threads,
        no_verify=not verify,
        for_hiding=for_hiding,
        has_threshold=threshold is not None,
        threshold=threshold or 0,
        min_size=min_size or 0,
        max_size=max_size or 0,
        roi=() if roi is None else region_of(roi),
        angles=(ctypes.c_double * len(turns))(*turns),
        angle_count=len(turns),
        scan_interval=scan_interval,
        pose=pose,
    )


def free_detector(handle: ctypes.c_void_p, process: int) -> None:
    if os.getpid() == process:
        library.rankface_detector_free(handle)


class Searcher:
    """Owns a rankface_detector. Its worker threads do not survive a fork, so another process makes its own."""

    def __init__(self, **options: Any) -> None:
        self._options = lasting(options)
        if unknown := self._options.keys() - c_options.__kwdefaults__.keys():
            known = ", ".join(c_options.__kwdefaults__)
            raise TypeError(f"there is no option {', '.join(sorted(unknown))}; the options are {known}")
        self._open()

    def _open(self) -> None:
        self._handle, self._lock = ctypes.c_void_p(), threading.Lock()
        library.rankface_detector_new(c_options(**self._options), self._handle)
        self._process = os.getpid()
        # At exit, a daemon thread may still be using it.
        weakref.finalize(self, free_detector, self._handle, self._process).atexit = False

    def _call(self, function: Any, *arguments: Any) -> None:
        if os.getpid() != self._process:
            self._open()
        with self._lock:
            function(self._handle, *arguments)

    def _search(self, image: Image | Photo, bgr: bool, in_pixels: Any, in_photo: Any, *more: Any) -> list[Face]:
        if isinstance(image, np.ndarray) and is_reversed(image):
            image, bgr = image[..., ::-1], not bgr
        source = opened(image)
        if isinstance(source, Photo):
            return self._faces_from(in_photo, source.handle, *more)
        return self._faces_from(in_pixels, describe(source, bgr), *more)

    def _faces_from(self, function: Any, *arguments: Any) -> list[Face]:
        """For a function whose last argument takes a new list of faces."""
        found = ctypes.c_void_p()
        try:
            self._call(function, *arguments, found)
            count = library.rankface_faces_count(found)
            return [from_c(library.rankface_faces_at(found, index).contents) for index in range(count)]
        finally:
            library.rankface_faces_free(found)

    def _warnings(self) -> list[str]:
        """What the program would say about hiding with these options."""
        lines: bytes = library.rankface_detector_warnings(self._handle)
        return lines.decode().splitlines()

    def __getstate__(self) -> tuple[dict[str, Any]]:
        return (self._options,)

    def __setstate__(self, state: tuple[dict[str, Any]]) -> None:
        Searcher.__init__(self, **state[0])


class Detector(Searcher):
    """Finds faces in pictures that stand alone. Threads that share one take turns, so give each its own.

    The options are keywords, and mean what the program's flags do:

    preset: "fast", "balanced" or "thorough". The default is "balanced", and "thorough" for hiding.
    min_size, max_size: The widths of the faces to look for, in pixels.
    threshold: What a face must score more than.
    angles: Rotations to search in degrees clockwise, or "all". The default is 0, and every angle for hiding.
    roi: The (x, y, w, h) to look in.
    threads: 0 is one for each core.
    backend: "auto", "cpu", "gpu" or "reference". All give the same faces.
    model, classifier: The file of another model, or of an XML cascade.
    verify: False runs the model's cascade alone.
    for_hiding: Also reports less certain and turned faces, as `hide` does.
    pose: Gives each face its yaw, pitch, roll and quality, and says how far its eyes and mouth are open.
    """

    def detect(self, image: Image | Photo, *, bgr: bool = False, roi: Iterable[float] | None = None) -> list[Face]:
        """The faces in an image, best first. A `roi` holds for this call, in place of the detector's own."""
        searches = library.rankface_detect, library.rankface_photo_detect
        if roi is None:
            return self._search(image, bgr, *searches)
        if self._options.get("for_hiding"):  # Hiding plans its searches when it is made.
            return last_detectors.having(self._options | {"roi": roi}).detect(image, bgr=bgr)
        region = region_of(roi)
        return self._search(image, bgr, *(within(region, search) for search in searches))


class Tracker(Searcher):
    """Follows faces through the frames of a video: steady boxes, lasting ids, and less work than detecting anew.

    It takes the options of Detector, and scan_interval: all that has changed is searched every so many 30ths of a
    second, by default 4. In between, only known faces and what is new in the picture are. It can therefore be
    some frames late for a face, and finds rotated ones only at `angles`.

    With for_hiding, it gives the faces that the program would hide in a live camera's picture instead: every change is
    searched, and a face is reported from its first frame on and followed while it turns away.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for message in self._warnings():
            warnings.warn(message, RuntimeWarning, stacklevel=2)

    def _faces_from(self, function: Any, *arguments: Any) -> list[Face]:
        faces = super()._faces_from(function, *arguments)
        return faces if self._options.get("for_hiding") else TrackedFaces(faces)

    def update(self, frame: Image | Photo, *, time: float | None = None, bgr: bool = False) -> list[Face]:
        """The faces in the next frame, in order of id.

        `time` is its timestamp in seconds. Without one, the frames are taken to come 30 a second.
        """
        return self._search(frame, bgr, library.rankface_track_at, library.rankface_photo_track, float(time or 0))

    def reset(self) -> None:
        """Forgets all faces, as is right after a seek. No id is given twice."""
        self._call(library.rankface_forget_faces)


class LastDetectors(threading.local):
    """Each thread keeps its last detector for hiding and its last other one, since making one takes milliseconds."""

    def __init__(self) -> None:
        self.kept: dict[bool, tuple[str, Detector]] = {}

    def having(self, options: dict[str, Any]) -> Detector:
        options = lasting(options)
        use, key = bool(options.get("for_hiding")), repr(options)
        if use not in self.kept or self.kept[use][0] != key:
            self.kept[use] = key, Detector(**options)
        return self.kept[use][1]


last_detectors = LastDetectors()


def detect(image: Image, *, bgr: bool = False, roi: Iterable[float] | None = None, **options: Any) -> list[Face]:
    """The faces in an image, best first. The options are those of Detector."""
    return last_detectors.having(options).detect(image, bgr=bgr, roi=roi)
