"""Several processes on one device. Most of a row's time goes to making and checking it, so they
do that together for a while; then each times its batch while the others wait."""

import multiprocessing
import queue
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from threading import BrokenBarrierError

from tools.bench.contest import Checked, Contest, Outcome, Settings, ended_at
from tools.bench.rows import Row

_SECONDS_PER_BATCH = 0.5
_BYTES_PER_BATCH = 2 << 30
_MOST_BYTES_KEPT = 12 << 30

_SPAWN = multiprocessing.get_context("spawn")


class _Shared:
    def __init__(self, jobs: int) -> None:
        self.rows_taken = _SPAWN.Value("q", 0)
        self.everyone = _SPAWN.Barrier(jobs)
        self.device = _SPAWN.Lock()
        self.outcomes: multiprocessing.Queue[Outcome] = _SPAWN.Queue()

    def take_row(self) -> int:
        with self.rows_taken.get_lock():
            self.rows_taken.value += 1
            return int(self.rows_taken.value) - 1


class _Worker:
    def __init__(self, rows: list[Row], settings: Settings, shared: _Shared) -> None:
        self._rows, self._shared = rows, shared
        self._contest = Contest(settings)
        self._current = 0

    def run(self) -> None:
        shared = self._shared
        try:
            is_last = False
            while not is_last:
                batch = self._check_batch()
                self._contest.device.synchronize()
                shared.everyone.wait()
                is_last = shared.rows_taken.value >= len(self._rows)
                with shared.device:
                    self._time(batch)
                    self._contest.device.release_memory(_MOST_BYTES_KEPT)
                shared.everyone.wait()
        except BrokenBarrierError:
            return
        except RuntimeError as error:
            shared.outcomes.put((self._current, ended_at(self._rows[self._current], error)))
            shared.everyone.abort()

    def _check_batch(self) -> dict[int, Checked]:
        batch: dict[int, Checked] = {}
        deadline, held = time.monotonic() + _SECONDS_PER_BATCH, 0
        while time.monotonic() < deadline and held < _BYTES_PER_BATCH:
            if (index := self._shared.take_row()) >= len(self._rows):
                break
            self._current = index
            if checked := self._contest.check(self._rows[index]):
                batch[index] = checked
                held += checked.result.bytes
            else:
                self._shared.outcomes.put((index, None))
        return batch

    def _time(self, batch: dict[int, Checked]) -> None:
        while batch:
            self._current, checked = batch.popitem()
            self._shared.outcomes.put((self._current, self._contest.time(checked)))
        self._contest.device.synchronize()


def _work(rows: list[Row], settings: Settings, shared: _Shared) -> None:
    with suppress(KeyboardInterrupt):
        _Worker(rows, settings, shared).run()


def in_turns(rows: list[Row], settings: Settings) -> Iterator[Outcome]:
    shared = _Shared(settings.jobs)
    workers = [
        _SPAWN.Process(target=_work, args=(rows, settings, shared), daemon=True)
        for _ in range(settings.jobs)
    ]
    for worker in workers:
        worker.start()
    try:
        while True:
            statuses = [worker.exitcode for worker in workers]
            try:
                yield shared.outcomes.get(timeout=0.2)
            except queue.Empty:
                if any(statuses):
                    print("A process died; run without --jobs to find the row", file=sys.stderr)
                if any(statuses) or None not in statuses:
                    return
    finally:
        for worker in workers:
            worker.terminate()
