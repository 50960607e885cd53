"""Collects negatives: windows without a face that a proposer takes for one.

A file of negatives has a row for each: the window, and how likely a network is to mistake it.
"""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import torch
from network import Network
from patches import Poses, ToneCurve, cut_patches
from photos import Photos
from torch import Tensor
from torch.nn import functional

Found = tuple[int, np.ndarray]  # A photo's number, and rows of centre x, centre y, side and belief.

UNKNOWN_BELIEF = 0.02
MOST_FROM_A_PICTURE = 48


def negatives_among(photos: Photos, found: Iterable[Found]) -> np.ndarray:
    kept = [np.insert(rows[photos.is_background(photo, rows[:, :3])], 0, photo, 1) for photo, rows in found]
    return np.concatenate(kept).astype(np.float32)


def at_random(photos: Photos, numbers: np.ndarray, random: np.random.Generator) -> Iterator[Found]:
    for photo in numbers:
        size = photos.sizes[photo]
        sides = np.exp(random.uniform(np.log(12), np.log(max(13, size.min() / 2)), 16))
        yield photo, np.column_stack([random.random((16, 2)) * size, sides, np.full(16, UNKNOWN_BELIEF)])


def by_cascade(photos: Photos, numbers: np.ndarray, program: Path, cascade: Path) -> Iterator[Found]:
    command = [str(program), "detect", "--classifier", str(cascade), "--threshold=-1000", "--min-size=14"]
    command += ["--backend=cpu", "--threads=1", "--files-from=-"]
    number_of = {str(photos.files[photo]): photo for photo in numbers}
    records = subprocess.run(command, input="\n".join(number_of), stdout=subprocess.PIPE, text=True, check=True).stdout
    for record in map(json.loads, records.splitlines()):
        photo = number_of[record["source"]]
        best = record["faces"][: max(MOST_FROM_A_PICTURE, photos.sizes[photo].prod() // 2000)]
        rows = [(f["x"] + f["w"] / 2, f["y"] + f["h"] / 2, max(f["w"], f["h"]), UNKNOWN_BELIEF) for f in best]
        yield photo, np.reshape(rows, (-1, 4))


def corrected(squares: np.ndarray, outputs: dict[str, Tensor]) -> np.ndarray:
    """The squares where a network would move them, with its belief in each. Outputs have a row for each square."""
    centres = squares[:, :2] + outputs["shift"].clamp(-0.4, 0.4).numpy() * squares[:, 2:]
    sides = squares[:, 2:] * outputs["log_scale"].clamp(-0.5, 0.5).exp().numpy()
    return np.column_stack([centres, sides, outputs["score"].sigmoid().numpy()])


def by_proposer(photos: Photos, numbers: np.ndarray, network: Network, tone: ToneCurve, move: bool) -> Iterator[Found]:
    """With `move`, the windows are those that the next network gets; without, those that the proposer looked at."""
    design = network.design
    stride = int(np.prod([stride for _, _, stride in design.layers]))
    margin = design.side // 2 - stride
    for photo in numbers:
        # Large photos hold most of their mistakes at the finest scale, where they would crowd out all others.
        for octave in range(0 if photos.sizes[photo].prod() < 120_000 else 1, 5):
            picture = tone(torch.tensor(photos.octave(photo, octave)).float())
            if min(picture.shape) < design.side / design.view:
                break
            outputs = network(functional.pad(picture[None], (margin,) * 4, "replicate"))
            scores = outputs["score"][0]
            peaks = (scores == functional.max_pool2d(scores, 3, 1, 1)) & (scores > -3.5)
            y, x = peaks[0].nonzero()[scores[peaks].argsort(descending=True)[:MOST_FROM_A_PICTURE]].T
            sides = np.full(len(x), design.side / design.view)
            squares = np.column_stack([(x.numpy() + 1) * stride, (y.numpy() + 1) * stride, sides]) * 2**octave
            rows = corrected(squares, {name: values[0, :, y, x].T for name, values in outputs.items()})
            if not move:
                # Either box near a face makes the cell a fair hit.
                rows = np.column_stack([squares, rows[:, 3]])[photos.is_background(photo, rows[:, :3])]
            yield photo, rows


def passed_by(photos: Photos, negatives: np.ndarray, network: Network, tone: ToneCurve) -> Iterator[Found]:
    """The negatives that a screen does not clearly turn down, where it would move them."""
    rows = []
    for windows in np.array_split(negatives[:, :4], len(negatives) // 512 + 1):
        patches = cut_patches(photos, Poses.plain(windows), network.design.side, network.design.view)
        outputs = network(tone(torch.from_numpy(patches).float()))
        rows.append(corrected(windows[:, 1:], {name: values.flatten(1) for name, values in outputs.items()}))
    numbers, starts = np.unique(negatives[:, 0].astype(int), return_index=True)
    for photo, part in zip(numbers, np.split(np.concatenate(rows), starts[1:]), strict=True):
        yield photo, part[part[:, 3] > 0.01]
