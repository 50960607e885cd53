"""The members of the labelling ensemble."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
from dense_detector import resized
from fusion import as_squares
from onnx_detectors import YuNet
from own_detector import OwnDetector

YUNET_SMALLEST_FACE = 10
SECOND_VIEW_SIDE = 512
MOST_ENLARGEMENT = 1.5


class Voter(Protocol):
    def smallest_face(self, longer_side: float) -> float:
        """The side of the smallest face that it finds reliably, in a picture of this size."""

    def vote(self, picture: np.ndarray) -> np.ndarray:
        """The squares that it finds in a BGR picture, with scores from 0 to 1."""


@dataclass(frozen=True)
class FullView:
    yunet: YuNet

    def smallest_face(self, longer_side: float) -> float:
        return YUNET_SMALLEST_FACE

    def vote(self, picture: np.ndarray) -> np.ndarray:
        return as_squares(self.yunet.detect(picture))


@dataclass(frozen=True)
class MirroredView:
    """YuNet on the mirror image at another size, where it makes other mistakes."""

    yunet: YuNet

    @staticmethod
    def scale(longer_side: float) -> float:
        return min(SECOND_VIEW_SIDE / longer_side, MOST_ENLARGEMENT)

    def smallest_face(self, longer_side: float) -> float:
        return YUNET_SMALLEST_FACE / self.scale(longer_side)

    def vote(self, picture: np.ndarray) -> np.ndarray:
        height, width = picture.shape[:2]
        found = self.yunet.detect(np.ascontiguousarray(picture[:, ::-1]), self.scale(max(height, width)))
        found[:, [0, 2]] = width - found[:, [2, 0]]
        return as_squares(found)


@dataclass(frozen=True)
class AtHalfSize:
    voter: Voter

    def smallest_face(self, longer_side: float) -> float:
        return 2 * self.voter.smallest_face(longer_side / 2)

    def vote(self, picture: np.ndarray) -> np.ndarray:
        return self.voter.vote(resized(picture, 0.5)) * [2, 2, 2, 2, 1]


def ensemble(yunet_file: Path, model: Path) -> dict[str, Voter]:
    yunet = YuNet(yunet_file)
    return {"yunet": FullView(yunet), "mirrored": MirroredView(yunet), "thorough": OwnDetector(model)}
