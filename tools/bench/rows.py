"""Which rows to time: those that `ops rows` reads, merged, classified and filtered."""

import csv
import json
import random
import subprocess
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import libops
from tools.bench import BenchError
from tools.bench.variants import Variant

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(libops.__file__).resolve().parents[2]

NOT_IMPLEMENTED = "not implemented"
NO_WORK = "views or uninitialised"
UNCHANGED = "unchanged by --dtype or --channels-last"
REFUSED = "refused by PyTorch"
NOT_REACHED = "not reached"


@dataclass
class Row:
    """A distinct call. `args` and `kwargs` are in the JSON form of `ops rows`."""

    op: str
    family: str
    text: str
    args: list[Any]
    kwargs: dict[str, Any]
    calls_by_model: Counter[str] = field(default_factory=Counter)
    is_unchanged: bool = False  # A variant was asked for, but leaves this row as it is.


@dataclass
class Selection:
    rows: list[Row] = field(default_factory=list)
    # For each reason, how many distinct rows of each operator.
    left_out: dict[str, Counter[str]] = field(default_factory=dict)

    def leave_out(self, row: Row, reason: str) -> None:
        self.left_out.setdefault(reason, Counter())[row.op] += 1


def read_rows(paths: list[Path], variant: Variant | None = None) -> list[Row]:
    """The command reports unreadable rows itself, on standard error."""
    command = [str(BUILD / "bin/ops"), "rows", "--", *map(str, paths)]
    listing = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False).stdout
    if not listing:
        raise BenchError(f"no rows were read from {', '.join(map(str, paths))}")
    return merge_rows([json.loads(line) for line in listing.split("\n") if line], variant)


def merge_rows(records: list[dict[str, Any]], variant: Variant | None) -> list[Row]:
    with (ROOT / "specs/catalog/aten.csv").open(encoding="utf-8", newline="") as file:
        catalog = {entry["overload"]: entry for entry in csv.DictReader(file)}
    rows: dict[str, Row] = {}
    for record in records:
        op, given = record["op"], [record["args"], record["kwargs"]]
        if f"{op}.default" in catalog:  # As `ops replay` takes it.
            op += ".default"
        args, kwargs = variant.apply(given) if variant else given
        family = catalog.get(op, {}).get("family") or "other"
        key = json.dumps([op, args, kwargs], sort_keys=True)
        row = rows.setdefault(key, Row(op, family, record["text"], args, kwargs))
        row.is_unchanged = variant is not None and [args, kwargs] == given
        row.calls_by_model[record["model"]] += record["count"]
    return list(rows.values())


def select_rows(
    rows: list[Row], implemented: set[str], ops: list[str], families: list[str]
) -> Selection:
    def is_named(row: Row, name: str) -> bool:
        return f".{name}." in f".{row.op}."

    for name in ops:
        if not any(is_named(row, name) for row in rows):
            raise BenchError(f"no row calls {name}")
    present = sorted({row.family for row in rows})
    for family in families:
        if family not in present:
            raise BenchError(f"no row is of the family {family}; there are {', '.join(present)}")

    selection = Selection()
    for row in rows:
        if ops and not any(is_named(row, name) for name in ops):
            continue
        if families and row.family not in families:
            continue
        if row.op not in implemented:
            selection.leave_out(row, NOT_IMPLEMENTED)
        elif row.family == "view" or "empty" in row.op:
            selection.leave_out(row, NO_WORK)
        elif row.is_unchanged:
            selection.leave_out(row, UNCHANGED)
        else:
            selection.rows.append(row)
    return selection


def sample_rows(rows: list[Row], count: int | None, seed: int) -> list[Row]:
    if count is None or count >= len(rows):
        return rows
    return [rows[index] for index in sorted(random.Random(seed).sample(range(len(rows)), count))]


def sample_each_operator(rows: list[Row], count: int | None, seed: int) -> list[Row]:
    if count is None:
        return rows
    by_operator: dict[str, list[Row]] = {}
    for row in rows:
        by_operator.setdefault(row.op, []).append(row)
    return [row for each in by_operator.values() for row in sample_rows(each, count, seed)]
