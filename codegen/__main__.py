"""The command line: `python -m codegen`, which scripts/generate runs."""

from __future__ import annotations

import argparse
import gc
import sys
from pathlib import Path

from codegen.cases.recording import unrecorded_entries
from codegen.diagnostics import InvalidSpecsError
from codegen.generate import generate
from codegen.output import Changes, ForeignFolderError, compare
from codegen.render import ROOT
from codegen.summary import summarize


def main(argv: list[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    if not any(options.specs.glob("*/*.yaml")):
        parser.error(f"there is no <family>/<topic>.yaml in {options.specs}")
    try:
        library, files = generate(options.specs)
        changes = compare(options.output, files)
        if not options.check:
            changes.apply()
    except InvalidSpecsError as error:
        return _fail(f"{error}\n{len(error.errors)} error(s) in the specs; nothing was written")
    except (ForeignFolderError, OSError) as error:
        return _fail(f"error: {error}")
    if options.check and changes:
        return _fail(_describe_stale(changes))
    if options.check and (entries := unrecorded_entries(library, options.specs)):
        command = "scripts/record" + "".join(f" --op {entry}" for entry in entries)
        return _fail(f"error: tests/recorded is stale; run {command}")
    if not options.quiet:
        print(summarize(library))
        done = f"{len(changes.written)} written, {len(changes.removed)} removed"
        print(f"{options.output}: {len(files)} files, {done if changes else 'up to date'}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scripts/generate",
        description="Turns operator specs into C++ and CUDA. docs/specs.md describes the format.",
    )
    parser.add_argument(
        "--specs",
        type=Path,
        default=ROOT / "specs",
        metavar="DIR",
        help="read DIR/<family>/<topic>.yaml (default: specs/)",
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=ROOT / "generated",
        metavar="DIR",
        help="write here, and remove what is no longer generated (default: generated/)",
    )
    parser.add_argument("--check", action="store_true", help="write nothing; fail if it is stale")
    parser.add_argument("--quiet", action="store_true", help="print only errors")
    return parser


def _describe_stale(changes: Changes) -> str:
    lines = [f"  out of date: {name}" for name in changes.written]
    lines += [f"  no longer generated: {name}" for name in changes.removed]
    return "\n".join([f"error: {changes.folder} is stale; run scripts/generate", *lines])


def _fail(message: str) -> int:
    print(message, file=sys.stderr)
    return 1


if __name__ == "__main__":
    gc.disable()  # The records live until the end, so collecting only costs time.
    sys.exit(main())
