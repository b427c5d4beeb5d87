"""How far a model's outputs and gradients are from float64's, in PyTorch and on libops."""

import copy
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

import torch

import libops.torch
from tools.models.branches import Following, Noting
from tools.models.zoo import Workload

MOST_TIMES_PYTORCHS_ERROR = 2


@dataclass
class Accuracy:
    ratios: dict[str, float]
    """libops' error over PyTorch's, for each thing that is compared."""
    calls: libops.torch.Report

    @property
    def is_close(self) -> bool:
        """The plain gradients' ratio tells mostly which side met a kink; see branches.py."""
        judged = (ratio for name, ratio in self.ratios.items() if name != "gradients")
        return all(ratio <= MOST_TIMES_PYTORCHS_ERROR for ratio in judged)


def _without_randomness(model: torch.nn.Module) -> None:
    """libops draws other values than PyTorch does."""
    for module in model.modules():
        for name in ("p", "dropout", "attention_dropout", "drop_prob"):
            if isinstance(getattr(module, name, None), float):
                setattr(module, name, 0.0)


def _run(
    original: Workload,
    device: str,
    dtype: torch.dtype,
    autocast: torch.dtype | None,
    around_backward: AbstractContextManager[object],
) -> dict[str, list[torch.Tensor]]:
    workload = copy.deepcopy(original).to(device, dtype)
    precision = torch.autocast(device, autocast, enabled=autocast is not None)
    workload.model.eval()
    with torch.no_grad(), precision:
        evaluated, _ = workload.logits_and_loss()
    workload.model.train()
    with precision:
        logits, loss = workload.logits_and_loss()
    with around_backward:
        loss.backward()
    gradients = [each.grad for each in workload.model.parameters() if each.grad is not None]
    return {"evaluation": [evaluated], "training": [logits.detach()], "gradients": gradients}


def _distance(tensors: list[torch.Tensor], exact: list[torch.Tensor]) -> float:
    pairs = zip(tensors, exact, strict=True)
    return float(torch.stack([(each - wanted).norm() for each, wanted in pairs]).norm())


def _errors(
    workload: Workload,
    device: str,
    autocast: torch.dtype | None,
    exact: dict[str, list[torch.Tensor]],
    contender: AbstractContextManager[object],
) -> dict[str, float]:
    noting = Noting()
    with contender:
        found = _run(workload, device, torch.float32, autocast, noting)
    errors = {name: _distance(found[name], wanted) for name, wanted in exact.items()}
    if noting.branches:
        exact = _run(workload, device, torch.float64, None, Following(noting.branches))
    return errors | {"same branches": _distance(found["gradients"], exact["gradients"])}


def measure(workload: Workload, device: str, autocasts: list[torch.dtype | None]) -> list[Accuracy]:
    """One result for each dtype to autocast to, where None is plain f32."""
    _without_randomness(workload.model)
    results = []
    with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
        exact = _run(workload, device, torch.float64, None, nullcontext())
        for autocast in autocasts:
            theirs = _errors(workload, device, autocast, exact, nullcontext())
            ours = _errors(workload, device, autocast, exact, libops.torch.enable())
            ratios = {name: own and own / theirs[name] for name, own in ours.items()}
            results.append(Accuracy(ratios, libops.torch.report()))
    return results
