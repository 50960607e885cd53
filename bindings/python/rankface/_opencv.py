"""A stand-in for cv2.FaceDetectorYN, with OpenCV's names."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from ._detector import Detector
from ._face import Face
from ._images import Pixels

if TYPE_CHECKING:
    from numpy.typing import NDArray


def iou(a: Face, b: Face) -> float:
    width = min(a.x + a.w, b.x + b.w) - max(a.x, b.x)
    height = min(a.y + a.h, b.y + b.h) - max(a.y, b.y)
    shared = max(width, 0) * max(height, 0)
    return shared / (a.w * a.h + b.w * b.h - shared)


# Up to OpenCV's usual threshold, a score is the logistic function of ours. That function is as good as 1 for any clear
# face, so above there the distance from 1 shrinks only in proportion.
USUAL_THRESHOLD = 0.9
USUAL_ODDS = math.log(USUAL_THRESHOLD / (1 - USUAL_THRESHOLD))
# Our box is a square from the brow to the chin. YuNet's is narrower, and reaches up over the forehead.
NARROWER = 0.87
TALLER = 1.11


def to_opencv_score(score: float) -> float:
    return 1 - (1 - USUAL_THRESHOLD) * USUAL_ODDS / score if score > USUAL_ODDS else (1 + math.tanh(score / 2)) / 2


def from_opencv_score(score: float) -> float:
    score = min(max(score, 1e-9), 1 - 1e-9)
    if score > USUAL_THRESHOLD:
        return (1 - USUAL_THRESHOLD) * USUAL_ODDS / (1 - score)
    return math.log(score / (1 - score))


def row_of(face: Face) -> list[float]:
    points = [value for point in face.landmarks or [(math.nan, math.nan)] * 5 for value in point]
    width, height = NARROWER * face.w, TALLER * face.h
    return [
        face.x + (face.w - width) / 2,
        face.y + face.h - height,
        width,
        height,
        *points,
        to_opencv_score(face.score),
    ]


class FaceDetectorYN:
    """Has the calls and the result of cv2.FaceDetectorYN, so that code can switch by changing one line.

    The model's files, the back end and the target are ignored, and an image may have any size. Boxes are framed as
    YuNet frames them, and scores run from 0 to 1. Further keywords are options of Detector.
    """

    def __init__(
        self,
        model: object = "",
        config: object = "",
        input_size: Sequence[int] = (0, 0),
        score_threshold: float = 0.9,
        nms_threshold: float = 0.3,
        top_k: int = 5000,
        backend_id: int = 0,
        target_id: int = 0,
        **options: Any,
    ) -> None:
        self._options = options
        self.setInputSize(input_size)
        self.setScoreThreshold(score_threshold)
        self.setNMSThreshold(nms_threshold)
        self.setTopK(top_k)

    @classmethod
    def create(cls, *arguments: Any, **keywords: Any) -> FaceDetectorYN:
        """The same as the constructor. It also takes OpenCV's other form, with a framework and two buffers."""
        if len(arguments) >= 3 and np.size(arguments[2]) != 2:
            arguments = ("", "", *arguments[3:])
        for name in ("framework", "bufferModel", "bufferConfig"):
            keywords.pop(name, None)
        return cls(*arguments, **keywords)

    def detect(self, image: Pixels | None, faces: object = None) -> tuple[int, NDArray[np.float32] | None]:
        """For a BGR image, 1 and a row for each face: x, y, w, h, five landmarks and the score. None if no face.

        A UMat is taken too. An empty image gives 0 and None.
        """
        if type(image).__name__ == "UMat":
            image = cast(Any, image).get()
        if image is None or (isinstance(image, np.ndarray) and image.size == 0):
            return 0, None
        kept: list[Face] = []
        for face in self._detector.detect(image, bgr=True)[: self._top_k or None]:
            if all(iou(face, better) <= self._nms_threshold for better in kept):
                kept.append(face)
        return 1, np.array([row_of(face) for face in kept], np.float32) if kept else None

    def setInputSize(self, input_size: Sequence[int]) -> None:
        width, height = input_size
        self._input_size = width, height

    def getInputSize(self) -> tuple[int, int]:
        return self._input_size

    def setScoreThreshold(self, score_threshold: float) -> None:
        self._detector = Detector(threshold=from_opencv_score(score_threshold), **self._options)
        self._score_threshold = score_threshold

    def getScoreThreshold(self) -> float:
        return self._score_threshold

    def setNMSThreshold(self, nms_threshold: float) -> None:
        self._nms_threshold = nms_threshold

    def getNMSThreshold(self) -> float:
        return self._nms_threshold

    def setTopK(self, top_k: int) -> None:
        self._top_k = top_k

    def getTopK(self) -> int:
        return self._top_k


FaceDetectorYN_create = FaceDetectorYN.create
