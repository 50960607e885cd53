"""A network in PyTorch."""

from __future__ import annotations

import torch
from designs import Design
from torch import Tensor, nn

# A patch is scaled to unit contrast, with this added to its deviation so that noise is not blown up.
CONTRAST_FLOOR = 3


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

    def normalised(self, pixels: Tensor) -> Tensor:
        """The input of the first convolution."""
        values = pixels - pixels.mean((1, 2), keepdim=True)
        values = values / (values.square().mean((1, 2), keepdim=True).sqrt() + CONTRAST_FLOOR)
        return values[..., None].permute(0, 3, 1, 2)

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        values = self.normalised(pixels)
        for convolution in self.convolutions[:-1]:
            values = convolution(values).relu_()
        parts = self.convolutions[-1](values).split(list(self.design.outputs.values()), 1)
        return dict(zip(self.design.outputs, parts, strict=True))
