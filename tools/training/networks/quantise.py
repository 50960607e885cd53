"""Post-training quantisation: gives convolutions 8-bit activations and weights, with a scale for each channel.

A channel's *step* is the real value that a 1 in its integers stands for.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from network import Network
from network_file import ACTIVATION_BITS, LARGEST, LARGEST_BYTE, FixedConvolution
from torch import Tensor, nn
from torch.nn import functional

WIDE_SCALE = 2047  # What the largest 16-bit weight or activation becomes. It leaves room in 32-bit sums.
# Without a dot product instruction, rankface adds the products of a run of 16 taps into two 16-bit sums. So the
# positive weights of each sum, and the negative ones, must add up to no more than this. See nn/operators.hpp.
MOST_IN_A_SUM = 127
TAPS_IN_A_RUN = 16
CLIPPED_SHARE = 1e-5  # Of the activations.
HEADROOM = 1.1
MOST_PLACES = 40_000  # At which a convolution's inputs are sampled.
MOST_WEIGHT_BITS = 24


@dataclass
class Activations:
    """A sample of what flows between two layers, and how it is stored."""

    values: Tensor  # Real numbers, by picture, channel, row and column.
    steps: np.ndarray  # For each channel.
    are_bytes: bool


def sum_numbers(kernel: int, inputs: int) -> np.ndarray:
    """For each tap, the 16-bit sum that it goes to. Each row of the kernel starts a new run."""
    row, tap = np.divmod(np.arange(kernel * kernel * inputs), kernel * inputs)
    runs_in_a_row = -(-kernel * inputs // TAPS_IN_A_RUN)
    return (row * runs_in_a_row + tap // TAPS_IN_A_RUN) * 2 + tap // 2 % 2


def largest_sums(weights: np.ndarray) -> np.ndarray:
    """For each output of weights that go by output, row, column and input."""
    numbers = sum_numbers(*weights.shape[2:])
    members = numbers[:, None] == np.unique(numbers)
    rows = weights.reshape(len(weights), -1)
    return np.maximum(rows.clip(min=0) @ members, (-rows).clip(min=0) @ members).max(1)


def rounded_to_bytes(weights: np.ndarray, taps: np.ndarray) -> np.ndarray:
    """Rounds tap by tap, and lets the later weights make up for each error (GPTQ; Frantar et al., 2023).

    `taps` has a row of inputs for each of many places.
    """
    covariance = np.cov(taps, rowvar=False)
    covariance += np.eye(len(covariance)) * 0.01 * covariance.diagonal().mean()
    spread = np.linalg.cholesky(np.linalg.inv(covariance)).T
    numbers = sum_numbers(*weights.shape[2:])
    rows = weights.reshape(len(weights), -1).copy()
    positive, negative = np.zeros((2, numbers.max() + 1, len(rows)))
    for tap, number in enumerate(numbers):
        whole = rows[:, tap].round().clip(negative[number] - MOST_IN_A_SUM, MOST_IN_A_SUM - positive[number])
        positive[number] += whole.clip(min=0)
        negative[number] -= whole.clip(max=0)
        rows[:, tap:] -= np.outer((rows[:, tap] - whole) / spread[tap, tap], spread[tap, tap:])
        rows[:, tap] = whole
    return rows.reshape(weights.shape)


def sampled_taps(convolution: nn.Conv2d, source: Activations) -> np.ndarray:
    """The inputs under the kernel in units of their steps, with a row for each of up to `MOST_PLACES` places."""
    kernel = convolution.kernel_size[0]
    stride = convolution.stride[0]
    values = functional.pad(source.values, convolution.padding * 2)
    squares = values.unfold(2, kernel, stride).unfold(3, kernel, stride).permute(0, 2, 3, 4, 5, 1)
    pictures = max(1, MOST_PLACES // (squares.shape[1] * squares.shape[2]))
    return (squares[:pictures].numpy() / source.steps).reshape(-1, convolution.weight[0].numel())


def channel_ranges(values: Tensor) -> np.ndarray:
    """The value that each channel almost never exceeds. Even a dead channel gets a range above 0."""
    channels = values.transpose(0, 1).flatten(1)
    tops = channels.topk(int(channels.shape[1] * CLIPPED_SHARE) + 1).values[:, -1].numpy() * HEADROOM
    return np.maximum(tops, 0.05 * np.median(tops))


def largest_gains(weights: np.ndarray, takes_bytes: bool) -> np.ndarray:
    """For each output, the largest factor that keeps its weights within their limit."""
    if takes_bytes:
        return MOST_IN_A_SUM / largest_sums(weights)
    return WIDE_SCALE / np.abs(weights).max((1, 2, 3))


def quantised_layer(
    convolution: nn.Conv2d, source: Activations, scale: int | None
) -> tuple[FixedConvolution, Activations]:
    """`scale` is the integer that the top of each channel's range becomes after the ReLU.

    Without a scale, the layer is a last one: it has no ReLU, and its results have `ACTIVATION_BITS` fractional bits.
    """
    weights = convolution.weight.permute(0, 2, 3, 1).numpy() * source.steps
    gains = largest_gains(weights, source.are_bytes)

    # A sum is rescaled only by a shift, so the weights' gain times the result's step must be a power of two. To get
    # there, either the step grows or the gain shrinks, whichever has to change less.
    values = convolution(source.values)
    if scale is None:
        steps = np.full(len(gains), 0.5**ACTIVATION_BITS)
        bits = np.floor(np.log2(gains * steps)).clip(0, MOST_WEIGHT_BITS)
    else:
        values = functional.relu(values)
        steps = channel_ranges(values) / scale
        bits = np.log2(gains * steps).round().clip(0, MOST_WEIGHT_BITS)
        steps = np.maximum(steps, 2**bits / gains)
    gains = 2**bits / steps

    taps = sampled_taps(convolution, source)
    exact = weights * gains[:, None, None, None]
    whole = rounded_to_bytes(exact, taps) if source.are_bytes else exact.round()
    mean_error = (exact - whole).reshape(len(whole), -1) @ taps.mean(0)
    half_step = 2**bits / 2  # It turns the shift, which rounds down, into rounding to the nearest.
    biases = convolution.bias.numpy() * gains + mean_error + half_step
    gives_bytes = scale == LARGEST_BYTE
    layer = FixedConvolution(whole, biases.round(), bits.astype(int), LARGEST_BYTE if gives_bytes else LARGEST)
    return layer, Activations(values, steps, gives_bytes)


def quantised(network: Network, patches: Tensor) -> list[FixedConvolution]:
    """`patches` are a sample of what the network will see. They set the range of each channel.

    The inputs of the first and the last layer stay 16 bits wide, since those layers cost little and matter most.
    """
    activations = Activations(network.normalised(patches), np.array([0.5**ACTIVATION_BITS]), are_bytes=False)
    scales = [LARGEST_BYTE] * (len(network.convolutions) - 2) + [WIDE_SCALE, None]
    layers = []
    for convolution, scale in zip(network.convolutions, scales, strict=True):
        layer, activations = quantised_layer(convolution, activations, scale)
        layers.append(layer)
    return layers
