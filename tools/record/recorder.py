"""scripts/record: writes what PyTorch and Paddle give for the test cases to tests/recorded/."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from codegen.cases.frameworks import NoKernelError, RefusedError
from codegen.cases.isolation import Answer, Crash, WorkError, map_isolated
from codegen.cases.model import Case, Suite
from codegen.cases.recording import (
    NO_KERNEL,
    RAISES,
    RECORDED_DIRECTORY,
    Outcome,
    format_recording,
    recording_path,
)
from codegen.cases.suites import plan_suites
from codegen.catalog.pinned import FrameworkError, import_pinned
from codegen.diagnostics import Diagnostics, InvalidSpecsError, suggest
from codegen.load import load_library
from tools.record.reference import AtenReference, Reference

_SPECS = Path(__file__).resolve().parents[2] / "specs"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="scripts/record",
        description="Record the results that PyTorch and Paddle give for the generated tests.",
    )
    parser.add_argument(
        "--op",
        action="append",
        metavar="NAME",
        help="an entry such as `mean`, or a name such as `aten.mean.dim` (default: all)",
    )
    parser.add_argument("--show", action="store_true", help="print the results; write nothing")
    options = parser.parse_args(argv)
    try:
        suites = load_suites()
        known = {name for suite in suites for name in _names(suite)}
        for name in options.op or ():
            if name not in known:
                parser.error(f"no spec binds '{name}' to PyTorch or Paddle; {suggest(name, known)}")
        chosen = [s for s in suites if not options.op or _names(s).intersection(options.op)]
        if options.show:
            for suite in chosen:
                _show(suite)
        else:
            _write(chosen, remove_others=not options.op)
    except (InvalidSpecsError, FrameworkError, WorkError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def record(suite: Suite) -> str:
    """The text of the suite's recording."""
    reference = _reference(suite)

    def outcome(run: tuple[Case, str]) -> Outcome:
        try:
            return [str(result) for result in reference.recorded(*run)]
        except RefusedError:
            return RAISES
        except NoKernelError:
            return NO_KERNEL

    outcomes = {
        case.key(dtype): NO_KERNEL if isinstance(answer, Crash) else answer
        for (case, dtype), answer in _run_all(suite, outcome)
    }
    return format_recording(reference.title, outcomes)


def _run_all(
    suite: Suite, work: Callable[[tuple[Case, str]], Answer]
) -> Iterator[tuple[tuple[Case, str], Answer | Crash]]:
    runs = suite.recorded_runs
    answers = map_isolated(work, runs) if suite.signature.namespace == "phi" else map(work, runs)
    for (case, dtype), answer in zip(runs, answers, strict=True):
        if isinstance(answer, Crash):
            print(f"Paddle crashes on {suite.name} with T = {dtype}: {case.text}", file=sys.stderr)
        yield (case, dtype), answer


def load_suites() -> list[Suite]:
    diagnostics = Diagnostics()
    topics = plan_suites(load_library(_SPECS, diagnostics), diagnostics)
    diagnostics.raise_if_any()
    return [suite for suites in topics.values() for suite in suites if suite.has_reference]


def _names(suite: Suite) -> set[str]:
    return {suite.entry, suite.name, *suite.forms}


def _reference(suite: Suite) -> Reference:
    import_pinned("torch")  # Says what to install, where the imports below would not.
    if suite.signature.namespace == "phi":
        from tools.record.paddle import PaddleReference

        return PaddleReference(suite)
    from tools.record.pytorch import PyTorch

    return AtenReference(suite, PyTorch())


def _write(suites: Sequence[Suite], remove_others: bool) -> None:
    files: dict[Path, str] = {}
    RECORDED_DIRECTORY.mkdir(exist_ok=True)
    for suite in suites:
        path = recording_path(suite)
        text = files[path] = record(suite)
        if not path.exists() or path.read_bytes() != text.encode():
            path.write_bytes(text.encode())
            print(f"wrote {path.name}")
    if remove_others:
        for path in sorted(set(RECORDED_DIRECTORY.glob("*.yaml")) - set(files)):
            path.unlink()
            print(f"removed {path.name}")
    print(f"{len(files)} recordings, {sum(map(len, files.values())) / 1000:.0f} kB")


def _show(suite: Suite) -> None:
    reference = _reference(suite)

    def shown(run: tuple[Case, str]) -> str:
        try:
            return "\n".join(map(str, reference.results(*run)))
        except (RefusedError, NoKernelError) as error:
            return f"raises: {error}"

    for (case, dtype), text in _run_all(suite, shown):
        print(f"{suite.name} with T = {dtype}: {case.text}\n{text}", flush=True)


if __name__ == "__main__":
    sys.exit(main())
