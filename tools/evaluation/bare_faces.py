#!/usr/bin/python3
"""Measures by labels how many small faces, and faces half outside a picture, default hiding leaves bare."""

from __future__ import annotations

import argparse
import subprocess
import tempfile
from pathlib import Path

import cv2
import numpy as np
from hard_cases import Face, labelled_faces
from solid_masks import BLACK, COVERED_FROM, brightened, masked_share

BARE_BELOW = 0.5  # Of the ellipse in a label.
WIDTHS = ((12, 16), (16, 20), (20, 24), (24, 1024))
SMALLEST_TO_CUT = 32
CUT_REACH = 200  # A cut picture reaches so many pixels beyond its face.


def cut_through(photo: np.ndarray, face: Face, side: int) -> tuple[np.ndarray, Face]:
    """A part of the photo whose left, top, right or bottom edge runs through the middle of the face."""
    corners = np.array([face["x"], face["y"], face["x"] + face["w"], face["y"] + face["h"]])
    edges = corners + np.array([-1, -1, 1, 1]) * CUT_REACH
    edges[side] = corners[side % 2 :: 2].mean()
    left, top, right, bottom = edges.round().clip(0).astype(int)
    return photo[top:bottom, left:right], face | {"x": face["x"] - left, "y": face["y"] - top}


def stray_masks(black: np.ndarray, faces: list[Face]) -> int:
    """How many of the masks touch no label. Masks that touch each other count as one."""
    count, numbers = cv2.connectedComponents(black.astype(np.uint8))
    touched = {0}
    for face in faces:
        left, top, width, height = (max(round(face[key]), 0) for key in "xywh")
        touched |= set(np.unique(numbers[top : top + height, left : left + width]))
    return int(count) - len(touched)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("wild", type=Path, help="the folder of images/ and labels.csv")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="look only at every Nth photo")
    given, render_options = parser.parse_known_args()
    labels = labelled_faces(given.wild / "labels.csv")
    shares: dict[str, list[float]] = {f"{least} to {most} pixels wide": [] for least, most in WIDTHS}
    with tempfile.TemporaryDirectory() as temporary:
        Path(temporary, "in").mkdir()
        cases: dict[str, list[tuple[str, Face]]] = {}
        whole_photos = {}
        for number, name in enumerate(sorted(labels)[:: given.every]):
            photo = brightened(cv2.imread(str(given.wild / "images" / name)))
            cv2.imwrite(f"{temporary}/in/{number}.bmp", photo)
            whole_photos[f"{number}.bmp"] = labels[name]
            cases[f"{number}.bmp"] = [
                (f"{least} to {most} pixels wide", face)
                for face in labels[name]
                for least, most in WIDTHS
                if least <= face["w"] < most
            ]
            largest = max(labels[name], key=lambda face: float(face["w"]))
            if largest["w"] >= SMALLEST_TO_CUT:
                part, half = cut_through(photo, largest, side=number % 4)
                cv2.imwrite(f"{temporary}/in/{number}-cut.bmp", part)
                cases[f"{number}-cut.bmp"] = [("half outside", half)]
        render = [given.program, "render", f"{temporary}/in", "-o", f"{temporary}/out", "--mask=solid", *render_options]
        subprocess.run(render, check=True)
        strays = []
        for name, faces in cases.items():
            black = cv2.imread(f"{temporary}/out/{name}").max(2) < BLACK
            for kind, face in faces:
                shares.setdefault(kind, []).append(masked_share(black, [face[key] for key in "xywh"]))
            if name in whole_photos:
                strays.append(stray_masks(black, whole_photos[name]))
    print("| faces | how many | bare | not wholly covered |\n|---|---|---|---|")
    for kind, values in shares.items():
        bare, uncovered = (np.less(values, limit).mean() for limit in (BARE_BELOW, COVERED_FROM))
        print(f"| {kind} | {len(values)} | {bare:.1%} | {uncovered:.1%} |")
    print(f"\nA photo has {np.mean(strays):.1f} masks that touch no label.")
    print(f"{np.equal(strays, 0).mean():.0%} of the photos have none.")


if __name__ == "__main__":
    main()
