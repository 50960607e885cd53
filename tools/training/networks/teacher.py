"""A teacher of the details. RetinaFace looks again at the box of a label, scores it, and places five points in it."""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np

# The published ONNX file takes pictures of one size, so boxes are laid out on it as tiles.
SHEET_SIDE = 640
ANCHOR_SIDES = {8: (16, 32), 16: (64, 128), 32: (256, 512)}  # By the stride of the network's level.
CLEAR_SCORE = 0.8  # Its points are used only if it gives at least this score.
MEAN_COLOUR = (104, 117, 123)


def anchors() -> np.ndarray:
    """Centre and side of the box that each of the network's outputs corrects."""
    rows = []
    for stride, sides in ANCHOR_SIDES.items():
        centres = (np.arange(SHEET_SIDE // stride) + 0.5) * stride
        y, x, side = np.meshgrid(centres, centres, sides, indexing="ij")
        rows.append(np.stack([x, y, side], 3).reshape(-1, 3))
    return np.concatenate(rows)


def tile_around(picture: np.ndarray, square: np.ndarray, face_side: int) -> np.ndarray:
    """It is two faces wide."""
    tile_side = 2 * face_side
    x, y, side = square
    while side > 2 * face_side:  # Sampling more thinly would alias.
        picture = cv2.pyrDown(picture)
        x = x / 2
        y = y / 2
        side = side / 2
    step = side / face_side
    reach = step * (tile_side - 1) / 2 + 0.5
    matrix = np.array([[step, 0, x - reach], [0, step, y - reach]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(picture, matrix, (tile_side, tile_side), None, flags, cv2.BORDER_REPLICATE)


class Teacher:
    def __init__(self, onnx_file: Path, face_side: int) -> None:
        """Each face is resized to `face_side` pixels. Larger ones take longer, and get better points."""
        self.face_side = face_side
        self.tiles_in_a_row = SHEET_SIDE // (2 * face_side)
        self.network = cv2.dnn.readNetFromONNX(str(onnx_file))
        self.anchors = anchors()
        self.tiles: list[np.ndarray] = []
        self.squares: list[np.ndarray] = []
        self.answers: list[np.ndarray] = []

    def ask(self, picture: np.ndarray, square: np.ndarray) -> None:
        """`picture` is in colour. The answer comes with `finish`."""
        self.tiles.append(tile_around(picture, square, self.face_side))
        self.squares.append(square)
        if len(self.tiles) == self.tiles_in_a_row**2:
            self.run()

    def finish(self) -> np.ndarray:
        """For each box in the order of asking: the score, and five points in its picture's pixels."""
        self.run()
        return np.reshape(self.answers, (-1, 11))

    def run(self) -> None:
        tile_side = 2 * self.face_side
        sheet = np.zeros((SHEET_SIDE, SHEET_SIDE, 3), np.uint8)
        corners = [np.array(divmod(index, self.tiles_in_a_row)[::-1]) * tile_side for index in range(len(self.tiles))]
        for (left, top), tile in zip(corners, self.tiles, strict=True):
            sheet[top : top + tile_side, left : left + tile_side] = tile
        self.network.setInput(cv2.dnn.blobFromImage(sheet, mean=MEAN_COLOUR))
        boxes, classes, points = (each[0] for each in self.network.forward(["output0", "output1", "output2"]))
        likely = classes[:, 1] > 0.01
        boxes = boxes[likely]
        scores = classes[likely, 1]
        points = points[likely]
        places = self.anchors[likely]
        centres = places[:, :2] + 0.1 * boxes[:, :2] * places[:, 2:]
        sides = places[:, 2] * np.exp(0.2 * boxes[:, 2:].mean(1))
        points = places[:, None, :2] + 0.1 * points.reshape(-1, 5, 2) * places[:, None, 2:]
        for corner, square in zip(corners, self.squares, strict=True):
            middle = corner + tile_side / 2
            same = (np.abs(centres - middle).max(1) < 0.3 * self.face_side) & (
                np.abs(np.log(sides / self.face_side)) < 0.45
            )
            answer = np.zeros(11)
            if same.any():
                mean = np.average(points[same], 0, scores[same] ** 4)
                answer = np.append(scores[same].max(), square[:2] + (mean - middle) * square[2] / self.face_side)
            self.answers.append(answer)
        self.tiles = []
        self.squares = []
