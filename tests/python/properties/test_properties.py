"""The quick set of each skeleton's cases, and proof that the judge sees faults."""

import os

import numpy as np
import pytest

import libops
from tests.python.properties.search import NAMES, Trial, can_use

CASES_PER_SKELETON = 300


def seeds_of(skeleton):
    return range(NAMES.index(skeleton), CASES_PER_SKELETON * len(NAMES), len(NAMES))


@pytest.mark.parametrize("skeleton", NAMES)
@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_agrees_with_numpy(device, skeleton):
    if not can_use(device):
        (pytest.fail if os.environ.get("OPS_REQUIRE_GPU") == "1" else pytest.skip)("no GPU")
    for trial in map(Trial, seeds_of(skeleton)):
        if trial.fails(device):
            pytest.fail(trial.report(device), pytrace=False)


def first_failure(skeleton, call):
    return next(trial for trial in map(Trial, seeds_of(skeleton)) if trial.fails("cpu", call))


def test_a_wrong_element_is_found_and_its_case_reduced():
    def wrong_past_eight(name, *args, **kwargs):
        result = libops.call(name, *args, **kwargs)
        if result.dtype == "f32" and np.prod(result.shape) > 8:
            np.from_dlpack(result).flat[8] += 2**-10
        return result

    found = first_failure("concatenate", wrong_past_eight)
    reduced = found.reduced("cpu", wrong_past_eight)
    assert "1 of" in str(reduced.fault)
    assert sum(reduced.choices) < sum(found.choices) / 10
    assert f"--seed {found.seed} " in found.report("cpu", wrong_past_eight)


def test_a_write_to_an_input_is_found():
    def clears_its_input(name, *args, **kwargs):
        result = libops.call(name, *args, **kwargs)
        if not kwargs and 0 not in args[0].strides:
            libops.call("aten.fill_.Scalar", args[0], 0)
        return result

    assert "has changed" in str(first_failure("sort", clears_its_input).fault)
