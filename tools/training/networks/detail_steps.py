"""The steps that label faces for the network for details, and that train and measure it."""

from __future__ import annotations

import argparse
import csv
from collections.abc import Callable
from pathlib import Path

import network_file
import numpy as np
import torch
from batches import Batch
from designs import DESIGNS
from detail_batches import DetailBatches, cut
from detail_faces import write_faces
from detail_labels import DetailLabels, read_labels
from fit import ADAM_RATE, MUON_RATE, WARM_UP_STEPS
from labelled_photos import add_photo_arguments, read_photos
from muon import optimisers
from network import Network
from patches import Poses, ToneCurve
from quantise import quantised
from torch import Tensor
from torch.nn import functional

DESIGN = DESIGNS["landmarks"]
BATCHES_TO_QUANTISE = 16
REPORT_EVERY = 1000
FACES_APART = 8  # One face in so many is enough to measure the shrinkage.
YAW, PITCH = 0, 1
CLEARLY = 0.2  # An opening is a clear case if the teacher puts it this near 0 or 1.


def faces_file(given: argparse.Namespace) -> Path:
    return Path(given.store / "details.npz")


def label(given: argparse.Namespace) -> None:
    photos = read_photos(given.photos, given.labels)
    whole = [photo for photo in photos if not photo.collection.upright]
    crops = [photo for photo in photos if photo.collection.upright][: given.crops]
    with (given.authors / "mtfl.authors.csv").open(encoding="utf-8", newline="") as file:
        authors = {name: np.array(values, float).reshape(5, 2) for name, *values in list(csv.reader(file))[1:]}
    given.store.mkdir(parents=True, exist_ok=True)
    write_faces(whole + crops, authors, given.retina, given.mesh, faces_file(given))


def loss_of(outputs: dict[str, Tensor], batch: Batch) -> dict[str, Tensor]:
    found = {name: values.float().flatten(1) for name, values in outputs.items()}
    openings = functional.binary_cross_entropy_with_logits(
        found["openings"], batch.targets["openings"], batch.weights["openings"]
    )
    pose = functional.smooth_l1_loss(found["pose"], batch.targets["pose"], beta=0.05, reduction="none")
    return {
        "landmarks": 8 * functional.smooth_l1_loss(found["landmarks"], batch.targets["landmarks"], beta=0.01),
        "pose": (pose * batch.weights["pose"]).mean(),
        "openings": 0.6 * openings,
    }


def outputs_for(network: Network, labels: DetailLabels, faces: np.ndarray, tone: ToneCurve) -> dict[str, np.ndarray]:
    """What the network makes of those stored faces as they are."""
    poses = Poses.plain(np.tile([0.0, 0, 0, 1], (len(faces), 1)))
    patches = tone(torch.from_numpy(cut(labels.pictures[faces], poses, DESIGN)).float())
    return {name: values.flatten(1).numpy() for name, values in network(patches).items()}


def undo_shrinkage(network: Network, labels: DetailLabels, tone: ToneCurve) -> None:
    """A regression leans towards the mean. This stretches the yaw and the pitch, so that they are right on average."""
    faces = np.flatnonzero(labels.has_mesh & ~labels.set_aside)[::FACES_APART]
    found = outputs_for(network, labels, faces, tone)["pose"]
    last = network.convolutions[-1]
    for angle in (YAW, PITCH):
        slope, offset = np.polyfit(labels.angles[faces, angle], found[:, angle], 1)
        channel = DESIGN.outputs["landmarks"] + angle
        last.weight.data[channel] /= slope
        last.bias.data[channel] = (last.bias.data[channel] - offset) / slope


