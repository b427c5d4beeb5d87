"""Running work that may crash or hang, as Paddle does on some arguments."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, TypeVar

_SECONDS_PER_ITEM = 60

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class WorkError(Exception):
    """The work raised. The message has its traceback."""


@dataclass(frozen=True)
class Crash:
    exit_code: int | None


def map_isolated(work: Callable[[Item], Answer], items: Sequence[Item]) -> Iterator[Answer | Crash]:
    """In a forked process, which is replaced when it dies.

    An item is blamed only if it kills a fresh process, since an earlier one may have done the harm.
    """
    done = 0
    while done < len(items):
        start = done
        context = multiprocessing.get_context("fork")
        reader, writer = context.Pipe(duplex=False)
        process = context.Process(target=_serve, args=(work, items[start:], writer), daemon=True)
        process.start()
        writer.close()
        try:
            for answer in _answers(reader):
                if isinstance(answer, WorkError):
                    raise answer
                done += 1
                yield answer
        finally:
            reader.close()
            process.kill()
            process.join()
        if done == start:
            done += 1
            yield Crash(process.exitcode)


def _serve(work: Callable[[Item], object], items: Sequence[Item], writer: Connection) -> None:
    os.dup2(2, 1)  # What a library complains of is no part of the caller's report.
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    for item in items:
        signal.alarm(_SECONDS_PER_ITEM)
        try:
            # Not `send`, which would put PyTorch's tensors in shared memory.
            writer.send_bytes(pickle.dumps(work(item)))
        except Exception:
            writer.send(WorkError(traceback.format_exc()))


def _answers(reader: Connection) -> Iterator[Any]:
    while True:
        try:
            yield reader.recv()
        except (EOFError, OSError):
            return
