"""Davis King's ResNet from dlib, which gives a face an embedding of 128 numbers. The weights are face-api's."""

from __future__ import annotations

import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

SIDE = 150
MEAN_COLOUR = (122.782, 117.001, 104.298)
# The width of each group of residual blocks, and their names in it.
GROUPS = {
    32: ("1", "2", "3"),
    64: ("down", "1", "2", "3"),
    128: ("down", "1", "2"),
    256: ("down", "1", "2", "down_out"),
}


def read_weights(folder: Path) -> dict[str, Tensor]:
    manifest = json.loads((folder / "face_recognition_model-weights_manifest.json").read_text(encoding="utf-8"))
    weights = {}
    with (folder / "face_recognition_model.bin").open("rb") as data:
        for entry in manifest[0]["weights"]:
            line = entry.get("quantization", {"scale": 1, "min": 0})
            stored = np.fromfile(data, "u1" if "quantization" in entry else "<f4", np.prod(entry["shape"]))
            weights[entry["name"]] = torch.tensor(stored * line["scale"] + line["min"]).float().view(entry["shape"])
    return weights


class LikenessTeacher:
    def __init__(self, folder: Path) -> None:
        weights = read_weights(folder)
        self.projection = weights["fc"]
        self.layers = {}
        for name in (key.removesuffix("/conv/filters") for key in weights if key.endswith("/conv/filters")):
            gain = weights[f"{name}/scale/weights"]
            filters = (weights[f"{name}/conv/filters"] * gain).permute(3, 2, 0, 1)
            biases = weights[f"{name}/conv/bias"] * gain + weights[f"{name}/scale/biases"]
            self.layers[name] = filters.contiguous(memory_format=torch.channels_last), biases

    def block(self, values: Tensor, name: str) -> Tensor:
        shrinks = "down" in name
        stride = 2 if shrinks else 1
        padding = 0 if shrinks else 1
        change = functional.conv2d(values, *self.layers[f"{name}/conv1"], stride=stride, padding=padding)
        change = functional.conv2d(change.relu_(), *self.layers[f"{name}/conv2"], padding=1)
        if shrinks:
            values = functional.avg_pool2d(values, 2)
            values = functional.pad(values, (0, 0, 0, 0, 0, change.shape[1] - values.shape[1]))
            change = functional.pad(change, (0, values.shape[3] - change.shape[3]) * 2)
        return (values + change).relu_().contiguous(memory_format=torch.channels_last)

    def __call__(self, faces: Tensor) -> Tensor:
        """For a batch of aligned RGB squares of SIDE pixels, with values from 0 to 255."""
        values = ((faces - torch.tensor(MEAN_COLOUR).view(3, 1, 1)) / 256).contiguous(memory_format=torch.channels_last)
        values = functional.max_pool2d(functional.conv2d(values, *self.layers["conv32_down"], 2).relu_(), 3, 2)
        for width, names in GROUPS.items():
            for name in names:
                values = self.block(values, f"conv{width}_{name}")
        return values.mean((2, 3)) @ self.projection
