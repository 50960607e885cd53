"""The steps of training a model's networks. scripts/train_model.sh runs them in order; docs/training.md explains."""

from __future__ import annotations

import argparse
from itertools import chain
from pathlib import Path

import cv2
import detail_steps
import exports
import likeness
import mining
import network_file
import numpy as np
import pyramid_steps
import torch
from batches import DOUBTFUL, Batches
from designs import DESIGNS
from fit import Learner, Run, fit
from patches import ToneCurve
from photos import Photos, Sources, prepare
from quantise import quantised

BUILT_IN_MODEL = Path(__file__).resolve().parents[3] / "classifiers" / "model.json"
# The other networks have steps of their own.
DETECTING = [name for name, design in DESIGNS.items() if "score" in design.outputs]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="networks", description=__doc__)
    parser.add_argument(
        "--store", type=Path, default=Path("store"), help="the folder for decoded photos and other work"
    )
    parser.add_argument("--model", type=Path, default=BUILT_IN_MODEL, help="the model that is being trained")
    parser.add_argument("--seed", type=int, default=1)
    steps = parser.add_subparsers(dest="step", required=True)
    pyramid_steps.add_steps(steps.add_parser)
    detail_steps.add_steps(steps.add_parser)

    step = steps.add_parser("prepare", help="decode the photos and read their labels into the store")
    step.add_argument("--photos", type=Path, required=True)
    step.add_argument("--labels", type=Path, required=True)
    step.add_argument("--teacher", type=Path, required=True, help="RetinaFace's ONNX file")

    step = steps.add_parser("export", help="write faces/, backgrounds/ and set-aside/ for rankface train and eval")
    step.add_argument("--crops", type=int, default=80_000)
    step.add_argument("--photos", type=int, default=8_000, help="how many backgrounds")
    step.add_argument("-o", "--output", type=Path, required=True)

    step = steps.add_parser("mine", help="collect negatives: at random and beside faces, or the model's own mistakes")
    step.add_argument("--proposer", help="a network that slides, or the word cascade")
    step.add_argument("--least", type=float, default=-2, help="the score from which that network proposes")
    step.add_argument("--judge", type=Path, help="a network that corrects and scores the proposals")
    step.add_argument("--threshold", type=float, default=-100, help="the lowest score to collect")
    step.add_argument("--animals", action="store_true", help="look only at the photos of animals without people")
    step.add_argument("--min-size", type=int, default=20)
    step.add_argument("--angles", default="0", help="as for rankface")
    step.add_argument("--program", type=Path, default=Path("rankface"))
    step.add_argument("--photos", type=int, default=1_000_000, help="the most photos to look at")
    step.add_argument("-o", "--output", type=Path, required=True)

    step = steps.add_parser("fit", help="train a network")
    step.add_argument("design", choices=DETECTING)
    step.add_argument("--negatives", type=Path, nargs="+", required=True)
    step.add_argument("--from", dest="start_from", type=Path, help="a network to train further")
    step.add_argument(
        "--pupil", nargs=3, metavar=("DESIGN", "FROM", "OUTPUT"), help="a smaller network for it to teach"
    )
    step.add_argument("--steps", type=int, required=True)
    step.add_argument(
        "--doubtful", type=int, choices=range(1, 129), default=DOUBTFUL, metavar="N", help="such boxes in a batch"
    )
    step.add_argument("--trust-crops", action="store_true", help="overrule the teachers' doubts about face crops")
    step.add_argument("--save-every", type=int, default=1000, metavar="STEPS")
    step.add_argument("--bfloat16", action="store_true", help="quicker where the processor has such instructions")
    step.add_argument("--rates", type=float, nargs=2, default=(1, 0), metavar=("FIRST", "LAST"))
    step.add_argument("-o", "--output", type=Path, required=True)

    step = steps.add_parser("quantise", help="give a network 8-bit weights and activations")
    step.add_argument("design", choices=DETECTING)
    step.add_argument("trained", type=Path)
    step.add_argument("--negatives", type=Path, required=True)
    step.add_argument("--batches", type=int, default=24, help="how many to measure the activations on")
    step.add_argument("-o", "--output", type=Path, required=True)

    step = steps.add_parser("describe", help="have the teacher describe faces, for the network that compares them")
    step.add_argument("--photos", type=Path, required=True)
    step.add_argument("--teacher", type=Path, required=True, help="the folder with the weights of dlib's ResNet")
    step.add_argument("--invented", type=int, default=50_000, help="how many blends of two faces to add")
    step.add_argument("--program", type=Path, default=Path("rankface"))

    step = steps.add_parser("distil", help="train the network that compares faces on those descriptions")
    step.add_argument("--steps", type=int, required=True)
    step.add_argument("-o", "--output", type=Path, required=True)

    step = steps.add_parser("compare", help="measure that network against the teacher, on other photos")
    step.add_argument("network", type=Path)
    step.add_argument("--photos", type=Path, required=True)
    step.add_argument("--teacher", type=Path, required=True)
    step.add_argument("--levels", type=float, nargs="+", required=True)
    step.add_argument("--program", type=Path, default=Path("rankface"))
    return parser.parse_args()


