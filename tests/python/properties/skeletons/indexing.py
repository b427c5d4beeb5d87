import math

import numpy as np

from tests.python.properties import dtypes
from tests.python.properties.case import Case, Result
from tests.python.properties.skeletons.layout import moved, source


def indices(draw, shape, size, wraps=False, options=("i64",)):
    """At times all fall on a few positions."""
    low = max(0, size - 2) if draw.one_in(5) else -size * wraps
    return draw.holding(draw.integers(shape, low, size), draw.pick(options), may_overlap=True)


def count_of_slices(draw, shape, axes):
    """How many slices of the other axes fit the case."""
    each = math.prod(size for axis, size in enumerate(shape) if axis not in axes)
    return 0 if draw.one_in(50) else draw.size(max(1, draw.elements // each), fills=True)


def element_indices(draw, shape, axis):
    """An index of gather or scatter, and the coordinates that it stands for."""
    sizes = [size if not draw.one_in(4) else draw.between(1, size) for size in shape]
    sizes[axis] = count_of_slices(draw, sizes, [axis])
    index = indices(draw, sizes, shape[axis])
    coordinates = list(np.indices(sizes, sparse=True))
    coordinates[axis] = index.values
    return index, tuple(coordinates)


def advanced_indices(draw, shape):
    """A Tensor?[] whose tensors broadcast, and the same for NumPy."""
    axes = sorted(draw.shuffled(range(len(shape)))[: draw.between(1, min(3, len(shape)))])
    count = count_of_slices(draw, shape, axes)
    common = (count,) if count < 2 or draw.flag() else (2, count // 2)
    arrays = [None] * (axes[-1] + 1)
    for axis in axes:
        own = common if axis == axes[0] else draw.broadcastable(common) or (1,)
        arrays[axis] = indices(draw, own, shape[axis], wraps=True)
    return arrays, tuple(slice(None) if array is None else array.values for array in arrays)


def gather(draw):
    array = source(draw, draw.shape(1, empty=False))
    axis = draw.below(len(array.shape))
    index, coordinates = element_indices(draw, array.shape, axis)
    return moved("gather", [array, axis, index], array.values[coordinates], array.dtype)


def select_slices(draw):
    array = source(draw, draw.shape(1, empty=False))
    axis = draw.below(len(array.shape))
    count = count_of_slices(draw, array.shape, [axis])
    index = indices(draw, (count,), array.shape[axis], options=("i64", "i32"))
    values = np.take(array.values, index.values, axis)
    return moved("index_select", [array, axis, index], values, array.dtype)


def embedding(draw):
    table = source(draw, draw.shape(2, 2, empty=False), dtypes.FLOATS)
    shape = draw.shape(0, 3, elements=max(1, draw.elements // table.shape[1]))
    index = indices(draw, shape, table.shape[0], options=("i64", "i32"))
    return moved("embedding", [table, index], table.values[index.values], table.dtype)


def index_by_tensors(draw):
    array = source(draw, draw.shape(1, empty=False))
    arrays, key = advanced_indices(draw, array.shape)
    result = Result(array.values[key], array.dtype)
    return Case(
        "aten.index.Tensor", [array, arrays], [result], {}, ("aten.index.Tensor_out", "out")
    )


def select_by_mask(draw):
    array = source(draw, draw.shape())
    mask = draw.tensor(draw.broadcastable(array.shape), "bool")
    values = array.values[np.broadcast_to(mask.values != 0, array.shape)]
    return moved("masked_select", [array, mask], values, array.dtype)


def nonzero(draw):
    array = draw.tensor(draw.shape(1), draw.dtype(dtypes.ALL), reach=1, special=True)
    return moved("nonzero", [array], np.argwhere(array.values), "i64")


def target_of(draw):
    return draw.tensor(draw.shape(1, empty=False), draw.dtype(), reach=4)


def written(names, args, values, **kwargs):
    plain, out, in_place = (f"aten.{name}" for name in names)
    return Case(plain, args, [Result(values, args[0].dtype)], kwargs, (out, "out"), in_place)


def replace_in_order(values, key, replacements):
    """The last one for an element wins."""
    positions = np.arange(values.size).reshape(values.shape)[key]
    winners = np.full(values.size, -1)
    np.maximum.at(winners, positions.ravel(), np.arange(positions.size))
    hit = winners >= 0
    values.flat[hit] = np.broadcast_to(replacements, positions.shape).ravel()[winners[hit]]


def scatter(draw):
    array = target_of(draw)
    axis = draw.below(len(array.shape))
    index, key = element_indices(draw, array.shape, axis)
    shape = [size + draw.one_in(8) for size in index.shape]
    given = draw.tensor(shape, array.dtype, array, reach=4)
    args, values = [array, axis, index, given], array.values
    used = given.values[tuple(map(slice, index.shape))]
    way = draw.below(3)
    if way == 0:
        replace_in_order(values, key, used)
        return written(("scatter.src", "scatter.src_out", "scatter_.src"), args, values)
    if way == 1:
        np.add.at(values, key, used)
        names = ("scatter_add.default", "scatter_add.out", "scatter_add_.default")
        return written(names, args, values)
    include_self = draw.flag()
    if not include_self:
        values[key] = -9
    np.maximum.at(values, key, used)
    names = ("scatter_reduce.two", "scatter_reduce.two_out", "scatter_reduce_.two")
    return written(names, [*args, "amax"], values, include_self=include_self)


def add_slices(draw):
    array = target_of(draw)
    axis, shape = draw.below(len(array.shape)), list(array.shape)
    shape[axis] = count_of_slices(draw, shape, [axis])
    index = indices(draw, (shape[axis],), array.shape[axis], options=("i64", "i32"))
    given, alpha = draw.tensor(shape, array.dtype, array, reach=4), draw.pick((1, 2))
    values = array.values
    np.add.at(values, (slice(None),) * axis + (index.values,), alpha * given.values)
    names = ("index_add.default", "index_add.out", "index_add_.default")
    return written(names, [array, axis, index, given], values, alpha=alpha)


def put_by_tensors(draw):
    array, accumulates = target_of(draw), draw.flag()
    arrays, key = advanced_indices(draw, array.shape)
    given = draw.tensor(draw.broadcastable(array.values[key].shape), array.dtype, array, reach=4)
    values = array.values
    if accumulates:
        np.add.at(values, key, np.broadcast_to(given.values, values[key].shape))
    else:
        replace_in_order(values, key, given.values)
    names = ("index_put.default", "index_put.out", "index_put_.default")
    return written(names, [array, arrays, given, accumulates], values)


GATHER = (gather, select_slices, embedding, index_by_tensors, select_by_mask, nonzero)
SCATTER = (scatter, scatter, add_slices, put_by_tensors)
