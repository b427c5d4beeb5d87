"""The wall-clock time and the peak memory of a whole training step."""

import statistics
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

import torch

from tools.models.zoo import Workload

_WARM_UP_STEPS = 3
_ROUNDS = 11
_STEPS_PER_ROUND = 3


@dataclass
class Contender:
    step: Callable[[], None]
    surroundings: Callable[[], AbstractContextManager[object]] = nullcontext


@dataclass
class Cost:
    milliseconds: float
    peak_bytes: int


def training_step(workload: Workload, compiled: bool = False) -> Callable[[], None]:
    # The weights stay as they are, so that every contender does the same work.
    optimizer = torch.optim.SGD(workload.model.train().parameters(), lr=0)
    forward = torch.compile(workload.logits_and_loss) if compiled else workload.logits_and_loss

    def step() -> None:
        forward()[1].backward()
        optimizer.step()
        optimizer.zero_grad()

    return step


def _round(contender: Contender, warm_up_steps: int) -> Cost:
    with contender.surroundings():
        for _ in range(warm_up_steps):
            contender.step()
        torch.cuda.synchronize()
        torch.cuda.reset_peak_memory_stats()
        began = time.perf_counter()
        for _ in range(_STEPS_PER_ROUND):
            contender.step()
        torch.cuda.synchronize()
        seconds = (time.perf_counter() - began) / _STEPS_PER_ROUND
    return Cost(1e3 * seconds, torch.cuda.max_memory_allocated())


def measure(contenders: Mapping[str, Contender]) -> dict[str, Cost]:
    """They take turns, because the host's speed drifts and often decides."""
    rounds = [
        {name: _round(each, 1 if number else _WARM_UP_STEPS) for name, each in contenders.items()}
        for number in range(_ROUNDS)
    ]
    return {
        name: Cost(
            statistics.median(each[name].milliseconds for each in rounds),
            max(each[name].peak_bytes for each in rounds),
        )
        for name in contenders
    }
