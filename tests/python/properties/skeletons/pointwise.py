import numpy as np

from tests.python.properties import dtypes
from tests.python.properties.case import Case, Result


def operands(draw, count, options=dtypes.NUMBERS):
    """They broadcast together, and at times differ in dtype."""
    shape, dtype, is_mixed = draw.shape(), draw.dtype(options), draw.one_in(4)
    arrays = []
    for _ in range(count):
        own = draw.dtype(options) if is_mixed else dtype
        beside = arrays[0] if arrays else None
        arrays.append(draw.tensor(draw.broadcastable(shape), own, beside, special=True))
    return arrays


def promoted(arrays, least=None):
    dtype = dtypes.common_dtype(arrays)
    dtype = least if least and dtype not in dtypes.FLOATS else dtype
    return dtype, *(dtypes.cast(array.values, dtype) for array in arrays)


def case_of(name, overload, args, result, **kwargs):
    out_form = (f"aten.{name}.out", "out")
    in_place_form = f"aten.{name}_.{overload}"
    return Case(f"aten.{name}.{overload}", args, [result], kwargs, out_form, in_place_form)


def add(draw):
    arrays, alpha = operands(draw, 2), draw.pick((1, 1, 3))
    dtype, x, y = promoted(arrays)
    return case_of("add", "Tensor", arrays, Result(x + alpha * y, dtype), alpha=alpha)


def multiply_by_number(draw):
    (array,), number = operands(draw, 1), draw.pick((3, -0.75))
    dtype, x = promoted([array], least="f32" if isinstance(number, float) else None)
    case = case_of("mul", "Scalar", [array, number], Result(x * number, dtype))
    case.out_form = ("aten.mul.Scalar_out", "out")
    return case


def divide(draw):
    arrays = operands(draw, 2)
    dtype, x, y = promoted(arrays, least="f32")
    return case_of("div", "Tensor", arrays, Result(x / y, dtype, terms=0))


def add_product(draw):
    arrays = operands(draw, 3)
    dtype, x, y, z = promoted(arrays)
    return case_of("addcmul", "default", arrays, Result(x + 2 * y * z, dtype), value=2)


def maximum(draw):
    arrays = operands(draw, 2, dtypes.ALL)
    dtype, x, y = promoted(arrays)
    result = Result(np.maximum(x, y), dtype)
    return Case("aten.maximum.default", arrays, [result], out_form=("aten.maximum.out", "out"))


def less(draw):
    arrays = operands(draw, 2, dtypes.ALL)
    _, x, y = promoted(arrays)
    return Case(
        "aten.lt.Tensor", arrays, [Result(x < y, "bool")], {}, ("aten.lt.Tensor_out", "out")
    )


def where(draw):
    arrays = operands(draw, 2, dtypes.ALL)
    mask = draw.tensor(draw.broadcastable(arrays[0].shape), "bool")
    dtype, x, y = promoted(arrays)
    result = Result(np.where(mask.values, x, y), dtype)
    return Case("aten.where.self", [mask, *arrays], [result], {}, ("aten.where.self_out", "out"))


def exclusive_or(draw):
    arrays = operands(draw, 2, (*dtypes.INTEGERS, "bool"))
    dtype, x, y = promoted(arrays)
    case = case_of("bitwise_xor", "Tensor", arrays, Result(x ^ y, dtype))
    case.out_form = ("aten.bitwise_xor.Tensor_out", "out")
    return case


def function(draw):
    name, arrays = draw.pick(("exp", "tanh")), operands(draw, 1)
    dtype, x = promoted(arrays, least="f32")
    return case_of(name, "default", arrays, Result(getattr(np, name)(x), dtype, terms=0))


MAP = (
    add,
    multiply_by_number,
    divide,
    add_product,
    maximum,
    less,
    where,
    exclusive_or,
    function,
)
