"""The Muon optimiser (Jordan et al., 2024), which needs far fewer steps than Adam on networks as small as these.

Debian 12's PyTorch does not have it, and the one in later versions takes no convolutions.
It also works only in bfloat16, which is slow on most CPUs.
"""

from __future__ import annotations

import torch
from torch import Tensor

MOMENTUM = 0.95
WEIGHT_DECAY = 0.03


def orthogonalised(matrix: Tensor) -> Tensor:
    """Brings all singular values near 1, by a Newton-Schulz iteration."""
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    return matrix


class Muon:
    def __init__(self, weights: list[Tensor]) -> None:
        self.weights = weights
        self.momenta = [torch.zeros_like(weight) for weight in weights]

    def step(self, rate: float) -> None:
        for weight, momentum in zip(self.weights, self.momenta, strict=True):
            momentum.lerp_(weight.grad, 1 - MOMENTUM)
            direction = torch.lerp(weight.grad, momentum, MOMENTUM).permute(0, 2, 3, 1)
            update = orthogonalised(direction.flatten(1)).view(direction.shape).permute(0, 3, 1, 2)
            weight.data.mul_(1 - rate * WEIGHT_DECAY).sub_(update, alpha=rate)


def optimisers(network: torch.nn.Module, hidden: list[Tensor]) -> tuple[Muon, torch.optim.AdamW]:
    """Muon for the `hidden` weights, and AdamW for the network's other parameters."""
    others = [each for each in network.parameters() if all(each is not weight for weight in hidden)]
    return Muon(hidden), torch.optim.AdamW(others, betas=(0.9, 0.99))
