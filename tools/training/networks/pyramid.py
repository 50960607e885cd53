"""The pyramid network, which looks at a whole picture in colour and answers at strides of 8, 16 and 32 pixels.

It is laid out for 8 bits. Every convolution but a head's last is rectified, and that before any addition, so all values
between layers are unsigned. Each batch normalisation folds into the convolution before it.
"""

from __future__ import annotations

import math
from itertools import pairwise

import cv2
import numpy as np
import torch
from designs import BOX
from patches import ToneCurve
from photos import halved
from torch import Tensor, nn
from torch.nn import functional

# What the first layer makes of a byte.
PIXEL_CENTRE = 128
PIXEL_SCALE = 1 / 64
STEM_CHANNELS = 32
STAGE_CHANNELS = (48, 64, 96)
HEAD_CHANNELS = 48
INPUT_CHANNELS = 6
OUTPUT_CHANNELS = sum(BOX.values())
FIRST_CHANCE = 0.01  # What an untrained network says of every cell. Nearly all of them are background.


class InputPacker:
    """Turns BGR pictures with even sides into the network's input, which is YCbCr 4:2:0 as video has it.

    Each square of 2×2 pixels becomes six channels: its four lumas after the tone curve, row by row, then Cb and Cr.
    """

    def __init__(self, tone: ToneCurve) -> None:
        self._tone_table = tone(torch.arange(256.0)).byte().numpy()

    def __call__(self, picture: np.ndarray) -> np.ndarray:
        luma, red, blue = cv2.split(cv2.cvtColor(picture, cv2.COLOR_BGR2YCrCb))
        luma = cv2.LUT(luma, self._tone_table)
        lumas = [luma[row::2, column::2] for row in range(2) for column in range(2)]
        return np.stack([*lumas, halved(blue), halved(red)], 2)


def layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding=(kernel - 1) // 2, bias=False)
    nn.init.kaiming_normal_(convolution.weight)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs, momentum=0.02), nn.ReLU(inplace=True))


def head(inputs: int) -> nn.Sequential:
    last = nn.Conv2d(HEAD_CHANNELS, OUTPUT_CHANNELS, 1)
    nn.init.normal_(last.weight, std=0.01)
    nn.init.zeros_(last.bias)
    last.bias.data[0] = math.log(FIRST_CHANCE / (1 - FIRST_CHANCE))
    return nn.Sequential(layer(inputs, HEAD_CHANNELS), last)


class Stage(nn.Module):  # type: ignore[misc]
    """Halves the resolution, and then has one residual block."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.down = layer(inputs, outputs, stride=2)
        self.residual = nn.Sequential(layer(outputs, outputs), layer(outputs, outputs))

    def forward(self, values: Tensor) -> Tensor:
        values = self.down(values)
        return values + self.residual(values)


class Pyramid(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        # On the packed input, the first layer covers 4×4 pixels.
        self.stem = nn.Sequential(
            layer(INPUT_CHANNELS, STEM_CHANNELS, kernel=2, stride=2),
            layer(STEM_CHANNELS, STEM_CHANNELS),
        )
        widths = (STEM_CHANNELS, *STAGE_CHANNELS)
        self.stages = nn.ModuleList(Stage(finer, coarser) for finer, coarser in pairwise(widths))
        self.laterals = nn.ModuleList(layer(coarser, finer, kernel=1) for finer, coarser in pairwise(STAGE_CHANNELS))
        self.heads = nn.ModuleList(head(channels) for channels in STAGE_CHANNELS)
        self.to(memory_format=torch.channels_last)

    def hidden_weights(self) -> list[Tensor]:
        """Those of all convolutions but the first, and the last of each head."""
        convolutions = [module for module in self.modules() if isinstance(module, nn.Conv2d)]
        return [each.weight for each in convolutions[1:] if each.bias is None]

    def forward(self, packed: Tensor) -> Tensor:
        """Takes a batch of packed pictures. Gives the outputs by picture, cell and channel, the finest cells first."""
        values = self.stem(((packed.float() - PIXEL_CENTRE) * PIXEL_SCALE).permute(0, 3, 1, 2))
        levels = []
        for stage in self.stages:
            values = stage(values)
            levels.append(values)
        for finer in reversed(range(len(self.laterals))):
            context = self.laterals[finer](levels[finer + 1])
            levels[finer] = levels[finer] + functional.interpolate(context, scale_factor=2.0, mode="nearest")
        outputs = [
            head(level).permute(0, 2, 3, 1).flatten(1, 2) for head, level in zip(self.heads, levels, strict=True)
        ]
        return torch.cat(outputs, 1).float()
