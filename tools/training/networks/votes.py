"""Runs each detector of the labelling ensemble over the photos, and keeps its boxes so that none runs twice."""

from __future__ import annotations

import time
from pathlib import Path

import numpy as np
from photo_files import read_photo
from voters import Voter


def cached_votes(voter: Voter, files: list[Path], cache: Path) -> list[np.ndarray]:
    """The voter's boxes in each photo."""
    if not cache.exists():
        started = time.monotonic()
        found = [voter.vote(read_photo(file)) for file in files]
        unfinished = cache.with_suffix(".part.npz")
        np.savez(unfinished, boxes=np.concatenate(found), counts=[len(boxes) for boxes in found])
        unfinished.replace(cache)
        print(f"{cache.stem}: {len(files)} photos in {time.monotonic() - started:.0f} s", flush=True)
    with np.load(cache) as stored:
        return list(np.split(stored["boxes"], np.cumsum(stored["counts"])[:-1]))
