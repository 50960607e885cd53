"""Cuts patches out of the photos, and varies them as cameras and scenes do.

Faces and backgrounds go through the same steps, so that a network cannot tell them apart by the traces of a step.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from enum import IntEnum, auto
from pathlib import Path

import cv2
import numpy as np
import torch
from photos import OCTAVES, Photos
from torch import Tensor
from torch.nn import functional


class Harm(IntEnum):
    """A strong augmentation. A patch gets at most one, since several would leave only a smudge of a face."""

    NONE = auto()
    CROP = auto()  # The photo ends close around the box.
    BORDER = auto()  # It ends within the box, on one side.
    CROWD = auto()
    COVER = auto()
    BLUR = auto()
    SHADE = auto()
    DARK = auto()
    HAZE = auto()
    SHRINK = auto()  # The patch is cut from so small a copy of the photo that its face is tiny.


HARM_CHANCES = {
    Harm.NONE: 0.24,
    Harm.CROP: 0.04,
    Harm.BORDER: 0.08,
    Harm.CROWD: 0.10,
    Harm.COVER: 0.12,
    Harm.BLUR: 0.11,
    Harm.SHADE: 0.06,
    Harm.DARK: 0.12,
    Harm.HAZE: 0.03,
    Harm.SHRINK: 0.10,
}
SMALLEST_SHRUNKEN = 9  # In pixels. Shrunken faces are up to twice as wide.


def harms_for(sides: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Draws a harm for each box with these sides. A small face seldom gets one, since it is hard enough already."""
    harms = random.choice(list(HARM_CHANCES), len(sides), p=list(HARM_CHANCES.values()))
    return np.where(random.random(len(sides)) < np.clip((sides - 12) / 20, 0.1, 1), harms, Harm.NONE)


class ToneCurve:
    """The curve by which a model lifts the shadows of every frame: the lowest of some straight lines."""

    def __init__(self, model: Path) -> None:
        self.lines = json.loads(model.read_text(encoding="utf-8"))["verifier"]["toneCurve"]

    def __call__(self, pixels: Tensor) -> Tensor:
        lifted = torch.full_like(pixels, 255)
        for line in self.lines:
            lifted = torch.minimum(lifted, pixels * line["slope"] + line["offset"])
        return lifted


@dataclass
class Poses:
    """Where patches lie in their photos. Each array has one row for each patch."""

    windows: np.ndarray  # The photo, the centre's x and y, and the side of the box.
    angles: np.ndarray  # In radians, clockwise.
    mirrors: np.ndarray  # -1 for a mirror image, else 1.
    stretches: np.ndarray

    @staticmethod
    def plain(windows: np.ndarray) -> Poses:
        return Poses(windows, np.zeros(len(windows)), np.ones(len(windows)), np.ones(len(windows)))

    def axes(self) -> np.ndarray:
        """Matrices that take an offset from a patch's centre, in boxes, to one in the photo, in pixels."""
        cosine = self.windows[:, 3] * np.cos(self.angles)
        sine = self.windows[:, 3] * np.sin(self.angles)
        scale_x = self.mirrors * self.stretches
        scale_y = 1 / self.stretches
        return np.stack([cosine * scale_x, -sine * scale_y, sine * scale_x, cosine * scale_y], 1).reshape(-1, 2, 2)

    def seen(self, points: np.ndarray) -> np.ndarray:
        """Converts points of the photos to offsets from a patch's centre, in boxes. Row n of them is for patch n."""
        count = len(points)
        return (points - self.windows[:count, None, 1:3]) @ np.linalg.inv(self.axes()[:count]).transpose(0, 2, 1)


