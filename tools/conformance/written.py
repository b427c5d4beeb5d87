"""Cases for the operators, and the arguments, that no OpInfo reaches."""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import Any

import torch

from tools.conformance.call import Call
from tools.conformance.operators import Operator, implemented

Make = Callable[..., torch.Tensor]
# An overload's name without `aten.`, its arguments, and perhaps a dict of keyword arguments.
Case = tuple[Any, ...]

_INTS = [0, 1, -1, 2, 3, -7, 63, 2**53 + 1, -(2**62)]
_FLOATS = [
    0.0,
    -0.0,
    0.5,
    -1.5,
    2.5,
    3.0,
    -7.25,
    1e-300,
    1e18,
    1e300,
    math.inf,
    -math.inf,
    math.nan,
]
_NUMBERS: dict[str, list[Any]] = {
    "int": _INTS,
    "float": _FLOATS,
    "bool": [False, True],
    "number": [*_INTS, *_FLOATS],
    "List[int]": [[], [0], [0, 0, 3], [5, -7, 2**53 + 1]],
    "List[float]": [[], [-0.0], [0.0, 0.25], [0.1, 0.2, 0.3], [math.nan], [math.inf, -math.inf]],
    "List[bool]": [[], [False], [False, True]],
}
_DRAWS = 20_000


def written_calls(
    device: str, dtype: torch.dtype | None, wants: Callable[[Operator], bool]
) -> Iterator[list[Call]]:
    """The calls of one operator at a time. With no dtype, those on plain numbers."""
    if dtype is None:
        for operator in filter(wants, implemented().values()):
            if operator.family == "number":
                yield list(_number_calls(operator))
        return

    def make(*shape: int, **options: Any) -> torch.Tensor:
        return torch.testing.make_tensor(shape, **({"dtype": dtype, "device": device} | options))

    calls: dict[str, list[Call]] = {}
    for group in (_copies, _creation, _views, _powers, _backward, _indexing, _random):
        for name, *args in group(make):
            named = implemented().get(f"aten.{name}")
            if named and wants(named):
                kwargs = args.pop() if isinstance(args[-1], dict) else {}
                calls.setdefault(name, []).append(Call.of(named, *args, **kwargs))
    yield from calls.values()


def _number_calls(operator: Operator) -> Iterator[Call]:
    choices = (_NUMBERS[str(parameter.type)] for parameter in operator.parameters)
    for numbers in itertools.product(*choices):
        are_integers = all(isinstance(number, int) for number in numbers)
        ends_pytorch = operator.stem == "remainder" and are_integers and numbers[1] == 0
        if not ends_pytorch:
            yield Call.of(operator, *numbers)


def _layouts(make: Make) -> list[torch.Tensor]:
    return [
        make(),
        make(0, 3),
        make(3, 5),
        make(5, 3).T,
        make(4, 11)[1:, 1::2],
        make(5).expand(3, 5),
    ]


def _copies(make: Make) -> Iterator[Case]:
    for tensor in _layouts(make):
        yield "lift_fresh_copy.default", tensor
        yield "contiguous.default", tensor
        for source in (make(*tensor.shape), make(), make(5, dtype=torch.int8), make(2)):
            yield "copy_.default", tensor, source
        yield "copy_.int", tensor, 3
        yield "copy_.float", tensor, 2.5
        yield "to.other", tensor, make(2, dtype=torch.float64)
        yield "to.device", tensor, tensor.device, torch.float32


def _creation(make: Make) -> Iterator[Case]:
    for size in (0, 1, 5, -1):
        yield "eye.default", size, _options_of(make())


def _options_of(tensor: torch.Tensor) -> dict[str, Any]:
    return {"dtype": tensor.dtype, "device": tensor.device}


