"""The operators of plain numbers against torch.ops.aten, on every pair of edge values."""

import itertools
import math

import pytest

import libops
from codegen.catalog import load_catalog

pytestmark = pytest.mark.torch

INTEGERS = (0, 1, -1, 2, -3, 7, 1000, 2**31, -(2**40) - 1, 2**53)
FLOATS = (
    *(0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 1.5, 2.5, -2.0, -7.25, 0.1, 1e-20, 5e-324, 1e18, -1e300),
    *(math.inf, -math.inf, math.nan),
)
VALUES = {
    "int": INTEGERS,
    "float": FLOATS,
    "number": (*INTEGERS, *FLOATS),
    "List[int]": ([], [0], [0, 0, 3], [1, -1], [2**30, 1000, -3]),
    "List[float]": ([], [-0.0], [1.0, -1.0], [0.0, math.nan], [1e18, 1.0, -1e18], list(FLOATS)),
}
NAMES = [name for name, row in load_catalog().aten_rows.items() if row.family == "number"]
# PyTorch passes their integer results through 32 bits.
NARROW_IN_PYTORCH = ("aten.floor.Scalar", "aten.neg.Scalar")


def outcome(function, *arguments):
    """As text, which tells 1 from 1.0 and 0.0 from -0.0, and in which NaN equals itself."""
    try:
        return repr(function(*arguments))
    except (RuntimeError, libops.Error):
        return "an error"


@pytest.mark.parametrize("name", NAMES)
def test_agrees_with_pytorch(torch, name):
    _, base, overload = name.split(".")
    reference = getattr(getattr(torch.ops.aten, base), overload)
    grids = [VALUES[str(argument.type)] for argument in reference._schema.arguments]
    if name in NARROW_IN_PYTORCH:
        grids = [[value for value in grids[0] if not 2**31 <= abs(value) < 2**63]]
    for arguments in itertools.product(*grids):
        # PyTorch's process dies of this one.
        traps = base == "remainder" and arguments[1] == 0 and {*map(type, arguments)} == {int}
        expected = "an error" if traps else outcome(reference, *arguments)
        assert outcome(libops.call, name, *arguments) == expected, arguments
