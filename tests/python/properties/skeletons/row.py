import math

import numpy as np

from tests.python.properties import dtypes
from tests.python.properties.case import Case, Result

# Large enough that a constant row is well conditioned.
EPS = 0.125


def rounding_growth(count):
    """Of a sum of inexact terms, against its terms."""
    return 2 + math.sqrt(count) / 4


def precisely(reduce, axes):
    """Along a strided axis NumPy adds term by term, which costs a long row four digits."""
    return reduce(axes, np.longdouble, keepdims=True).astype(np.float64)


def softmax(draw):
    shape, dtype, is_log = draw.shape(1), draw.dtype(dtypes.FLOATS), draw.flag()
    array, axis = draw.tensor(shape, dtype), draw.axis(len(shape))
    widens = dtype == "f16" and draw.one_in(4)
    powers = np.exp(array.values)
    shares, growth = powers / precisely(powers.sum, axis), 4 + rounding_growth(shape[axis])
    values, terms = (np.log(shares), growth) if is_log else (shares, shares * growth)
    name = "aten._log_softmax" if is_log else "aten._softmax"
    result = Result(values, "f32" if widens else dtype, terms)
    return Case(f"{name}.default", [array, axis, widens], [result], {}, (f"{name}.out", "out"))


def softmax_gradient(draw):
    shape, dtype = draw.shape(1), draw.dtype(dtypes.FLOATS)
    grad = draw.tensor(shape, dtype, reach=4)
    output, axis = draw.tensor(shape, dtype, grad, reach=4), draw.axis(len(shape))
    g, y = grad.values, output.values
    inner = (g * y).sum(axis, keepdims=True)
    result = Result(y * (g - inner), dtype, terms=1 + abs(inner))
    name = "aten._softmax_backward_data"
    args = [grad, output, axis, dtype]
    return Case(f"{name}.default", args, [result], {}, (f"{name}.out", "grad_input"))


