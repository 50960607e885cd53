"""Finds and decodes the photos of a collection."""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np


def photo_files(photos: Path, collection: str) -> list[Path]:
    return sorted((photos / collection).glob("*"))


def read_photo(file: Path) -> np.ndarray:
    """In BGR, and as it is stored, since labels know nothing of EXIF."""
    picture = cv2.imread(str(file), cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
    if picture is None:
        raise SystemExit(f"{file}: not a picture")
    return picture


def photo_size(file: Path) -> tuple[int, int]:
    """The width and height, from the header alone."""
    from PIL import Image  # Only labelling needs Pillow.

    with Image.open(file) as image:
        return image.width, image.height
