"""Trains the pyramid network for one leg. Legs that follow one another end with the weights of an unbroken run."""

from __future__ import annotations

import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from cells import Cells
from fit import ADAM_RATE, MUON_RATE, WARM_UP_STEPS
from mosaics import MOSAIC_SIDE, Mosaic, Mosaics
from muon import optimisers
from pyramid import InputPacker, Pyramid
from pyramid_loss import losses_of
from torch import Tensor

REPORT_EVERY = 500  # Steps. The checkpoint is saved as often.


@dataclass(frozen=True)
class Schedule:
    """The learning rate is constant until the decay, so the end may be put off for as long as that has not begun."""

    last_step: int
    decay_steps: int

    def rate(self, step: int) -> float:
        """As a share of the full one."""
        return min(1, (self.last_step - step) / max(self.decay_steps, 1))


class Trainer:
    """A network, its optimisers, and how far they have come."""

    def __init__(self) -> None:
        self.network = Pyramid()
        self.step = 0
        self.seconds = 0.0  # The processor time of all legs.
        self.bfloat16 = False
        self._first_step = 0  # The step at which the optimisers were made. The learning rate warms up from there.
        self._cells = Cells(MOSAIC_SIDE, MOSAIC_SIDE)
        self._muon, self._adam = optimisers(self.network, self.network.hidden_weights())

    def learn(self, mosaics: list[Mosaic], pack: InputPacker, rate: float) -> dict[str, Tensor]:
        """Takes one step."""
        self.step += 1
        rate *= min(1, (self.step - self._first_step) / WARM_UP_STEPS)
        inputs = torch.from_numpy(np.stack([pack(mosaic.pixels) for mosaic in mosaics]))
        with torch.autocast("cpu", torch.bfloat16, enabled=self.bfloat16):
            outputs = self.network(inputs)
        losses = losses_of(outputs, [self._cells.targets(mosaic.faces) for mosaic in mosaics], self._cells)
        self.network.zero_grad(set_to_none=True)
        torch.stack(list(losses.values())).sum().backward()
        self._adam.param_groups[0]["lr"] = rate * ADAM_RATE
        self._adam.step()
        with torch.autocast("cpu", torch.bfloat16, enabled=self.bfloat16):
            self._muon.step(rate * MUON_RATE)
        return losses

    def save(self, file: Path, compact: bool = False) -> None:
        """A compact checkpoint has weights of 16 bits and no optimisers, and is a quarter of the size."""
        weights = self.network.state_dict()
        state: dict[str, Any] = {"step": self.step, "seconds": self.seconds, "network": weights}
        if compact:
            # Variances are left as they are, since they may exceed the range of 16 bits.
            weights.update({name: values.half() for name, values in weights.items() if values.dim() == 4})
        else:
            state |= {"first step": self._first_step, "adam": self._adam.state_dict(), "muon": self._muon.momenta}
        unfinished = file.with_suffix(".part")
        torch.save(state, unfinished)
        unfinished.replace(file)

    @staticmethod
    def load(file: Path) -> Trainer:
        state = torch.load(file, weights_only=False)
        trainer = Trainer()
        trainer.network.load_state_dict(state["network"])
        trainer.step = state["step"]
        trainer.seconds = state["seconds"]
        trainer._first_step = state.get("first step", trainer.step)
        if "adam" in state:
            trainer._adam.load_state_dict(state["adam"])
            trainer._muon.momenta = state["muon"]
        return trainer


def train_leg(
    trainer: Trainer, mosaics: Mosaics, pack: InputPacker, schedule: Schedule, minutes: float, checkpoint: Path
) -> None:
    """Stops at the schedule's last step, or at the first step that ends after so many minutes."""
    deadline = time.monotonic() + 60 * minutes
    history = defaultdict(list)
    stopping = trainer.step >= schedule.last_step
    while not stopping:
        started = time.process_time()
        losses = trainer.learn(mosaics.of_step(trainer.step), pack, schedule.rate(trainer.step))
        trainer.seconds += time.process_time() - started
        for name, loss in losses.items():
            history[name].append(loss.item())
        stopping = trainer.step >= schedule.last_step or time.monotonic() >= deadline
        if stopping or trainer.step % REPORT_EVERY == 0:
            trainer.save(checkpoint)
            report = ", ".join(f"{name} {np.mean(values):.4f}" for name, values in history.items())
            print(f"step {trainer.step}, {trainer.seconds / 3600:.3f} core-hours: {report}", flush=True)
            history.clear()
