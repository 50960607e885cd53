"""Draws the examples of a training step, with the targets that the network should give for them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import torch
from designs import Design
from patches import Poses, Spoiler, ToneCurve, cut_patches, harms_for
from photos import Photos
from torch import Tensor

BATCH = 256
FACES = 88
DOUBTFUL = 36  # They are most like the faces that a network misses.
UPSIDE_DOWN_FACES = 4  # They count as backgrounds, so that a search at all angles reports a face's true angle.
BACKGROUNDS = BATCH - FACES - DOUBTFUL - UPSIDE_DOWN_FACES


@dataclass
class Batch:
    patches: Tensor
    targets: dict[str, Tensor]  # By the name of the output. A target with n rows is for the first n patches.
    weights: dict[str, Tensor]  # The weight of each row's loss, for the targets that have unsure rows.


def jittered(windows: np.ndarray, design: Design, spread: np.ndarray, random: np.random.Generator) -> Poses:
    """`spread` scales the design's jitter, for each window."""
    count = len(windows)
    jitter = design.jitter
    offsets = np.clip(random.standard_normal((count, 4)), -2.4, 2.4)
    offsets *= spread[:, None] * [jitter.shift, jitter.shift, jitter.log_size, np.radians(jitter.degrees)]
    moved = windows.copy()
    moved[:, 3] *= np.exp(offsets[:, 2])
    moved[:, 1:3] += offsets[:, :2] * moved[:, 3:]
    return Poses(moved, offsets[:, 3], random.choice([-1, 1], count), np.exp(random.normal(0, 0.05, count)))


class HardExamples:
    """Draws the examples that the network last got wrong more often than those that it finds easy."""

    def __init__(
        self, errors: np.ndarray, chances: np.ndarray | float, floor: float, random: np.random.Generator
    ) -> None:
        """An example is drawn in proportion to its chance times the sum of its error and `floor`.

        `errors` go from 0 to 1, and are estimates to start with.
        """
        self.errors = errors.astype(np.float32)
        self.chances = chances
        self.floor = floor
        self.random = random
        self.queue = np.zeros(0, int)
        self.drawn = np.zeros(0, int)

    def draw(self, count: int) -> np.ndarray:
        if len(self.queue) < count:
            # The cap keeps the few wrong labels from taking over.
            edges = (self.chances * (np.minimum(self.errors, 0.6) + self.floor)).cumsum(dtype=float)
            if not edges.any():
                raise SystemExit("the store needs faces, doubtful boxes and negatives that are not set aside")
            self.queue = np.searchsorted(edges, self.random.random(200 * count) * edges[-1])
        self.drawn = self.queue[:count]
        self.queue = self.queue[count:]
        return self.drawn

    def learn(self, errors: Tensor, memory: float) -> None:
        """Keeps a moving average of the errors, since an example is augmented differently each time it is drawn."""
        self.errors[self.drawn] = memory * self.errors[self.drawn] + (1 - memory) * errors.numpy()


class Batches:
    def __init__(
        self, photos: Photos, design: Design, tone: ToneCurve, negatives: np.ndarray, random: np.random.Generator
    ) -> None:
        self.photos = photos
        self.design = design
        self.tone = tone
        self.random = random
        self.spoil = Spoiler(design.side, design.view, random)
        self.faces = photos.faces
        chances = photos.face_chances()
        self.backgrounds = negatives[:, :4]
        self.background_angles = negatives[:, 5]
        # With a lower floor, faces that cannot be made out take over, and the network learns to accept any smudge.
        self.hard_faces = HardExamples(np.full(len(chances), 0.15), chances, 0.3, random)
        self.doubtful = HardExamples(np.zeros(len(photos.doubtful)), photos.doubtful_chances(), 1, random)
        # A small window gives a blurrier patch than a search at the usual sizes ever sees, so it is drawn less often.
        self.hard_backgrounds = HardExamples(negatives[:, 4], np.minimum(negatives[:, 3] / 22, 1) ** 2, 0.004, random)
        # Most faces are about upright, so 0 is a fair guess where the angle is not known.
        rolls = np.load(photos.rolls_file)
        self.roll_known = ~np.isnan(rolls)
        self.rolls = np.nan_to_num(rolls)

    def patches(self, poses: Poses) -> Tensor:
        harms = harms_for(poses.windows[:, 3], self.random)
        patches = cut_patches(self.photos, poses, self.design.side, self.design.view, harms, self.random)
        return self.tone(self.spoil(patches, harms))

    def of_faces_and_backgrounds(self) -> Batch:
        """Its patches show faces, doubtful boxes, faces upside down and backgrounds, in that order."""
        random = self.random
        drawn = self.hard_faces.draw(FACES)
        backgrounds = slice(BATCH - BACKGROUNDS, BATCH)
        doubtful = self.doubtful.draw(DOUBTFUL)
        others = self.hard_backgrounds.draw(BACKGROUNDS)
        faces = self.faces[drawn]
        windows = [faces, self.photos.doubtful[doubtful], faces[:UPSIDE_DOWN_FACES], self.backgrounds[others]]
        corrected = random.random(BATCH) < self.design.jitter.corrected
        spread = np.where(corrected, 0.5, 1)
        spread[backgrounds] = random.uniform(0.1, 0.6, len(others))  # A mined window is hardest where it was found.
        poses = jittered(np.concatenate(windows), self.design, spread, random)
        poses.angles[:FACES] += self.rolls[drawn] * np.where(corrected[:FACES], 0.8, 0.3)
        poses.angles[backgrounds] += self.background_angles[others]
        # A few faces are rotated far, and a few backgrounds are seen as a search at another angle sees them.
        poses.angles[:FACES] += random.uniform(-0.9, 0.9, FACES) * (random.random(FACES) < 0.1)
        turns = random.uniform(2.1, 2 * np.pi - 2.1, UPSIDE_DOWN_FACES)
        poses.angles[FACES + DOUBTFUL : backgrounds.start] = self.rolls[drawn[:UPSIDE_DOWN_FACES]] + turns
        poses.angles[backgrounds] += random.uniform(0, 2 * np.pi, len(others)) * (random.random(len(others)) < 0.03)

        beliefs = [np.ones(FACES), self.photos.beliefs[doubtful], np.zeros(BATCH - FACES - DOUBTFUL)]
        targets = {
            "score": np.concatenate(beliefs)[:, None],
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
        self.hard_backgrounds.learn(scores[-len(self.hard_backgrounds.drawn) :].sigmoid(), 0.5)
