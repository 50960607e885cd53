"""The command line of the steps that train the network which compares faces."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path

import likeness
import numpy as np

DESCRIBED = "described.pt"  # In the store.


def describe(given: argparse.Namespace) -> None:
    given.store.mkdir(parents=True, exist_ok=True)
    likeness.write_examples(given.photos, given.program, given.teacher, given.invented, given.store / DESCRIBED)


def distil(given: argparse.Namespace) -> None:
    likeness.distil(given.store / DESCRIBED, given.steps, given.output, np.random.default_rng(given.seed))


def compare(given: argparse.Namespace) -> None:
    likeness.print_rates(given.photos, given.program, given.teacher, given.network, given.levels)


def add_steps(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    step = add_parser("describe", help="have the teacher describe faces, for the network that compares them")
    step.set_defaults(run=describe)
    step.add_argument("--photos", type=Path, required=True)
    step.add_argument("--teacher", type=Path, required=True, help="the folder with the weights of dlib's ResNet")
    step.add_argument("--invented", type=int, default=50_000, help="how many blends of two faces to add")
    step.add_argument("--program", type=Path, default=Path("rankface"))

    step = add_parser("distil", help="train the network that compares faces on those descriptions")
    step.set_defaults(run=distil)
    step.add_argument("--steps", type=int, required=True)
    step.add_argument("-o", "--output", type=Path, required=True)

    step = add_parser("compare", help="measure that network against the teacher, on other photos")
    step.set_defaults(run=compare)
    step.add_argument("network", type=Path)
    step.add_argument("--photos", type=Path, required=True)
    step.add_argument("--teacher", type=Path, required=True)
    step.add_argument("--levels", type=float, nargs="+", required=True)
    step.add_argument("--program", type=Path, default=Path("rankface"))
