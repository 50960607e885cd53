"""Turns a trained pyramid network into the 8-bit graph that rankface runs."""

from __future__ import annotations

import numpy as np
import torch
from graph_file import UNIT_GAIN, AdditionLayer, ConvolutionLayer, FixedGraph, upsampled
from network_file import LARGEST_BYTE
from pyramid import INPUT_CHANNELS, PIXEL_CENTRE, PIXEL_SCALE, Pyramid
from quantise import Activations, channel_ranges, quantised_layer
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


def folded(layer: nn.Sequential) -> nn.Conv2d:
    """The layer's convolution, with its batch normalisation worked into the weights and biases."""
    return fuse_conv_bn_eval(layer[0], layer[1])


class GraphBuilder:
    """Quantises layer by layer, and follows a sample of pictures through them. Methods take and give map numbers."""

    def __init__(self, pictures: Tensor) -> None:
        self.graph = FixedGraph(INPUT_CHANNELS)
        values = pictures.permute(0, 3, 1, 2).float() * PIXEL_SCALE
        self._maps = [Activations(values, np.full(INPUT_CHANNELS, PIXEL_SCALE), are_bytes=True)]

    def convolve(self, source: int, convolution: nn.Conv2d, is_head: bool = False) -> int:
        fixed, result = quantised_layer(convolution, self._maps[source], None if is_head else LARGEST_BYTE)
        return self._append(ConvolutionLayer(source, convolution.stride[0], fixed), result)

    def add(self, source: int, addend: int, upsampling: int = 1) -> int:
        first = self._maps[source]
        second = self._maps[addend]
        values = first.values + upsampled(second.values, upsampling, first.values)
        # A gain cannot exceed 1, so the sum's step is no finer than that of either part.
        part_steps = np.stack([first.steps, second.steps])
        steps = np.maximum(channel_ranges(values) / LARGEST_BYTE, part_steps.max(0))
        gains = (UNIT_GAIN * part_steps / steps).round()
        return self._append(AdditionLayer(source, addend, gains), Activations(values, steps, are_bytes=True))

    def _append(self, layer: ConvolutionLayer | AdditionLayer, result: Activations) -> int:
        self.graph.layers.append(layer)
        self._maps.append(result)
        return len(self.graph.layers)


def quantised_pyramid(network: Pyramid, pictures: Tensor) -> FixedGraph:
    """Follows `Pyramid.forward`. `pictures` are a packed sample of what the network will see."""
    network.eval()
    with torch.no_grad():
        builder = GraphBuilder(pictures)
        # The graph takes bytes as they are, so the first biases take over the centring. That layer has no padding.
        first = folded(network.stem[0])
        first.bias -= first.weight.sum((1, 2, 3)) * PIXEL_CENTRE * PIXEL_SCALE
        latest = builder.convolve(0, first)
        latest = builder.convolve(latest, folded(network.stem[1]))

        levels = []
        for stage in network.stages:
            shortcut = builder.convolve(latest, folded(stage.down))
            latest = shortcut
            for layer in stage.residual:
                latest = builder.convolve(latest, folded(layer))
            latest = builder.add(shortcut, latest)
            levels.append(latest)
        for finer in reversed(range(len(network.laterals))):
            context = builder.convolve(levels[finer + 1], folded(network.laterals[finer]))
            levels[finer] = builder.add(levels[finer], context, upsampling=2)
        for (hidden, last), level in zip(network.heads, levels, strict=True):
            builder.convolve(builder.convolve(level, folded(hidden)), last, is_head=True)
    return builder.graph
