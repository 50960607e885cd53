"""Teaches the judge which way a head is turned, without labels.

The training crops are centred on the nose, so a box on a profile sits half in front of the face. Mirroring a face
reverses its turn and little else, so the main direction in which mirroring moves the judge's last hidden layer
measures the turn. That direction becomes one more output, and the verifier moves the box back by it.
"""

from __future__ import annotations

import struct

import numpy as np
import torch
from patches import BOX_IN_CROP, VIEW, normalised
from torch import Tensor
from torch.nn import functional

HEADER = b"rankface verifier 1\n"
ACTIVATION_UNIT = 256
WEIGHT_UNIT = 4096
TURN_OUTPUT = 5


@torch.no_grad()
def with_turn_output(exported: bytes, faces: Tensor) -> bytes:
    """The output is positive for a head that faces right, with a standard deviation of 1 over the faces."""
    data = bytearray(exported)
    at = len(HEADER)
    while at < len(data):  # The judge is the last network.
        side, count = struct.unpack_from("<2i", data, at)
        at += 8
        layers = []
        for _ in range(count):
            kernel, stride, inputs, outputs = struct.unpack_from("<4i", data, at)
            bias = np.frombuffer(data, np.int32, outputs, at + 16)
            weight = np.frombuffer(data, np.int16, outputs * kernel * kernel * inputs, at + 16 + bias.nbytes)
            layers.append(
                (torch.from_numpy(weight).view(outputs, kernel, kernel, inputs), torch.from_numpy(bias), stride)
            )
            at += 16 + bias.nbytes + weight.nbytes

    def hidden(values: Tensor) -> Tensor:
        for weight, bias, stride in layers[:-1]:
            values = functional.conv2d(
                values, weight.permute(0, 3, 1, 2) / WEIGHT_UNIT, bias / WEIGHT_UNIT / ACTIVATION_UNIT, stride
            ).relu()
        return values.flatten(1)

    crops = faces[:8192, None].float()
    view = (torch.eye(2, 3) * BOX_IN_CROP * VIEW).expand(len(crops), 2, 3)
    patches = normalised(
        functional.grid_sample(
            crops, functional.affine_grid(view, [len(crops), 1, side, side], False), align_corners=False
        )[:, 0]
    )
    changes = torch.cat([hidden(part) - hidden(part.flip(3)) for part in patches.split(256)]) / 2
    direction = torch.linalg.svd(changes, full_matrices=False).Vh[0]
    turns = changes @ direction
    # A turned head has its outline, and so its strongest vertical edges, on the side that it faces.
    edges = patches[:, 0, side // 2 :].diff(dim=2).abs().sum(1) @ torch.linspace(-1, 1, side - 1)
    direction *= (turns @ edges).sign() / turns.std()

    weight, bias, _ = layers[-1]  # Views of `data`.
    weight[TURN_OUTPUT, 0, 0] = (direction * WEIGHT_UNIT).round().short()
    level = torch.cat([hidden(part) + hidden(part.flip(3)) for part in patches.split(256)]).mean(0) @ direction / 2
    bias[TURN_OUTPUT] = round(float(-level) * WEIGHT_UNIT * ACTIVATION_UNIT)
    return bytes(data)
