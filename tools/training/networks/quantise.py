"""Gives a trained network 8-bit activations and weights, with a scale for each channel.

The first layer's input and the last layer's stay 16 bits wide, since those layers cost little and matter most.
"""

from __future__ import annotations

import numpy as np
from network import Network
from network_file import ACTIVATION_BITS, LARGEST, FixedConvolution
from torch import Tensor
from torch.nn import functional

LARGEST_BYTE = 255
WIDE_SCALE = 2047  # What the largest 16-bit weight or activation becomes. It leaves room in 32-bit sums.
# rankface adds the products of a run of 16 taps into two 16-bit sums, so the positive weights of each, and the negative
# ones, must add up to no more than this. See nn/simd/packed_convolution.hpp.
MOST_IN_A_SUM = 127
TAPS_IN_A_RUN = 16
CLIPPED_SHARE = 1e-5  # Of the activations.
HEADROOM = 1.1
MOST_PLACES = 40_000


def sum_numbers(taps: int) -> np.ndarray:
    """For each tap, the 16-bit sum that it goes to. Every design has whole runs in a row."""
    tap = np.arange(taps)
    return tap // TAPS_IN_A_RUN * 2 + tap // 2 % 2


def largest_sums(weights: np.ndarray) -> np.ndarray:
    """For each row of weights."""
    numbers = sum_numbers(weights.shape[1])
    members = numbers[:, None] == np.unique(numbers)
    return np.maximum(weights.clip(min=0) @ members, (-weights).clip(min=0) @ members).max(1)


def rounded_to_bytes(weights: np.ndarray, taps: np.ndarray) -> np.ndarray:
    """Rounds tap by tap, and lets the later weights make up for each error (GPTQ; Frantar et al., 2023).

    `taps` has a row of inputs for each of many places.
    """
    covariance = np.cov(taps, rowvar=False)
    covariance += np.eye(len(covariance)) * 0.01 * covariance.diagonal().mean()
    spread = np.linalg.cholesky(np.linalg.inv(covariance)).T
    weights, numbers = weights.copy(), sum_numbers(weights.shape[1])
    positive, negative = np.zeros((2, numbers.max() + 1, len(weights)))
    for tap, number in enumerate(numbers):
        whole = weights[:, tap].round().clip(negative[number] - MOST_IN_A_SUM, MOST_IN_A_SUM - positive[number])
        positive[number] += whole.clip(min=0)
        negative[number] -= whole.clip(max=0)
        weights[:, tap:] -= np.outer((weights[:, tap] - whole) / spread[tap, tap], spread[tap, tap:])
        weights[:, tap] = whole
    return weights


def quantised(network: Network, patches: Tensor) -> list[FixedConvolution]:
    """`patches` are a sample of what the network will see. They set the range of each channel."""
    layers = []
    values = network.normalised(patches)
    steps = np.array([0.5**ACTIVATION_BITS])  # For each channel, what a 1 in the integers stands for.
    for index, convolution in enumerate(network.convolutions):
        later = len(network.convolutions) - 1 - index
        takes_bytes = index > 0 and later > 0
        kernel, stride = convolution.kernel_size[0], convolution.stride[0]
        squares = values.unfold(2, kernel, stride).unfold(3, kernel, stride).permute(0, 2, 3, 4, 5, 1)
        count = max(1, MOST_PLACES // (squares.shape[1] * squares.shape[2]))
        taps = (squares[:count].numpy() / steps).reshape(-1, convolution.weight[0].numel())
        values = functional.relu(convolution(values))
        weights = (convolution.weight.permute(0, 2, 3, 1).numpy() * steps).reshape(convolution.out_channels, -1)
        gains = MOST_IN_A_SUM / largest_sums(weights) if takes_bytes else WIDE_SCALE / np.abs(weights).max(1)

        # A sum is only shifted, so the weights' gain times the result's step must be a power of two. Whichever of them
        # is nearer to that gives way.
        if later:
            results = values.transpose(0, 1).flatten(1)
            tops = results.topk(int(results.shape[1] * CLIPPED_SHARE) + 1).values[:, -1].numpy() * HEADROOM
            steps = np.maximum(tops, 0.05 * np.median(tops)) / (LARGEST_BYTE if later > 1 else WIDE_SCALE)
            bits = np.log2(gains * steps).round().clip(0, 24)
            steps = np.maximum(steps, 2**bits / gains)
        else:
            steps = np.full(len(gains), 0.5**ACTIVATION_BITS)
            bits = np.floor(np.log2(gains * steps)).clip(0, 24)
        gains = 2**bits / steps

        exact = weights * gains[:, None]
        whole = rounded_to_bytes(exact, taps) if takes_bytes else exact.round()
        biases = convolution.bias.numpy() * gains + (exact - whole) @ taps.mean(0) + 2**bits / 2
        whole = whole.reshape(len(whole), kernel, kernel, -1)
        layers.append(FixedConvolution(whole, biases.round(), bits.astype(int), LARGEST_BYTE if later > 1 else LARGEST))
    return layers
