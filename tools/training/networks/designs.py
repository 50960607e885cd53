"""What each network looks like, what it sees, and how far off its input may be."""

from __future__ import annotations

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Jitter:
    """Standard deviations of the distance between a window and the face that it stands for."""

    shift: float  # In face boxes.
    log_size: float
    degrees: float
    corrected: float = 0  # The share of the windows that an earlier network has brought closer.


@dataclass(frozen=True)
class Design:
    side: int  # Of the patch that gives one output, in pixels.
    view: float  # The same in face boxes.
    layers: tuple[tuple[int, int, int], ...]  # Channels, kernel and stride of each convolution. None pads.
    outputs: dict[str, int]  # Channels by name, in order.
    jitter: Jitter


BOX = {"score": 1, "shift": 2, "log_scale": 1}

REFINER = Design(
    side=40,
    view=1.35,
    layers=((32, 4, 2), (48, 3, 2), (48, 3, 1), (64, 3, 1), (96, 3, 1), (128, 3, 1)),
    outputs=BOX | {"angle": 1},
    jitter=Jitter(0.10, 0.17, 15, corrected=0.65),
)

DESIGNS = {
    "refiner": REFINER,
    # It has coarser pixels and takes in hair and shoulders, so it makes other mistakes than the refiner.
    "judge": replace(REFINER, side=56, view=2.52, layers=(*REFINER.layers[:-1], (128, 3, 2), (256, 3, 1))),
    "likeness": Design(
        side=48,
        view=1,
        layers=((32, 4, 2), (64, 3, 2), (64, 3, 1), (96, 3, 1), (128, 3, 2), (256, 3, 1)),
        outputs={"likeness": 64},
        jitter=Jitter(0, 0, 0),  # Its faces are aligned by their landmarks; see likeness.py.
    ),
    # The pose is yaw, pitch and roll in radians. The openings are log-odds for both eyes and the mouth.
    "landmarks": Design(
        side=56,
        view=1.2,
        layers=((16, 4, 2), (32, 3, 2), (64, 3, 2), (96, 3, 1), (128, 4, 1), (128, 1, 1)),
        outputs={"landmarks": 10, "pose": 3, "openings": 3},
        jitter=Jitter(0.06, 0.10, 12),
    ),
}