def cut_patches(
    photos: Photos, poses: Poses, side: int, view: float, harms: np.ndarray, random: np.random.Generator
) -> np.ndarray:
    """Samples each patch from the nearest finer octave, as the detector does.

    To imitate the edge of a picture, a patch may be cut from only a part of its photo. What lies beyond that part is
    either the repeated edge, or one of the background patches.
    """
    count = len(poses.windows)
    face_pixels = np.where(harms == Harm.SHRINK, SMALLEST_SHRUNKEN, side / view)
    octaves = np.clip(np.log2(poses.windows[:, 3] / face_pixels), 0, OCTAVES - 1).astype(int)
    shrink = 0.5 ** octaves[:, None]
    numbers = poses.windows[:, 0].astype(int)
    centres = poses.windows[:, 1:3] * shrink
    sizes = np.ceil(photos.sizes[numbers] * shrink)
    # How far that part reaches from the centre to the left, top, right and bottom. Most margins are made endless.
    margins = random.uniform(0.45, 0.8, (count, 4)) * poses.windows[:, 3:] * shrink
    margins[random.random((count, 4)) > np.where(harms == Harm.CROP, 1, 0.02)[:, None]] = 1e6
    leaving = np.flatnonzero(harms == Harm.BORDER)
    depths = random.uniform(-0.12, 0.36, len(leaving)) * (poses.windows[:, 3:] * shrink)[leaving, 0]
    margins[leaving, random.integers(4, size=len(leaving))] = depths
    starts = np.clip(centres - margins[:, :2], 0, sizes - 1).round()
    ends = np.clip(centres + margins[:, 2:], starts + 1, sizes).round()
    pasted = (random.random(count) < 0.5) & (harms != Harm.BORDER)
    axes = poses.axes() * (shrink * view / side)[:, :, None]
    origins = centres - starts - 0.5 - axes.sum(2) * (side - 1) / 2
    matrices = np.concatenate([axes, origins[:, :, None]], 2)

    patches = np.zeros((count, side, side), np.uint8)
    table = np.column_stack([numbers, octaves, starts, ends, pasted]).astype(int).tolist()
    # Backwards, since the backgrounds come last and a pasted patch needs one to lie on.
    for index in reversed(range(count)):
        photo, octave, left, top, right, bottom, paste = table[index]
        border = cv2.BORDER_REPLICATE
        if paste and index < count - 16:
            patches[index] = patches[-1 - index % 16]
            border = cv2.BORDER_TRANSPARENT
        source = photos.octave(photo, octave)[top:bottom, left:right]
        cv2.warpAffine(
            source, matrices[index], (side, side), patches[index], cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, border
        )
    return patches