def main() -> None:
    given = parse_arguments()
    torch.set_num_threads(1)  # More threads would add in another order, and give other weights.
    torch.set_flush_denormal(True)
    torch.set_grad_enabled(given.step in ("fit", "distil", "train"))
    torch.manual_seed(given.seed)
    cv2.setNumThreads(1)
    if "run" in given:
        given.run(given)
        return
    if given.step == "prepare":
        prepare(Sources(given.photos, given.labels, given.teacher), given.store)
        return
    described = given.store / "described.pt"
    if given.step == "describe":
        given.store.mkdir(parents=True, exist_ok=True)
        likeness.write_examples(given.photos, given.program, given.teacher, given.invented, described)
        return
    if given.step == "distil":
        likeness.distil(described, given.steps, given.output, np.random.default_rng(given.seed))
        return
    if given.step == "compare":
        likeness.print_rates(given.photos, given.program, given.teacher, given.network, given.levels)
        return

    photos = Photos(given.store)
    tone = ToneCurve(given.model)
    random = np.random.default_rng(given.seed)
    if given.step == "fit":
        learners = [Learner(given.design, given.start_from, given.output)]
        learners += [Learner(given.pupil[0], *map(Path, given.pupil[1:]))] if given.pupil else []
        options = (given.steps, given.rates, given.negatives, given.seed, given.save_every, given.bfloat16)
        fit(photos, tone, Run(tuple(learners), *options, given.doubtful, given.trust_crops))
        return
    if given.step == "quantise":
        network = network_file.load(DESIGNS[given.design], given.trained)
        batches = Batches(photos, network.design, tone, np.load(given.negatives), random)
        patches = torch.cat([batches.of_faces_and_backgrounds().patches for _ in range(given.batches)])
        network_file.save(network, given.output, quantised(network, patches))
        return
    scenes = photos.scenes()
    if given.step == "mine" and given.animals:
        scenes = scenes[photos.animals[scenes]]
    numbers = np.sort(random.permutation(scenes)[: given.photos])
    if given.step == "export":
        exports.write_crops(photos, tone, given.crops, given.output / "faces", random)
        exports.write_backgrounds(photos, numbers, given.output / "backgrounds")
        exports.write_set_aside(photos, given.output / "set-aside")
        return
    if given.proposer:
        proposer = None if given.proposer == "cascade" else Path(given.proposer)
        options = (proposer, given.least, given.judge, given.threshold, given.min_size, given.angles)
        found = mining.by_detector(photos, numbers, mining.Search(given.program, given.model, *options))
    else:
        found = chain(mining.at_random(photos, numbers, random), mining.beside_faces(photos, random))
    negatives = mining.negatives_among(photos, found)
    np.save(given.output, negatives)
    print(f"wrote {given.output}: {len(negatives)} negatives")


if __name__ == "__main__":
    main()
