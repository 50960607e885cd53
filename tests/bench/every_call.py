#!/usr/bin/python3
"""Times each call of the Python package on a tiny picture and on a large one: every_call.py BUILD

The package calls the C interface, so the rows for `Detector`, `Tracker`, `align` and `hide` time that too.
Each call takes turns with a yardstick, which is the nearest call of OpenCV, or the simplest way to make the same call.
"""

from __future__ import annotations

import functools
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np

PHOTO = Path(__file__).resolve().parents[2] / "assets/astronaut.jpg"
SIZES = ((160, 120), (3840, 2160))
ROUNDS = 9

Call = Callable[[], object]
Row = tuple[str, Call, str, Call]


def picture_of(size: tuple[int, int]) -> Any:
    """In BGR, with the same face of about 40 pixels in its corner at any size."""
    picture = np.full((size[1], size[0], 3), 128, np.uint8)
    picture[:120, :160] = cv2.resize(cv2.imread(str(PHOTO))[:270, 60:420], (160, 120), interpolation=cv2.INTER_AREA)
    return picture


def calls_on_pictures(rankface: Any, bgr: Any) -> Iterator[Row]:
    grey = cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY)
    encoded = cv2.imencode(".jpg", bgr)[1]
    content = encoded.tobytes()
    detector = rankface.Detector(backend="cpu", threads=1)
    posing = rankface.Detector(backend="cpu", threads=1, pose=True)
    tracker = rankface.Tracker(backend="cpu", threads=1)
    faces = detector.detect(grey)
    small = picture_of(SIZES[0])

    def in_grey() -> object:
        return detector.detect(grey)

    def in_bgr() -> object:
        return detector.detect(bgr, bgr=True)

    def decoded_by_opencv() -> object:
        return detector.detect(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE))

    yield "`detect` on BGR", in_bgr, "On grey", in_grey
    yield "`detect` on a reversed view", lambda: detector.detect(bgr[..., ::-1]), "`bgr=True`", in_bgr
    yield "`detect` on a JPEG's bytes", lambda: detector.detect(content), "OpenCV decodes them", decoded_by_opencv
    yield "`detect` with `pose`", lambda: posing.detect(grey), "Without", in_grey
    yield "`detect` with a `roi` of 160×120", lambda: detector.detect(grey, roi=(0, 0, 160, 120)), "Without", in_grey
    yield "`rankface.detect`", lambda: rankface.detect(grey, backend="cpu", threads=1), "A `Detector`", in_grey
    yield "`Tracker.update`, still", lambda: tracker.update(grey), "`detect`", in_grey
    yield "`align`", lambda: rankface.align(bgr, faces[0]), "At 160×120", lambda: rankface.align(small, faces[0])
    yield "`hide`, given the face", lambda: rankface.hide(bgr, faces), "A copy of the array", bgr.copy


def calls_on_frames(rankface: Any, bgr: Any, folder: Path) -> Iterator[Row]:
    cv2.imwrite(str(folder / "still.png"), bgr)
    video = folder / "still.mp4"
    encode = ["-loop", "1", "-i", folder / "still.png", "-frames:v", "2", "-pix_fmt", "yuv420p", "-preset", "ultrafast"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *encode, video], check=True)
    capture = cv2.VideoCapture(str(video))
    capture.grab()
    frame = next(rankface.video(video))
    steady = rankface.SteadyCrop((80, 80))
    for name in ("image", "bgr", "grey"):
        convert = functools.partial(getattr(rankface.Frame, name).func, frame)  # The property itself keeps its result.
        yield f"`frame.{name}`", convert, "OpenCV's `retrieve`", capture.retrieve
    yield "`SteadyCrop.box`", lambda: steady.box(frame), "OpenCV's `retrieve`", capture.retrieve


def milliseconds_of(call: Call) -> float:
    start = time.process_time()
    call()
    return 1000 * (time.process_time() - start)


def race(call: Call, yardstick: Call) -> str:
    rounds = [(milliseconds_of(call), milliseconds_of(yardstick)) for _ in range(ROUNDS + 1)][1:]
    ours, theirs = (statistics.median(times) for times in zip(*rounds, strict=True))
    return f"{ours:.2f} | {ours / theirs:.2f}"


def main(build: Path) -> None:
    sys.path.insert(0, str(build / "python"))
    import rankface

    cv2.setNumThreads(1)
    cells: dict[tuple[str, str], list[str]] = {}
    for size in SIZES:
        bgr = picture_of(size)
        with tempfile.TemporaryDirectory() as folder:
            rows = [*calls_on_pictures(rankface, bgr), *calls_on_frames(rankface, bgr, Path(folder))]
            for name, call, yardstick_name, yardstick in rows:
                cells.setdefault((name, yardstick_name), []).append(race(call, yardstick))
    print("| call | yardstick | 160×120, ms | ratio | 3840×2160, ms | ratio |\n|---|---|---|---|---|---|")
    for names, figures in cells.items():
        print(f"| {' | '.join([*names, *figures])} |")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
