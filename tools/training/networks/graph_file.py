"""A network with branches in the integers that rankface runs, and its file. docs/models.md describes the format."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

import network_file
import numpy as np
import torch
from cells import ANCHOR_STRIDES, WIDEST_SURE_FACE
from designs import BOX
from network_file import ACTIVATION_BITS, LARGEST, LARGEST_BYTE, FixedConvolution
from torch import Tensor
from torch.nn import functional

FIRST_LINE = b"rankface graph 1"
GAIN_BITS = 7
UNIT_GAIN = 1 << GAIN_BITS


def by_channel(numbers: np.ndarray) -> Tensor:
    return torch.from_numpy(numbers.astype(np.int32))[:, None, None]


@dataclass
class ConvolutionLayer:
    source: int  # The number of a feature map. The input is 0, and layer n writes n + 1.
    stride: int
    fixed: FixedConvolution

    @property
    def is_head(self) -> bool:
        return self.fixed.highest != LARGEST_BYTE

    def description(self) -> dict[str, Any]:
        return self.fixed.description(self.stride, rectified=not self.is_head) | {"source": self.source}

    def numbers(self) -> bytes:
        return self.fixed.numbers()

    def __call__(self, maps: list[Tensor]) -> Tensor:
        kernel = self.fixed.weights.shape[1]
        padded = functional.pad(maps[self.source].float(), ((kernel - 1) // 2, kernel // 2) * 2)
        weights = torch.from_numpy(self.fixed.weights.astype(np.float32)).permute(0, 3, 1, 2)
        # No sum exceeds 2**24, so floats are exact.
        sums = functional.conv2d(padded, weights, stride=self.stride).int() + by_channel(self.fixed.biases)
        lowest = -LARGEST - 1 if self.is_head else 0
        return (sums >> by_channel(self.fixed.weight_bits)).clamp(lowest, self.fixed.highest)


@dataclass
class AdditionLayer:
    source: int
    addend: int  # It is upsampled if it is coarser than the source.
    gains: np.ndarray  # A row for the source and one for the addend, with a column for each channel.

    def description(self) -> dict[str, Any]:
        return {"type": "addition", "source": self.source, "addend": self.addend}

    def numbers(self) -> bytes:
        return bytes(self.gains.astype("u1").tobytes())


@dataclass
class FixedGraph:
    input_channels: int
    layers: list[ConvolutionLayer | AdditionLayer] = field(default_factory=list)

    def heads(self, pictures: Tensor) -> list[Tensor]:
        """Takes bytes by picture, row, column and channel. Gives exactly rankface's integers, in the same order."""
        maps = [pictures.permute(0, 3, 1, 2).int()]
        strides = [1]
        heads = []
        for layer in self.layers:
            if isinstance(layer, AdditionLayer):
                source = maps[layer.source]
                addend = upsampled(maps[layer.addend], strides[layer.addend] // strides[layer.source], source)
                sums = source * by_channel(layer.gains[0]) + addend * by_channel(layer.gains[1])
                maps.append(((sums + UNIT_GAIN // 2) >> GAIN_BITS).clamp(max=LARGEST_BYTE))
                strides.append(strides[layer.source])
            else:
                maps.append(layer(maps))
                strides.append(strides[layer.source] * layer.stride)
                if layer.is_head:
                    heads.append(maps[-1].permute(0, 2, 3, 1))
        return heads

    def __call__(self, pictures: Tensor) -> Tensor:
        """Gives real numbers by picture, cell and channel, as `Pyramid` does."""
        return torch.cat([head.flatten(1, 2) for head in self.heads(pictures)], 1) / 2**ACTIVATION_BITS

    def save(self, file: Path) -> None:
        description = {
            "activationBits": ACTIVATION_BITS,
            "inputChannels": self.input_channels,
            "operators": [layer.description() for layer in self.layers],
            "outputs": network_file.named_outputs(BOX),
            "properties": {"anchorSide": ANCHOR_STRIDES, "widestFace": WIDEST_SURE_FACE},
        }
        network_file.write(file, FIRST_LINE, description, b"".join(layer.numbers() for layer in self.layers))

    @staticmethod
    def read(file: Path) -> FixedGraph:
        with file.open("rb") as data:
            if data.readline().strip() != FIRST_LINE:
                raise SystemExit(f"{file}: not a rankface graph")
            description = json.loads(data.readline())
            graph = FixedGraph(description["inputChannels"])
            channels = [graph.input_channels]
            for operator in description["operators"]:
                channels.append(operator.get("outputs", channels[operator["source"]]))
                graph.layers.append(read_layer(operator, channels[-1], data))
        return graph


def upsampled(coarse: Tensor, factor: int, fine: Tensor) -> Tensor:
    """To the nearest pixel, and cut to the size of `fine`."""
    height, width = fine.shape[2:]
    return coarse.repeat_interleave(factor, 2).repeat_interleave(factor, 3)[:, :, :height, :width]


def read_layer(operator: dict[str, Any], channels: int, data: BinaryIO) -> ConvolutionLayer | AdditionLayer:
    if operator["type"] == "addition":
        gains = np.fromfile(data, "u1", 2 * channels).reshape(2, channels)
        return AdditionLayer(operator["source"], operator["addend"], gains)
    return ConvolutionLayer(operator["source"], operator["stride"], FixedConvolution.read(operator, data))
