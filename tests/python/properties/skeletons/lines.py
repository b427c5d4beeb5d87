import math

import numpy as np

from tests.python.properties import dtypes
from tests.python.properties.case import Case, Result


def lines_of(draw, options=dtypes.NUMBERS, empty=True, **domain):
    array = draw.tensor(draw.shape(1, empty=empty), draw.dtype(options), **domain)
    return array, draw.axis(len(array.shape))


def scanned(name, array, axis):
    result = Result(getattr(np, name)(array.values, axis), dtypes.summed_in(array.dtype))
    forms = (f"aten.{name}.out", "out"), f"aten.{name}_.default"
    return Case(f"aten.{name}.default", [array, axis], [result], {}, *forms)


def running_sum(draw):
    return scanned("cumsum", *lines_of(draw, dtypes.ALL, reach=4, special=True))


def running_product(draw):
    array, axis = lines_of(draw)
    array.write(draw.integers(array.shape, 0, 2) * 2 - 1)
    return scanned("cumprod", array, axis)


def directed(draw, name, array, axis, function, identity, terms=None):
    """Paddle's scans, which may run backwards and leave out each element's own value."""
    is_exclusive, is_reversed = draw.flag(), draw.flag()
    step = -1 if is_reversed else 1
    values = function.accumulate(np.moveaxis(array.values, axis, 0)[::step])
    if is_exclusive:
        values = np.concatenate([np.full_like(values[:1], identity), values[:-1]])
    result = Result(np.moveaxis(values[::step], 0, axis), array.dtype, terms)
    return Case(name, [array, axis, False, is_exclusive, is_reversed], [result])


def directed_sum(draw):
    array, axis = lines_of(draw, (*dtypes.FLOATS, "i32", "i64"), empty=False, reach=4)
    return directed(draw, "phi.cumsum", array, axis, np.add, 0)


def running_log_sum_exp(draw):
    array, axis = lines_of(draw, dtypes.FLOATS, empty=False)
    terms = 4 * (2 + math.sqrt(array.shape[axis]))
    # As in Paddle, it starts from the lowest finite value.
    lowest = float(np.finfo(dtypes.STORED[dtypes.computed_in(array.dtype)]).min)
    return directed(draw, "phi.logcumsumexp", array, axis, np.logaddexp, lowest, terms)


def order_of(values, axis, is_descending):
    """Stable in both directions, with NaN above infinity."""
    keys = np.nan_to_num(values.astype(np.float64), nan=2000, posinf=1000, neginf=-1000)
    return np.argsort(-keys if is_descending else keys, axis, kind="stable")


def picked(array, order, axis):
    return [
        Result(np.take_along_axis(array.values, order, axis), array.dtype),
        Result(order, "i64"),
    ]


def sort(draw):
    array, axis = lines_of(draw, dtypes.ALL, reach=draw.pick((120, 2)), special=True)
    is_descending = draw.flag()
    results = picked(array, order_of(array.values, axis, is_descending), axis)
    out_form = ("aten.sort.values", "values", "indices")
    return Case("aten.sort.default", [array, axis, is_descending], results, {}, out_form)


def top(draw):
    array, axis = lines_of(draw, empty=False, reach=draw.pick((120, 2)), special=True)
    length, is_largest = array.shape[axis], draw.flag()
    count = 0 if draw.one_in(50) else min(length, draw.size(length))
    order = np.take(order_of(array.values, axis, is_largest), np.arange(count), axis)
    args, out_form = [array, count, axis, is_largest], ("aten.topk.values", "values", "indices")
    return Case("aten.topk.default", args, picked(array, order, axis), {}, out_form)


SCAN = (running_sum, running_sum, running_product, directed_sum, running_log_sum_exp)
SORT = (sort, top)
