"""Real layers, for which cuDNN's first choice of engine loses digits without saying so."""

import pytest

import libops

pytestmark = pytest.mark.torch


@pytest.mark.parametrize(
    ("dtype", "layout", "shape", "filters", "side", "groups"),
    [
        ("bfloat16", "channels_last", (1, 512, 160, 239), 256, 3, 1),
        ("float32", "contiguous_format", (32, 96, 35, 35), 128, 5, 2),
    ],
)
def test_exact_sums_are_rounded_once(torch, cuda, dtype, layout, shape, filters, side, groups):
    def integers(*sizes):
        values = torch.randint(-1, 2, sizes, device=cuda, dtype=getattr(torch, dtype))
        return values.contiguous(memory_format=getattr(torch, layout))

    torch.manual_seed(0)
    samples, channels, *plane = shape
    weight = integers(filters, channels // groups, side, side)
    tensors = integers(samples, filters, *plane), integers(*shape), weight
    options = None, [1, 1], [side // 2] * 2, [1, 1], False, [0, 0], groups, [False, True, False]
    exact = torch.ops.aten.convolution_backward(*(each.double() for each in tensors), *options)[1]
    result = libops.call("aten.convolution_backward.default", *tensors, *options)[1]
    assert torch.equal(result, exact.round().to(result.dtype))
