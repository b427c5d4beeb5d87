"""Every implemented aten operator against torch.ops.aten, on seeded random calls.

OPS_RANDOM_CALLS sets how many calls each operator gets, and OPS_SEED draws others.
"""

import os

import pytest

import libops
from codegen.catalog import load_catalog

pytestmark = pytest.mark.torch

CALLS = int(os.environ.get("OPS_RANDOM_CALLS", "60"))
SEED = os.environ.get("OPS_SEED", "0")
FAILURES_SHOWN = 4


@pytest.fixture(scope="module")
def catalog():
    return load_catalog()


@pytest.mark.parametrize("name", [name for name in libops.operators() if name.startswith("aten.")])
def test_agrees_with_pytorch(torch, catalog, device, name):
    from tests.python.differential import Comparison, Mismatch

    _, packet, overload = catalog.current_name(name).split(".")
    operator = getattr(getattr(torch.ops.aten, packet), overload)
    valid, failures = 0, []
    for index in range(CALLS):
        seed = f"{SEED} {name} {index}"
        comparison = Comparison(name, operator, catalog.family(name), device, seed)
        try:
            valid += comparison.check()
        except Mismatch as mismatch:
            failures.append((comparison.size, f"call {index}: {comparison}\n    {mismatch}"))

    if failures:
        smallest = "\n".join(text for _, text in sorted(failures)[:FAILURES_SHOWN])
        pytest.fail(f"{len(failures)} of {CALLS} calls differ; the smallest:\n{smallest}", False)
    assert valid >= CALLS // 8, "too few of the random calls are valid to tell anything"
