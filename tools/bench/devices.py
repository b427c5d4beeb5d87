"""Measuring one call's time and memory on a GPU, or on the CPU to try the benchmark out."""

import platform
import statistics
import time
from collections.abc import Callable
from typing import Protocol

import torch

from tools.bench import BenchError

Call = Callable[[], object]

SAMPLES = 7


class Device(Protocol):
    name: str
    description: str
    # How many bytes the floor's largest copy moves.
    largest_copy: int

    def time_us(self, call: Call) -> float:
        """The median time of a call."""

    def peak_bytes(self, call: Call) -> int | None:
        """The most memory that a call holds at once, outputs included; None where unknown."""

    def synchronize(self) -> None: ...

    def release_memory(self, above: int = 0) -> None:
        """Gives cached memory back for other processes, if there are more bytes than this."""


class Gpu:
    name = "cuda"
    largest_copy = 4 << 30

    _EVICTED_BYTES = 128 << 20
    # An estimate is enough: each sample checks that its spin lasted long enough.
    _CYCLES_PER_US = 2000
    _MOST_DOUBLINGS = 5

    def __init__(self) -> None:
        if not torch.cuda.is_available():
            raise BenchError("PyTorch sees no GPU. To try the benchmark out, pass --device cpu.")
        self.description = f"{torch.cuda.get_device_name()}, CUDA {torch.version.cuda}"
        self._evictor = torch.rand(self._EVICTED_BYTES // 4, device="cuda")
        self._start = torch.cuda.Event(enable_timing=True)
        self._end = torch.cuda.Event(enable_timing=True)
        self._spin(200_000)  # Brings an idle GPU's clock up.

    def time_us(self, call: Call) -> float:
        call()
        torch.cuda.synchronize()
        began = time.perf_counter()
        call()
        spin_us = 100 + 4e6 * (time.perf_counter() - began)

        samples: list[float] = []
        doublings = 0
        while len(samples) < SAMPLES:
            self._evictor.sum()  # A write would leave dirty lines for the timed call to pay for.
            self._spin(spin_us)
            self._start.record()
            call()
            self._end.record()
            host_was_late = self._start.query()
            self._end.synchronize()
            # A call that waits for the GPU is always late, so give up in the end.
            if host_was_late and doublings < self._MOST_DOUBLINGS:
                spin_us *= 2
                doublings += 1
            else:
                samples.append(1e3 * self._start.elapsed_time(self._end))
        return statistics.median(samples)

    def peak_bytes(self, call: Call) -> int | None:
        torch.cuda.reset_peak_memory_stats()
        before = self._requested_bytes("current")
        call()
        return self._requested_bytes("peak") - before

    def synchronize(self) -> None:
        torch.cuda.synchronize()

    def release_memory(self, above: int = 0) -> None:
        if torch.cuda.memory_reserved() > above:
            torch.cuda.empty_cache()

    @staticmethod
    def _requested_bytes(statistic: str) -> int:
        """As asked for, before the allocator rounds it up."""
        return int(torch.cuda.memory_stats_as_nested_dict()["requested_bytes"]["all"][statistic])

    def _spin(self, microseconds: float) -> None:
        torch.cuda._sleep(int(microseconds * self._CYCLES_PER_US))


class Cpu:
    """A wall clock: its times include Python's, and its caches stay warm."""

    name = "cpu"
    largest_copy = 128 << 20

    def __init__(self) -> None:
        self.description = f"{platform.machine()} CPU, {torch.get_num_threads()} threads"

    def time_us(self, call: Call) -> float:
        call()
        samples = []
        for _ in range(SAMPLES):
            began = time.perf_counter()
            call()
            samples.append(1e6 * (time.perf_counter() - began))
        return statistics.median(samples)

    def peak_bytes(self, call: Call) -> int | None:
        return None

    def synchronize(self) -> None:
        pass

    def release_memory(self, above: int = 0) -> None:
        pass
