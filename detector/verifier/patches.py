"""Turns crops into the varied patches that the verifier is trained on.

Faces and negatives go through the same steps, so that no trace of a step can tell them apart.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

CROP_SIDE = 48
BOX_IN_CROP = 0.85  # The face box, as a share of the crop.
VIEW = 1.125  # What a network sees, in face boxes. verifier.cpp has the same figure.
CONTRAST_FLOOR = 4  # Added to a patch's standard deviation, as in network.cpp.


@dataclass(frozen=True)
class Jitter:
    """Standard deviations of how far off a proposal is."""

    shift: float  # In face boxes.
    log_size: float
    degrees: float
    corrected: float  # The share that an earlier look has brought closer.


def uniform(count: int, low: float, high: float) -> Tensor:
    return torch.empty(count).uniform_(low, high)


def per_patch(values: Tensor) -> Tensor:
    return values.view(-1, 1, 1)


def sometimes(chance: float, values: Tensor) -> Tensor:
    """The values, or 0."""
    return values * (torch.rand(len(values)) < chance)


def normalised(views: Tensor) -> Tensor:
    """As a network takes them: mean 0, a standard deviation of about 1, and one channel."""
    centred = views - views.mean((1, 2), keepdim=True)
    return (centred / (centred.square().mean((1, 2), keepdim=True).sqrt() + CONTRAST_FLOOR))[:, None]


class PatchMaker:
    def __init__(self, side: int, jitter: Jitter) -> None:
        self.side = side
        self.jitter = jitter
        self.axis = (torch.arange(side) + 0.5) * 2 / side - 1
        # Blurs as matrices, from sharpening to a face of about eight pixels.
        distance = (self.axis[:, None] - self.axis[None, :]).abs()
        blurs = [torch.softmax(-0.5 * (distance / sigma) ** 2, 1) for sigma in torch.linspace(0.02, 0.125, 24)]
        sharp = torch.eye(side)
        self.blurs = torch.stack([1.6 * sharp - 0.6 * blurs[6], 1.3 * sharp - 0.3 * blurs[6], sharp, *blurs])
        self.noise = torch.randn(4096, side, side)

    def poses(self, count: int, faces: int, near_misses: int) -> Tensor:
        """Rows of x, y, log size and angle: where each view lies, seen from the true box."""
        jitter = self.jitter
        spread = torch.tensor([jitter.shift, jitter.shift, jitter.log_size, math.radians(jitter.degrees)])
        poses = torch.randn(count, 4).clamp(-2.4, 2.4) * spread
        poses *= 1 - sometimes(jitter.corrected, torch.full((count,), 0.55))[:, None]
        # A mined window is hardest just where it was found.
        poses[faces:] *= 1 - sometimes(0.5, torch.full((count - faces,), 0.6))[:, None]

        # Near misses are face crops seen wrongly: a part of the face, or the face on its side or upside down.
        parts = poses[faces : faces + near_misses * 2 // 3]
        parts[:, 2] = uniform(len(parts), 0.22, 0.48).log()
        parts[:, :2] = (torch.rand(len(parts), 2) - 0.5) * (1.25 - parts[:, 2:3].exp())
        turned = poses[faces + len(parts) : faces + near_misses]
        turned[:, 3] = uniform(len(turned), math.radians(70), math.radians(290))
        return poses

    def look(self, crops: Tensor, fillers: Tensor, poses: Tensor) -> Tensor:
        """Samples the views. Beyond its crop, a view shows the crop's edge drawn out, or other pictures."""
        count = len(crops)
        size = poses[:, 2].exp() * BOX_IN_CROP * VIEW
        cosine, sine = per_patch(size * poses[:, 3].cos()), per_patch(size * poses[:, 3].sin())
        stretch = per_patch((torch.randn(count) * 0.05).exp())
        across, down = self.axis.view(1, 1, -1) * stretch, self.axis.view(1, -1, 1) / stretch
        mirror = per_patch(torch.randint(2, (count,)) * 2.0 - 1)
        x = mirror * (cosine * across + (per_patch(poses[:, 0]) * 2 * BOX_IN_CROP - sine * down))
        y = sine * across + (per_patch(poses[:, 1]) * 2 * BOX_IN_CROP + cosine * down)
        views = functional.grid_sample(
            crops[:, None].float(), torch.stack([x, y], 3), padding_mode="border", align_corners=False
        )[:, 0]

        outside = ((torch.maximum(x.abs(), y.abs()) - 0.97) * per_patch(sometimes(0.7, uniform(count, 3, 14)))).clamp(
            0, 1
        )
        return torch.lerp(views, fillers, torch.maximum(outside, self.occluders(count)))

    def occluders(self, count: int) -> Tensor:
        """Soft ellipses that reach in from the rim, as hands, microphones, hats and other heads do."""
        direction, distance = uniform(count, 0, 2 * math.pi), uniform(count, 0.55, 1.35)
        across = (self.axis.view(1, 1, -1) - per_patch(distance * direction.cos())) / per_patch(
            uniform(count, 0.3, 1.2)
        )
        down = (self.axis.view(1, -1, 1) - per_patch(distance * direction.sin())) / per_patch(uniform(count, 0.3, 1.2))
        return ((1 - across * across - down * down) * per_patch(sometimes(0.35, uniform(count, 3, 9)))).clamp(0, 1)

    def degrade(self, views: Tensor) -> Tensor:
        count = len(views)
        strength = torch.where(torch.rand(count) < 0.45, 3 + torch.rand(count) ** 1.5 * 24, torch.rand(count) * 4)
        down, across = (self.blurs[(strength * uniform(count, 0.75, 1)).long()] for _ in range(2))
        views = (down @ views @ across.transpose(1, 2)).clamp(1, 255)
        views = 255 * ((views / 255).log() * per_patch((torch.randn(count) * 0.25 - 0.1).exp())).exp()
        slope = per_patch(torch.randn(count) * 0.1) * self.axis.view(1, 1, -1) + per_patch(
            torch.randn(count) * 0.07
        ) * self.axis.view(1, -1, 1)
        views = views * (1 + slope) * per_patch((torch.randn(count) * 0.3 - 0.1).exp())
        noise = self.noise[torch.randint(len(self.noise), (count,))] * per_patch(sometimes(0.5, uniform(count, 0, 4)))
        return (views + noise).clamp(0, 255).round()

    def batch(self, crops: Tensor, fillers: Tensor, faces: int, near_misses: int) -> tuple[Tensor, Tensor]:
        """Normalised patches, and for the faces among them the correction that leads back to the true box."""
        poses = self.poses(len(crops), faces, near_misses)
        # Some fillers are other faces, as in a crowd, but only their corners: a whole one would be a wrong label.
        fillers = fillers[:, : self.side, : self.side].float()
        neighbours = crops[torch.randint(faces, (len(crops),))].roll((CROP_SIDE // 2, CROP_SIDE // 2), (1, 2))
        start = (CROP_SIDE - self.side) // 2
        neighbours = neighbours[:, start : start + self.side, start : start + self.side].float()
        fillers = torch.where(per_patch(torch.rand(len(crops)) < 0.2), neighbours, fillers)
        patches = normalised(self.degrade(self.look(crops, fillers, poses)))

        x, y, log_size, angle = poses[:faces].unbind(1)
        right = -(x * angle.cos() + y * angle.sin()) / log_size.exp()
        down = -(y * angle.cos() - x * angle.sin()) / log_size.exp()
        return patches, torch.stack([right, down, -log_size, -angle], 1)