def train(given: argparse.Namespace) -> None:
    random = np.random.default_rng(given.seed)
    labels = read_labels(faces_file(given))
    tone = ToneCurve(given.model)
    batches = DetailBatches(labels, DESIGN, tone, random)
    network = network_file.load(DESIGN, given.start_from) if given.start_from else Network(DESIGN)
    muon, adam = optimisers(network, [convolution.weight for convolution in network.convolutions[1:-1]])
    totals: dict[str, float] = {}
    for step in range(1, given.steps + 1):
        rate = min(step / WARM_UP_STEPS, 1 - (step - 1) / given.steps)
        batch = batches.draw()
        with torch.enable_grad(), torch.autocast("cpu", torch.bfloat16, enabled=given.bfloat16):
            losses = loss_of(network(batch.patches), batch)
            network.zero_grad(set_to_none=True)
            torch.stack(list(losses.values())).sum().backward()
        adam.param_groups[0]["lr"] = rate * ADAM_RATE
        adam.step()
        with torch.autocast("cpu", torch.bfloat16, enabled=given.bfloat16):
            muon.step(rate * MUON_RATE)
        totals = {name: totals.get(name, 0) + loss.item() / REPORT_EVERY for name, loss in losses.items()}
        if step % REPORT_EVERY == 0:
            print(f"step {step}:", ", ".join(f"{name} {total:.4f}" for name, total in totals.items()), flush=True)
            network_file.save(network, given.output)  # `--from` can go on from it.
            totals = {}
    undo_shrinkage(network, labels, tone)
    patches = torch.cat([batches.draw().patches for _ in range(BATCHES_TO_QUANTISE)])
    network_file.save(network, given.output, quantised(network, patches))


def measure(given: argparse.Namespace) -> None:
    labels = read_labels(faces_file(given))
    faces = np.flatnonzero(labels.set_aside & labels.has_mesh)
    found = outputs_for(network_file.load(DESIGN, given.network), labels, faces, ToneCurve(given.model))

    distances = np.linalg.norm(found["landmarks"].reshape(-1, 5, 2) - labels.points[faces], axis=2)
    yaw, pitch, roll = np.degrees(np.abs(found["pose"] - labels.angles[faces])).mean(0)
    print(f"{len(faces)} set-aside faces, against their teachers")
    print(
        f"mean error: {distances.mean():.4f} boxes in the landmarks; {yaw:.1f}°, {pitch:.1f}°, {roll:.1f}° in the pose"
    )
    is_open = found["openings"] > 0
    for name, columns in (("eyes", slice(0, 2)), ("mouth", slice(2, 3))):
        taught = np.where(labels.sees_openings[faces], labels.openings[faces], np.nan)[:, columns]
        opened = is_open[:, columns][taught >= 1 - CLEARLY]
        shut = ~is_open[:, columns][taught <= CLEARLY]
        print(
            f"{name}: agrees in {np.concatenate([opened, shut]).mean():.3f} of the clear cases; "
            f"{opened.mean():.3f} of {len(opened)} open, {shut.mean():.3f} of {len(shut)} shut"
        )


def add_steps(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    step = add_parser("label-details", help="cut out faces, and ask two teachers for their points")
    step.set_defaults(run=label)
    add_photo_arguments(step)
    step.add_argument("--authors", type=Path, required=True, help="the folder of the authors' tables")
    step.add_argument("--retina", type=Path, required=True, help="RetinaFace's ONNX file")
    step.add_argument("--mesh", type=Path, required=True, help="the ONNX file of MediaPipe's face mesh")
    step.add_argument("--crops", type=int, default=14_000, help="how many of the aligned face crops to add")

    step = add_parser("train-details", help="train and quantise the network for landmarks, pose, eyes and mouth")
    step.set_defaults(run=train)
    step.add_argument("--from", dest="start_from", type=Path, help="a network to train further")
    step.add_argument("--steps", type=int, required=True)
    step.add_argument("--bfloat16", action="store_true", help="quicker where the processor has such instructions")
    step.add_argument("-o", "--output", type=Path, required=True)

    step = add_parser("measure-details", help="compare that network with its teachers on the set-aside faces")
    step.set_defaults(run=measure)
    step.add_argument("network", type=Path)
