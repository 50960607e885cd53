#!/usr/bin/env python3
"""Recall, average precision and time of rankface's presets beside YuNet and SCRFD under ONNX Runtime.

Every contender has one thread and gets the same decoded photos. They take turns photo by photo, so that whatever else
the machine does slows all alike. It needs the packages rankface, onnx, onnxruntime and cv2.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal, get_args

import cv2
import numpy as np
import rankface

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools/training/networks"))
from boxes import cell_positions, sides  # noqa: E402
from dense_detector import STRIDES  # noqa: E402
from labels import rows_by_photo  # noqa: E402
from onnx_detectors import OnnxDetector, YuNet  # noqa: E402
from own_detector import boxes_of  # noqa: E402
from photo_files import read_photo  # noqa: E402
from scoring import Truth, average_precision, recalls  # noqa: E402

RATES = (0.1, 1.0)
LEAST_IOU = 0.4
SMALLEST_FACE = 24
SUBSETS = ("easy", "medium", "hard")
LEAST_SCORE = -100  # The presets' threshold. With it, they report all that reaches their last step.

Contender = Callable[[np.ndarray], tuple[np.ndarray, float]]  # From a BGR photo to scored boxes and seconds.
Preset = Literal["fast", "balanced", "thorough"]
Rows = list[dict[str, str]]


class Scrfd(OnnxDetector):
    """Only for comparison: its terms do not allow training on its answers."""

    nms_iou = 0.4
    anchors_in_a_cell = 2

    def candidates(self, picture: np.ndarray) -> np.ndarray:
        outputs = self.run((picture[..., ::-1].astype(np.float32) - 127.5) / 128)
        height, width = picture.shape[:2]
        levels = []
        for level, stride in enumerate(STRIDES):
            scores, distances, *_ = outputs[level :: len(STRIDES)]
            anchors = cell_positions(height, width, stride).repeat(self.anchors_in_a_cell, axis=0)
            corners = np.tile(anchors, 2) + distances * stride * [-1, -1, 1, 1]
            levels.append(np.hstack([corners, scores]))
        return np.concatenate(levels)


def run_peer(peer: OnnxDetector, longer_side: int | None, photo: np.ndarray) -> tuple[np.ndarray, float]:
    """Only its network is timed, so that our Python around it does not count against it."""
    found = peer.detect(photo, longer_side / max(photo.shape[:2]) if longer_side else 1)
    return found, peer.network_seconds


def run_preset(detector: rankface.Detector, photo: np.ndarray) -> tuple[np.ndarray, float]:
    """The whole call is timed, with the conversion of colours and the landmarks."""
    started = time.process_time()
    faces = detector.detect(photo, bgr=True)
    seconds = time.process_time() - started
    return boxes_of(faces), seconds


def preset(name: Preset, min_size: int | None = None) -> Contender:
    detector = rankface.Detector(preset=name, min_size=min_size, threshold=LEAST_SCORE, backend="cpu", threads=1)
    return partial(run_preset, detector)


def contenders_of(given: argparse.Namespace) -> dict[str, Contender]:
    contenders: dict[str, Contender] = {
        "YuNet at 512": partial(run_peer, YuNet(given.yunet), 512),
        "YuNet, full size": partial(run_peer, YuNet(given.yunet), None),
    }
    for file in given.scrfd:
        contenders[f"{file.stem} at 640"] = partial(run_peer, Scrfd(file), 640)
    for name in get_args(Preset):
        contenders[f"`{name}`"] = preset(name)
    contenders[f"`thorough --min-size {given.min_size}`"] = preset("thorough", given.min_size)
    return contenders


def labelled_boxes(rows: Rows) -> np.ndarray:
    boxes = np.reshape([[float(row[key]) for key in "xywh"] for row in rows], (-1, 4))
    boxes[:, 2:] += boxes[:, :2]
    return boxes


def figures_of(found: dict[str, np.ndarray], labels: dict[str, Rows], official: dict[str, Rows]) -> list[float]:
    """The recall at each rate, and then the average precision on each subset."""
    truths = [Truth(boxes, sides(boxes) >= SMALLEST_FACE) for boxes in map(labelled_boxes, labels.values())]
    figures = recalls([found[name] for name in labels], truths, RATES, LEAST_IOU)
    for subset in SUBSETS:
        truths = [
            Truth(labelled_boxes(rows), np.array([row[subset] == "1" for row in rows])) for rows in official.values()
        ]
        figures.append(average_precision([found[name] for name in official], truths))
    return figures


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wild", type=Path, help="the folder of images/, labels.csv and official.csv")
    parser.add_argument("--yunet", type=Path, required=True, help="YuNet's ONNX file")
    parser.add_argument("--scrfd", type=Path, nargs="+", default=[], help="SCRFD's ONNX files")
    parser.add_argument("--min-size", type=int, default=10, help="for a further row of thorough")
    return parser.parse_args()


def main() -> None:
    given = parse_arguments()
    cv2.setNumThreads(1)
    labels = rows_by_photo(given.wild / "labels.csv")
    official = rows_by_photo(given.wild / "official.csv")
    if not labels or not official:
        raise SystemExit(f"{given.wild}: it needs labels.csv and official.csv")
    contenders = contenders_of(given)

    found: dict[str, dict[str, np.ndarray]] = {name: {} for name in contenders}
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for image in sorted({*labels, *official}):
        photo = read_photo(given.wild / "images" / image)
        for name, contender in contenders.items():
            # The first call plans for this size and fills the caches, as the earlier frames of a video would.
            contender(photo)
            found[name][image], seconds = contender(photo)
            times[name].append(seconds)

    print("| detector | recall at 0.1 | at 1 | AP easy | medium | hard | ms |\n|---|---|---|---|---|---|---|")
    for name in contenders:
        figures = " | ".join(f"{figure:.3f}" for figure in figures_of(found[name], labels, official))
        print(f"| {name} | {figures} | {1000 * np.mean(times[name]):.1f} |")


if __name__ == "__main__":
    main()