def _views(make: Make) -> Iterator[Case]:
    for tensor in _layouts(make):
        yield "alias.default", tensor
        for shape in ([-1], [15, 1], [3, 1, 5], [4]):
            yield "_unsafe_view.default", tensor, shape
        for sizes, dim in (([1, 2], 0), ([2, 0, 3], -1), ([1, 1], 0)):
            yield "split.default", tensor, sizes, dim


def _powers(make: Make) -> Iterator[Case]:
    for tensor in _layouts(make):
        for base in (0, 1, 2, -3, 0.5, 10000):
            yield "pow.Scalar", base, tensor
        for order in (0, 1, 2, 3, 0.5, -1, math.inf, -math.inf):
            yield "norm.Scalar", tensor, order
            for dims, keepdim in (([], False), ([0], True), ([-1], False), ([0, 1], True)):
                yield "norm.ScalarOpt_dim", tensor, order, dims, keepdim
        yield "norm.ScalarOpt_dim", tensor, None, [0]


def _backward(make: Make) -> Iterator[Case]:
    for channels, image in ((2, [4, 5]), (1, [4, 5]), (2, [9, 9])):
        yield "col2im.default", make(3, channels * 4, 12), image, [2, 2], [1, 1], [0, 0], [1, 1]
    yield "col2im.default", make(12, 12), [7, 6], [3, 2], [2, 1], [1, 1], [2, 2]
    for dim, size, step in ((0, 2, 2), (1, 3, 1), (1, 2, 3)):
        yield (
            "unfold_backward.default",
            make(*make(4, 7).unfold(dim, size, step).shape),
            [4, 7],
            dim,
            size,
            step,
        )
    for gradient, result in itertools.product(_layouts(make)[2:], repeat=2):
        yield "threshold_backward.default", gradient, result, 1
        yield "leaky_relu_backward.default", gradient, result, 0.2, True
        yield "elu_backward.default", gradient, 1.5, 2, 0.5, True, result


def _indexing(make: Make) -> Iterator[Case]:
    def indices(high: int, *shape: int) -> torch.Tensor:
        return make(*shape, dtype=torch.int64, low=0, high=high)

    for tensor in _layouts(make):
        yield "where.default", tensor
    rows, bags = indices(6, 9), indices(3, 9).sort().values
    offsets = torch.searchsorted(bags, torch.arange(3, device=bags.device))
    for padding in (-1, 2):
        name = "_embedding_bag_per_sample_weights_backward.default"
        yield name, make(3, 7), make(6, 7), rows, offsets, bags, 0, padding
        for by_frequency in {False, make().is_floating_point()}:
            name = "embedding_dense_backward.default"
            yield name, make(4, 50, 7), indices(6, 4, 50), 6, padding, by_frequency
        for mode in range(3):
            options = {"mode": mode, "padding_idx": padding}
            yield "_embedding_bag.default", make(6, 7), rows, offsets, options
    for index in ([None, indices(5, 4)], [indices(4, 3, 1), None, indices(6, 2)]):
        source = make(4, 5, 6)
        yield "index.Tensor", source, index
        yield "_index_put_impl_.default", source, index, make(1), True


def _random(make: Make) -> Iterator[Case]:
    """Large enough for their distributions to tell."""
    many = make(_DRAWS)
    options = _options_of(many)
    for probability in (0.0, 0.3, 1.0, 1.5):
        yield "bernoulli_.float", many, probability
        for train in (True, False, None):
            yield "native_dropout.default", many, probability, train
    yield "bernoulli_.Tensor", many, make(_DRAWS, dtype=torch.float32, low=0, high=0.4)
    yield "uniform_.default", many, -2.0, 5.0
    yield "normal_.default", many, 3.0, 0.5
    yield "multinomial.default", make(7, low=1, high=9), _DRAWS, True
    for shape in ([], [0, 2], [4, _DRAWS // 4], [-1]):
        yield "rand.default", shape, options
        yield "randn.default", shape, options
    for count in (0, 1, 100, -1):
        yield "randperm.default", count, options
