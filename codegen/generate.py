"""One run of the generator, short of touching the disk."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from codegen.cases.emit import render_tests
from codegen.cases.suites import plan_suites
from codegen.diagnostics import Diagnostics
from codegen.kernel_sources import needed_kernel_sources
from codegen.load import load_library
from codegen.model import Library
from codegen.own import load_own_library
from codegen.render import render, render_own, with_manifest
from codegen.selection import Selection, select


def generate(specs: Path) -> tuple[Library, dict[str, str]]:
    """The records, and each file's text by its path. Raises InvalidSpecsError."""
    diagnostics = Diagnostics()
    library = load_library(specs, diagnostics)
    return library, render(library, _tests(library, diagnostics))


def generate_own(
    files: Sequence[Path], namespace: str, name: str
) -> tuple[Library, dict[str, str]]:
    """The same for a user's library, whose header is `<name>.h`."""
    diagnostics = Diagnostics()
    library = load_own_library(files, namespace, diagnostics)
    return library, render_own(library, name, _tests(library, diagnostics))


def generate_selection(
    specs: Path, items: Sequence[str], dtypes: Sequence[str]
) -> tuple[Selection, dict[str, str]]:
    """The same for some of the operators, without tests. Also raises SelectionError."""
    diagnostics = Diagnostics()
    try:
        selection = select(specs, items, dtypes, diagnostics)
    finally:
        diagnostics.raise_if_any()  # A mistake in a spec may be why a name is unknown.
    files = render(selection.library, {})
    return selection, with_manifest(selection.library, files, needed_kernel_sources(files.values()))


def _tests(library: Library, diagnostics: Diagnostics) -> dict[str, str]:
    suites = plan_suites(library, diagnostics)
    diagnostics.raise_if_any()
    return render_tests(suites)
