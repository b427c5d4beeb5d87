"""How much of Paddle's catalogue is there."""

from pathlib import Path

import pytest

import libops
from codegen.catalog import load_catalog
from codegen.coverage import measure_coverage
from codegen.diagnostics import Diagnostics
from codegen.load import load_library

FAMILIES = {
    *("convolution", "creation", "fft", "indexing", "layout", "loss", "matmul", "normalization"),
    *("optimizer", "pointwise", "pooling", "random", "reduction", "resample", "scan", "softmax"),
    *("linalg", "sort", "view"),
}
CATALOG = load_catalog()
WANTED = {n for n in CATALOG.names() if n.startswith("phi.") and CATALOG.family(n) in FAMILIES}


@pytest.fixture(scope="module")
def coverage():
    specs = Path(__file__).resolve().parents[2] / "specs"
    return measure_coverage(load_library(specs, Diagnostics()), CATALOG)


def test_every_operator_of_these_families_is_there_with_its_legacy_names():
    legacy = {old for name in WANTED for old in CATALOG.legacy_names(name)}
    assert len(WANTED) == 423
    assert (WANTED | legacy) - set(libops.operators()) == set()


def test_each_has_a_reference(coverage):
    proven = {n for each in coverage.proofs for n in each.against_paddle + each.against_stand_in}
    assert WANTED - proven == set()


def test_few_are_partial_or_hand_written(coverage):
    hand_written = {name for each in coverage.proofs for name in each.hand_written}
    assert len(WANTED & coverage.refusals.keys()) <= 0.05 * len(WANTED)
    assert len(WANTED & hand_written) <= 0.15 * len(WANTED)
