#!/usr/bin/python3
"""Measures the model card's figures: groups of people, darkness, hands, and with --photos masks, pets and pans."""

from __future__ import annotations

import argparse
import csv
import json
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "training/networks"))
from labels import things_in_voc  # noqa: E402
from photos import is_set_aside  # noqa: E402

Face = dict[str, Any]
Figures = dict[str, float]

PRESETS = (["--preset", "fast"], ["--preset", "balanced"], ["--preset", "thorough"], ["--no-verify"])
DARK_GAIN = 0.07
DARK_NOISE = 1.0  # A standard deviation, in grey levels.
EASY_SIDE = 48
PAN_FRAMES = 25


@dataclass(frozen=True)
class Detector:
    program: Path
    options: list[str]

    def __call__(self, sources: Iterable[Path], *more: str) -> list[list[Face]]:
        """The faces of each photo or frame."""
        command = [str(self.program), "detect", "--backend=cpu", "--files-from=-", *self.options, *more]
        names = "\n".join(map(str, sources))
        lines = subprocess.run(command, input=names, stdout=subprocess.PIPE, text=True, check=True).stdout
        return [json.loads(line)["faces"] for line in lines.splitlines()]


def is_among(face: Face, found: list[Face]) -> bool:
    def iou(other: Face) -> float:
        width = min(face["x"] + face["w"], other["x"] + other["w"]) - max(face["x"], other["x"])
        height = min(face["y"] + face["h"], other["y"] + other["h"]) - max(face["y"], other["y"])
        shared = max(width, 0) * max(height, 0)
        return float(shared / (face["w"] * face["h"] + other["w"] * other["h"] - shared))

    return any(iou(other) > 0.4 for other in found)


def labelled_faces(file: Path) -> dict[str, list[Face]]:
    faces = defaultdict(list)
    for row in csv.DictReader(file.read_text(encoding="utf-8").splitlines()):
        faces[row["image"]].append(row | {key: float(row[key]) for key in "xywh"})
    return faces


def has_shut_eyes(faces: list[Face]) -> bool:
    return bool(faces) and max(faces[0]["eyes_open"]) < 0.5


def groups(detect: Detector, data: Path, work: Path, holds: Callable[[list[Face]], bool] = bool) -> Figures:
    """The share of each group's pictures in faces-check in which a face is found, or else `holds` is true."""
    with tarfile.open(data / "train/faces-check.tar.gz") as archive:
        archive.extractall(work)
    rows = list(csv.DictReader((work / "faces-check/groups.csv").read_text(encoding="utf-8").splitlines()))
    files = {file.name: file for file in (work / "faces-check").rglob("*")}
    hits = defaultdict(list)
    for row, faces in zip(rows, detect(files[row["file"]] for row in rows), strict=True):
        for label in (row["race"], row["gender"]):
            hits[label].append(holds(faces))
    return {label: float(np.mean(found)) for label, found in sorted(hits.items())}


