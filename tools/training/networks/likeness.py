"""Distils the network that compares faces from its teacher's embeddings. It needs faces, but no names of people."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import network_file
import numpy as np
import torch
from designs import DESIGNS
from likeness_teacher import SIDE as TEACHER_SIDE
from likeness_teacher import LikenessTeacher
from muon import optimisers
from network import Network
from patches import Harm, Spoiler, harms_for
from photos import is_set_aside
from torch import Tensor
from torch.nn import functional

DESIGN = DESIGNS["likeness"]
# Where the eyes and the foot of the nose lie in the square that both networks see, from its centre and in its sides.
# detector/faces/embedding.cpp has the same.
TEMPLATE = np.array([-0.182 - 0.186j, 0.169 - 0.186j, -0.007 + 0.085j])
STORED_SIDE = 96
STORED_VIEW = 1.2  # In sides of that square.
GREY_SIDE = 64
SMALLEST_FACE = 36
BATCH = 128
# The teacher's distances between which two faces count as two photos of one person. Closer ones are copies.
SAME_PERSON = (0.2, 0.45)


def stored_crop(photo: np.ndarray, landmarks: list[list[float]]) -> np.ndarray:
    """Aligns a face to `TEMPLATE`. Points are complex numbers, so fitting a line fits a similarity transform."""
    points = np.array(landmarks) @ [1, 1j]
    found = np.array([points[0], points[1], 0.7 * points[2] + 0.15 * (points[3] + points[4])])
    side, centre = np.polyfit(TEMPLATE, found, 1)
    step = side * STORED_VIEW / STORED_SIDE
    while abs(step) > 2:
        photo = cv2.resize(photo, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        step /= 2
        centre /= 2
    first = centre - step * (STORED_SIDE - 1) / 2 * (1 + 1j) - (0.5 + 0.5j)
    matrix = np.array([[step.real, -step.imag, first.real], [step.imag, step.real, first.imag]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(photo, matrix, (STORED_SIDE, STORED_SIDE), None, flags, cv2.BORDER_REPLICATE)


def crops_in(photos: Path, program: Path, is_left_out: Callable[[str], bool]) -> Iterator[np.ndarray]:
    """In RGB, and aligned by rankface's own landmarks, as the faces will be that the network compares."""
    search = ["--preset", "fast", "--min-size", str(SMALLEST_FACE), "--threshold", "4", "--threads", "1"]
    with subprocess.Popen([program, "detect", photos, *search], stdout=subprocess.PIPE) as detector:
        for record in map(json.loads, detector.stdout or []):
            if record["faces"] and not is_left_out(Path(record["source"]).name):
                photo = cv2.imread(record["source"])
                if photo is None:
                    continue
                for face in record["faces"]:
                    yield stored_crop(photo, face["landmarks"])[..., ::-1]


def viewed(pictures: Tensor, side: int, jitter: float = 0) -> Tensor:
    """Samples the aligned square of each stored picture. `jitter` moves it a little, as errors in the landmarks do."""
    shift_x, shift_y, growth, turn = torch.randn(4, len(pictures)) * jitter
    cosine = (1.5 * growth).exp()
    sine = 2 * turn
    matrices = torch.stack([cosine, -sine, 2 * shift_x, sine, cosine, 2 * shift_y], 1).view(-1, 2, 3) / STORED_VIEW
    places = functional.affine_grid(matrices, (len(pictures), 1, side, side), align_corners=False)
    return functional.grid_sample(pictures, places, padding_mode="border", align_corners=False)


def invented(first: Tensor, second: Tensor) -> Tensor:
    """New faces: blends of two, or the eyes of one over the mouth of another, gently bent."""
    count = len(first)
    heights = torch.linspace(-1, 1, STORED_SIDE).view(1, 1, -1, 1)
    blend, seam, splices = torch.rand(3, count, 1, 1, 1)
    share = torch.where(splices < 0.4, (8 * heights + 4 * seam - 2).sigmoid(), 0.2 + 0.3 * blend)
    bends = functional.interpolate(0.022 * torch.randn(count, 2, 5, 5), STORED_SIDE, mode="bilinear")
    places = functional.affine_grid(torch.eye(2, 3).expand(count, 2, 3), first.shape, align_corners=False)
    mixed = torch.lerp(first, second, share)
    return functional.grid_sample(mixed, places + bends.permute(0, 2, 3, 1), padding_mode="border", align_corners=False)


