"""Mistakes in the keys that sum over taps, overwrite a region or create by position."""

import pytest

from tests.codegen.support import errors_of, own, write_spec


def summed(keys, dtypes="floating"):
    return own(f"dtypes: {dtypes}", f"index_sum: {{{keys}}}")


def created(keys):
    return own(f"create: {{like: self, {keys}}}")


MISTAKES = [
    (summed("taps: {tap: range(2)}, source: tap"), "'at' is missing"),
    (summed("at: [i]"), "'taps' is missing"),
    (summed("at: [i], taps: {next: i + 1}, source: next"), "no range to sum over"),
    (summed("at: [i], taps: {tap: range(2)}"), "'tap' is never used"),
    (summed("at: [i], taps: {tap: range(2)}, source: i + tap", "all"), "complex"),
    (created("element: 1"), "'at' is missing"),
    (created("at: [i]"), "only for 'element'"),
    (created("at: [i], element: i, fill: 0"), "both 'fill' and 'element'"),
    (created("at: [i], element: i / 2"), "'/' is not for i64"),
    (created("at: [i], element: i, arithmetic: float"), "cannot be 'float'"),
    (own("copy: {from: self, strides: self.strides}"), "only for a copy `like`"),
    (own("overwrite: whole"), "'from' is missing"),
    (own("overwrite: {region: whole.rank, from: self}"), "expected Tensor, found int"),
    (own("overwrite: {region: whole, from: self, fill: 1}"), "'fill' belongs to the other form"),
    (own("overwrite: {region: whole, from: self, shape: [], of: self}"), "'of' belongs to"),
]


@pytest.mark.parametrize(("entry", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_the_mistake_is_named(tmp_path, entry, cause):
    write_spec(tmp_path, entry)
    [error] = errors_of(tmp_path)
    assert cause in str(error)
