#!/usr/bin/python3
"""What a call costs from Python, against the same call from C++: python_calls.py BUILD FOLDER_OF_PHOTOS VIDEO"""

import ctypes
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from PIL import Image


def main(build: Path, folder: Path, video: Path) -> None:
    sys.path.insert(0, str(build / "python"))
    import rankface

    time_in_cpp = ctypes.CDLL(str(build.resolve() / "tests/bench/libtimed_detector.so")).timeOneCall
    time_in_cpp.restype = ctypes.c_double
    time_in_cpp.argtypes = [ctypes.c_void_p, ctypes.c_int, ctypes.c_int, ctypes.c_bool]
    photos = [Image.open(file).convert("L") for file in sorted(folder.iterdir())[::4]]

    print("| pictures | preset | C++, ms | Python, ms | ratio |\n|---|---|---|---|---|")
    for name, sized in (("as they are", photos), ("320×240", [photo.resize((320, 240)) for photo in photos])):
        for preset in ("fast", "balanced"):
            detector = rankface.Detector(preset=preset, backend="cpu", threads=1)
            times = np.zeros((7, len(sized), 2))
            for row in times:
                for pair, pixels in zip(row, map(np.asarray, sized), strict=True):
                    pair[0] = time_in_cpp(pixels.ctypes.data, *pixels.shape[::-1], preset == "fast")
                for pair, pixels in zip(row, map(np.asarray, sized), strict=True):
                    start = time.perf_counter()
                    detector.detect(pixels)
                    pair[1] = 1000 * (time.perf_counter() - start)
            cpp, python = np.median(times, 0).mean(0)
            print(f"| {name} | `{preset}` | {cpp:.2f} | {python:.2f} | {python / cpp:.2f} |")

    command: list[str | Path] = [build / "rankface", "detect", video, "--backend", "cpu"]
    seconds = np.zeros((5, 2))
    for pair in seconds:
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        pair[0] = time.perf_counter() - start
        frames = sum(1 for _ in rankface.video(video, backend="cpu"))
        pair[1] = time.perf_counter() - start - pair[0]
    cpp, python = np.median(seconds, 0) * 1000 / frames
    print(f"| a video's frames, against `detect` | `balanced` | {cpp:.2f} | {python:.2f} | {python / cpp:.2f} |")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
