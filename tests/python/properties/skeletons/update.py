import numpy as np

from tests.python.properties import dtypes
from tests.python.properties.case import Case, Result


def state(draw, shape, dtype):
    return draw.tensor(shape, dtype, may_overlap=False)


def number(draw, value, dtype):
    return draw.holding([value], dtypes.computed_in(dtype))


def descent(draw):
    shape, dtype = draw.shape(), draw.dtype(dtypes.FLOATS)
    param, grad = state(draw, shape, dtype), draw.tensor(shape, dtype)
    master = state(draw, shape, "f32") if dtype in ("f16", "bf16") and draw.flag() else None
    values = (master or param).values - grad.values / 8
    results = [Result(values, array.dtype, into=array) for array in (param, master) if array]
    args = [param, number(draw, 1 / 8, dtype), grad, master, master is not None]
    return Case("phi.sgd_", args, results)


def momentum_on_lists(draw):
    count = draw.between(30, 150) if draw.one_in(200) else draw.between(1, 3)
    dtype, is_nesterov = draw.dtype(dtypes.FLOATS), draw.flag()
    shapes = [draw.shape(elements=max(1, draw.elements // count)) for _ in range(count)]
    params, velocities = ([state(draw, shape, dtype) for shape in shapes] for _ in range(2))
    grads = [draw.tensor(shape, dtype) for shape in shapes]
    rates = [number(draw, 1 / (2 << i % 3), dtype) for i in range(count if draw.flag() else 1)]
    results = []
    for i, (param, velocity, grad) in enumerate(zip(params, velocities, grads, strict=True)):
        speed = velocity.values * 0.75 + grad.values
        step = grad.values + speed * 0.75 if is_nesterov else speed
        values = param.values - rates[i % len(rates)].values[0] * step
        results += [Result(values, dtype, into=param), Result(speed, dtype, into=velocity)]
    args = [params, grads, velocities, rates, None, 0.75, is_nesterov]
    return Case("phi.merged_momentum_", args, results)


def adam(draw):
    shape, dtype = draw.shape(empty=False), draw.dtype(dtypes.FLOATS)
    computed = dtypes.computed_in(dtype)
    param, grad = state(draw, shape, dtype), draw.tensor(shape, dtype)
    first = state(draw, shape, computed)
    second = draw.holding(abs(draw.values(shape, computed)), computed)
    rate, power1, power2 = (number(draw, value, dtype) for value in (1 / 8, 0.5, 0.75))
    mean = 0.75 * first.values + 0.25 * grad.values
    square = 0.875 * second.values + 0.125 * grad.values**2
    step = (mean / (1 - 0.5)) / (np.sqrt(square / (1 - 0.75)) + 0.25) / 8
    results = [
        Result(param.values - step, dtype, terms=abs(step), into=param),
        Result(mean, computed, into=first),
        Result(square, computed, into=second),
        Result([0.5 * 0.75], computed, into=power1),
        Result([0.75 * 0.875], computed, into=power2),
    ]
    args = [param, grad, rate, first, second, None, power1, power2]
    return Case("phi.adam_", args, results, {"beta1": 0.75, "beta2": 0.875, "epsilon": 0.25})


UPDATE = (descent, momentum_on_lists, adam)
