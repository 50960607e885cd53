"""Draws the examples of a training step, and says what the network should answer for them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import torch
from designs import Design
from labels import COLLECTIONS, overlaps
from patches import Poses, Spoiler, ToneCurve, cut_patches
from photos import Photos
from torch import Tensor

BATCH = 256
FACES = 96
UPSIDE_DOWN_FACES = 4  # As backgrounds, so that a search at all angles reports the right one.
MIRRORED_LANDMARKS = [1, 0, 2, 4, 3]


@dataclass
class Batch:
    patches: Tensor  # The faces come first.
    targets: dict[str, Tensor]  # For the faces, by the name of the output.
    weights: dict[str, Tensor]  # How far each target can be trusted, where not fully.


def jittered(windows: np.ndarray, design: Design, spread: np.ndarray, random: np.random.Generator) -> Poses:
    """`spread` scales the design's jitter, for each window."""
    count, jitter = len(windows), design.jitter
    offsets = np.clip(random.standard_normal((count, 4)), -2.4, 2.4)
    if jitter.even:
        offsets[:, :3] = random.uniform(-(3**0.5), 3**0.5, (count, 3))
    offsets *= spread[:, None] * [jitter.shift, jitter.shift, jitter.log_size, np.radians(jitter.degrees)]
    moved = windows.copy()
    moved[:, 3] *= np.exp(offsets[:, 2])
    moved[:, 1:3] += offsets[:, :2] * moved[:, 3:]
    return Poses(moved, offsets[:, 3], random.choice([-1, 1], count), np.exp(random.normal(0, 0.05, count)))


def rolls_of(landmarks: np.ndarray) -> np.ndarray:
    """The angle of each face, from the line through its eyes."""
    return np.arctan2(landmarks[:, 3] - landmarks[:, 1], landmarks[:, 2] - landmarks[:, 0])


