"""The wall-clock time and the peak memory of a whole training step."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

import torch

from tools.models.zoo import Workload

_WARM_UP_STEPS = 3
_ROUNDS = 5
_STEPS_PER_ROUND = 3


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


def measure(step: Callable[[], None]) -> Cost:
    for _ in range(_WARM_UP_STEPS):
        step()
    torch.cuda.synchronize()
    torch.cuda.reset_peak_memory_stats()
    seconds = []
    for _ in range(_ROUNDS):
        began = time.perf_counter()
        for _ in range(_STEPS_PER_ROUND):
            step()
        torch.cuda.synchronize()
        seconds.append((time.perf_counter() - began) / _STEPS_PER_ROUND)
    return Cost(1e3 * statistics.median(seconds), torch.cuda.max_memory_allocated())
