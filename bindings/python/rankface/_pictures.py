"""Pictures that are made of faces."""

from __future__ import annotations

import ctypes
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np

from ._detector import last_detectors
from ._face import Face, are_tracked, to_c
from ._images import Image, Photo, Pixels, describe, exif_turn, is_reversed, opened
from ._library import MASKS, SHAPES, CMaskStyle, constant, library

UNFIT_FOR_HIDING = (
    "these faces were tracked without for_hiding=True, so new faces and profiles are missing and will show; "
    "give that option to video() or Tracker()"
)


def align(image: Image, face: Face, size: int = 112) -> Pixels:
    """The face in a square, with its landmarks where face recognition networks of the ArcFace family expect them.

    The result has the image's channels, in their order. For a path it is RGB.
    """
    if isinstance(image, np.ndarray) and is_reversed(image):
        return np.ascontiguousarray(align(image[..., ::-1], face, size)[..., ::-1])
    source = opened(image)
    pixels = source.colour() if isinstance(source, Photo) else source
    aligned = np.empty((size, size, *pixels.shape[2:]), np.uint8)
    library.rankface_align(describe(pixels), to_c(face, pixels.shape), describe(aligned))
    return aligned


def hide(
    image: Image,
    faces: Iterable[Face] | None = None,
    *,
    mask: str = "blur",
    shape: str = "oval",
    margin: float | None = None,
    strength: float = 1,
    bgr: bool = False,
    **options: Any,
) -> Pixels:
    """A copy of the image with its faces hidden. Faces can be missed, so look at it before you publish it.

    faces: Those to hide. Without them it searches as the program does for hiding, with any options of Detector.
        Those of a video or a Tracker need for_hiding=True.
    mask: "blur", "mosaic" or "solid"; or "box", which only marks the faces.
    shape: "oval" or "box".
    margin: Added on each side, in face sizes. The default covers forehead and chin.
    strength: Scales the blur and the mosaic's cells. At 1, a face cannot be told.

    The result has the image's channels, in their order. For a path it is RGB.
    A setting that may leave faces recognisable gives a RuntimeWarning.
    """
    if faces is not None and options:
        raise TypeError(f"hide() searches nothing when it is given faces, so it does not take {', '.join(options)}")
    if strength == 0:
        raise ValueError("a mask's strength must be from 0.01 to 100")
    kind, outline = constant(MASKS, mask, "mask"), constant(SHAPES, shape, "shape")
    style = CMaskStyle(kind=kind, shape=outline, strength=strength, margin=margin or 0, has_margin=margin is not None)
    source = opened(image)
    # The search needs the picture upright. Faces that are given are in its stored pixels, so it then stays as it is.
    turns, mirrored = exif_turn(image) if faces is None else (0, False)
    if (turns or mirrored) and not isinstance(source, Photo):
        source = np.rot90(source, turns)[:, :: -1 if mirrored else 1]
    lines = ctypes.c_char_p()
    library.rankface_style_warnings(style, lines)
    messages = (lines.value or b"").decode().splitlines()
    if faces is None:
        detector = last_detectors.having({"for_hiding": mask != "box"} | options)
        faces = detector.detect(source, bgr=bgr)
        messages += detector._warnings()
    faces = faces if isinstance(faces, list) else list(faces)
    if mask != "box" and are_tracked(faces):
        messages.append(UNFIT_FOR_HIDING)
    for message in messages:
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    copy = source.colour() if isinstance(source, Photo) else source.copy()
    # A face on a panorama's seam shows at both edges.
    shifts = (0, -copy.shape[1], copy.shape[1]) if isinstance(source, Photo) and source.facts.wraps_around else (0,)

    masks = ctypes.c_void_p()
    library.rankface_faces_new(masks)
    try:
        for face in faces:
            for shift in shifts:
                library.rankface_faces_add(masks, to_c(face, copy.shape, shift))
        library.rankface_paint_masks(describe(copy), masks, style)
    finally:
        library.rankface_faces_free(masks)
    return np.ascontiguousarray(np.rot90(copy[:, :: -1 if mirrored else 1], -turns))
