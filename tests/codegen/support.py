"""Running the generator on specs that a test writes."""

import shutil
import textwrap
from pathlib import Path

import pytest

from codegen.diagnostics import Diagnostics, InvalidSpecsError
from codegen.load import load_library
from codegen.render import render

ROOT = Path(__file__).resolve().parents[2]
HEADER = "version: 1\noperators:\n"


def own(*lines, op="f", signature="(Tensor self) -> Tensor"):
    """An entry with its own signature. `lines` start at line 5 of a file that holds only it."""
    keys = [f"signature: {op}{signature}", *lines]
    return f"- op: {op}\n" + textwrap.indent("\n".join(keys), "  ") + "\n"


def write_spec(specs, entries, topic="own/topic"):
    path = specs / f"{topic}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(HEADER + textwrap.dedent(entries).lstrip("\n"), encoding="utf-8")
    return path


def copy_shipped_specs(specs):
    shutil.copytree(ROOT / "specs", specs, ignore=shutil.ignore_patterns("catalog"))


def load(specs):
    diagnostics = Diagnostics()
    library = load_library(specs, diagnostics)
    diagnostics.raise_if_any()
    return library


def files_of(specs):
    return render(load(specs), {})


def errors_of(specs):
    with pytest.raises(InvalidSpecsError) as raised:
        load(specs)
    return raised.value.errors
