"""The real dtypes in NumPy, which holds a bf16 as its bits."""

import numpy as np

FLOATS = ("f32", "f16", "bf16", "f64")
INTEGERS = ("i32", "i64", "u8", "i8", "i16")
NUMBERS = FLOATS + INTEGERS
ALL = (*NUMBERS, "bool")

STORED = {
    "bool": np.uint8,
    "u8": np.uint8,
    "i8": np.int8,
    "i16": np.int16,
    "i32": np.int32,
    "i64": np.int64,
    "f16": np.float16,
    "bf16": np.int16,
    "f32": np.float32,
    "f64": np.float64,
}
EPSILON = {"f16": 2.0**-10, "bf16": 2.0**-7, "f32": 2.0**-23, "f64": 2.0**-52}
_BY_WIDTH = ("bool", "u8", "i8", "i16", "i32", "i64", "f16", "bf16", "f32", "f64")


def encode(values, dtype):
    """Floats round to nearest even, and integers wrap."""
    values = np.asarray(values)
    if dtype == "bool":
        return np.asarray(values != 0, np.uint8)
    if dtype == "bf16":
        bits = values.astype(np.float32).view(np.uint32)
        return np.asarray((bits + 0x7FFF + (bits >> 16 & 1)) >> 16).astype(np.int16)
    return values.astype(STORED[dtype])


def decode(stored, dtype):
    """As float64, or as int64, which float64 would round."""
    if dtype == "bf16":
        stored = np.asarray(stored.astype(np.int32) << 16).view(np.float32)
    return stored.astype(np.float64 if dtype in FLOATS else np.int64)


def cast(values, dtype):
    return decode(encode(values, dtype), dtype)


def computed_in(dtype):
    return "f64" if dtype == "f64" else "f32"


def summed_in(dtype):
    return dtype if dtype in FLOATS else "i64"


def promote(dtypes):
    dtypes = set(dtypes)
    widest = max(dtypes, key=_BY_WIDTH.index)
    if widest == "bf16" and "f16" in dtypes:
        return "f32"
    return "i16" if widest == "i8" and "u8" in dtypes else widest


def common_dtype(arrays):
    """PyTorch's rule: a 0-dim operand counts only if it is of a higher kind than the others."""
    with_axes = [array.dtype for array in arrays if array.shape]
    without = [array.dtype for array in arrays if not array.shape]
    if not with_axes or not without:
        return promote(with_axes + without)
    return max(promote(with_axes), promote(without), key=lambda d: (d in FLOATS, d != "bool"))
