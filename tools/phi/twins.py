"""Times Paddle's operators against their aten twins on a GPU: `python3 -m tools.phi.twins`."""

import statistics
import sys
from typing import Any

import torch

import libops

Timed = tuple[Any, ...]
"""An operator's name, and its arguments."""

_CALLS, _ROUNDS = 10, 7
_HEAD_START_CYCLES = 4_000_000


def _pairs() -> list[tuple[Timed, Timed]]:
    def half(*shape: int) -> torch.Tensor:
        return torch.randn(shape, device="cuda", dtype=torch.float16)

    x, y, square, row = half(8192, 4096), half(8192, 4096), half(4096, 4096), half(4096)
    images, filters = half(64, 64, 56, 56), half(64, 64, 3, 3)
    ids = torch.randint(8192, (8192,), device="cuda")
    mean, variance, scale, bias = (torch.ones(64, device="cuda") for _ in range(4))
    one, two = [1, 1], [2, 2]
    alike = [
        ("add", "add.Tensor", x, y),
        ("multiply", "mul.Tensor", x, y),
        ("maximum", "maximum.default", x, y),
        ("less_than", "lt.Tensor", x, y),
        ("relu", "relu.default", x),
        ("gelu", "gelu.default", x),
        ("exp", "exp.default", x),
        ("cast", "to.dtype", x, torch.float32),
        ("sum", "sum.dim_IntList", x, [1]),
        ("mean", "mean.dim", x, [0]),
        ("max", "amax.default", x, [1]),
        ("concat", "cat.default", [x, y], 1),
        ("flip", "flip.default", x, [0]),
        ("tril", "tril.default", x, 0),
        ("cumsum", "cumsum.default", x, 1),
        ("topk", "topk.default", x, 8),
        ("matmul", "mm.default", x, square),
    ]
    return [
        *(((phi, *arguments), (aten, *arguments)) for phi, aten, *arguments in alike),
        (("softmax", x, -1), ("_softmax.default", x, -1, False)),
        (("index_select", x, ids, 0), ("index_select.default", x, 0, ids)),
        (("embedding", ids, x), ("embedding.default", x, ids)),
        (("layer_norm", x, row, row), ("native_layer_norm.default", x, [4096], row, row, 1e-5)),
        (
            ("batch_norm", images, mean, variance, scale, bias, False, 0.9, 1e-5, "NCHW", 0, 0),
            ("native_batch_norm.default", images, scale, bias, mean, variance, True, 0.1, 1e-5),
        ),
        (
            ("conv2d", images, filters, one, one),
            ("convolution.default", images, filters, None, one, one, one, False, [0, 0], 1),
        ),
        (
            ("pool2d", images, two, two, [0, 0], False, True, "NCHW", "avg", 0, 0, "EXPLICIT"),
            ("avg_pool2d.default", images, two, two),
        ),
        (
            ("bilinear_interp", images, None, None, None, "NCHW", 0, 112, 112),
            ("upsample_bilinear2d.default", images, [112, 112], True),
        ),
    ]


def _microseconds(namespace: str, timed: Timed) -> float:
    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    torch.cuda._sleep(_HEAD_START_CYCLES)  # So that the GPU never waits for Python.
    start.record()
    for _ in range(_CALLS):
        libops.call(f"{namespace}.{timed[0]}", *timed[1:])
    end.record()
    end.synchronize()
    return float(start.elapsed_time(end)) * 1000 / _CALLS


def main() -> int:
    if not torch.cuda.is_available():
        print("error: PyTorch sees no GPU", file=sys.stderr)
        return 2
    print(torch.cuda.get_device_name())
    for phi, aten in _pairs():
        _, *rounds = (
            (_microseconds("phi", phi), _microseconds("aten", aten)) for _ in range(_ROUNDS + 1)
        )
        own, twin = map(statistics.median, zip(*rounds, strict=True))
        print(f"{phi[0]:16} {own:8.1f} us, aten {twin:8.1f} us: {own / twin:.3f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
