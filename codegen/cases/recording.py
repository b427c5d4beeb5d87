"""The files of tests/recorded/, one per bound signature, which tests/harness/recording.cpp reads.

A line is `KEY: OUTCOME`, where the key is a checksum of the case's text and dtype. The outcome is
`raises`, `no kernel` (the reference cannot say), or a list of results. Each is `any`, or
`DTYPE SHAPE STRIDES VALUES`, followed by `@OFFSET` if it lies in an argument's memory:

    SHAPE    `2x3`, or `-` for a 0-dim tensor
    STRIDES  the same, or `c` for contiguous, or `any`
    VALUES   `crc=` and a checksum of the bytes where they must be exact; else elements in base64,
             all of them or a few evenly spaced; or `any`
"""

from __future__ import annotations

import base64
import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from codegen.cases.model import Suite, dense_strides
from codegen.cases.suites import plan_suites
from codegen.diagnostics import Diagnostics
from codegen.model import Library

RECORDED_DIRECTORY = Path(__file__).resolve().parents[2] / "tests" / "recorded"

RAISES = "raises"
NO_KERNEL = "no kernel"
ANY = "any"
STAND_IN = "a stand-in"

_MOST_ELEMENTS = 64
_PROBES = 12


@dataclass(frozen=True)
class RecordedResult:
    dtype: str
    shape: tuple[int, ...]
    strides: tuple[int, ...] | None
    elements: Sequence[bytes] | None
    is_exact: bool
    view_offset: int | None

    def __str__(self) -> str:
        place = "" if self.view_offset is None else f" @{self.view_offset}"
        return f"{self.dtype} {_sizes(self.shape)} {self._strides()} {self._values()}{place}"

    def _strides(self) -> str:
        if self.strides is None:
            return ANY
        return "c" if self.strides == dense_strides(self.shape) else _sizes(self.strides)

    def _values(self) -> str:
        if not self.elements:
            return ANY
        if self.is_exact:
            return f"crc={zlib.crc32(b''.join(self.elements)):08x}"
        kept = self.elements
        if len(kept) > _MOST_ELEMENTS:
            kept = [kept[index * (len(kept) - 1) // (_PROBES - 1)] for index in range(_PROBES)]
        return base64.b64encode(b"".join(kept)).decode()


Outcome = str | Sequence[RecordedResult | str]


def recording_path(suite: Suite, directory: Path = RECORDED_DIRECTORY) -> Path:
    return directory / f"{suite.name}.yaml"


def format_recording(source: str, outcomes: Mapping[int, Outcome]) -> str:
    lines = [f"# Recorded from {source} by scripts/record."]
    for key, outcome in outcomes.items():
        text = outcome if isinstance(outcome, str) else f"[{', '.join(map(str, outcome))}]"
        lines.append(f"{key:08x}: {text}")
    return "\n".join(lines) + "\n"


def unrecorded_entries(library: Library, specs: Path) -> list[str]:
    """The entries with cases still to be recorded; none if `specs` has no recordings beside it."""
    directory = specs.resolve().parent / "tests" / "recorded"
    if not directory.is_dir():
        return []
    suites = chain.from_iterable(plan_suites(library, Diagnostics()).values())
    return sorted({suite.entry for suite in suites if not _is_recorded(suite, directory)})


def recorded_from(name: str) -> str:
    """The source that a signature's recording names, if it has one."""
    path = RECORDED_DIRECTORY / f"{name}.yaml"
    if not path.exists():
        return ""
    with path.open(encoding="utf-8", errors="replace") as file:
        found = re.match(r"# Recorded from (.*) by ", file.readline())
    return found[1] if found else ""


def accepted_keys(suite: Suite) -> set[int]:
    """Those of the runs for which the reference gave results."""
    path = recording_path(suite)
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return {int(key, 16) for key in re.findall(r"^([0-9a-f]{8}): \[", text, re.MULTILINE)}


def _is_recorded(suite: Suite, directory: Path) -> bool:
    path = recording_path(suite, directory)
    if not path.exists():
        return not suite.needs_recording
    text = path.read_text(encoding="utf-8", errors="replace")
    keys = {int(key, 16) for key in re.findall(r"^([0-9a-f]{8}):", text, re.MULTILINE)}
    return all(case.key(dtype) in keys for case, dtype in suite.recorded_runs)


def _sizes(sizes: Sequence[int]) -> str:
    return "x".join(map(str, sizes)) or "-"
