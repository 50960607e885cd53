"""The command line of the steps that train the networks which look at a patch around a candidate."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from itertools import chain
from pathlib import Path

import exports
import mining
import network_file
import numpy as np
import torch
from batches import Batches
from designs import DESIGNS
from fit import Run, fit
from labelled_photos import add_photo_arguments, read_photos
from patches import ToneCurve
from photos import Photos, prepare
from quantise import quantised
from rolls import model_labelled_rolls

DETECTING = [name for name, design in DESIGNS.items() if "score" in design.outputs]


def prepare_store(given: argparse.Namespace) -> None:
    prepare(read_photos(given.photos, given.labels), given.store)
    photos = Photos(given.store)
    random = np.random.default_rng(given.seed)
    np.save(photos.rolls_file, model_labelled_rolls(photos, ToneCurve(given.model), given.landmarks, random))


def some_scenes(photos: Photos, most: int, random: np.random.Generator) -> np.ndarray:
    return np.sort(random.permutation(photos.scenes())[:most])


def export(given: argparse.Namespace) -> None:
    photos = Photos(given.store)
    random = np.random.default_rng(given.seed)
    exports.write_crops(photos, ToneCurve(given.model), given.crops, given.output / "faces", random)
    exports.write_backgrounds(photos, some_scenes(photos, given.photos, random), given.output / "backgrounds")


def mine(given: argparse.Namespace) -> None:
    photos = Photos(given.store)
    random = np.random.default_rng(given.seed)
    numbers = some_scenes(photos, given.photos, random)
    if given.proposer:
        options = (given.proposer, given.refiner, given.threshold, given.min_size, given.angles)
        found = mining.by_detector(photos, numbers, mining.Search(given.program, given.model, *options))
    else:
        found = chain(mining.at_random(photos, numbers, random), mining.beside_faces(photos, random))
    negatives = mining.negatives_among(photos, found)
    np.save(given.output, negatives)
    print(f"wrote {given.output}: {len(negatives)} negatives")


def fit_network(given: argparse.Namespace) -> None:
    run = Run(
        design=given.design,
        start_from=given.start_from,
        output=given.output,
        steps=given.steps,
        rates=given.rates,
        negatives=given.negatives,
        seed=given.seed,
        save_every=given.save_every,
        bfloat16=given.bfloat16,
    )
    fit(Photos(given.store), ToneCurve(given.model), run)


def quantise(given: argparse.Namespace) -> None:
    network = network_file.load(DESIGNS[given.design], given.trained)
    random = np.random.default_rng(given.seed)
    batches = Batches(Photos(given.store), network.design, ToneCurve(given.model), np.load(given.negatives), random)
    patches = torch.cat([batches.of_faces_and_backgrounds().patches for _ in range(given.batches)])
    network_file.save(network, given.output, quantised(network, patches))


def add_steps(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    step = add_parser("prepare", help="decode the photos into the store, and find how far their faces lean")
    step.set_defaults(run=prepare_store)
    add_photo_arguments(step)
    step.add_argument("--landmarks", type=Path, required=True, help="the landmark network")

    step = add_parser("export", help="write faces/ and backgrounds/ for rankface train")
    step.set_defaults(run=export)
    step.add_argument("--crops", type=int, default=80_000)
    step.add_argument("--photos", type=int, default=8_000, help="how many backgrounds")
    step.add_argument("-o", "--output", type=Path, required=True)

    step = add_parser("mine", help="collect negatives: at random and beside faces, or the model's own mistakes")
    step.set_defaults(run=mine)
    step.add_argument("--proposer", choices=mining.PROPOSERS)
    step.add_argument("--refiner", type=Path, help="a network that corrects and scores the proposals")
    step.add_argument("--threshold", type=float, default=-100, help="the lowest score to collect")
    step.add_argument("--min-size", type=int, default=16)
    step.add_argument("--angles", default="0", help="as for rankface")
    step.add_argument("--program", type=Path, default=Path("rankface"))
    step.add_argument("--photos", type=int, default=1_000_000, help="the most photos to look at")
    step.add_argument("-o", "--output", type=Path, required=True)

    step = add_parser("fit", help="train a network")
    step.set_defaults(run=fit_network)
    step.add_argument("design", choices=DETECTING)
    step.add_argument("--negatives", type=Path, nargs="+", required=True)
    step.add_argument("--from", dest="start_from", type=Path, help="a network to train further")
    step.add_argument("--steps", type=int, required=True)
    step.add_argument("--save-every", type=int, default=1000, metavar="STEPS")
    step.add_argument("--bfloat16", action="store_true", help="quicker where the processor has such instructions")
    step.add_argument("--rates", type=float, nargs=2, default=(1, 0), metavar=("FIRST", "LAST"))
    step.add_argument("-o", "--output", type=Path, required=True)

    step = add_parser("quantise", help="give a network 8-bit weights and activations")
    step.set_defaults(run=quantise)
    step.add_argument("design", choices=DETECTING)
    step.add_argument("trained", type=Path)
    step.add_argument("--negatives", type=Path, required=True)
    step.add_argument("--batches", type=int, default=24, help="how many to measure the activations on")
    step.add_argument("-o", "--output", type=Path, required=True)
