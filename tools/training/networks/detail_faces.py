"""Cuts out the faces from which the network for details learns, and asks both teachers about each."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from face_mesh import FaceMesh
from labelled_photos import LabelledPhoto
from photo_files import read_photo
from photos import is_set_aside
from rolls import rolls_of
from teacher import Teacher, tile_around

FACE_SIDE = 64  # In a stored picture, which is two faces wide.
SMALLEST_FACE = 32
FACES_AT_ONCE = 500


def squares_of(photo: LabelledPhoto) -> np.ndarray:
    """The centre and the side of each face that is sure and large enough."""
    sides = photo.boxes[:, 2] - photo.boxes[:, 0]
    squares = np.column_stack([photo.boxes[:, :2] + sides[:, None] / 2, sides])
    return squares[(photo.boxes[:, 4] == 1) & (sides >= SMALLEST_FACE)]


def in_groups(photos: list[LabelledPhoto]) -> Iterator[list[tuple[LabelledPhoto, np.ndarray, np.ndarray]]]:
    """Each face as its photo, that photo's pixels and its square."""
    group = []
    for photo in photos:
        if len(squares := squares_of(photo)):
            picture = read_photo(photo.file)
            group += [(photo, picture, square) for square in squares]
        if len(group) >= FACES_AT_ONCE:
            yield group
            group = []
    if group:
        yield group


def authors_points(points: np.ndarray | None, square: np.ndarray) -> np.ndarray:
    """The photo's five points if they belong to this face, and otherwise NaN."""
    if points is not None and np.abs(points.mean(0) - square[:2]).max() < 0.3 * square[2]:
        return points
    return np.full((5, 2), np.nan)


def write_faces(
    photos: list[LabelledPhoto], authors: dict[str, np.ndarray], retina_file: Path, mesh_file: Path, output: Path
) -> None:
    """`authors` has the points of `mtfl`. All points are stored as offsets from the face's centre, in face boxes."""
    mesh_of = FaceMesh(mesh_file)
    rows: dict[str, list[np.ndarray | float | bool]] = {}
    for group in in_groups(photos):
        teacher = Teacher(retina_file, FACE_SIDE)
        for _, picture, square in group:
            teacher.ask(picture, square)
        for (photo, picture, square), answer in zip(group, teacher.finish(), strict=True):
            points = answer[1:].reshape(5, 2)
            by_authors = authors.get(photo.file.name) if photo.collection.name == "mtfl" else None
            mesh = mesh_of(picture, square, rolls_of(points[None])[0])
            row = {
                "pictures": cv2.cvtColor(tile_around(picture, square, FACE_SIDE), cv2.COLOR_BGR2GRAY),
                "sides": square[2],
                "set_aside": is_set_aside(photo.file.name),
                "retina_scores": answer[0],
                "retina_points": (points - square[:2]) / square[2],
                "authors_points": (authors_points(by_authors, square) - square[:2]) / square[2],
                "meshes": ((mesh - [*square[:2], 0]) / square[2]).astype(np.float16),
            }
            for name, value in row.items():
                rows.setdefault(name, []).append(value)
        print(f"{len(rows['sides'])} faces", flush=True)
    np.savez(output, **{name: np.array(values) for name, values in rows.items()})
