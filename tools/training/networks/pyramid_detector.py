"""Runs the pyramid network on a whole picture in PyTorch, to measure it."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from boxes import nms, sides
from cells import LARGEST_FACE, Cells
from dense_detector import DenseDetector
from graph_file import FixedGraph
from patches import ToneCurve
from pyramid import InputPacker
from pyramid_training import Trainer

SHRINK = 4  # Each further search is of a picture so many times smaller, for the faces that were too large.
HANDOVER_SIDE = 88  # A further search keeps only faces of at least this side, in the pixels of the search before it.


class PyramidDetector(DenseDetector):
    def __init__(self, weights: Path, model: Path) -> None:
        """`weights` is a checkpoint, or a quantised `.net` file. `model` gives the tone curve."""
        self._network = FixedGraph.read(weights) if weights.suffix == ".net" else Trainer.load(weights).network.eval()
        self._pack = InputPacker(ToneCurve(model))

    def candidates(self, picture: np.ndarray) -> np.ndarray:
        with torch.no_grad():
            outputs = self._network(torch.from_numpy(self._pack(picture))[None])[0]
        boxes = Cells(*picture.shape[:2]).decode(outputs[:, 1:].numpy())
        return np.hstack([boxes, outputs[:, :1].sigmoid().numpy()])

    def detect(self, picture: np.ndarray, scale: float = 1) -> np.ndarray:
        found = [super().detect(picture, scale)]
        while min(picture.shape[:2]) * scale > LARGEST_FACE:
            larger = super().detect(picture, scale / SHRINK)
            found.append(larger[sides(larger) * scale >= HANDOVER_SIDE])
            scale /= SHRINK
        return nms(np.concatenate(found), self.nms_iou)
