"""Takes a selection of rows through the contest, and makes its report."""

import datetime
import sys
import time
from collections.abc import Iterator

from tools.bench.contest import Contest, Outcome, Settings, ended_at
from tools.bench.floor import Floor
from tools.bench.report import Measurement, Report
from tools.bench.rows import NOT_REACHED, REFUSED, Row, Selection
from tools.bench.turns import in_turns

_PROGRESS_SECONDS = 5


def _in_this_process(contest: Contest, rows: list[Row]) -> Iterator[Outcome]:
    for index, row in enumerate(rows):
        try:
            checked = contest.check(row)
            yield index, contest.time(checked) if checked else None
        except RuntimeError as error:
            # Such as a kernel's illegal access, after which the GPU runs nothing more.
            yield index, ended_at(row, error)
            return
        del checked


def run(selection: Selection, settings: Settings) -> Report:
    contest, rows = Contest(settings), selection.rows
    print("Measuring the floor", file=sys.stderr)
    floor = Floor.measure(contest.device)
    if settings.jobs > 1:
        contest.device.release_memory()
        outcomes = in_turns(rows, settings)
    else:
        outcomes = _in_this_process(contest, rows)

    finished: dict[int, Measurement | None] = {}
    reported = -float("inf")
    for index, result in outcomes:
        finished[index] = result
        if time.monotonic() - reported > _PROGRESS_SECONDS:
            reported = time.monotonic()
            print(f"Row {len(finished)} of {len(rows)}: {rows[index].op}", file=sys.stderr)

    measurements = []
    for index, row in enumerate(rows):
        if result := finished.get(index):
            result.floor_us = floor.time_us(result.bytes, result.flops)
            measurements.append(result)
        else:
            selection.leave_out(row, REFUSED if index in finished else NOT_REACHED)
    return Report(
        machine=contest.device.description,
        date=datetime.date.today().isoformat(),
        contenders={contender.name: contender.description for contender in contest.contenders},
        copies=floor.copies,
        rows=measurements,
        left_out={reason: dict(counts) for reason, counts in selection.left_out.items()},
    )
