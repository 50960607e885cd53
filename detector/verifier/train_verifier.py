#!/usr/bin/python3
"""Trains the verifier's two networks, and writes them in the fixed-point form that rankface embeds.

It needs Debian's python3-torch and python3-pil. docs/model-card.md has the whole command.
"""

from __future__ import annotations

import argparse
import math
import struct
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from patches import CROP_SIDE, Jitter, PatchMaker
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional
from turn_output import ACTIVATION_UNIT, HEADER, WEIGHT_UNIT, with_turn_output

BATCH = 256
FACES_PER_BATCH = 96
NEAR_MISSES_PER_BATCH = 24
OUTPUTS = 16  # Six are used: score, x, y, log size, angle, turn. Inference wants whole vectors.


@dataclass(frozen=True)
class Design:
    name: str
    side: int
    layers: tuple[tuple[int, int, int], ...]  # Channels, kernel, stride. No layer pads.
    jitter: Jitter


SCREEN = Design("screen", 24, ((16, 4, 2), (32, 3, 2), (48, 3, 1), (96, 3, 1)), Jitter(0.10, 0.17, 15, 0.0))
JUDGE = Design("judge", 32, ((32, 4, 2), (32, 3, 1), (64, 3, 2), (64, 3, 1), (128, 4, 1)), Jitter(0.10, 0.17, 15, 0.6))


def build(design: Design) -> nn.Sequential:
    modules: list[nn.Module] = []
    previous = 1
    for channels, kernel, stride in design.layers:
        modules += [nn.Conv2d(previous, channels, kernel, stride, bias=False), nn.BatchNorm2d(channels), nn.ReLU(True)]
        previous = channels
    return nn.Sequential(*modules, nn.Conv2d(previous, OUTPUTS, 1))


def load_faces(folder: Path) -> Tensor:
    def load(file: Path) -> Tensor:
        with Image.open(file) as picture:
            return torch.from_numpy(np.array(picture.convert("L"), dtype=np.float32))[None, None]

    # Plain bilinear resizing, as the negatives had: sharpness must not tell the classes apart.
    files = sorted(file for file in folder.rglob("*") if file.suffix.lower() in (".jpg", ".jpeg", ".png"))
    if not files:
        raise SystemExit(f"{folder}: no face crops in this folder")
    crops = [
        functional.interpolate(load(file), (CROP_SIDE, CROP_SIDE), mode="bilinear").round().byte() for file in files
    ]
    return torch.cat(crops)[:, 0]


class HardNegatives:
    """Draws the negatives that the network last found face-like more often than the rest."""

    def __init__(self, count: int) -> None:
        self.belief = torch.full((count,), 0.03)
        self.queue = torch.zeros(0, dtype=torch.long)

    def draw(self, count: int) -> Tensor:
        if len(self.queue) < count:
            # The cap keeps the few real faces among the backgrounds from taking over.
            edges = (self.belief.clamp(max=0.5) + 0.003).double().cumsum(0)
            self.queue = torch.searchsorted(edges, torch.rand(400 * count, dtype=torch.double) * edges[-1])
        drawn, self.queue = self.queue[:count], self.queue[count:]
        return drawn

    def update(self, drawn: Tensor, logits: Tensor) -> None:
        # Each draw is varied anew, so one easy look does not clear a hard negative.
        self.belief[drawn] = torch.maximum(0.4 * self.belief[drawn], logits.sigmoid())


