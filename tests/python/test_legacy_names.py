"""Paddle's old names. The generated tests compare each with its operator, on plain arguments."""

import functools

import pytest

import libops
from codegen.cases.model import Values
from codegen.catalog import Kind, load_catalog
from tools.record.recorder import load_suites

pytestmark = pytest.mark.torch

CATALOG = load_catalog()
WITH_TENSOR_ATTRIBUTES = [
    name
    for name in libops.operators()
    if (mapping := CATALOG.legacy(name)) and mapping.tensor_attributes
]


@functools.cache
def suites():
    return {suite.name: suite for suite in load_suites()}


def results_of(name, arguments):
    from codegen.cases.frameworks import flattened
    from tools.phi.call import copied

    torch = pytest.importorskip("torch")
    libops.manual_seed(0)
    returned = libops.call(name, **{key: copied(value) for key, value in arguments.items()})
    return [torch.from_dlpack(each) for each in flattened(returned)]


def ways_to_give(torch, mapping, argument, value):
    """The attribute as each kind of tensor that op_map allows, under the name that goes with it."""
    ways = mapping.tensor_attributes[argument.name]
    whole = value  # op_info has made a few of them tensors, such as arange's.
    if argument.type.kind is not Kind.TENSOR:
        dtype = torch.float64 if isinstance(value, float) else torch.int64
        whole = torch.tensor(value, dtype=dtype).reshape(-1)
    if ways.takes_tensor:
        yield mapping.arguments.get(argument.name, argument.name), whole
    for name in ways.inputs:
        yield name, whole
        if argument.type.is_list and len(whole):
            yield name, list(whole.split(1))


@pytest.mark.parametrize("name", WITH_TENSOR_ATTRIBUTES)
def test_a_tensor_stands_for_an_attribute(torch, name):
    from tools.phi.conformance.inputs import trials

    mapping = CATALOG.legacy(name)
    suite = suites()[mapping.phi_name]
    call = trials(suite, seed=0, sample=1)[0].call
    given = {key: call[key] for key in call.given}
    expected = results_of(suite.name, given)
    tried = 0
    for attribute in mapping.tensor_attributes:
        argument = suite.signature.argument(attribute)
        others = {mapping.arguments.get(k, k): v for k, v in given.items() if k != attribute}
        for key, tensor in ways_to_give(torch, mapping, argument, call[attribute]):
            results = results_of(name, {**others, key: tensor})
            assert [each.shape for each in results] == [each.shape for each in expected]
            if suite.values is not Values.UNSPECIFIED:
                torch.testing.assert_close(results, expected, rtol=0, atol=0, equal_nan=True)
            tried += 1
    ways = mapping.tensor_attributes.values()
    assert tried >= sum(each.takes_tensor + len(each.inputs) for each in ways)


def test_sum_adds_a_list_and_mean_takes_all_elements(torch):
    x = torch.tensor([[1.0, 2.0], [3.0, 6.0]])
    assert libops.call("legacy.sum", X=[x, x]).tolist() == [[2, 4], [6, 12]]
    assert libops.call("legacy.reduce_sum", X=x, dim=[0]).tolist() == [4, 8]
    assert libops.call("legacy.mean", X=x).tolist() == 3


def test_a_tensor_outranks_the_attribute_and_one_of_them_is_needed(torch):
    x, shape = torch.arange(6.0), torch.tensor([2, 3])
    assert libops.call("legacy.reshape2", X=x, shape=[6, 1], Shape=shape).shape == (2, 3)
    with pytest.raises(libops.Error, match="missing argument 'shape'"):
        libops.call("legacy.reshape2", X=x)


def test_one_hot_calls_its_classes_depth(torch):
    x = torch.tensor([1])
    assert libops.call("legacy.one_hot_v2", X=x, depth=3).tolist() == [[0, 1, 0]]
