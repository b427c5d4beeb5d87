import math

import numpy as np

from tests.python.properties import dtypes
from tests.python.properties.case import Case, Result


class Reduction:
    def __init__(self, draw, options=dtypes.NUMBERS, empty=True, one_axis=False, **domain):
        shape = draw.shape(1, empty=empty)
        count = 1 if one_axis or draw.flag() else draw.between(1, len(shape))
        self.axes = draw.shuffled(range(len(shape)))[:count]
        self.keepdim = draw.flag()
        self.array = draw.tensor(shape, draw.dtype(options), **domain)
        self.dtype = self.array.dtype
        self.count = math.prod(shape[axis] for axis in self.axes)
        self.dim = self.axes[0] if one_axis else self.axes

    def by(self, function, values=None):
        values = self.array.values if values is None else values
        axis = tuple(self.dim) if isinstance(self.dim, list) else self.dim
        return function(values, axis=axis, keepdims=self.keepdim)

    def case(self, name, out_name, result, **kwargs):
        kwargs = {"keepdim": self.keepdim, **kwargs}
        args = [self.array, self.dim]
        return Case(f"aten.{name}", args, [result], kwargs, (f"aten.{out_name}", "out"))


def total(draw):
    of = Reduction(draw, dtypes.ALL, special=True, reach=4)
    result = Result(of.by(np.sum), dtypes.summed_in(of.dtype))
    return of.case("sum.dim_IntList", "sum.IntList_out", result)


def mean(draw):
    of = Reduction(draw, dtypes.FLOATS, reach=4)
    return of.case("mean.dim", "mean.out", Result(of.by(np.sum) / of.count, of.dtype, terms=0))


def product(draw):
    of = Reduction(draw, one_axis=True)
    of.array.write(draw.integers(of.array.shape, 0, 2) * 2 - 1 if of.dtype != "u8" else 3)
    result = Result(of.by(np.prod), dtypes.summed_in(of.dtype))
    return of.case("prod.dim_int", "prod.int_out", result)


def extreme(draw):
    name = draw.pick(("amax", "amin"))
    of = Reduction(draw, empty=False, special=True, reach=120)
    return of.case(f"{name}.default", f"{name}.out", Result(of.by(getattr(np, name)), of.dtype))


def position(draw):
    name = draw.pick(("argmax", "argmin"))
    of = Reduction(draw, empty=False, one_axis=True, special=True, reach=120)
    return of.case(f"{name}.default", f"{name}.out", Result(of.by(getattr(np, name)), "i64"))


def maximum_and_position(draw):
    of = Reduction(draw, empty=False, one_axis=True, special=True, reach=120)
    results = [Result(of.by(np.max), of.dtype), Result(of.by(np.argmax), "i64")]
    out_form = ("aten.max.dim_max", "max", "max_values")
    return Case("aten.max.dim", [of.array, of.dim, of.keepdim], results, {}, out_form)


def any_true(draw):
    of = Reduction(draw, ("bool", "u8", "f16", "i32"))
    of.array.write(draw.integers(of.array.shape, 0, 2 * of.count) == 0)
    result = Result(of.by(np.any), "u8" if of.dtype == "u8" else "bool")
    return of.case("any.dims", "any.dims_out", result)


def variance(draw):
    of, correction = Reduction(draw, dtypes.FLOATS, empty=False), draw.below(2)
    x = of.array.values
    squares = of.by(np.sum, (x - x.mean(tuple(of.axes), keepdims=True)) ** 2)
    terms = of.by(np.mean, x * x) * math.sqrt(of.count)
    result = Result(squares / (of.count - correction), of.dtype, terms)
    return of.case("var.correction", "var.correction_out", result, correction=correction)


def log_sum_exp(draw):
    of = Reduction(draw, dtypes.FLOATS, empty=False)
    values = np.log(of.by(np.sum, np.exp(of.array.values)))
    result = Result(values, of.dtype, terms=4 + math.sqrt(of.count))
    return of.case("logsumexp.default", "logsumexp.out", result)


REDUCE = (
    total,
    total,
    mean,
    product,
    extreme,
    position,
    maximum_and_position,
    any_true,
    variance,
    log_sum_exp,
)