def in_grey(faces: Tensor) -> Tensor:
    grey = (faces * torch.tensor([0.299, 0.587, 0.114]).view(3, 1, 1)).sum(1, keepdim=True)
    return functional.interpolate(grey, GREY_SIDE, mode="bilinear", antialias=True).round()


def write_examples(photos: Path, program: Path, teacher_folder: Path, inventions: int, file: Path) -> None:
    """Grey faces, each with the embedding that the teacher gave it in colour."""
    teacher = LikenessTeacher(teacher_folder)
    crops = torch.from_numpy(np.stack(list(crops_in(photos, program, is_set_aside)))).permute(0, 3, 1, 2)
    greys = []
    embeddings = []
    for numbers in torch.arange(len(crops) + inventions).split(16):
        faces = crops[numbers % len(crops)].float()
        if numbers[0] >= len(crops):
            faces = invented(faces, crops[torch.randint(len(crops), numbers.shape)].float())
        embeddings.append(teacher(viewed(faces, TEACHER_SIDE)))
        greys.append(in_grey(faces).byte())
    torch.save((torch.cat(greys), torch.cat(embeddings)), file)
    print(f"wrote {file}: {len(crops)} faces and {inventions} invented ones", flush=True)


def principal_components(embeddings: Tensor) -> Tensor:
    """Halves the embeddings by PCA, which loses little. The result has a standard deviation of 1."""
    centred = embeddings - embeddings.mean(0)
    parts = centred @ torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -DESIGN.outputs["likeness"] :]
    return parts / parts.std()


def distil(examples: Path, steps: int, output: Path, random: np.random.Generator) -> None:
    greys, embeddings = torch.load(examples)
    targets = principal_components(embeddings)
    network = Network(DESIGN)
    hidden = [convolution.weight for convolution in network.convolutions[1:-1]]
    muon, adam = optimisers(network, hidden)
    spoiler = Spoiler(DESIGN.side, 1.15, random)
    total = 0.0
    for step in range(1, steps + 1):
        chosen = torch.randint(len(greys), (BATCH,))
        faces = greys[chosen].float()
        faces[::2] = faces[::2].flip(3)
        harms = harms_for(np.full(BATCH, 30), random)
        patches = spoiler.blur(viewed(faces, DESIGN.side, 0.018)[:, 0], harms == Harm.BLUR)
        patches[::2] = spoiler.expose(patches[::2], harms[::2])
        loss = functional.mse_loss(network(patches)["likeness"].flatten(1), targets[chosen])
        network.zero_grad(set_to_none=True)
        loss.backward()
        rate = min(1, step / 150, 1.25 * (1 - step / steps))
        adam.param_groups[0]["lr"] = 0.002 * rate
        adam.step()
        muon.step(0.012 * rate)
        total += loss.item()
        if step % 500 == 0 or step == steps:
            network_file.save(network, output)
            print(f"step {step} of {steps}: {total / 500:.4f}", flush=True)
            total = 0


def print_rates(photos: Path, program: Path, teacher_folder: Path, file: Path, levels: list[float]) -> None:
    """The shares of pairs whose cosine similarity exceeds each level. The teacher says which show one person."""
    teacher = LikenessTeacher(teacher_folder)
    network = network_file.load(DESIGN, file)
    crops = torch.from_numpy(np.stack(list(crops_in(photos, program, lambda _: False)))).permute(0, 3, 1, 2)
    truths = torch.cat([teacher(viewed(some.float(), TEACHER_SIDE)) for some in crops.split(16)])
    patches = viewed(in_grey(crops.float()), DESIGN.side)[:, 0]
    found = functional.normalize(sum(network(view)["likeness"].flatten(1) for view in (patches, patches.flip(2))))
    first, second = torch.triu_indices(len(crops), len(crops), 1)
    distances = torch.cdist(truths, truths)[first, second]
    similarities = (found @ found.T)[first, second]
    same = similarities[(distances > SAME_PERSON[0]) & (distances < SAME_PERSON[1])]
    others = similarities[distances >= SAME_PERSON[1]]
    print(f"{len(crops)} faces, with {len(same)} pairs of one person and {len(others)} others")
    for level in levels:
        print(f"above {level}: {(same > level).float().mean():.3f} and {(others > level).float().mean():.4f}")
