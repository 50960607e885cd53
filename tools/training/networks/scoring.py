"""Scores detections against labels: recall at rates of false positives, and WIDER FACE's average precision."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from boxes import around, centres, iou, sizes

HIT = 1
FALSE = 0
IGNORED = -1
IGNORED_IOU = 0.2  # From which a detection lies on a label that does not count.
CLEAR_MATCH_IOU = 0.3


@dataclass(frozen=True)
class Truth:
    """The labels of one photo."""

    boxes: np.ndarray
    counted: np.ndarray  # Whether each must be found. A detection on another is neither a hit nor false.


Judge = Callable[[np.ndarray, np.ndarray], list[int]]  # From IoUs by detection and label, and `counted`, to verdicts.


def reframed(found: list[np.ndarray], truths: list[Truth]) -> list[np.ndarray]:
    """Gives all boxes the median drop and stretch from the best detections to their labels, as `rankface eval` does."""
    scores = np.sort(np.concatenate(found)[:, 4])
    best_score = scores[-len(truths) :].min(initial=np.inf)
    changes = []
    for boxes, truth in zip(found, truths, strict=True):
        best = boxes[boxes[:, 4] >= best_score]
        rows, columns = np.nonzero(iou(best[:, None], truth.boxes) > CLEAR_MATCH_IOU)
        detections = best[rows]
        labels = truth.boxes[columns]
        drops = (centres(labels) - centres(detections)) / sizes(detections)
        changes += np.hstack([drops[:, 1:], sizes(labels) / sizes(detections)]).tolist()
    if not changes:
        return found
    drop, *stretch = np.median(changes, axis=0)
    return [
        np.hstack([around(centres(boxes) + sizes(boxes) * [0, drop], sizes(boxes) * stretch), boxes[:, 4:]])
        for boxes in found
    ]


def ranked_verdicts(found: list[np.ndarray], truths: list[Truth], judge: Judge) -> np.ndarray:
    """True for each hit and False for each false positive of all photos, the best score first."""
    scores = []
    verdicts = []
    for boxes, truth in zip(found, truths, strict=True):
        boxes = boxes[np.argsort(-boxes[:, 4], kind="stable")]
        scores += boxes[:, 4].tolist()
        verdicts += judge(iou(boxes[:, None], truth.boxes), truth.counted)
    # Among equal scores the false ones come first, since no threshold could leave them out.
    ranked = np.array(verdicts)[np.lexsort((verdicts, np.negative(scores)))]
    return ranked[ranked != IGNORED] == HIT


def count_faces(truths: list[Truth]) -> int:
    return sum(int(truth.counted.sum()) for truth in truths)


def recalls(found: list[np.ndarray], truths: list[Truth], rates: tuple[float, ...], least_iou: float) -> list[float]:
    """At each rate of false positives per photo. A hit overlaps a label that is still free by more than `least_iou`."""

    def judge(ious: np.ndarray, counted: np.ndarray) -> list[int]:
        free = counted.copy()
        verdicts = []
        for row in ious:
            if row[free].max(initial=0) > least_iou:
                free[(row * free).argmax()] = False
                verdicts.append(HIT)
            else:
                verdicts.append(IGNORED if row[~counted].max(initial=0) > IGNORED_IOU else FALSE)
        return verdicts

    hits = ranked_verdicts(reframed(found, truths), truths, judge)
    false_positives = np.cumsum(~hits)
    return [float(hits[false_positives <= rate * len(truths)].sum() / count_faces(truths)) for rate in rates]


def average_precision(found: list[np.ndarray], truths: list[Truth]) -> float:
    """By WIDER FACE's protocol: boxes are not reframed, and each belongs to the label that it overlaps most."""

    def judge(ious: np.ndarray, counted: np.ndarray) -> list[int]:
        taken = set()
        verdicts = []
        for row in ious:
            if row.max(initial=0) < 0.5 or row.argmax() in taken:
                verdicts.append(FALSE)
            elif counted[row.argmax()]:
                taken.add(row.argmax())
                verdicts.append(HIT)
            else:
                verdicts.append(IGNORED)
        return verdicts

    # The protocol counts both end pixels of a side.
    found = [boxes + [0, 0, 1, 1, 0] for boxes in found]
    truths = [Truth(truth.boxes + [0, 0, 1, 1], truth.counted) for truth in truths]
    hits = ranked_verdicts(found, truths, judge)
    precisions = np.cumsum(hits) / np.arange(1, len(hits) + 1)
    envelope = np.maximum.accumulate(precisions[::-1])[::-1]
    return float(envelope[hits].sum() / count_faces(truths))
