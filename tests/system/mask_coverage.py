#!/usr/bin/python3
"""How well a copy that was rendered with `--mask solid` hides the one labelled face of a clip, and how much it hides.

As a program, it prints the figures: PYTHONPATH=tools/evaluation mask_coverage.py ORIGINAL MASKED BOXES
BOXES has a line "x,y,w,h" for each frame.
"""

import itertools
import json
import re
import sys
from pathlib import Path

import cv2
import numpy as np
from solid_masks import covered

BLACK = 24  # A masked pixel is darker than this in every channel, even after lossy coding.


def black_pixels(video):
    """Yields a boolean picture for each frame."""
    capture = cv2.VideoCapture(str(video))
    while (frame := capture.read()[1]) is not None:
        yield frame.max(2) < BLACK


def measure(original, masked, boxes):
    """Returns three figures.

    covered:       the share of the frames in which nine tenths of the ellipse in the face's box are black
    longest_leak:  the longest run of frames in which they are not
    area:          the mean area that was blackened, as a multiple of the box's
    """
    lines = Path(boxes).read_text().strip().splitlines()
    labels = [[float(number) for number in re.findall(r"[^,\s]+", line)] for line in lines]
    is_covered = []
    areas = []
    for box, before, after in zip(labels, black_pixels(original), black_pixels(masked), strict=True):
        is_covered.append(covered(after, box))
        areas.append((after & ~before).sum() / (box[2] * box[3]))
    leaks = [len(list(frames)) for hidden, frames in itertools.groupby(is_covered) if not hidden]
    return {
        "covered": round(float(np.mean(is_covered)), 3),
        "longest_leak": max(leaks, default=0),
        "area": round(float(np.mean(areas)), 1),
    }


if __name__ == "__main__":
    print(json.dumps(measure(*sys.argv[1:])))
