#!/usr/bin/python3
"""Measures the pose on the photos of Pointing'04, whose names end in the tilt and the pan of the head."""

from __future__ import annotations

import argparse
import re
from pathlib import Path

import numpy as np
from hard_cases import Detector, Figures

MOST_TILT = 30
CLEARLY_TURNED = 45


def labelled_pose(photo: Path) -> tuple[int, int]:
    """The yaw and the pitch. The pan has the opposite sign to the yaw."""
    tilt, pan = map(int, re.findall(r"[+-]\d+", photo.stem))
    return -pan, tilt


def pose_errors(detect: Detector, data: Path) -> Figures:
    photos = sorted((data / "poses").glob("*.jpg"))
    found = {photo: faces[0] for photo, faces in zip(photos, detect(photos, "--pose"), strict=True) if faces}
    labelled = np.array([labelled_pose(photo) for photo in found])
    measured = np.array([(face["yaw"], face["pitch"]) for face in found.values()])
    is_level = np.abs(labelled[:, 1]) <= MOST_TILT
    is_turned = np.abs(labelled[:, 0]) >= CLEARLY_TURNED
    is_reversed = is_turned & (labelled[:, 0] * measured[:, 0] <= 0)
    yaw_error, pitch_error = np.abs(measured - labelled)[is_level].mean(0)
    return {
        "faces": len(found),
        "level faces": is_level.sum(),
        "yaw error": yaw_error,
        "pitch error": pitch_error,
        "turned faces": is_turned.sum(),
        "turned the wrong way": is_reversed.sum(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("data", type=Path, help="the folder that RANKFACE_DATA names")
    given, options = parser.parse_known_args()
    for name, figure in pose_errors(Detector(given.program, options), given.data).items():
        print(f"{name}: {figure:.3g}")


if __name__ == "__main__":
    main()
