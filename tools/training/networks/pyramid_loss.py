"""What the pyramid network's mistakes cost."""

from __future__ import annotations

import numpy as np
import torch
from boxes import iou
from cells import Cells, Targets
from torch import Tensor
from torch.nn import functional

BOX_WEIGHT = 0.25  # At 1, the boxes come out barely better and the scores worse.


def quality_focal_loss(logits: Tensor, qualities: Tensor) -> Tensor:
    """For each cell (Li et al., 2020). The many cells that are nearly right cost next to nothing."""
    entropy = functional.binary_cross_entropy_with_logits(logits, qualities, reduction="none")
    return entropy * (logits.sigmoid() - qualities).square()


def stacked(arrays: list[np.ndarray]) -> Tensor:
    return torch.from_numpy(np.stack(arrays)).float()


def losses_of(outputs: Tensor, targets: list[Targets], cells: Cells) -> dict[str, Tensor]:
    """A cell's score should be the belief in its face times the IoU of its own box, so that NMS keeps the best box."""
    logits = outputs[..., 0]
    offsets = outputs[..., 1:]
    ious = [
        iou(cells.decode(found), cells.decode(wanted.offsets))
        for found, wanted in zip(offsets.detach().numpy(), targets, strict=True)
    ]
    beliefs = stacked([each.beliefs for each in targets])
    counted = stacked([each.counted for each in targets])
    score_losses = quality_focal_loss(logits, beliefs * stacked(ious)) * counted
    wanted_offsets = stacked([each.offsets for each in targets])
    box_losses = functional.smooth_l1_loss(offsets, wanted_offsets, reduction="none", beta=0.05).sum(2) * beliefs
    positives = beliefs.sum().clamp(min=1)
    return {"score": score_losses.sum() / positives, "box": BOX_WEIGHT * box_losses.sum() / positives}
