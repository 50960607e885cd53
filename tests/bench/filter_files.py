#!/usr/bin/python3
"""Times `filter` beside OpenCV from file to file, and measures what a filter adds to `detect`.

    filter_files.py PROGRAM PHOTO

The photo is tiled to each size. Both sides have one thread and take turns, and the times are processor times. The
program's start-up, which is its time for a picture of 8×8 pixels, is taken off.
"""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np

GAUSSIAN = "gaussian_horizontal>>gaussian_vertical"
SOBEL = "sobel>>magnitude"
SIZES = {(640, 480): 15, (6000, 4000): 3}  # With the number of turns.
JPEG_QUALITY = [cv2.IMWRITE_JPEG_QUALITY, 95]


def gaussian(grey: Any) -> Any:
    return cv2.GaussianBlur(grey, (5, 5), 0, borderType=cv2.BORDER_REPLICATE)


def sobel(grey: Any) -> Any:
    across = cv2.Sobel(grey, cv2.CV_32F, 1, 0, scale=1 / 8, borderType=cv2.BORDER_REPLICATE)
    down = cv2.Sobel(grey, cv2.CV_32F, 0, 1, scale=1 / 8, borderType=cv2.BORDER_REPLICATE)
    return cv2.convertScaleAbs(cv2.magnitude(across, down))


def run(*command: str | Path) -> tuple[float, float]:
    """Returns the seconds and the peak megabytes. GNU time starts it, so that this process's memory does not count."""
    with tempfile.NamedTemporaryFile("r") as peak:
        process = subprocess.Popen(["/usr/bin/time", "-f", "%M", "-o", peak.name, *command], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"{command} has failed")
        return usage.ru_utime + usage.ru_stime, int(peak.read()) / 1024


def opencv_seconds(source: Path, output: Path, work: Callable[[Any], Any]) -> float:
    start = time.process_time()
    picture = cv2.imread(str(source), cv2.IMREAD_UNCHANGED)
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) if picture.ndim == 3 else picture
    cv2.imwrite(str(output), work(grey), JPEG_QUALITY if output.suffix == ".jpg" else [])
    return time.process_time() - start


def tiled(photo: Any, width: int, height: int) -> Any:
    rows, columns = photo.shape[:2]
    return np.tile(photo, (height // rows + 1, width // columns + 1, 1))[:height, :width]


def race(program: str, source: Path, stages: str, work: Callable[[Any], Any], turns: int) -> str:
    output = source.with_stem("out")
    tiny = source.with_stem("tiny")
    cv2.imwrite(str(tiny), np.zeros((8, 8), np.uint8))
    ours = []
    theirs = []
    for _ in range(turns):
        whole, start_up = (
            run(program, "filter", file, "-o", output, "--force", "--preprocess", stages)[0] for file in (source, tiny)
        )
        ours.append(whole - start_up)
        theirs.append(opencv_seconds(source, output, work))
    first, second = 1000 * statistics.median(ours), 1000 * statistics.median(theirs)
    return f"{first:.1f} | {second:.1f} | {first / second:.2f}"


def main(program: str, photo: str, folder: Path) -> None:
    cv2.setNumThreads(1)
    print("| file | size | stages | `filter`, ms | OpenCV, ms | ratio |\n|---|---|---|---|---|---|")
    for (width, height), turns in SIZES.items():
        colour = tiled(cv2.imread(photo), width, height)
        grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY)
        for kind, name, picture in (
            ("grey JPEG", "grey.jpg", grey),
            ("grey PNG", "grey.png", grey),
            ("colour JPEG", "colour.jpg", colour),
        ):
            cv2.imwrite(str(folder / name), picture)
            for title, stages, work in (("Gaussian", GAUSSIAN, gaussian), ("Sobel", SOBEL, sobel)):
                print(f"| {kind} | {width}×{height} | {title} | {race(program, folder / name, stages, work, turns)} |")

    print("\n| `detect` on the large colour JPEG | seconds | peak memory, MB |\n|---|---|---|")
    for title, stages in (("plain", ""), ("Gaussian", GAUSSIAN), ("`blur`", "blur"), ("`edges`", "edges")):
        seconds, megabytes = run(program, "detect", folder / "colour.jpg", "--threads", "1", "--preprocess", stages)
        print(f"| {title} | {seconds:.2f} | {megabytes:.0f} |")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], sys.argv[2], Path(scratch))
