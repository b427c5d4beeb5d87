import numpy as np

from tests.python.properties import dtypes
from tests.python.properties.case import Case, Result


def source(draw, shape, options=dtypes.ALL):
    return draw.tensor(shape, draw.dtype(options), reach=120)


def moved(name, args, values, dtype, **kwargs):
    out_form = (f"aten.{name}.out", "out")
    return Case(f"aten.{name}.default", args, [Result(values, dtype)], kwargs, out_form)


def copy(draw):
    shape = draw.shape()
    array = source(draw, draw.broadcastable(shape))
    dtype = draw.dtype(dtypes.ALL) if draw.one_in(3) else array.dtype
    if dtype == "u8" and array.dtype in dtypes.FLOATS:
        array.write(abs(array.values))  # C++ leaves the cast of a negative float undefined.
    target = draw.view_of(array, shape, dtype) if draw.one_in(5) else None
    if target is None or target.repeats_elements():
        target = draw.empty(shape, dtype)
    result = Result(np.broadcast_to(array.values, shape), dtype, into=target)
    return Case("aten.copy_.default", [target, array], [result], may_refuse=target.overlaps(array))


def transpose(draw):
    array = source(draw, draw.shape(2))
    order = draw.shuffled(range(len(array.shape)))
    array.shape = tuple(array.shape[axis] for axis in order)
    array.strides = tuple(array.strides[axis] for axis in order)
    result = Result(array.values, array.dtype)
    return Case("aten.clone.default", [array], [result], {"memory_format": "contiguous"})


def fill(draw):
    target, value = draw.empty(draw.shape(), draw.dtype(dtypes.ALL)), draw.below(100)
    result = Result(np.full(target.shape, value), target.dtype, into=target)
    return Case("aten.fill_.Scalar", [target, value], [result])


def parts_of(draw):
    """How many, a shape that leaves room for them all, and how to draw each one's dtype."""
    count = draw.between(100, 300) if draw.one_in(200) else draw.between(1, 4)
    shape = draw.shape(1, elements=max(1, draw.elements // count))
    dtype, is_mixed = draw.dtype(dtypes.ALL), draw.one_in(6)
    return shape, [draw.dtype(dtypes.ALL) if is_mixed else dtype for _ in range(count)]


def joined(draw, name, function, shapes, kinds, axis):
    arrays = []
    for shape, kind in zip(shapes, kinds, strict=True):
        arrays.append(draw.tensor(shape, kind, arrays[0] if arrays else None, reach=120))
    values = function([array.values for array in arrays], axis)
    return moved(name, [arrays, axis], values, dtypes.promote(kinds))


def concatenate(draw):
    shape, kinds = parts_of(draw)
    axis = draw.below(len(shape))
    sizes = [draw.pick((shape[axis], 1, draw.below(shape[axis] + 2))) for _ in kinds]
    shapes = [(*shape[:axis], size, *shape[axis + 1 :]) for size in sizes]
    return joined(draw, "cat", np.concatenate, shapes, kinds, axis)


def stack(draw):
    shape, kinds = parts_of(draw)
    return joined(draw, "stack", np.stack, [shape] * len(kinds), kinds, draw.axis(len(shape) + 1))


def some_axes(draw, rank):
    return draw.shuffled(range(rank))[: draw.between(1, rank)]


def flip(draw):
    array = source(draw, draw.shape(1))
    axes = some_axes(draw, len(array.shape))
    return moved("flip", [array, axes], np.flip(array.values, axes), array.dtype)


def roll(draw):
    array = source(draw, draw.shape(1))
    axes = [] if draw.one_in(6) else some_axes(draw, len(array.shape))
    shifts = [draw.size(array.values.size + 9) * draw.pick((1, -1)) for _ in axes or [0]]
    values = np.roll(array.values, shifts, axes or None)
    return moved("roll", [array, shifts, axes], values, array.dtype)


def padded(values, pads, mode, **options):
    """`pads` is PyTorch's list, from the last axis on. Negative ones cut."""
    pairs = [(0, 0)] * (values.ndim - len(pads) // 2) + [*zip(pads[::2], pads[1::2], strict=True)][
        ::-1
    ]
    grown = np.pad(values, np.maximum(pairs, 0), mode, **options)
    ends = zip(pairs, grown.shape, strict=True)
    return grown[tuple(slice(max(-a, 0), size + min(b, 0)) for (a, b), size in ends)]


def pad_with_constant(draw):
    array = source(draw, draw.shape(1, empty=False))
    sizes = array.shape[::-1][: draw.between(1, min(3, len(array.shape)))]
    pads = [max(draw.pick((0, 1, 2, 8, -1, -3)), -((s - 1) // 2)) for s in sizes for _ in range(2)]
    values = padded(array.values, pads, "constant", constant_values=7)
    return moved("constant_pad_nd", [array, pads, 7], values, array.dtype)


def pad_with_edges(draw):
    array = source(draw, draw.shape(3, 4, empty=False), dtypes.NUMBERS)
    name, mode = draw.pick((("reflection_pad2d", "reflect"), ("replication_pad2d", "edge")))
    pads = [draw.below(min(size, 10)) for size in array.shape[:-3:-1] for _ in range(2)]
    return moved(name, [array, pads], padded(array.values, pads, mode), array.dtype)


def repeat(draw):
    array = source(draw, draw.shape(0, 4, elements=draw.elements // 4))
    counts = [draw.pick((1, 1, 2, 3)) for _ in range(len(array.shape) + draw.below(2))]
    return moved("repeat", [array, counts], np.tile(array.values, counts), array.dtype)


def triangle(draw):
    array = source(draw, draw.shape(2))
    diagonal = draw.below(max(array.shape[-2:]) + 2) * draw.pick((0, 1, -1))
    case = moved("tril", [array, diagonal], np.tril(array.values, diagonal), array.dtype)
    case.in_place_form = "aten.tril_.default"
    return case


COPY = (copy, copy, copy, transpose, transpose, fill)
CONCATENATE = (concatenate, concatenate, stack)
INDEX = (flip, roll, pad_with_constant, pad_with_edges, repeat, triangle)
