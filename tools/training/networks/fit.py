"""Trains one network. A run that is stopped goes on from its checkpoint, and ends with the same weights."""

from __future__ import annotations

import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import network_file
import numpy as np
import torch
from batches import Batch, Batches
from designs import DESIGNS
from muon import optimisers
from network import Network
from patches import ToneCurve
from photos import Photos
from torch import Tensor
from torch.nn import functional

WARM_UP_STEPS = 150
MUON_RATE = 0.006
ADAM_RATE = 0.002
# Some labels are wrong, and some faces are spoilt beyond recognition. This bounds what one of them can cost.
LABEL_DOUBT = 0.02
LOSS_WEIGHTS = {"shift": 1.0, "log_scale": 0.5, "angle": 0.3}


@dataclass(frozen=True)
class Run:
    design: str
    start_from: Path | None
    output: Path
    steps: int
    rates: tuple[float, float]  # The learning rate at the start and at the end, as shares of the full one.
    negatives: list[Path]
    seed: int
    save_every: int
    bfloat16: bool


def bounded_log_chance(logits: Tensor) -> Tensor:
    return torch.log(LABEL_DOUBT + (1 - LABEL_DOUBT) * logits.sigmoid())


def losses_of(outputs: dict[str, Tensor], batch: Batch) -> dict[str, Tensor]:
    losses = {}
    for name, values in outputs.items():
        targets = batch.targets[name]
        values = values[: len(targets)].flatten(1)
        if name == "score":
            face = bounded_log_chance(values)
            background = bounded_log_chance(-values)
            losses[name] = -torch.lerp(background, face, targets).mean()
        else:
            errors = functional.smooth_l1_loss(values, targets, reduction="none", beta=0.02)
            losses[name] = LOSS_WEIGHTS[name] * (errors * batch.weights.get(name, 1)).mean()
    return losses


def fit(photos: Photos, tone: ToneCurve, run: Run) -> None:
    torch.manual_seed(run.seed)
    random = np.random.default_rng(run.seed)
    design = DESIGNS[run.design]
    network = network_file.load(design, run.start_from) if run.start_from else Network(design)
    muon, adam = optimisers(network, [convolution.weight for convolution in network.convolutions[1:-1]])
    negatives = np.concatenate([np.load(file) for file in run.negatives])
    batches = Batches(photos, network.design, tone, negatives, random)
    samplers = (batches.hard_faces, batches.hard_backgrounds, batches.doubtful)

    done = 0
    checkpoint = run.output.with_suffix(".checkpoint")
    if checkpoint.exists():
        state = torch.load(checkpoint, weights_only=False)
        if state["run"] != repr(run):
            raise SystemExit(f"{checkpoint}: it is from other options; go back to those, or delete it to start again")
        network.load_state_dict(state["network"])
        adam.load_state_dict(state["adam"])
        done, muon.momenta, random.bit_generator.state, draws = state["rest"]
        for examples, (errors, queue) in zip(samplers, draws, strict=True):
            examples.errors = errors
            examples.queue = queue

    started = time.monotonic()
    totals: dict[str, float] = defaultdict(float)
    for step in range(done + 1, run.steps + 1):
        rate = np.interp(step, (0, run.steps), run.rates) * min(1, step / WARM_UP_STEPS)
        batch = batches.of_faces_and_backgrounds()
        with torch.autocast("cpu", torch.bfloat16, enabled=run.bfloat16):
            outputs = {name: values.float() for name, values in network(batch.patches).items()}
        losses = losses_of(outputs, batch)
        network.zero_grad(set_to_none=True)
        torch.stack(list(losses.values())).sum().backward()
        adam.param_groups[0]["lr"] = float(rate * ADAM_RATE)
        adam.step()
        with torch.autocast("cpu", torch.bfloat16, enabled=run.bfloat16):
            muon.step(float(rate * MUON_RATE))
        batches.learn(outputs["score"].detach().flatten())

        for name, loss in losses.items():
            totals[name] += loss.item()
        if step % run.save_every == 0:
            rest = (step, muon.momenta, random.bit_generator.state, [(each.errors, each.queue) for each in samplers])
            state = {"run": repr(run), "network": network.state_dict(), "adam": adam.state_dict(), "rest": rest}
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            report = ", ".join(f"{name} {total / run.save_every:.4f}" for name, total in totals.items())
            minutes = (time.monotonic() - started) / (step - done) * (run.steps - step) / 60
            print(f"step {step} of {run.steps}: {report}; {minutes:.0f} min left", flush=True)
            totals.clear()
    network_file.save(network, run.output)
    checkpoint.unlink(missing_ok=True)
