"""Mistakes in `gather:` and `scatter:` are located and explained."""

import pytest

from tests.codegen.support import errors_of, own, write_spec

SIGNATURE = "(Tensor self, Tensor index, Tensor src) -> Tensor"

MISTAKES = [
    ("gather: {of: self}", "needs one way to pick"),
    ("gather: {slices: index, elements: index}", "needs one way to pick"),
    ("gather: {mask: index, axis: 1}", "'axis' means nothing with 'mask'"),
    ("scatter: {slices: index}", "'values'"),
    ("scatter: {values: src, slices: index, into: self, shape: '[2]'}", "'into' or 'shape'"),
    ("scatter: {values: src, mask: index, combine: sum}", "'combine'"),
    ("scatter: {values: src, slices: index, combine: median}", "median"),
    ("gather: {mask: index, wrap: true}", "'wrap' means nothing with 'mask'"),
    ("scatter: {values: src, slices: index, dtype: f32}", "'dtype' is only for 'shape'"),
    ("scatter: {values: src, slices: index, region: whole, shape: '[2]'}", "'region' or 'shape'"),
]


@pytest.mark.parametrize(("computation", "cause"), MISTAKES)
def test_a_mistake_names_its_line_and_cause(tmp_path, computation, cause):
    write_spec(tmp_path, own(computation, signature=SIGNATURE))
    [error] = errors_of(tmp_path)
    assert error.location.line == 5
    assert cause in str(error)
