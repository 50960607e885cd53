"""rankface.h and the functions of bindings/python as ctypes sees them. It releases the GIL for every call."""

from __future__ import annotations

import ctypes
import errno
import os
from collections.abc import Sequence
from ctypes import POINTER, c_char_p, c_double, c_int, c_int32, c_int64, c_size_t, c_ssize_t, c_void_p
from pathlib import Path
from typing import Any


class Error(RuntimeError):
    """A file, a picture or a device cannot be used. The message names the cause."""

    __module__ = "rankface"


class Sized(ctypes.Structure):
    _fields_: Any = [("struct_size", c_size_t)]

    def __init__(self, **members: Any) -> None:
        super().__init__(ctypes.sizeof(self), **members)


class CImage(Sized):
    _fields_: Any = [
        ("pixels", c_void_p),
        ("width", c_int32),
        ("height", c_int32),
        ("row_bytes", c_ssize_t),
        ("format", c_int32),
    ]


class CFace(Sized):
    _fields_: Any = [
        ("box", c_double * 4),
        ("whole", c_double * 4),
        ("score", c_double),
        ("angle", c_double),
        ("id", c_int32),
        ("has_landmarks", c_int32),
        ("landmarks", c_double * 10),
        ("has_pose", c_int32),
        ("pose_and_quality", c_double * 4),
        ("predicted", c_int32),
        ("has_openings", c_int32),
        ("eyes_open", c_double * 2),
        ("mouth_open", c_double),
    ]


class COptions(Sized):
    _fields_: Any = [
        ("model", c_char_p),
        ("classifier", c_char_p),
        ("preset", c_int32),
        ("backend", c_int32),
        ("threads", c_int32),
        ("no_verify", c_int32),
        ("for_hiding", c_int32),
        ("has_threshold", c_int32),
        ("threshold", c_double),
        ("min_size", c_double),
        ("max_size", c_double),
        ("roi", c_double * 4),
        ("angles", POINTER(c_double)),
        ("angle_count", c_size_t),
        ("scan_interval", c_int32),
        ("reserved", c_int32),
        ("pose", c_int32),
    ]


class CMaskStyle(Sized):
    _fields_: Any = [
        ("kind", c_int32),
        ("shape", c_int32),
        ("strength", c_double),
        ("margin", c_double),
        ("has_margin", c_int32),
    ]


class CPhoto(ctypes.Structure):
    _fields_ = [
        ("width", c_int32),
        ("height", c_int32),
        ("damaged", c_int32),
        ("wraps_around", c_int32),
        ("index", c_int64),
        ("time", c_double),
    ]


class CVideoOptions(ctypes.Structure):
    _fields_ = [
        ("timeout", c_double),
        ("frame_rate", c_double),
        ("ca_file", c_char_p),
        ("insecure", c_int32),
        ("live", c_int32),
        ("start", c_double),
        ("end", c_double),
        ("every", c_int32),
    ]


# In the order of the C constants.
FORMATS = ("grey", "RGB", "BGR", "RGBA", "BGRA")
PRESETS = (None, "fast", "balanced", "thorough")
BACKENDS = ("auto", "gpu", "cpu", "reference")
MASKS = ("blur", "mosaic", "solid", "box")
SHAPES = ("oval", "box")
FAILURES = (None, Error, ValueError, MemoryError)


def constant(names: Sequence[str | None], name: str | None, what: str) -> int:
    if name not in names:
        raise ValueError(f"{what} must be one of {', '.join(filter(None, names))}, not {name!r}")
    return names.index(name)


def raise_on_failure(status: int, *_: Any) -> Any:
    if failure := FAILURES[status]:
        raise failure(library.rankface_last_error().decode(errors="replace"))


STATUS = c_int
NEW_HANDLE = POINTER(c_void_p)
PROTOTYPES: dict[str, tuple[Any, ...]] = {  # The result, and then the arguments.
    "last_error": (c_char_p,),
    "version": (c_char_p,),
    "faces_new": (STATUS, NEW_HANDLE),
    "faces_add": (STATUS, c_void_p, POINTER(CFace)),
    "faces_count": (c_size_t, c_void_p),
    "faces_at": (POINTER(CFace), c_void_p, c_size_t),
    "faces_free": (None, c_void_p),
    "detector_new": (STATUS, POINTER(COptions), NEW_HANDLE),
    "detector_free": (None, c_void_p),
    "detect": (STATUS, c_void_p, POINTER(CImage), NEW_HANDLE),
    "track_at": (STATUS, c_void_p, POINTER(CImage), c_double, NEW_HANDLE),
    "forget_faces": (STATUS, c_void_p),
    "align": (STATUS, POINTER(CImage), POINTER(CFace), POINTER(CImage)),
    "paint_masks": (STATUS, POINTER(CImage), c_void_p, POINTER(CMaskStyle)),
    "detector_warnings": (c_char_p, c_void_p),
    "style_warnings": (STATUS, POINTER(CMaskStyle), POINTER(c_char_p)),
    "photo_open": (STATUS, c_char_p, c_size_t, c_char_p, POINTER(POINTER(CPhoto))),
    "photo_sample": (STATUS, c_char_p, POINTER(POINTER(CPhoto))),
    "detector_region": (STATUS, c_void_p, POINTER(c_double)),
    "photo_free": (None, POINTER(CPhoto)),
    "photo_colour": (STATUS, POINTER(CPhoto), POINTER(CImage)),
    "photo_detect": (STATUS, c_void_p, POINTER(CPhoto), NEW_HANDLE),
    "photo_track": (STATUS, c_void_p, POINTER(CPhoto), c_double, NEW_HANDLE),
    "stretch_narrow_band": (STATUS, c_void_p, POINTER(CImage)),
    "name_without_secrets": (STATUS, c_char_p, POINTER(c_char_p)),
    "video_open": (STATUS, c_char_p, POINTER(CVideoOptions), NEW_HANDLE),
    "video_close": (None, c_void_p),
    "video_frame_rate": (c_double, c_void_p),
    "video_duration": (c_double, c_void_p),
    "video_ended": (ctypes.c_bool, c_void_p),
    "video_free": (None, c_void_p),
    "video_next": (STATUS, c_void_p, c_void_p, POINTER(POINTER(CPhoto)), NEW_HANDLE),
    "video_warnings": (c_char_p, c_void_p),
    "job_start": (STATUS, ctypes.c_bool, POINTER(c_char_p), POINTER(c_char_p), NEW_HANDLE),
    "job_wait": (STATUS, c_void_p, POINTER(ctypes.c_bool)),
    "job_news": (c_char_p, c_void_p),
    "job_free": (None, c_void_p),
    "operator_new": (STATUS, c_int, c_int, c_int, c_double, NEW_HANDLE),
    "operator_free": (None, c_void_p),
    "operator_view": (STATUS, c_void_p, c_double, c_int, c_int, POINTER(CFace), c_size_t, POINTER(c_double)),
}


def load() -> ctypes.CDLL:
    loaded = ctypes.CDLL(str(next(Path(__file__).parent.glob("*rankface-python.*"))))
    for name, (result, *arguments) in PROTOTYPES.items():
        function = getattr(loaded, f"rankface_{name}")
        function.restype, function.argtypes = result, arguments
        if result is STATUS:
            function.errcheck = raise_on_failure
    return loaded


library = load()


def require_file(path: str | os.PathLike[str]) -> None:
    """Raises as `open` would, but a URL that is given in place of a file does not show its password."""
    if os.path.lexists(path):
        return
    name = c_char_p()
    library.rankface_name_without_secrets(os.fsencode(path), name)
    raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fsdecode(name.value or b""))
