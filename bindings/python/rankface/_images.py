"""Turns whatever a caller gives as an image into pixels that the library can read."""

from __future__ import annotations

import ctypes
import os
import sys
import warnings
import weakref
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from ._library import FORMATS, CImage, CPhoto, library, require_file

if TYPE_CHECKING:
    import PIL.Image
    from numpy.typing import NDArray

Pixels: TypeAlias = "NDArray[np.uint8]"
Image: TypeAlias = "Pixels | PIL.Image.Image | str | os.PathLike[str] | bytes | bytearray | memoryview"

SAMPLES = ("sample:photo", "sample:clip")
EXIF_ORIENTATION = 0x0112
EXIF_TURNS = {2: (0, True), 3: (2, False), 4: (2, True), 5: (3, True), 6: (3, False), 7: (1, True), 8: (1, False)}


class Photo:
    """A picture that the library has decoded, upright and in sRGB. It owns the handle."""

    def __init__(self, handle: Any) -> None:
        self.handle = handle
        weakref.finalize(self, library.rankface_photo_free, handle).atexit = False
        self.facts: CPhoto = handle.contents

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Photo:
        """The first page of a file."""
        if os.fspath(path) in SAMPLES and not os.path.lexists(path):
            handle = ctypes.POINTER(CPhoto)()
            library.rankface_photo_sample(os.fsencode(path), handle)
            return cls(handle)
        require_file(path)
        return cls.decode(Path(path).read_bytes(), os.fspath(path))

    @classmethod
    def decode(cls, content: bytes, name: str) -> Photo:
        handle = ctypes.POINTER(CPhoto)()
        library.rankface_photo_open(content, len(content), os.fsencode(name), handle)
        photo = cls(handle)
        if photo.facts.damaged:
            warnings.warn(f"{name}: the file is damaged; only a part of it was decoded", RuntimeWarning, stacklevel=6)
        return photo

    def colour(self, *, bgr: bool = False) -> Pixels:
        return self._filled(np.empty((self.facts.height, self.facts.width, 3), np.uint8), bgr)

    def grey(self) -> Pixels:
        return self._filled(np.empty((self.facts.height, self.facts.width), np.uint8))

    def _filled(self, pixels: Pixels, bgr: bool = False) -> Pixels:
        library.rankface_photo_colour(self.handle, describe(pixels, bgr))
        return pixels


def is_reversed(image: Any) -> bool:
    """Whether it is a view such as `bgr[..., ::-1]`. Reversing that again is free, and copying it is slow."""
    return isinstance(image, np.ndarray) and image.shape[2:] == (3,) and image.strides[2] < 0


def opened(image: Any) -> Photo | Pixels:
    """An array is copied only if the pixels within its rows are not side by side, or if its rows overlap."""
    if isinstance(image, Photo):
        return image
    if not isinstance(image, np.ndarray):
        if isinstance(image, (str, os.PathLike)):
            return Photo.read(image)
        if isinstance(image, (bytes, bytearray, memoryview)):
            return Photo.decode(bytes(image), "the bytes")
        image = from_pil(image)
    if image.dtype != np.uint8:
        raise TypeError(f"an image must have the dtype uint8, not {image.dtype}")
    if image.ndim < 2 or image.shape[2:] not in ((), (1,), (3,), (4,)):
        raise ValueError(f"an image must have the shape (H, W), (H, W, 3) or (H, W, 4), not {image.shape}")
    if max(image.shape) >= 2**31:
        raise ValueError(f"an image of the shape {image.shape} is too large")
    in_place = image.flags.c_contiguous or (image[0].flags.c_contiguous and abs(image.strides[0]) >= image[0].size)
    pixels: Pixels = image if in_place else np.ascontiguousarray(image)
    return pixels


def from_pil(image: Any) -> Pixels:
    pil = sys.modules.get("PIL.Image")  # Whoever has such an image has imported it.
    if pil is None or not isinstance(image, pil.Image):
        raise TypeError(
            f"an image must be a NumPy array, a PIL image, a path or the bytes of a file, not {type(image).__name__}"
        )
    # Pillow would clip 16-bit grey instead of scaling it. Its mode I may hold 8 bits as well as 16.
    if image.mode.startswith("I;16") or (image.mode == "I" and np.asarray(image).max(initial=0) > 255):
        samples = np.ascontiguousarray(np.asarray(image).clip(0, 65535), np.uint16)
        pixels: Pixels = (samples >> 8).astype(np.uint8)
        library.rankface_stretch_narrow_band(samples.ctypes.data, describe(pixels))
        return pixels
    return np.asarray(image if image.mode in ("L", "RGB", "RGBA") else image.convert("RGB"))


def exif_turn(image: Any) -> tuple[int, bool]:
    """How a PIL image's pixels are set upright: by so many quarter turns to the left, and then perhaps a mirror."""
    orientation = image.getexif().get(EXIF_ORIENTATION, 1) if hasattr(image, "getexif") else 1
    return EXIF_TURNS.get(orientation, (0, False))


def describe(pixels: Pixels, bgr: bool = False) -> CImage:
    """For an array that `opened` gave, which must outlive the description."""
    channels = pixels.shape[2] if pixels.ndim == 3 else 1
    layout = "grey" if channels == 1 else ("BGRA" if bgr else "RGBA")[:channels]
    return CImage(
        pixels=pixels.ctypes.data,
        width=pixels.shape[1],
        height=pixels.shape[0],
        row_bytes=0 if pixels.flags.c_contiguous else pixels.strides[0],
        format=FORMATS.index(layout),
    )
