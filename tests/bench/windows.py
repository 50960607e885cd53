#!/usr/bin/python3
"""The CPU's search under Wine and on Linux. Usage: scripts/test_windows.sh tests/bench/windows.py PHOTOS"""

import json
import os
import statistics
import subprocess
import sys

PROGRAMS = ["build/rankface", os.environ["RANKFACE_PROGRAM"]]
BENCH = ["bench", sys.argv[1], "--json", "--backend=cpu", "--threads=1", "--frames=20", "--seconds=0.2"]


def milliseconds(program, search):
    return json.loads(subprocess.run([program, *BENCH, search], check=True, capture_output=True).stdout)["frame_ms"]


for search in ("--preset=fast", "--preset=balanced", "--preset=thorough", "--no-verify"):
    turns = [[milliseconds(program, search) for program in PROGRAMS] for _ in range(15)]
    linux, windows = (statistics.median(times) for times in zip(*turns, strict=True))
    ratios = [second / first for first, second in turns]
    spread = f"{min(ratios):.2f}–{max(ratios):.2f}"
    print(f"| {search} | {linux:.2f} | {windows:.2f} | {statistics.median(ratios):.2f} | {spread} |")
