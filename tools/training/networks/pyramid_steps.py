"""The command line of the steps that label the photos, and that train, convert and measure the pyramid network."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path

import labelling
import numpy as np
import set_aside
import torch
from box_tables import write_box_table
from labelled_photos import DOUBTFUL_SCORES, LABELS, add_photo_arguments, read_photos
from mosaics import Mosaics
from patches import ToneCurve
from photos import is_set_aside
from pyramid import InputPacker
from pyramid_detector import PyramidDetector
from pyramid_quantiser import quantised_pyramid
from pyramid_training import Schedule, Trainer, train_leg
from voters import ensemble


def label(given: argparse.Namespace) -> None:
    voters = ensemble(given.yunet, given.model)
    labelling.label(given.photos, given.authors, voters, given.store / "votes", given.output)


def tabulate(given: argparse.Namespace) -> None:
    photos = read_photos(given.photos, given.labels)
    whole = [photo for photo in photos if not photo.collection.upright]
    crops = [photo for photo in photos if photo.collection.upright][: given.crops]
    given.output.mkdir(parents=True, exist_ok=True)
    trained_on = (photo for photo in whole + crops if not is_set_aside(photo.file.name))
    write_box_table(trained_on, given.plain, given.output / "training.csv")
    kept_back = (photo for photo in whole if is_set_aside(photo.file.name))
    write_box_table(kept_back, DOUBTFUL_SCORES[1], given.output / "set-aside.csv")


def train(given: argparse.Namespace) -> None:
    photos = [photo for photo in read_photos(given.photos, given.labels) if not is_set_aside(photo.file.name)]
    trainer = Trainer.load(given.checkpoint) if given.checkpoint.exists() else Trainer()
    trainer.bfloat16 = given.bfloat16
    mosaics = Mosaics(photos, given.batch, given.seed)
    schedule = Schedule(given.until, given.decay)
    train_leg(trainer, mosaics, InputPacker(ToneCurve(given.model)), schedule, given.minutes, given.checkpoint)


def compact(given: argparse.Namespace) -> None:
    Trainer.load(given.checkpoint).save(given.output, compact=True)


def convert(given: argparse.Namespace) -> None:
    photos = [photo for photo in read_photos(given.photos, given.labels) if not is_set_aside(photo.file.name)]
    pack = InputPacker(ToneCurve(given.model))
    mosaics = Mosaics(photos, 1, given.seed)
    sample = np.stack([pack(mosaics.of_step(step)[0].pixels) for step in range(given.mosaics)])
    quantised_pyramid(Trainer.load(given.checkpoint).network, torch.from_numpy(sample)).save(given.output)


def measure(given: argparse.Namespace) -> None:
    photos = read_photos(given.photos, given.labels)
    photos = [photo for photo in photos if is_set_aside(photo.file.name) and not photo.collection.upright]
    detector = PyramidDetector(given.weights, given.model)
    for light in given.lights:
        set_aside.print_recalls(detector, photos[:: given.every], light, given.scale)


def add_steps(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    step = add_parser("label", help="label the photos with an ensemble of detectors")
    step.set_defaults(run=label)
    step.add_argument("--photos", type=Path, required=True)
    step.add_argument("--authors", type=Path, required=True, help="the folder of the authors' tables")
    step.add_argument("--yunet", type=Path, required=True, help="YuNet's ONNX file")
    step.add_argument("-o", "--output", type=Path, default=LABELS)

    step = add_parser("tabulate", help="write those labels as tables for rankface train and eval")
    step.set_defaults(run=tabulate)
    add_photo_arguments(step)
    step.add_argument("--plain", type=float, default=0.905, help="the score from which a face is plain enough to learn")
    step.add_argument("--crops", type=int, default=30_000, help="how many of the aligned face crops to add")
    step.add_argument("-o", "--output", type=Path, required=True)

    step = add_parser("train", help="train the pyramid network for one leg")
    step.set_defaults(run=train)
    step.add_argument("checkpoint", type=Path, help="training goes on from it, or starts from nothing if it is missing")
    add_photo_arguments(step)
    step.add_argument("--until", type=int, required=True, metavar="STEP", help="where the last leg ends")
    step.add_argument("--decay", type=int, default=0, metavar="STEPS", help="the rate falls to 0 in the last so many")
    step.add_argument("--minutes", type=float, default=20, help="the longest that this leg may take")
    step.add_argument("--batch", type=int, default=12, help="the mosaics in a step")
    step.add_argument("--bfloat16", action="store_true", help="quicker where the processor has such instructions")

    step = add_parser("compact", help="write a small checkpoint of the pyramid network, without its optimisers")
    step.set_defaults(run=compact)
    step.add_argument("checkpoint", type=Path)
    step.add_argument("-o", "--output", type=Path, required=True)

    step = add_parser("convert", help="quantise the pyramid network to 8 bits, and write its .net file")
    step.set_defaults(run=convert)
    step.add_argument("checkpoint", type=Path)
    add_photo_arguments(step)
    step.add_argument("--mosaics", type=int, default=128, help="how many to measure the activations on")
    step.add_argument("-o", "--output", type=Path, required=True)

    step = add_parser("measure", help="print the pyramid network's recall on the set-aside photos")
    step.set_defaults(run=measure)
    step.add_argument("weights", type=Path, help="a checkpoint, or a .net file")
    step.add_argument("--every", type=int, default=1, metavar="N", help="look only at every Nth photo")
    add_photo_arguments(step)
    step.add_argument("--lights", choices=set_aside.LIGHTS, nargs="+", default=["colour"])
    step.add_argument("--scale", type=float, default=1, help="by which the photos are resized for the network")
