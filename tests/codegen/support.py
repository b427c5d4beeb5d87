"""Running the generator on specs that a test writes."""

import shutil
import textwrap
from collections import ChainMap
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from codegen.cases.emit import render_tests
from codegen.cases.suites import plan_suites
from codegen.catalog import load_catalog
from codegen.diagnostics import Diagnostics, InvalidSpecsError
from codegen.entries import read_entries
from codegen.load import Loader, declare_library, load_library
from codegen.nodes import read_yaml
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


@cache
def shipped():
    return declare_library(ROOT / "specs", Diagnostics())


class _BesideShipped(Loader):
    def _operators_for(self, spec):
        return ChainMap(_shipped_callees(), self.callees)


@cache
def _shipped_callees():
    return {
        name: [replace(each, entry=f"ops.{each.entry}") for each in callees]
        for name, callees in shipped().callees.items()
    }


def generate_beside_shipped(path):
    """The library and files of one spec, which may bind names that shipped specs bind too."""
    diagnostics, catalog = Diagnostics(), load_catalog()
    entries = []
    with diagnostics.collect():
        document = read_yaml(path, path.name, diagnostics)
        entries = read_entries(document, "own/topic", catalog, diagnostics)
    library = _BesideShipped(entries, catalog, diagnostics).load()
    suites = plan_suites(library, diagnostics)
    diagnostics.raise_if_any()
    return library, render(library, render_tests(suites)) if library.topics else {}
