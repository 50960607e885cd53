"""A network in PyTorch, and its file: the fixed-point form that rankface runs. docs/models.md describes the format."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import numpy as np
import torch
from designs import Design
from torch import Tensor, nn

HEADER = b"rankface network 1\n"
# The file states these, so rankface takes them from there.
ACTIVATION_BITS = 8
WEIGHT_BITS = 12
PIXEL_CENTRE = 128
PIXEL_GAIN = 4  # In steps of an activation.


class Network(nn.Module):  # type: ignore[misc]
    """Takes a batch of grey pictures with values from 0 to 255. Gives each named output as a tensor of its own."""

    def __init__(self, design: Design) -> None:
        super().__init__()
        self.design = design
        self.convolutions = nn.ModuleList()
        inputs = 1
        for outputs, kernel, stride in (*design.layers, (sum(design.outputs.values()), 1, 1)):
            convolution = nn.Conv2d(inputs, outputs, kernel, stride)
            nn.init.kaiming_normal_(convolution.weight)
            nn.init.zeros_(convolution.bias)
            self.convolutions.append(convolution)
            inputs = outputs
        self.convolutions[-1].weight.data *= 0.05
        self.to(memory_format=torch.channels_last)

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        if self.design.contrast_floor is None:
            values = (pixels - PIXEL_CENTRE) * (PIXEL_GAIN / 2**ACTIVATION_BITS)
        else:
            values = pixels - pixels.mean((1, 2), keepdim=True)
            values = values / (values.square().mean((1, 2), keepdim=True).sqrt() + self.design.contrast_floor)
        values = values[..., None].permute(0, 3, 1, 2)
        for convolution in self.convolutions[:-1]:
            values = convolution(values).relu_()
        parts = self.convolutions[-1](values).split(list(self.design.outputs.values()), 1)
        return dict(zip(self.design.outputs, parts, strict=True))

    def description(self) -> dict[str, Any]:
        design = self.design
        operators: list[dict[str, Any]] = [
            {"type": "rescale", "centre": PIXEL_CENTRE, "gain": PIXEL_GAIN}
            if design.contrast_floor is None
            else {"type": "standardise", "contrastFloor": design.contrast_floor}
        ]
        operators += [
            {
                "type": "convolution",
                "kernel": convolution.kernel_size[0],
                "stride": convolution.stride[0],
                "inputs": convolution.in_channels,
                "outputs": convolution.out_channels,
                "weightBits": WEIGHT_BITS,
                "rectified": convolution is not self.convolutions[-1],
            }
            for convolution in self.convolutions
        ]
        firsts = np.cumsum([0, *design.outputs.values()]).tolist()
        outputs = {
            name: {"first": first, "channels": channels}
            for first, (name, channels) in zip(firsts, design.outputs.items(), strict=False)
        }
        return {
            "activationBits": ACTIVATION_BITS,
            "operators": operators,
            "outputs": outputs,
            "properties": {"view": design.view},
        }

    def save(self, file: Path) -> None:
        data = HEADER + json.dumps(self.description()).encode() + b"\n"
        for convolution in self.convolutions:
            weights = (convolution.weight.detach().permute(0, 2, 3, 1) * 2**WEIGHT_BITS).round().numpy()
            if not np.abs(weights).max() <= np.iinfo(np.int16).max:
                raise SystemExit("training diverged: a weight does not fit in 16 bits")
            biases = (convolution.bias.detach() * 2 ** (WEIGHT_BITS + ACTIVATION_BITS)).round().numpy()
            data += biases.astype("<i4").tobytes() + weights.astype("<i2").tobytes()
        unfinished = file.with_suffix(".part")
        unfinished.write_bytes(data)
        unfinished.replace(file)

    @staticmethod
    def load(design: Design, file: Path) -> Network:
        network = Network(design)
        with file.open("rb") as data:
            if data.readline() != HEADER or json.loads(data.readline()) != network.description():
                raise SystemExit(f"{file}: not a network of this design")
            for convolution in network.convolutions:
                outputs, inputs, kernel, _ = convolution.weight.shape
                biases = np.fromfile(data, "<i4", outputs) / 2 ** (WEIGHT_BITS + ACTIVATION_BITS)
                weights = np.fromfile(data, "<i2", convolution.weight.numel()) / 2**WEIGHT_BITS
                convolution.bias.data.copy_(torch.from_numpy(biases))
                convolution.weight.data.copy_(
                    torch.from_numpy(weights).view(outputs, kernel, kernel, inputs).permute(0, 3, 1, 2)
                )
        return network
