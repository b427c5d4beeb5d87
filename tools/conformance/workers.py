"""Spreads a run over processes. Only they import PyTorch, and a crash costs one task."""

import importlib
import math
import multiprocessing
import os
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from queue import SimpleQueue

from tools.conformance.plan import Request, Task
from tools.conformance.tally import Tally

_PROGRESS_SECONDS = 10
_MODULES = {"aten": "tools.conformance.tasks", "phi": "tools.phi.conformance.tasks"}
_ENVIRONMENT = {
    "GLOG_minloglevel": "2",
    "TORCH_CPP_LOG_LEVEL": "ERROR",
    # Otherwise each copy of a large tensor gets fresh pages, which takes a third of the time.
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(1 << 30),
}


def _plan_tasks(request: Request) -> list[Task]:
    tasks: list[Task] = []
    for namespace, module in _MODULES.items():
        if (own := request.within(namespace)).operators:
            tasks += importlib.import_module(module).plan_tasks(own)
    return tasks


def _run_task(request: Request, task: Task) -> Tally:
    module = importlib.import_module(_MODULES[task.namespace])
    tally: Tally = module.run_task(request.within(task.namespace), task)
    return tally


def _new_worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def run(request: Request, jobs: int) -> Tally:
    deadline = time.monotonic() + (request.time_limit or math.inf)
    for name, value in _ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    workers = [_new_worker() for _ in range(jobs)]
    # They all plan, so that they import PyTorch at the same time.
    plans = [worker.submit(_plan_tasks, request) for worker in workers]
    tasks = plans[0].result()
    if request.time_limit:
        random.Random(request.seed).shuffle(tasks)
    idle = SimpleQueue[ProcessPoolExecutor]()
    for worker in workers:
        idle.put(worker)

    def carry_out(task: Task) -> Tally:
        if time.monotonic() > deadline:
            return Tally(tasks_left=1)
        worker = idle.get()
        try:
            return worker.submit(_run_task, request, task).result()
        except Exception as error:  # The process may be dead, or its CUDA context unusable.
            worker.shutdown()
            worker = _new_worker()
            return Tally(crashes=[f"The task ({task}) stopped: {error!r}"])
        finally:
            idle.put(worker)

    total, reported = Tally(), time.monotonic()
    with ThreadPoolExecutor(jobs) as threads:
        try:
            for done, tally in enumerate(threads.map(carry_out, tasks), 1):
                total.merge(tally)
                if time.monotonic() - reported > _PROGRESS_SECONDS:
                    reported = time.monotonic()
                    print(f"Task {done} of {len(tasks)}: {tasks[done - 1]}", file=sys.stderr)
        except KeyboardInterrupt:
            threads.shutdown(cancel_futures=True)
            total.crashes.append("The run was interrupted, and this report is of a part of it.")
    return total
