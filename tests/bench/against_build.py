#!/usr/bin/python3
"""Shows whether `detect` and `render` are as fast as in another build of the program, such as the last release.

Both builds run each job in turns, on one thread, so that whatever else the machine does slows both alike. The times are
processor times. A ratio below 1 means that this build is faster.
"""

from __future__ import annotations

import argparse
import os
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path

Arguments = list[str | Path]

THIS_BUILD = Path(__file__).resolve().parents[2] / "build/rankface"


def jobs_of(photos: list[Path], video: Path) -> dict[str, Arguments]:
    return {
        f"`detect` on {len(photos)} photos": ["detect", *photos],
        "`render` of them, with boxes": ["render", *photos, "-o", "marked"],
        "`render` of them, with `--mask blur`": ["render", *photos, "-o", "hidden", "--mask", "blur"],
        f"`detect` on `{video.name}`": ["detect", video],
        "the same with `--no-track`": ["detect", video, "--no-track"],
        "`render` of it, with boxes": ["render", video, "-o", "marked.mp4"],
        "`render` of it, with `--mask blur`": ["render", video, "-o", "hidden.mp4", "--mask", "blur"],
    }


def seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def processor_seconds(program: Path, arguments: Arguments) -> float:
    """Each run has an empty folder and an empty cache, so that none profits from an earlier one."""
    command = [program, *arguments, "--backend", "cpu", "--threads", "1"]
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"XDG_CACHE_HOME": f"{folder}/.cache"}
        before = seconds_of_children()
        result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        if result.returncode != 0:
            raise SystemExit(f"{program} {arguments[0]} failed:\n{result.stderr}")
        return seconds_of_children() - before


def compare(other: Path, this: Path, arguments: Arguments, rounds: int) -> str:
    """Returns the cells of a row of the table."""
    other_times: list[float] = []
    these_times: list[float] = []
    for number in range(rounds):
        turns = [(other, other_times), (this, these_times)]
        if number % 2 == 1:  # Neither build always goes first.
            turns.reverse()
        for program, times in turns:
            times.append(processor_seconds(program, arguments))
    ratios = [ours / theirs for ours, theirs in zip(these_times, other_times, strict=True)]
    medians = " | ".join(f"{statistics.median(values):.2f}" for values in (other_times, these_times, ratios))
    return f"{medians} | {min(ratios):.2f}–{max(ratios):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the program of the other build")
    parser.add_argument("photos", type=Path, help="a folder of photos")
    parser.add_argument("video", type=Path)
    parser.add_argument("--program", type=Path, default=THIS_BUILD, help="this build (default: build/rankface)")
    parser.add_argument("--every", type=int, default=10, help="take one photo of so many (default: 10)")
    parser.add_argument("--rounds", type=int, default=5, help="how often each build runs each job (default: 5)")
    given = parser.parse_args()
    photos = sorted(given.photos.resolve().iterdir())[:: given.every]

    print("| job | other build, s | this build, s | ratio | range |\n|---|---|---|---|---|")
    for name, arguments in jobs_of(photos, given.video.resolve()).items():
        cells = compare(given.other.resolve(), given.program.resolve(), arguments, given.rounds)
        print(f"| {name} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
