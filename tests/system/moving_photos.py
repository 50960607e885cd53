#!/usr/bin/python3
"""Pans, zooms and shakes over labelled photos, and how well their faces are hidden, judged by the labels.

As a program, it prints the figures for one photo in EVERY:
PYTHONPATH=tools/evaluation moving_photos.py DATA/wild EVERY [RENDER OPTIONS]
"""

import csv
import json
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import cv2
import numpy as np
from helpers import rankface, read_video, write_video
from solid_masks import BLACK, brightened, covered

WIDTH = 640
HEIGHT = 480
FRAMES = 24
SPEED = 10


def camera(kind, middle, random):
    """For each frame, the scale and the place in the photo that is in the middle."""
    steps = np.arange(FRAMES) - FRAMES / 2
    if kind == "pan":
        return [(1, middle + step * SPEED * np.array([0.94, 0.34])) for step in steps]
    if kind == "zoom":  # The corners move at the full speed.
        return [((1 + SPEED / 400) ** step, middle) for step in steps]
    return [(1, middle + random.uniform(-1, 1, 2) * SPEED / 2**1.5) for _ in steps]


def stray_share(black, boxes):
    """The share of the picture that is masked farther than 1.2 face sizes from the middle of any label."""
    far = black.astype(np.uint8)
    for x, y, w, h in boxes:
        cv2.circle(far, (round(x + w / 2), round(y + h / 2)), round(1.2 * max(w, h)), 0, -1)
    return far.mean()


def measure(folder, every, work, options=()):
    labels = defaultdict(list)
    for row in csv.DictReader((folder / "labels.csv").read_text().splitlines()):
        labels[row["image"]].append([float(row[key]) for key in "xywh"])
    counts = Counter()
    random = np.random.default_rng(1)
    render = ["--mask", "solid", "--force", "--threads", 1, *options]
    for number, name in enumerate(sorted(labels)[::every]):
        boxes = np.array(labels[name])
        photo = brightened(cv2.imread(str(folder / "images" / name), 0))
        cv2.imwrite(str(work / "still.png"), photo)
        rankface("render", work / "still.png", "-o", work / "masked.png", *render)
        still = cv2.imread(str(work / "masked.png"), 0) < BLACK
        in_still = [box[2] * box[3] >= 24**2 and covered(still, box) for box in boxes]

        middle = np.median(boxes[:, :2] + boxes[:, 2:] / 2, 0)
        views = [
            np.array([[scale, 0, WIDTH / 2 - scale * x], [0, scale, HEIGHT / 2 - scale * y]])
            for scale, (x, y) in camera(("pan", "zoom", "shake")[number % 3], middle, random)
        ]
        write_video(work / "in.mp4", [cv2.warpAffine(photo, view, (WIDTH, HEIGHT), borderValue=128) for view in views])
        rankface("render", work / "in.mp4", "-o", work / "out.y4m", *render)
        for view, frame in zip(views, read_video(work / "out.y4m", WIDTH, HEIGHT), strict=True):
            moved = np.column_stack([boxes[:, :2] * view[0, 0] + view[:, 2], boxes[:, 2:] * view[0, 0]])
            counts["frames"] += 1
            counts["stray"] += stray_share(frame < BLACK, moved)
            for (x, y, w, h), original, hidden in zip(moved, boxes, in_still, strict=True):
                inside = min(x, y, WIDTH - x - w, HEIGHT - y - h) >= 0
                if inside and min(w * h, original[2] * original[3]) >= 24**2:
                    counts.update(faces=1, moving=int(covered(frame < BLACK, (x, y, w, h))), still=int(hidden))
    shares = {key: counts[key] / counts["faces"] for key in ("moving", "still")}
    return shares | {"stray": counts["stray"] / counts["frames"], "faces": counts["faces"]}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        print(json.dumps(measure(Path(sys.argv[1]), int(sys.argv[2]), Path(temporary), sys.argv[3:])))
