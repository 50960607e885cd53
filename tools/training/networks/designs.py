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
    even: bool = False  # Spread evenly, as the cells of a grid are, rather than in a bell.


@dataclass(frozen=True)
class Design:
    side: int  # Of the patch that gives one output, in pixels.
    view: float  # The same in face boxes.
    layers: tuple[tuple[int, int, int], ...]  # Channels, kernel and stride of each convolution. None pads.
    outputs: dict[str, int]  # Channels by name, in order.
    jitter: Jitter
    # A patch is scaled to unit contrast, with this added to its deviation so that noise is not blown up.
    # A network that slides over whole pictures has no patch to measure, and takes the pixels as they are.
    contrast_floor: int | None = 3
    smallest_face: float = 11  # Smaller labelled faces are not trained on.


BOX = {"score": 1, "shift": 2, "log_scale": 1}

REFINER = Design(
    side=40,
    view=1.8,
    layers=((32, 4, 2), (48, 3, 2), (48, 3, 1), (64, 3, 1), (96, 3, 1), (128, 3, 1)),
    outputs=BOX | {"angle": 1},
    jitter=Jitter(0.10, 0.17, 15, corrected=0.65),
)

DESIGNS = {
    "small-proposer": Design(
        side=32,
        view=32 / 14,
        layers=((16, 4, 2), (16, 3, 2), (16, 3, 1), (16, 3, 1), (32, 3, 1), (32, 1, 1)),
        outputs=BOX,
        jitter=Jitter(0.115, 0.26, 12, even=True),
        contrast_floor=None,
    ),
    "proposer": Design(
        side=40,
        view=40 / 14,
        layers=((16, 4, 2), (32, 3, 2), (32, 3, 1), (32, 3, 1), (32, 3, 1), (48, 3, 1)),
        outputs=BOX,
        jitter=Jitter(0.115, 0.26, 12, even=True),
        contrast_floor=None,
    ),
    "screen": Design(
        side=24,
        view=1.6,
        layers=((16, 4, 2), (32, 3, 2), (48, 3, 1), (96, 3, 1)),
        outputs=BOX | {"angle": 1},
        jitter=Jitter(0.11, 0.18, 14),
    ),
    "refiner": REFINER,
    # It sees the face at a higher resolution than the others do, so it makes different mistakes.
    "close-refiner": replace(REFINER, view=1.35),
    # It starts as the refiner, whose pixels have the same size, and its further layer takes in hair and shoulders.
    "judge": replace(REFINER, side=56, view=1.8 * 56 / 40, layers=(*REFINER.layers[:-1], (128, 3, 2), (256, 3, 1))),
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
