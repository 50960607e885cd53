"""A network's file: the fixed-point form that rankface runs. docs/models.md describes the format."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import torch
from designs import Design
from network import CONTRAST_FLOOR, Network
from torch import nn

MAGIC = b"rankface network "
LARGEST_BYTE = 255
ACTIVATION_BITS = 8
WEIGHT_BITS = 12  # The most for a convolution that is not quantised.
LARGEST = np.iinfo(np.int16).max
STANDARDISE = {"type": "standardise", "contrastFloor": CONTRAST_FLOOR}


@dataclass
class FixedConvolution:
    """A convolution in the integers of the file."""

    weights: np.ndarray  # By output, row, column and input.
    biases: np.ndarray
    weight_bits: np.ndarray  # For each output.
    highest: int = LARGEST  # Of a result.

    @staticmethod
    def rounded(convolution: nn.Conv2d) -> FixedConvolution:
        weights = convolution.weight.detach().permute(0, 2, 3, 1).numpy()
        # A network that was quantised before has channels of very different scales.
        bits = np.log2(LARGEST / np.abs(weights).max((1, 2, 3)).clip(min=1)).clip(0, WEIGHT_BITS).astype(int)
        biases = convolution.bias.detach().numpy() * 2.0 ** (bits + ACTIVATION_BITS)
        return FixedConvolution((weights * 2.0 ** bits[:, None, None, None]).round(), biases.round(), bits)

    def weight_bytes(self) -> int:
        if not np.abs(self.weights).max() <= LARGEST:
            raise SystemExit("training diverged: a weight does not fit in 16 bits")
        return 1 if np.abs(self.weights).max() <= np.iinfo(np.int8).max else 2

    def description(self, stride: int, rectified: bool) -> dict[str, Any]:
        outputs, kernel, _, inputs = self.weights.shape
        return {
            "type": "convolution",
            "kernel": kernel,
            "stride": stride,
            "inputs": inputs,
            "outputs": outputs,
            "weightBytes": self.weight_bytes(),
            "rectified": rectified,
            "highest": self.highest,
        }

    def numbers(self) -> bytes:
        weights = self.weights.astype(f"<i{self.weight_bytes()}")
        return b"".join(part.tobytes() for part in (self.biases.astype("<i4"), self.weight_bits.astype("u1"), weights))

    @staticmethod
    def read(description: dict[str, Any], data: BinaryIO) -> FixedConvolution:
        shape = [description[key] for key in ("outputs", "kernel", "kernel", "inputs")]
        biases = np.fromfile(data, "<i4", shape[0])
        if "weightBits" in description:  # Version 1 has the same bits for all outputs.
            bits = np.full(shape[0], description["weightBits"])
        else:
            bits = np.fromfile(data, "u1", shape[0]).astype(int)
        weights = np.fromfile(data, f"<i{description.get('weightBytes', 2)}", np.prod(shape)).reshape(shape)
        return FixedConvolution(weights, biases, bits, description.get("highest", LARGEST))


def named_outputs(channels_by_name: dict[str, int]) -> dict[str, dict[str, int]]:
    outputs = {}
    first = 0
    for name, channels in channels_by_name.items():
        outputs[name] = {"first": first, "channels": channels}
        first += channels
    return outputs


def write(file: Path, first_line: bytes, description: dict[str, Any], numbers: bytes) -> None:
    unfinished = file.with_suffix(".part")
    unfinished.write_bytes(b"\n".join([first_line, json.dumps(description).encode(), numbers]))
    unfinished.replace(file)


def save(network: Network, file: Path, layers: list[FixedConvolution] | None = None) -> None:
    """Without `layers`, the network's own weights are rounded to 16 bits."""
    layers = layers or [FixedConvolution.rounded(convolution) for convolution in network.convolutions]
    operators = [STANDARDISE]
    for convolution, layer in zip(network.convolutions, layers, strict=True):
        operators.append(layer.description(convolution.stride[0], rectified=layer is not layers[-1]))
    description = {
        "activationBits": ACTIVATION_BITS,
        "operators": operators,
        "outputs": named_outputs(network.design.outputs),
        "properties": {"view": network.design.view},
    }
    write(file, MAGIC + b"2", description, b"".join(layer.numbers() for layer in layers))


def read(file: Path) -> tuple[dict[str, Any], list[FixedConvolution]]:
    """The operator that takes the pixels, and the convolutions."""
    with file.open("rb") as data:
        if not data.readline().startswith(MAGIC):
            raise SystemExit(f"{file}: not a rankface network")
        first, *convolutions = json.loads(data.readline())["operators"]
        return first, [FixedConvolution.read(each, data) for each in convolutions]


def load(design: Design, file: Path) -> Network:
    network = Network(design)
    first, layers = read(file)
    shapes = [convolution.weight.permute(0, 2, 3, 1).shape for convolution in network.convolutions]
    if first != STANDARDISE or shapes != [layer.weights.shape for layer in layers]:
        raise SystemExit(f"{file}: not a network of this design")
    for convolution, layer in zip(network.convolutions, layers, strict=True):
        steps = 0.5**layer.weight_bits
        rounding = 0.5 if layer.highest < LARGEST else 0  # Coarse results have half a step added before they are cut.
        convolution.bias.data.copy_(torch.from_numpy((layer.biases * steps - rounding) / 2**ACTIVATION_BITS))
        convolution.weight.data.copy_(torch.from_numpy(layer.weights * steps[:, None, None, None]).permute(0, 3, 1, 2))
    return network
