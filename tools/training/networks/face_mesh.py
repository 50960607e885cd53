"""MediaPipe's face mesh, which teaches the details of a face up to about half profile.

Points are in pixels of the picture: to the right, down, and towards the camera.
"""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np

INPUT_SIDE = 256
VIEW = 1.7  # Of its input, in face boxes.

# The numbers of some of its points. The first eye is the one on the picture's left.
EYE_CORNERS = np.array([[33, 133], [362, 263]])
UPPER_LIDS = np.array([[160, 159, 158], [385, 386, 387]])
LOWER_LIDS = np.array([[144, 145, 153], [380, 374, 373]])
UPPER_LIP = np.array([82, 13, 312])  # The inner edges.
LOWER_LIP = np.array([87, 14, 317])
NOSE_TIP = 4
MOUTH_CORNERS = np.array([61, 291])
# Pairs of points on the left and on the right that no expression moves much: temples, eyes, cheeks and nose.
RIGID_PAIRS = np.array([[127, 356], [234, 454], [33, 263], [133, 362], [116, 345], [54, 284], [98, 327], [132, 361]])
FOREHEAD = np.array([10, 151, 9])
BELOW_THE_NOSE = np.array([164, 0, 200])
# In MediaPipe's canonical face, which looks straight ahead, the line between those two groups leans back by so much.
PITCH_WHEN_LEVEL = np.radians(3.8)

# The values when shut and when open: of an eye's height over its width, and of the lips' gap over the eyes' distance.
EYE_RANGE = (0.09, 0.23)
MOUTH_RANGE = (0.02, 0.26)


class FaceMesh:
    def __init__(self, onnx_file: Path) -> None:
        import onnxruntime  # Only labelling needs it.

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(str(onnx_file), options)

    def __call__(self, picture: np.ndarray, square: np.ndarray, roll: float) -> np.ndarray:
        """`picture` is in BGR, `square` is a centre and a side, and `roll` is in radians."""
        step = square[2] * VIEW / INPUT_SIDE
        axes = step * np.array([[np.cos(roll), -np.sin(roll)], [np.sin(roll), np.cos(roll)]])
        corner = square[:2] - axes.sum(1) * INPUT_SIDE / 2
        matrix = np.column_stack([axes, corner + axes.sum(1) / 2 - 0.5])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        crop = cv2.warpAffine(picture, matrix, (INPUT_SIDE, INPUT_SIDE), None, flags, cv2.BORDER_REPLICATE)
        pixels = (crop[..., ::-1].transpose(2, 0, 1)[None] / np.float32(255)).astype(np.float16)
        points = self.session.run(None, {self.session.get_inputs()[0].name: pixels})[0].reshape(-1, 3).astype(float)
        return np.column_stack([corner + points[:, :2] @ axes.T, -step * points[:, 2]])


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def head_axes(meshes: np.ndarray) -> np.ndarray:
    """For each mesh, a matrix whose columns point across the head to the right, down along it, and out of its face."""
    right = unit((meshes[:, RIGID_PAIRS[:, 1]] - meshes[:, RIGID_PAIRS[:, 0]]).sum(1))
    roughly_down = (meshes[:, BELOW_THE_NOSE] - meshes[:, FOREHEAD]).sum(1)
    forward = unit(np.cross(right, roughly_down))
    return np.stack([right, np.cross(forward, right), forward], 2)


def five_points(meshes: np.ndarray) -> np.ndarray:
    eyes = meshes[:, np.concatenate([EYE_CORNERS, UPPER_LIDS[:, 1:2], LOWER_LIDS[:, 1:2]], 1)].mean(2)
    return np.concatenate([eyes, meshes[:, [NOSE_TIP, *MOUTH_CORNERS]]], 1)


def openings(meshes: np.ndarray) -> np.ndarray:
    """For each mesh, how far its two eyes and its mouth are open, from 0 to 1."""
    down = head_axes(meshes)[:, :, 1]
    lid_gaps = np.einsum("nepc,nc->ne", meshes[:, LOWER_LIDS] - meshes[:, UPPER_LIDS], down) / UPPER_LIDS.shape[1]
    eye_widths = np.linalg.norm(meshes[:, EYE_CORNERS[:, 1]] - meshes[:, EYE_CORNERS[:, 0]], axis=2)
    lip_gaps = np.einsum("npc,nc->n", meshes[:, LOWER_LIP] - meshes[:, UPPER_LIP], down) / len(UPPER_LIP)
    eyes = five_points(meshes)[:, :2]
    eye_distances = np.linalg.norm(eyes[:, 1] - eyes[:, 0], axis=1)
    return np.column_stack(
        [
            np.interp(lid_gaps / eye_widths, EYE_RANGE, (0, 1)),
            np.interp(lip_gaps / eye_distances, MOUTH_RANGE, (0, 1)),
        ]
    )
