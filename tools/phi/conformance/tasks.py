"""What a worker process does: plan the tasks of a run, and carry one out.

Paddle and libops run in separate processes, so that neither is blamed for the other's crash.
"""

from __future__ import annotations

import functools
import warnings
from collections.abc import Iterator, Sequence

import torch

from codegen.cases.isolation import Crash, map_isolated
from codegen.cases.model import Suite
from codegen.catalog import load_catalog
from tools.conformance.plan import Request, Task
from tools.conformance.tally import Example, Tally, Verdict
from tools.phi import paddle
from tools.phi.conformance.compare import Outcome, expect, judge
from tools.phi.conformance.inputs import Trial, trials
from tools.record.recorder import load_suites

_CALLS_PER_PROCESS = 400
_SECOND_OPINIONS = 40


@functools.cache
def _suites() -> dict[str, Suite]:
    return {suite.name: suite for suite in load_suites()}


def plan_tasks(request: Request) -> list[Task]:
    families = {load_catalog().family(name) or "" for name in request.operators}
    return [Task(family, None, "phi") for family in sorted(families)]


def run_task(request: Request, task: Task) -> Tally:
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    tally = Tally()
    for batch in _batches(request, task):
        for trial, (verdict, reason) in zip(batch, _verdicts(batch, request), strict=True):
            call = trial.call
            tally.counts[call.signature.name][verdict] += 1
            if verdict.is_bad:
                size = sum(each.numel() for each in call.tensors)
                tally.add_example(call.signature.name, Example(size, str(call), reason, str(task)))
    return tally


def _batches(request: Request, task: Task) -> Iterator[list[Trial]]:
    batch: list[Trial] = []
    for name in request.operators:
        if load_catalog().family(name) == task.source:
            batch += trials(_suites()[name], request.seed, request.sample)
        if len(batch) >= _CALLS_PER_PROCESS:
            yield batch
            batch = []
    yield batch


def _verdicts(batch: Sequence[Trial], request: Request) -> list[tuple[Verdict, str]]:
    verdicts = _judged(batch, _outcomes(batch, request.seed), request.device)
    # An invalid call may have harmed Paddle's memory, so the valid ones that failed run again.
    doubted = [at for at, (verdict, _) in enumerate(verdicts) if verdict is Verdict.FAILED]
    doubted = [at for at in doubted if not batch[at].may_be_invalid][:_SECOND_OPINIONS]
    again = [batch[at] for at in doubted]
    for at, verdict in zip(
        doubted, _judged(again, _outcomes(again, request.seed), request.device), strict=True
    ):
        verdicts[at] = verdict
    return verdicts


def _outcomes(batch: Sequence[Trial], seed: int) -> list[Outcome]:
    def seeded(trial: Trial) -> Outcome:
        paddle.seed(seed + 1)
        torch.manual_seed(seed)
        return expect(trial)

    return [Outcome() if isinstance(each, Crash) else each for each in map_isolated(seeded, batch)]


def _judged(
    batch: Sequence[Trial], outcomes: Sequence[Outcome], device: str
) -> list[tuple[Verdict, str]]:
    pairs = list(zip(batch, outcomes, strict=True))
    return [
        (Verdict.FAILED, "libops crashed or hung") if isinstance(each, Crash) else each
        for each in map_isolated(lambda pair: judge(*pair, device), pairs)
    ]
