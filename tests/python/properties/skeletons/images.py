"""Windows and resampling. A linear one is a matrix per axis, and its gradient the transposes."""

import math
from dataclasses import dataclass

import numpy as np

from tests.python.properties import dtypes
from tests.python.properties.case import Case, Result

LONGEST_SIDE = 300


def image_shape(draw):
    plane = draw.shape(2, 2, empty=False, elements=draw.elements // draw.pick((4, 16, 64)))
    plane = tuple(min(size, LONGEST_SIDE) for size in plane)
    room = max(1, draw.elements // math.prod(plane))
    return (*draw.shape(2, 2, empty=False, elements=room), *plane)


def applied(matrices, array, growth=1):
    (down, across), values = matrices, array.values
    return Result(down @ values @ across.T, array.dtype, growth * (down @ abs(values) @ across.T))


def linear(draw, shape, matrices, forward, backward, growth=1):
    """`forward` and `backward` give a name and arguments for their tensors."""
    dtype = draw.dtype(dtypes.FLOATS)
    if backward is None or not draw.flag():
        array = draw.tensor(shape, dtype)
        name, args = forward(array)
        result, out_form = applied(matrices, array, growth), (f"aten.{name}.out", "out")
    else:
        grad = draw.tensor((*shape[:2], *map(len, matrices)), dtype)
        name, args = backward(grad)
        result = applied([matrix.T for matrix in matrices], grad, growth)
        out_form = (f"aten.{name}.grad_input", "grad_input")
    return Case(f"aten.{name}.default", args, [result], {}, out_form)


@dataclass
class Windows:
    """Along one axis."""

    size: int
    kernel: int
    stride: int
    padding: int
    dilation: int
    ceil_mode: bool

    def taps(self):
        """The positions that each result reads, which may lie outside."""
        room = self.size + 2 * self.padding - self.dilation * (self.kernel - 1) - 1
        count = (room + self.ceil_mode * (self.stride - 1)) // self.stride + 1
        count -= (count - 1) * self.stride >= self.size + self.padding
        starts = np.arange(count) * self.stride - self.padding
        return starts[:, None] + np.arange(self.kernel) * self.dilation

    def averaging(self, counts_padding):
        taps = self.taps()
        matrix = (taps[:, :, None] == np.arange(self.size)).sum(1)
        counts = (taps < self.size + self.padding).sum(1) if counts_padding else matrix.sum(1)
        return matrix / counts[:, None]


def windows_over(draw, plane, may_dilate=False):
    """Both axes' windows, and their kernel, stride, padding and dilation arguments."""
    ceil_mode, is_usual = draw.one_in(4), draw.flag()
    usual, axes = draw.pick(((2, 2, 0), (3, 2, 1), (3, 1, 1), (3, 2, 0))), []
    for size in plane:
        kernel, stride, padding = usual if is_usual else [draw.between(1, n) for n in (7, 4, 4)]
        kernel = min(kernel, size)
        dilation = 2 if may_dilate and 2 * kernel <= size and draw.one_in(6) else 1
        axes.append(Windows(size, kernel, stride, min(padding, kernel // 2), dilation, ceil_mode))
    names = ("kernel", "stride", "padding", "dilation")[: 3 + may_dilate]
    return axes, [*([getattr(axis, name) for axis in axes] for name in names), ceil_mode]


def average(draw):
    shape, counts_padding = image_shape(draw), draw.flag()
    axes, options = windows_over(draw, shape[2:])
    options += [counts_padding, None]
    return linear(
        draw,
        shape,
        [axis.averaging(counts_padding) for axis in axes],
        lambda array: ("avg_pool2d", [array, *options]),
        lambda grad: ("avg_pool2d_backward", [grad, draw.tensor(shape, grad.dtype), *options]),
        growth=2,
    )


def adaptive_average(draw):
    shape = image_shape(draw)
    counts = [draw.between(1, size + 2) if draw.flag() else 1 for size in shape[2:]]
    matrices = []
    for size, count in zip(shape[2:], counts, strict=True):
        at, results = np.arange(size), np.arange(count)[:, None]
        inside = (at >= results * size // count) & (at < -(-(results + 1) * size // count))
        matrices.append(inside / inside.sum(1, keepdims=True))
    return linear(
        draw, shape, matrices, lambda array: ("_adaptive_avg_pool2d", [array, counts]), None, 2
    )


def maxima(values, axes):
    """The first largest element of each window, and its position in the plane."""
    height, width = values.shape[2:]
    rows, columns = axes[0].taps()[:, None, :, None], axes[1].taps()[None, :, None, :]
    inside = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
    positions = np.where(inside, rows * width + columns, -1).reshape(*inside.shape[:2], -1)
    planes = values.reshape(*values.shape[:2], -1)
    best = np.full((*values.shape[:2], *positions.shape[:2]), -np.inf)
    found = np.zeros(best.shape, np.int64)
    for tap in np.moveaxis(positions, 2, 0):
        wins = (tap >= 0) & (planes[..., tap] > best)
        best, found = np.where(wins, planes[..., tap], best), np.where(wins, tap, found)
    return best, found


def maximum(draw):
    shape, dtype = image_shape(draw), draw.dtype(dtypes.FLOATS)
    axes, options = windows_over(draw, shape[2:], may_dilate=True)
    array = draw.tensor(shape, dtype)
    best, found = maxima(array.values, axes)
    name = "aten.max_pool2d_with_indices"
    if not draw.flag():
        results, out_form = (
            [Result(best, dtype), Result(found, "i64")],
            (f"{name}.out", "out", "indices"),
        )
        return Case(f"{name}.default", [array, *options], results, {}, out_form)
    grad, routed = draw.tensor(best.shape, dtype), np.zeros((*shape[:2], math.prod(shape[2:])))
    np.add.at(routed, (*np.indices(best.shape, sparse=True)[:2], found), grad.values)
    args = [grad, array, *options, draw.holding(found, "i64")]
    out_form = (f"{name}_backward.grad_input", "grad_input")
    results = [Result(routed.reshape(shape), dtype)]
    return Case(f"{name}_backward.default", args, results, {}, out_form)


def resized(draw, plane):
    if not draw.flag():
        return [2 * size for size in plane]
    return [draw.between(1, 2 * size + 1) for size in plane]


def nearest(draw):
    shape = image_shape(draw)
    counts, matrices = resized(draw, shape[2:]), []
    for size, count in zip(shape[2:], counts, strict=True):
        # PyTorch finds the source in f32, which decides the ties.
        sources = np.arange(count, dtype=np.float32) * (np.float32(size) / np.float32(count))
        matrices.append(np.eye(size)[np.minimum(sources.astype(int), size - 1)])
    return linear(
        draw,
        shape,
        matrices,
        lambda array: ("upsample_nearest2d", [array, counts]),
        lambda grad: ("upsample_nearest2d_backward", [grad, counts, shape]),
        growth=0,
    )


def bilinear(draw):
    shape, aligns_corners = image_shape(draw), draw.flag()
    counts, matrices = resized(draw, shape[2:]), []
    for size, count in zip(shape[2:], counts, strict=True):
        at = np.arange(count)
        sources = (at + 0.5) * size / count - 0.5
        if aligns_corners:
            sources = at * (size - 1) / max(count - 1, 1)
        distances = abs(np.clip(sources, 0, size - 1)[:, None] - np.arange(size))
        matrices.append(np.maximum(1 - distances, 0))
    case = linear(
        draw,
        shape,
        matrices,
        lambda array: ("upsample_bilinear2d", [array, counts, aligns_corners]),
        lambda grad: ("upsample_bilinear2d_backward", [grad, counts, shape, aligns_corners]),
    )
    # A weight is off by a unit of its coordinate, even one that should be 0.
    taps = math.prod(count / size + 1 for size, count in zip(shape[2:], counts, strict=True))
    case.results[0].terms += 4 * max(shape[2:]) * (taps if "backward" in case.name else 1)
    return case


def sample_grid(draw):
    images, channels, height, width = shape = image_shape(draw)
    dtype, aligns_corners, clamps = draw.dtype(dtypes.FLOATS), draw.flag(), draw.flag()
    points = draw.shape(2, 2, empty=False, elements=max(1, draw.elements // (images * channels)))
    array = draw.tensor(shape, dtype)
    grid = draw.holding(draw.integers((images, *points, 2), -20, 21) / 16, dtype, may_overlap=True)
    sizes = np.array([width, height])
    at = (grid.values + 1) / 2 * (sizes - aligns_corners) - (0 if aligns_corners else 0.5)
    at = np.clip(at, 0, sizes - 1) if clamps else at
    values, total = array.values, 0
    for corner in ((0, 0), (0, 1), (1, 0), (1, 1)):
        tap = np.floor(at).astype(int) + corner
        weight = ((1 - abs(at - tap)) * (tap >= 0) * (tap < sizes)).prod(-1)
        x, y = np.moveaxis(np.clip(tap, 0, sizes - 1), -1, 0)
        total = total + values[np.arange(images)[:, None, None], :, y, x] * weight[..., None]
    args = [array, grid, 0, int(clamps), aligns_corners]
    result, name = Result(np.moveaxis(total, -1, 1), dtype), "aten.grid_sampler_2d"
    return Case(f"{name}.default", args, [result], {}, (f"{name}.out", "out"))


WINDOW = (average, average, adaptive_average, maximum, maximum)
RESAMPLE = (nearest, bilinear, bilinear, sample_grid)
