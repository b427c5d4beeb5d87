"""One run of the generator, short of touching the disk."""

from __future__ import annotations

from pathlib import Path

from codegen.cases.emit import render_tests
from codegen.cases.suites import plan_suites
from codegen.diagnostics import Diagnostics
from codegen.load import load_library
from codegen.model import Library
from codegen.render import render


def generate(specs: Path) -> tuple[Library, dict[str, str]]:
    """The records, and each file's text by its path. Raises InvalidSpecsError."""
    diagnostics = Diagnostics()
    library = load_library(specs, diagnostics)
    suites = plan_suites(library, diagnostics)
    diagnostics.raise_if_any()
    return library, render(library, render_tests(suites))
