"""The steps of training a model's networks. scripts/train_model.sh runs them in order; docs/training.md explains."""

from __future__ import annotations

import argparse
from pathlib import Path

import cv2
import detail_steps
import likeness_steps
import patch_steps
import pyramid_steps
import torch

BUILT_IN_MODEL = Path(__file__).resolve().parents[3] / "classifiers" / "model.json"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="networks", description=__doc__)
    parser.add_argument(
        "--store", type=Path, default=Path("store"), help="the folder for decoded photos and other work"
    )
    parser.add_argument("--model", type=Path, default=BUILT_IN_MODEL, help="the model that is being trained")
    parser.add_argument("--seed", type=int, default=1)
    steps = parser.add_subparsers(dest="step", required=True)
    for module in (pyramid_steps, patch_steps, detail_steps, likeness_steps):
        module.add_steps(steps.add_parser)
    return parser.parse_args()


def main() -> None:
    given = parse_arguments()
    torch.set_num_threads(1)  # More threads would add in another order, and give other weights.
    torch.set_flush_denormal(True)
    torch.set_grad_enabled(given.step in ("fit", "distil", "train"))
    torch.manual_seed(given.seed)
    cv2.setNumThreads(1)
    given.run(given)


if __name__ == "__main__":
    main()
