"""What all detectors share that score each cell of a few feature maps: resizing, padding and NMS."""

from __future__ import annotations

from abc import ABC, abstractmethod

import cv2
import numpy as np
from boxes import nms

STRIDES = (8, 16, 32)


def resized(picture: np.ndarray, scale: float) -> np.ndarray:
    height, width = picture.shape[:2]
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)


def padded(picture: np.ndarray) -> np.ndarray:
    """With black to the right and below, up to whole cells of the coarsest feature map."""
    below, right = (-side % STRIDES[-1] for side in picture.shape[:2])
    return cv2.copyMakeBorder(picture, 0, below, 0, right, cv2.BORDER_CONSTANT)


class DenseDetector(ABC):
    least_score = 0.15
    nms_iou = 0.3

    @abstractmethod
    def candidates(self, picture: np.ndarray) -> np.ndarray:
        """A scored box for each cell of a padded BGR picture."""

    def detect(self, picture: np.ndarray, scale: float = 1) -> np.ndarray:
        """Searches a BGR picture at `scale` times its size. Gives scored boxes in the picture's own pixels."""
        found = self.candidates(padded(resized(picture, scale)))
        found = nms(found[found[:, 4] >= self.least_score], self.nms_iou)
        found[:, :4] /= scale
        return found