def with_landmarks(photos: Photos, faces: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which of the faces have labelled points, and those points."""
    points_in = {int(row[0]): row[1:] for row in photos.landmarks}
    found = {}
    for index, face in enumerate(faces):
        if (points := points_in.get(int(face[0]))) is not None:
            around = np.array([*points.reshape(5, 2).mean(0), face[3]])
            if overlaps(around, face[1:])[0, 0] > 0.4:
                found[index] = points
    return np.array(list(found), int), np.reshape(list(found.values()), (-1, 10))


class HardExamples:
    """Draws the examples that the network last got wrong more often than those that it finds easy."""

    def __init__(
        self, errors: np.ndarray, chances: np.ndarray | float, floor: float, random: np.random.Generator
    ) -> None:
        """`errors` are chances from 0 to 1 to start with. `floor` is the weight that an easy example keeps."""
        self.errors, self.chances, self.floor, self.random = errors.astype(np.float32), chances, floor, random
        self.queue = self.drawn = np.zeros(0, int)

    def draw(self, count: int) -> np.ndarray:
        if len(self.queue) < count:
            # The cap keeps the few wrong labels from taking over.
            edges = (self.chances * (np.minimum(self.errors, 0.6) + self.floor)).cumsum(dtype=float)
            self.queue = np.searchsorted(edges, self.random.random(200 * count) * edges[-1])
        self.drawn, self.queue = self.queue[:count], self.queue[count:]
        return self.drawn

    def learn(self, errors: Tensor, memory: float) -> None:
        """Each draw is varied anew, so one look does not settle how hard an example is."""
        self.errors[self.drawn] = memory * self.errors[self.drawn] + (1 - memory) * errors.numpy()


class Batches:
    def __init__(
        self, photos: Photos, design: Design, tone: ToneCurve, negatives: np.ndarray, random: np.random.Generator
    ) -> None:
        self.photos, self.design, self.tone, self.random = photos, design, tone, random
        self.spoil = Spoiler(design.side, design.view, random)
        self.faces, chances = photos.training_faces(design.smallest_face)
        self.backgrounds = negatives[:, :4]
        self.hard_faces = HardExamples(np.full(len(chances), 0.15), chances, 0.08, random)
        self.hard_backgrounds = HardExamples(negatives[:, 4], 1, 0.01, random)
        self.pointed, self.points = with_landmarks(photos, self.faces)
        # Most faces are about upright, so 0 is a fair guess where the angle is not known.
        self.rolls = np.zeros(len(self.faces))
        self.rolls[self.pointed] = rolls_of(self.points)
        upright = np.array([collection.upright for collection in COLLECTIONS])
        self.roll_known = upright[photos.collections[self.faces[:, 0].astype(int)]]
        self.roll_known[self.pointed] = True

    def patches(self, poses: Poses) -> Tensor:
        patches = cut_patches(self.photos, poses, self.design.side, self.design.view, self.random)
        return self.tone(self.spoil(patches, poses.windows[:, 3]))

    def of_faces_and_backgrounds(self) -> Batch:
        random, shown = self.random, FACES + UPSIDE_DOWN_FACES
        drawn = self.hard_faces.draw(FACES)
        drawn = np.concatenate([drawn, random.integers(len(self.faces), size=UPSIDE_DOWN_FACES)])
        windows = np.concatenate([self.faces[drawn], self.backgrounds[self.hard_backgrounds.draw(BATCH - shown)]])
        spread = np.where(random.random(BATCH) < self.design.jitter.corrected, 0.5, 1)
        spread[shown:] = random.uniform(0.1, 0.6, BATCH - shown)  # A mined window is hardest just where it was found.
        poses = jittered(windows, self.design, spread, random)
        # A few faces lean far, and a few backgrounds are seen as a search at another angle sees them.
        poses.angles[:FACES] += random.uniform(-0.8, 0.8, FACES) * (random.random(FACES) < 0.08)
        poses.angles[FACES:shown] = self.rolls[drawn[FACES:]] + random.uniform(2.1, 2 * np.pi - 2.1, UPSIDE_DOWN_FACES)
        poses.angles[shown:] += random.uniform(0, 2 * np.pi, BATCH - shown) * (random.random(BATCH - shown) < 0.06)

        faces, drawn = windows[:FACES], drawn[:FACES]
        targets = {
            "shift": poses.seen(faces[:, None, 1:3])[:, 0],
            "log_scale": np.log(faces[:, 3:] / poses.windows[:FACES, 3:]),
            "angle": ((self.rolls[drawn] - poses.angles[:FACES]) * poses.mirrors[:FACES])[:, None],
        }
        return Batch(
            self.patches(poses),
            {name: torch.from_numpy(values).float() for name, values in targets.items()},
            {"angle": torch.from_numpy(np.where(self.roll_known[drawn], 1, 0.25)[:, None]).float()},
        )

    def learn(self, scores: Tensor) -> None:
        """Takes the network's scores for the last batch of faces and backgrounds."""
        self.hard_faces.learn((-scores[:FACES]).sigmoid(), 0.6)
        self.hard_backgrounds.learn(scores[FACES + UPSIDE_DOWN_FACES :].sigmoid(), 0.5)

    def of_landmarks(self) -> Batch:
        drawn = self.random.integers(len(self.pointed), size=BATCH // 2)
        poses = jittered(self.faces[self.pointed[drawn]], self.design, np.ones(len(drawn)), self.random)
        poses.angles += self.rolls[self.pointed[drawn]]  # The refiner has set the patch upright.
        poses.stretches **= 1.8  # Narrow faces stand in for turned ones, of which few have points.
        points = poses.seen(self.points[drawn].reshape(-1, 5, 2))
        points = np.where(poses.mirrors[:, None, None] < 0, points[:, MIRRORED_LANDMARKS], points)
        return Batch(self.patches(poses), {"landmarks": torch.from_numpy(points).float().flatten(1)}, {})