class Spoiler:
    """Crowds, covers, blurs, shades and darkens patches."""

    def __init__(self, side: int, view: float, random: np.random.Generator) -> None:
        self.random = random
        self.view = view
        self.axis = ((torch.arange(side) + 0.5) / side - 0.5) * view  # In face boxes.
        # Blurs as matrices, from sharpening to a face of about five pixels.
        distance = (self.axis[:, None] - self.axis[None, :]).abs()
        blurs = [torch.softmax(-0.5 * (distance / sigma) ** 2, 1) for sigma in torch.linspace(0.015, 0.115, 35)]
        sharp = torch.eye(side)
        self.blurs = torch.stack([1.6 * sharp - 0.6 * blurs[8], 1.3 * sharp - 0.3 * blurs[8], sharp, *blurs])
        self.noise = torch.from_numpy(random.standard_normal((1024, side, side), np.float32))

    def uniform(self, count: int, low: float, high: float, chance: float = 1) -> Tensor:
        """One value for each patch. All but a `chance` of them are 0."""
        values = self.random.uniform(low, high, count) * (self.random.random(count) < chance)
        return torch.from_numpy(values).float().view(-1, 1, 1)

    def cover(self, patches: Tensor, chosen: Tensor) -> None:
        """Soft ellipses that reach in from the rim, as hands, microphones, masks and hats do."""
        count = len(chosen)
        direction = self.uniform(count, 0, 2 * np.pi)
        distance = self.uniform(count, 0.35, 0.7)
        x = (self.axis.view(1, 1, -1) - distance * direction.cos()) / self.uniform(count, 0.15, 0.5)
        y = (self.axis.view(1, -1, 1) - distance * direction.sin()) / self.uniform(count, 0.15, 0.5)
        opacity = ((1 - x * x - y * y) * self.uniform(count, 3, 9)).clamp_(0, 1)
        textures = patches[-1 - torch.arange(count)].flip(1)
        covers = torch.lerp(textures, self.uniform(count, 0, 255), self.uniform(count, 0.6, 0.95, chance=0.4))
        patches[chosen] = torch.lerp(patches[chosen], covers, opacity)

    def crowd(self, patches: Tensor, chosen: Tensor) -> None:
        """Puts another head in front, beside or below the middle. It is copied from the faces that start the batch."""
        count = len(chosen)
        direction = self.uniform(count, -0.3, np.pi + 0.3)
        size = self.uniform(count, 0.95, 1.4)
        distance = self.uniform(count, 0.6, 1) * size
        x = (self.axis.view(1, 1, -1) - distance * direction.cos()) / size
        y = (self.axis.view(1, -1, 1) - 1.2 * distance * direction.sin()) / size
        places = torch.stack(torch.broadcast_tensors(x, y), 3) * (2 / self.view)
        heads = functional.grid_sample(patches[:count, None], places, padding_mode="border", align_corners=False)[:, 0]
        opacity = ((1 - (x / 0.55) ** 2 - ((y + 0.1) / 0.75) ** 2) * 8).clamp_(0, 1)
        patches[chosen] = torch.lerp(patches[chosen], heads, opacity)

    def blur(self, patches: Tensor, strong: np.ndarray) -> Tensor:
        count = len(patches)
        strength = np.where(strong, 3 + self.random.random(count) ** 1.2 * 35, self.random.random(count) * 5)
        vertical, horizontal = (
            self.blurs[(strength * self.random.uniform(0.7, 1, count)).astype(int)] for _ in range(2)
        )
        return vertical @ patches @ horizontal.transpose(1, 2)

    def shade(self, patches: Tensor, chosen: Tensor) -> None:
        """Darkens the middle, as a hat's brim or a bright window behind does."""
        count = len(chosen)
        x = (self.axis.view(1, 1, -1) - self.uniform(count, -0.25, 0.25)) / self.uniform(count, 0.65, 1.35)
        y = (self.axis.view(1, -1, 1) - self.uniform(count, -0.25, 0.25)) / self.uniform(count, 0.65, 1.5)
        shade = ((1 - x * x - y * y) * self.uniform(count, 1.5, 8)).clamp_(0, 1)
        patches[chosen] *= 1 - shade * (1 - self.uniform(count, -3, -1).exp())

    def expose(self, patches: Tensor, harms: np.ndarray) -> Tensor:
        """Varies the gamma, the direction of the light, shade, exposure, haze and noise."""
        count = len(patches)
        dark, shaded, hazy = (torch.from_numpy(harms == harm) for harm in (Harm.DARK, Harm.SHADE, Harm.HAZE))
        gamma = self.uniform(count, -0.4, 0.35).exp()
        patches = (patches.clamp_(1, 255).div_(255).log_() * gamma).exp_()
        slope = self.uniform(count, -0.3, 0.3) * self.axis.view(1, 1, -1)
        patches *= slope + (1 + self.uniform(count, -0.2, 0.2) * self.axis.view(1, -1, 1))
        self.shade(patches, shaded.nonzero()[:, 0])
        gain = 255 * (self.uniform(count, -0.4, 0.25) + self.uniform(count, -3.1, -1.1) * dark.view(-1, 1, 1)).exp()
        haze = self.uniform(count, 0.2, 0.6) * hazy.view(-1, 1, 1)
        patches = torch.lerp(patches, self.uniform(count, 0.3, 0.9), haze) * gain
        grain = self.uniform(count, 0, 1, chance=0.6) * torch.where((dark | shaded).view(-1, 1, 1), 1.2, 3.5)
        return (patches + self.noise[self.random.integers(len(self.noise), size=count)] * grain).clamp_(0, 255)

    def __call__(self, patches: np.ndarray, harms: np.ndarray) -> Tensor:
        values = torch.from_numpy(patches).float()
        self.crowd(values, torch.from_numpy(np.flatnonzero(harms == Harm.CROWD)))
        self.cover(values, torch.from_numpy(np.flatnonzero(harms == Harm.COVER)))
        return self.expose(self.blur(values, harms == Harm.BLUR), harms)
