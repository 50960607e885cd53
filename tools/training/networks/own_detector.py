"""rankface's own `thorough` preset as a member of the labelling ensemble."""

from __future__ import annotations

import json
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from rankface import Face

SMALLEST_FACE = 14
LEAST_SCORE = -2.0
# Scores are divided by this before the logistic function, which brings them to about the scale of YuNet's.
TEMPERATURE = 2.0


def boxes_of(faces: list[Face]) -> np.ndarray:
    return np.reshape([(face.x, face.y, face.x + face.w, face.y + face.h, face.score) for face in faces], (-1, 5))


def loosened(model: Path) -> str:
    """The JSON of the model with a `thorough` that keeps its doubtful candidates to the end, and places no points."""
    description = json.loads(model.read_text(encoding="utf-8"))
    folder = model.resolve().parent
    verifier = description["verifier"]
    description["cascade"] = str(folder / description["cascade"])
    for key in verifier.keys() & {"proposals", "pyramid"}:
        verifier[key] = str(folder / verifier[key])
    verifier["networks"] = {name: str(folder / file) for name, file in verifier["networks"].items()}
    verifier.pop("landmarks", None)
    for step in verifier["presets"]["thorough"]["steps"]:
        step["dropBelow"] = LEAST_SCORE
    return json.dumps(description)


class OwnDetector:
    def __init__(self, model: Path) -> None:
        import rankface  # Only labelling needs the package to be built.

        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "model.json").write_text(loosened(model), encoding="utf-8")
            self._detector = rankface.Detector(
                model=folder,
                preset="thorough",
                min_size=SMALLEST_FACE,
                threshold=LEAST_SCORE,
                backend="cpu",
                threads=1,
            )

    def smallest_face(self, longer_side: float) -> float:
        return SMALLEST_FACE

    def vote(self, picture: np.ndarray) -> np.ndarray:
        found = boxes_of(self._detector.detect(picture, bgr=True))
        found[:, 4] = 1 / (1 + np.exp(-found[:, 4] / TEMPERATURE))
        return found.astype(np.float32)