def train(design: Design, faces: Tensor, negatives: Tensor, hard: HardNegatives, steps: int) -> nn.Sequential:
    network = build(design).to(memory_format=torch.channels_last)
    groups = [
        {"params": [p for p in network.parameters() if p.dim() > 1], "weight_decay": 0.03},
        {"params": [p for p in network.parameters() if p.dim() == 1], "weight_decay": 0.0},
    ]
    optimiser = torch.optim.AdamW(groups)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=steps, pct_start=0.05, anneal_strategy="linear", final_div_factor=100
    )
    maker = PatchMaker(design.side, design.jitter)
    labels = (torch.arange(BATCH) < FACES_PER_BATCH).float()
    first_background = FACES_PER_BATCH + NEAR_MISSES_PER_BATCH
    processor = Path("/proc/cpuinfo")
    half_precision = processor.exists() and "avx512_bf16" in processor.read_text()  # Elsewhere it would be slower.
    started = time.monotonic()
    recent = torch.zeros(2)
    for step in range(1, steps + 1):
        drawn = hard.draw(BATCH - first_background)
        crops = torch.cat([faces[torch.randint(len(faces), (first_background,))], negatives[drawn]])
        fillers = negatives[torch.randint(len(negatives), (BATCH,))]
        patches, targets = maker.batch(crops, fillers, FACES_PER_BATCH, NEAR_MISSES_PER_BATCH)
        with torch.autocast("cpu", enabled=half_precision):
            output = network(patches.contiguous(memory_format=torch.channels_last))
        output = output.float().flatten(1)
        class_loss = functional.binary_cross_entropy_with_logits(output[:, 0], labels)
        box_loss = functional.smooth_l1_loss(output[:FACES_PER_BATCH, 1:5], targets, beta=0.05)
        optimiser.zero_grad(set_to_none=True)
        (class_loss + 1.5 * box_loss).backward()
        optimiser.step()
        schedule.step()
        hard.update(drawn, output[first_background:, 0].detach())
        recent += torch.stack([class_loss, box_loss]).detach() / 500
        if step % 500 == 0:
            minutes_left = (time.monotonic() - started) / step * (steps - step) / 60
            print(
                f"{design.name} {step}/{steps}: class loss {recent[0]:.4f}, box loss {recent[1]:.4f}, "
                f"{minutes_left:.0f} min left",
                flush=True,
            )
            recent.zero_()
    return network


def layer_bytes(convolution: nn.Conv2d, weight: Tensor, bias: Tensor) -> bytes:
    fixed = (weight.permute(0, 2, 3, 1) * WEIGHT_UNIT).round()
    if not math.isfinite(fixed.abs().max()) or fixed.abs().max() > 32767:
        raise SystemExit("training diverged: a weight does not fit in 16 bits")
    shape = (convolution.kernel_size[0], convolution.stride[0], convolution.in_channels, convolution.out_channels)
    fixed_bias = (bias * WEIGHT_UNIT * ACTIVATION_UNIT).round()
    return struct.pack("<4i", *shape) + bytes(fixed_bias.int().numpy().tobytes() + fixed.short().numpy().tobytes())


@torch.no_grad()
def network_bytes(design: Design, network: nn.Sequential) -> bytes:
    """Folds each batch normalisation into its convolution."""
    data = struct.pack("<2i", design.side, len(design.layers) + 1)
    for index in range(len(design.layers)):
        convolution, norm = network[3 * index], network[3 * index + 1]
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        data += layer_bytes(
            convolution, convolution.weight * gain.view(-1, 1, 1, 1), norm.bias - norm.running_mean * gain
        )
    head = network[-1]
    return data + layer_bytes(head, head.weight, head.bias)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faces", type=Path, required=True, help="folder of face crops")
    parser.add_argument("--negatives", type=Path, required=True, help="the .npy file that `rankface mine` wrote")
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--screen-steps", type=int, default=36_000)
    parser.add_argument("--judge-steps", type=int, default=64_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    torch.manual_seed(arguments.seed)
    torch.set_num_threads(1)  # More threads would add in another order, and give other weights.
    torch.set_flush_denormal(True)
    faces = load_faces(arguments.faces)
    negatives = torch.from_numpy(np.load(arguments.negatives))
    if negatives.shape[1:] != faces.shape[1:]:
        raise SystemExit(f"{arguments.negatives}: the patches must be {CROP_SIDE}x{CROP_SIDE}")
    hard = HardNegatives(len(negatives))  # Shared: the judge starts on what the screen could not reject.
    data = HEADER
    for design, steps in ((SCREEN, arguments.screen_steps), (JUDGE, arguments.judge_steps)):
        data += network_bytes(design, train(design, faces, negatives, hard, steps))
    arguments.output.write_bytes(with_turn_output(data, faces))


if __name__ == "__main__":
    main()
