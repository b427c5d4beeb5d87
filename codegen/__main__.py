"""The command line: `python -m codegen`, which scripts/generate runs."""

from __future__ import annotations

import argparse
import gc
import re
import sys
from pathlib import Path

from codegen.cases.recording import unrecorded_entries
from codegen.catalog import load_catalog
from codegen.coverage import measure_coverage
from codegen.diagnostics import MAX_ERRORS, InvalidSpecsError
from codegen.generate import generate, generate_own, generate_selection
from codegen.model import Library
from codegen.output import Changes, ForeignFolderError, compare
from codegen.own import namespace_problem
from codegen.render import ROOT, render_reference
from codegen.selection import SelectionError
from codegen.summary import summarize

_SPECS = ROOT / "specs"
_OUTPUT = ROOT / "generated"


def main(argv: list[str] | None = None, program: str = "scripts/generate") -> int:
    parser = _parser(program)
    options = parser.parse_args(argv)
    if problem := _usage_problem(options):
        parser.error(problem)
    try:
        library, files = _generate(options)
        changes = compare(options.output, files)
        folders = [changes]
        if reference := _reference_folder(options):
            coverage = measure_coverage(library, load_catalog())
            folders.append(compare(reference, render_reference(library, coverage)))
        for each in () if options.check else folders:
            each.apply()
    except InvalidSpecsError as error:
        count = f"{len(error.errors)}{' or more' * (len(error.errors) == MAX_ERRORS)}"
        return _fail(f"{error}\n{count} error(s) in the specs; nothing was written")
    except (ForeignFolderError, OSError, SelectionError) as error:
        return _fail(f"error: {error}")
    if options.check and any(folders):
        return _fail("\n".join(_describe_stale(each) for each in folders if each))
    is_recorded = options.check and not (options.files or options.select)
    if is_recorded and (entries := unrecorded_entries(library, options.specs)):
        command = "scripts/record" + "".join(f" --op {entry}" for entry in entries)
        return _fail(f"error: tests/recorded is stale; run {command}")
    if not options.quiet:
        print(summarize(library))
        done = f"{len(changes.written)} written, {len(changes.removed)} removed"
        print(f"{options.output}: {len(files)} files, {done if changes else 'up to date'}")
    return 0


def _usage_problem(options: argparse.Namespace) -> str | None:
    if options.output == _OUTPUT and not (ROOT / "CMakeLists.txt").exists():
        return "an installed generator needs --output"
    if options.dtypes and not options.select:
        return "--dtypes narrows a selection: give --select too"
    if options.select and (options.files or options.output == _OUTPUT):
        return "--select needs --output, and takes no spec files"
    if not options.files:
        if options.namespace or options.name:
            return "--namespace and --name are for spec files of your own; give some"
        if not any(options.specs.glob("*/*.yaml")):
            return f"there is no <family>/<topic>.yaml in {options.specs}"
        return None
    if not options.namespace or options.output == _OUTPUT:
        return "spec files of your own need --namespace and --output"
    if options.specs != _SPECS or options.reference:
        return "spec files of your own go with neither --specs nor --reference"
    if options.name and not re.fullmatch(r"\w[\w.+-]*", options.name, re.ASCII):
        return f"'{options.name}' cannot name a header"
    return namespace_problem(options.namespace)


def _generate(options: argparse.Namespace) -> tuple[Library, dict[str, str]]:
    if options.files:
        return generate_own(options.files, options.namespace, options.name or options.namespace)
    if not options.select:
        return generate(options.specs)
    selection, files = generate_selection(options.specs, options.select, options.dtypes)
    if names := ", ".join(selection.unimplemented):
        print(f"warning: the traces call what libops does not have: {names}", file=sys.stderr)
    return selection.library, files


def _listed(text: str) -> list[str]:
    return [item.strip() for item in re.split("[,;]", text) if item.strip()]


def _parser(program: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=program,
        description="Turns operator specs into C++ and CUDA. docs/specs.md describes the format.",
    )
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="SPEC",
        help="generate a library of your own from these files; they may call the shipped operators",
    )
    parser.add_argument("--namespace", help="that library's C++ namespace")
    parser.add_argument("--name", help="its header is <NAME.h> (default: the namespace)")
    parser.add_argument(
        "--select",
        type=_listed,
        metavar="ITEM,...",
        help="generate only these operators, families or traces' operators, and what they call",
    )
    parser.add_argument(
        "--dtypes", type=_listed, default=[], metavar="DTYPE,...", help="and only for these dtypes"
    )
    parser.add_argument(
        "--specs",
        type=Path,
        default=_SPECS,
        metavar="DIR",
        help="read DIR/<family>/<topic>.yaml (default: specs/)",
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=_OUTPUT,
        metavar="DIR",
        help="write here, and remove what is no longer generated (default: generated/)",
    )
    parser.add_argument(
        "--reference",
        type=Path,
        metavar="DIR",
        help="write the operator reference and the coverage table here "
        "(default: docs/reference/, unless --specs or --output is given)",
    )
    parser.add_argument("--check", action="store_true", help="write nothing; fail if it is stale")
    parser.add_argument("--quiet", action="store_true", help="print only errors")
    return parser


def _reference_folder(options: argparse.Namespace) -> Path | None:
    is_shipped = (options.specs, options.output) == (_SPECS, _OUTPUT)
    given: Path | None = options.reference
    return given or (ROOT / "docs" / "reference" if is_shipped else None)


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
