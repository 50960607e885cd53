"""Draws the examples from which the network for details learns."""

from __future__ import annotations

import cv2
import numpy as np
import torch
from batches import Batch, jittered
from designs import Design
from detail_faces import FACE_SIDE
from detail_labels import DetailLabels
from eye_closing import with_eye_shut
from patches import Harm, Poses, Spoiler, ToneCurve
from turning_away import turned_away

BATCH = 128
MIRRORED_POINTS = [1, 0, 2, 4, 3]
MIRRORED_OPENINGS = [1, 0, 2]
HARMS = (Harm.NONE, Harm.BORDER, Harm.COVER, Harm.BLUR, Harm.SHADE, Harm.DARK, Harm.HAZE)
HARM_CHANCES = (0.56, 0.04, 0.09, 0.19, 0.04, 0.05, 0.03)
BLINKING_FACES = 5000
AVERTED_FACES = 6000
LEAST_YAW_TO_AVERT = np.radians(65)
PROFILE_ROLL_ERROR = np.radians(14)  # The refiner is unsure which way is up in a full profile.
WINK_SHARE = 0.15
# What the teacher could not see is taught as a level head, open eyes and a shut mouth, with this weight.
WEIGHT_OF_A_GUESS = 0.03
USUAL_OPENINGS = (1, 1, 0.1)


def rarities(values: np.ndarray, bin_width: float) -> np.ndarray:
    """For each row, how many times rarer than the commonest its bin is."""
    _, bins, counts = np.unique(np.round(values / bin_width), axis=0, return_inverse=True, return_counts=True)
    return counts.max() / counts[bins.ravel()]


def cut(pictures: np.ndarray, poses: Poses, design: Design) -> np.ndarray:
    """The windows of `poses` are in face boxes from the centre of each stored picture."""
    axes = poses.axes() * FACE_SIDE * design.view / design.side
    origins = (poses.windows[:, 1:3] + 1) * FACE_SIDE - 0.5 - axes.sum(2) * (design.side - 1) / 2
    matrices = np.concatenate([axes, origins[:, :, None]], 2)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    size = (design.side, design.side)
    return np.stack(
        [
            cv2.warpAffine(picture, matrix, size, None, flags, cv2.BORDER_REPLICATE)
            for picture, matrix in zip(pictures, matrices, strict=True)
        ]
    )


def cut_off_one_side(patch: np.ndarray, random: np.random.Generator) -> None:
    """Repeats a row or a column outwards, as happens at the border of a picture."""
    turned = np.rot90(patch, random.integers(4))
    depth = int(len(patch) * random.uniform(0.1, 0.35))
    turned[:depth] = turned[depth]


class DetailBatches:
    def __init__(self, labels: DetailLabels, design: Design, tone: ToneCurve, random: np.random.Generator) -> None:
        self.labels = labels
        self.design = design
        self.tone = tone
        self.random = random
        self.spoil = Spoiler(design.side, design.view, random)

        # An example is a stored face, or a copy of one that is warped to blink or to turn away.
        real = np.flatnonzero(~labels.set_aside)
        wide_open = (labels.sees_openings & (labels.openings > 0.8))[real, :2].all(1)
        blinking = random.permutation(real[wide_open])[:BLINKING_FACES]
        profiles = real[np.abs(labels.angles[real, 0]) > LEAST_YAW_TO_AVERT]
        averted = np.resize(random.permutation(profiles), min(AVERTED_FACES, 2 * len(profiles)))
        self.faces = np.concatenate([real, blinking, averted])
        self.pictures = labels.pictures[self.faces]
        self.points = labels.points[self.faces]
        self.angles = labels.angles[self.faces]
        self.openings = np.where(labels.sees_openings, labels.openings, USUAL_OPENINGS)[self.faces]
        for example in len(real) + np.arange(len(blinking)):
            self.blink(example)
        for example in len(real) + len(blinking) + np.arange(len(averted)):
            self.avert(example)

        # Rare poses, real blinks and open mouths are drawn more often.
        poses = np.column_stack([np.abs(labels.angles[real, 0]), labels.angles[real, 1]])
        has_shut_eye = self.openings[: len(real), :2].min(1) < 0.35
        has_open_mouth = self.openings[: len(real), 2] > 0.65
        chances = rarities(poses, np.radians(15)).clip(max=200) ** 0.3 * (1 + 3 * has_shut_eye + has_open_mouth)
        self.edges = np.concatenate([chances, np.ones(len(blinking)), np.full(len(averted), 2)]).cumsum()

    def blink(self, example: int) -> None:
        mesh = self.labels.meshes[self.faces[example]]
        for eye in [self.random.integers(2)] if self.random.random() < WINK_SHARE else [0, 1]:
            self.pictures[example] = with_eye_shut(self.pictures[example], mesh, eye, self.random)
            self.openings[example, eye] = 0

    def avert(self, example: int) -> None:
        side = np.sign(self.angles[example, 0])
        picture, points = turned_away(self.pictures[example], self.points[example], side, self.random)
        self.pictures[example] = picture
        self.points[example] = points
        self.angles[example, 0] = side * np.pi / 2
        self.openings[example] = USUAL_OPENINGS

    def draw(self) -> Batch:
        random = self.random
        examples = np.searchsorted(self.edges, random.random(BATCH) * self.edges[-1])
        faces = self.faces[examples]
        yaws, pitches, rolls = self.angles[examples].T
        poses = jittered(np.tile([0.0, 0, 0, 1], (BATCH, 1)), self.design, random.uniform(0.4, 1.2, BATCH), random)
        poses.stretches = poses.stretches**0.4  # More would look like another pose.
        poses.angles += rolls * random.uniform(0.4, 1, BATCH)  # The refiner has set the patch roughly upright.
        poses.angles += random.normal(0, PROFILE_ROLL_ERROR, BATCH) * (np.abs(yaws) > np.radians(85))
        harms = random.choice(HARMS, BATCH, p=HARM_CHANCES)
        patches = cut(self.pictures[examples], poses, self.design)
        for index in np.flatnonzero(harms == Harm.BORDER):
            cut_off_one_side(patches[index], random)

        is_mirrored = poses.mirrors[:, None] < 0
        points = poses.seen(self.points[examples])
        openings = self.openings[examples]
        sureness = np.where(self.labels.sees_openings[faces], 1, WEIGHT_OF_A_GUESS)
        openings, sureness = (np.where(is_mirrored, each[:, MIRRORED_OPENINGS], each) for each in (openings, sureness))
        pose_sureness = np.where(self.labels.has_mesh[faces, None], 1, [1, WEIGHT_OF_A_GUESS, WEIGHT_OF_A_GUESS])
        targets = {
            "landmarks": np.where(is_mirrored[:, :, None], points[:, MIRRORED_POINTS], points).reshape(BATCH, -1),
            "pose": np.column_stack([yaws * poses.mirrors, pitches, (rolls - poses.angles) * poses.mirrors]),
            "openings": openings,
        }
        return Batch(
            self.tone(self.spoil(patches, harms)),
            {name: torch.from_numpy(values).float() for name, values in targets.items()},
            {"pose": torch.from_numpy(pose_sureness).float(), "openings": torch.from_numpy(sureness).float()},
        )