def darkness(detect: Detector, data: Path, work: Path, every: int = 2) -> Figures:
    """The share of the easy faces that is still found when the photo, or only each head in it, is made very dark.

    A face is easy if it is labelled, large, and found by the fast preset in the photo as it is.
    """
    labels = labelled_faces(data / "wild/labels.csv")
    photos = [data / "wild/images" / name for name in sorted(labels)[::every]]
    found = Detector(detect.program, ["--preset", "fast", "--threshold", "4"])(photos)
    easy = {}
    for photo, seen in zip(photos, found, strict=True):
        faces = [face for face in labels[photo.name] if face["w"] >= EASY_SIDE and is_among(face, seen)]
        if faces:
            easy[photo] = faces
    figures = {}
    for case in ("a dark photo", "a shaded face"):
        random = np.random.default_rng(1)
        for photo, faces in easy.items():
            picture = cv2.imread(str(photo), cv2.IMREAD_GRAYSCALE)
            shade = np.full(picture.shape, case == "a dark photo", np.float32)
            for face in faces:
                x, y, w, h = (round(face[key]) for key in "xywh")
                cv2.ellipse(shade, (x + w // 2, y + h // 2), (w, h), 0, 0, 360, (1,), -1)
            shade = cv2.blur(shade, (15, 15))
            dark = picture * (1 - shade * (1 - DARK_GAIN)) + random.normal(0, DARK_NOISE, picture.shape)
            cv2.imwrite(str(work / f"{photo.stem}.bmp"), np.clip(dark.round(), 0, 255).astype(np.uint8))
        results = zip(easy.values(), detect(work / f"{photo.stem}.bmp" for photo in easy), strict=True)
        figures[f"kept in {case}"] = float(np.mean([is_among(face, seen) for faces, seen in results for face in faces]))
    return figures


def hands(detect: Detector, data: Path) -> Figures:
    """The two clips show one person who signs with both hands, so any second face is false."""
    frames = detect((data / "video" / name for name in ("book.mkv", "sorry.mkv")), "--no-track")
    return {"frames of signing with a second face": float(np.mean([len(faces) > 1 for faces in frames]))}


def pet_photos(photos: Path) -> list[Path]:
    """The photos of cats and dogs that show no person, and were set aside from training."""
    return [
        photos / "voc" / name
        for name, things in things_in_voc(photos).items()
        if is_set_aside(name) and things & {"cat", "dog"} and "person" not in things
    ]


def masked_share(program: Path, photos: list[Path], work: Path) -> float:
    """Makes a film that pans over each photo for a second, and returns the share of its area that `render` masks."""
    film = cv2.VideoWriter(str(work / "pans.avi"), cv2.VideoWriter_fourcc(*"FFV1"), PAN_FRAMES, (320, 240))
    for file in photos:
        # The shadows are brightened, so that only a mask is black.
        photo = 48 + (cv2.resize(cv2.imread(str(file)), (400, 300)) * 0.8).astype(np.uint8)
        for frame in range(PAN_FRAMES):
            film.write(photo[2 * frame : 240 + 2 * frame, 3 * frame : 320 + 3 * frame])
    film.release()
    subprocess.run(
        [program, "render", work / "pans.avi", "-o", work / "out.y4m", "--mask=solid", "--force"], check=True
    )
    copy = cv2.VideoCapture(str(work / "out.y4m"))
    return float(np.mean([(copy.read()[1].max(2) < 20).mean() for _ in range(len(photos) * PAN_FRAMES)]))


def masks_and_pets(detect: Detector, data: Path, photos: Path) -> Figures:
    """Uses the photos that were set aside from training, with the labels of the collections' authors."""
    masked = {
        photos / "masks" / name: [face for face in faces if face["kind"] == "with_mask" and face["w"] >= 32]
        for name, faces in labelled_faces(data / "photo-labels/masks.authors.csv").items()
        if is_set_aside(name)
    }
    hits = [is_among(face, seen) for faces, seen in zip(masked.values(), detect(masked), strict=True) for face in faces]
    pets = pet_photos(photos)
    return {
        f"faces with medical masks found, of {len(hits)}": float(np.mean(hits)),
        f"photos of pets with a false face, of {len(pets)}": float(np.mean([bool(faces) for faces in detect(pets)])),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("data", type=Path, help="the folder that RANKFACE_DATA names")
    parser.add_argument("--photos", type=Path, help="the folder of training photos")
    given = parser.parse_args()
    columns = []
    for options in PRESETS:
        detect = Detector(given.program, options)
        with tempfile.TemporaryDirectory() as work:
            figures = groups(detect, given.data, Path(work))
            figures["widest gap"] = max(figures.values()) - min(figures.values())
            figures |= darkness(detect, given.data, Path(work)) | hands(detect, given.data)
        columns.append(figures | (masks_and_pets(detect, given.data, given.photos) if given.photos else {}))
    print("| |", " | ".join(f"`{options[-1]}`" for options in PRESETS), "|\n|---|---|---|---|---|")
    for name in columns[0]:
        print(f"| {name} |", " | ".join(f"{column[name]:.3f}" for column in columns), "|")
    with tempfile.TemporaryDirectory() as work:
        shut = groups(Detector(given.program, ["--pose"]), given.data, Path(work), has_shut_eyes)
    print("Both eyes read as shut:", ", ".join(f"{group} {share:.3f}" for group, share in shut.items()))
    if given.photos:
        scenes = [file for file in sorted((given.photos / "scenes").iterdir()) if is_set_aside(file.name)][::4]
        for name, photos in (("scenes", scenes), ("pets", pet_photos(given.photos))):
            with tempfile.TemporaryDirectory() as work:
                share = masked_share(given.program, photos, Path(work))
            print(f"Hiding masks {share:.2%} of {len(photos)} pans over {name}.")


if __name__ == "__main__":
    main()