class Normalised:
    """Results of a norm of `x` over `axes`, with weights that broadcast to it."""

    def __init__(self, x, axes):
        self.mean = x.mean(axes, keepdims=True)
        self.rstd = 1 / np.sqrt(precisely(x.var, axes) + EPS)
        self.unit = (x - self.mean) * self.rstd
        self.growth = rounding_growth(x.size // self.mean.size)

    def results(self, affine, dtype, shape, statistics_shape, statistics_dtype):
        weight, bias = affine
        terms = (abs(weight) * (abs(self.unit) + 4 * self.rstd) + abs(bias)) * self.growth
        mean, rstd = self.mean.reshape(statistics_shape), self.rstd.reshape(statistics_shape)
        return [
            Result((self.unit * weight + bias).reshape(shape), dtype, terms.reshape(shape)),
            Result(mean, statistics_dtype, 4 * self.growth),
            Result(rstd, statistics_dtype, rstd * (1 + 4 * rstd) * self.growth),
        ]


def weights(draw, shape, dtype):
    return [None if draw.one_in(4) else draw.tensor(shape, dtype) for _ in range(2)]


def affine_values(arrays, shape):
    pairs = zip(arrays, (1.0, 0.0), strict=True)
    return [absent if array is None else array.values.reshape(shape) for array, absent in pairs]


def layer_norm(draw):
    shape, dtype = draw.shape(1, 4, empty=False), draw.dtype(dtypes.FLOATS)
    first = len(shape) - (draw.between(1, len(shape)) if draw.one_in(4) else 1)
    array, affine = draw.tensor(shape, dtype), weights(draw, shape[first:], dtype)
    norm = Normalised(array.values, tuple(range(first, len(shape))))
    results = norm.results(
        affine_values(affine, shape[first:]),
        dtype,
        shape,
        norm.mean.shape,
        dtypes.computed_in(dtype),
    )
    args = [array, shape[first:], *affine, EPS]
    out_form = ("aten.native_layer_norm.out", "out0", "out1", "out2")
    return Case("aten.native_layer_norm.default", args, results, {}, out_form)


def batch_norm(draw):
    shape, dtype = draw.shape(2, 5, empty=False), draw.dtype(dtypes.FLOATS)
    shape = (max(shape[0], 2), *shape[1:])
    array, affine = draw.tensor(shape, dtype), weights(draw, shape[1:2], dtype)
    norm = Normalised(array.values, (0, *range(2, len(shape))))
    results = norm.results(
        affine_values(affine, norm.mean.shape), dtype, shape, shape[1], dtypes.computed_in(dtype)
    )
    args = [array, *affine, None, None, True, 0.1, EPS]
    out_form = ("aten.native_batch_norm.out", "out", "save_mean", "save_invstd")
    return Case("aten.native_batch_norm.default", args, results, {}, out_form)


def group_norm(draw):
    images, groups, members, *plane = draw.shape(4, 5, empty=False)
    shape, dtype = (images, groups * members, *plane), draw.dtype(dtypes.FLOATS)
    array, affine = draw.tensor(shape, dtype), weights(draw, shape[1:2], dtype)
    norm = Normalised(array.values.reshape(images, groups, members, -1), (2, 3))
    per_channel = affine_values(affine, (groups, members, 1))
    results = norm.results(per_channel, dtype, shape, (images, groups), dtype)
    args = [array, *affine, images, shape[1], math.prod(plane), groups, EPS]
    out_form = ("aten.native_group_norm.out", "out0", "out1", "out2")
    return Case("aten.native_group_norm.default", args, results, {}, out_form)


def norm_gradients(arrays, axes, parameter_shape, statistics_shape):
    """Of the input, the weight and the bias. The statistics are taken as given."""
    grad, array, mean, rstd, weight = arrays
    g, scale = grad.values, rstd.values.reshape(statistics_shape)
    unit = (array.values - mean.values.reshape(statistics_shape)) * scale
    scaled = g * weight.values.reshape(parameter_shape)

    def averaged(values):
        return values.mean(axes, keepdims=True)

    def per_parameter(values):
        shared = tuple(axis for axis, size in enumerate(parameter_shape) if size == 1)
        return values.sum(shared).reshape(weight.shape)

    of_input = scale * (scaled - averaged(scaled) - unit * averaged(scaled * unit))
    terms = abs(scale) * (1 + abs(scaled) + (1 + abs(unit)) * averaged(1 + abs(scaled * unit)))
    return [
        Result(of_input, array.dtype, 2 * terms),
        Result(per_parameter(g * unit), weight.dtype, per_parameter(1 + abs(g * unit))),
        Result(per_parameter(g), weight.dtype),
    ]


def gradient_operands(draw, shape, parameter_shape, statistics_shape):
    dtype = draw.dtype(dtypes.FLOATS)
    grad = draw.tensor(shape, dtype, reach=4)
    array = draw.tensor(shape, dtype, grad, reach=4)
    computed = dtypes.computed_in(dtype)
    statistics = [draw.tensor(statistics_shape, computed, reach=4) for _ in range(2)]
    return [grad, array, *statistics, draw.tensor(parameter_shape, dtype, reach=4)]


def layer_norm_gradient(draw):
    *rows, width = shape = draw.shape(1, 4, empty=False)
    arrays = gradient_operands(draw, shape, (width,), (*rows, 1))
    results = norm_gradients(arrays, -1, (1,) * len(rows) + (width,), (*rows, 1))
    args = [*arrays[:2], [width], *arrays[2:], arrays[-1], [True] * 3]
    out_form = ("aten.native_layer_norm_backward.out", "out0", "out1", "out2")
    return Case("aten.native_layer_norm_backward.default", args, results, {}, out_form)


def batch_norm_gradient(draw):
    shape = draw.shape(2, 5, empty=False)
    grad, array, mean, rstd, weight = arrays = gradient_operands(
        draw, shape, shape[1:2], shape[1:2]
    )
    per_channel = (1, shape[1]) + (1,) * (len(shape) - 2)
    results = norm_gradients(arrays, (0, *range(2, len(shape))), per_channel, per_channel)
    args = [grad, array, weight, None, None, mean, rstd, True, EPS, [True] * 3]
    out_form = ("aten.native_batch_norm_backward.out", "out0", "out1", "out2")
    return Case("aten.native_batch_norm_backward.default", args, results, {}, out_form)


ROW = (
    softmax,
    softmax,
    softmax_gradient,
    layer_norm,
    batch_norm,
    group_norm,
    layer_norm_gradient,
    batch_norm_gradient,
)
