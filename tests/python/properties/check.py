"""Makes a case's call, and judges its results and all the memory that it was given."""

import numpy as np

import libops
from tests.python.properties import dtypes
from tests.python.properties.case import Array

# Units in the last place, of a result and of its terms.
_UNITS = {"f16": 1, "bf16": 1, "f32": 4, "f64": 4}
_SMALLEST = {"f16": 2.0**-24, "bf16": 2.0**-126, "f32": 2.0**-126, "f64": 2.0**-1022}


class WrongResultError(Exception):
    pass


def check(case, device, call=libops.call):
    """Says whether the call was refused for an overlap. Raises if it did anything wrong."""
    before = case.memories()
    placed = {key: _copy_to(memory, device) for key, memory in before.items()}

    def passed(value):
        if isinstance(value, list):
            return [passed(item) for item in value]
        if not isinstance(value, Array):
            return value
        typed = libops.call("phi.view_dtype", placed[id(value.memory)], value.dtype)
        layout = (value.shape, value.strides, value.offset)
        return libops.call("aten.as_strided.default", typed, *layout)

    args, kwargs = passed(case.args), {name: passed(v) for name, v in case.kwargs.items()}
    try:
        returned, results = call(case.name, *args, **kwargs), case.results
    except libops.Error as error:
        if not case.may_refuse or "overlap" not in str(error):
            raise
        returned, results = (), []

    after = {key: _to_numpy(memory) for key, memory in placed.items()}
    returned = returned if isinstance(returned, tuple) else (returned,)
    for number, result in enumerate(results):
        if result.into is None:
            stored = _stored(returned[number], result.dtype)
        else:
            stored = result.into.within(after[id(result.into.memory)])
        _compare(dtypes.decode(stored, result.dtype), result, number)
    _expect_rest_untouched(before, after, [result.into for result in results if result.into])
    return not results


def _copy_to(memory, device):
    if device == "cpu":
        return memory.copy()
    return libops.call("aten._to_copy.default", memory, device=device)


def _to_numpy(tensor):
    if isinstance(tensor, np.ndarray):
        return tensor
    if tensor.device != "cpu":
        tensor = libops.call("aten._to_copy.default", tensor, device="cpu")
    return np.from_dlpack(tensor)


def _stored(tensor, dtype):
    if tensor.dtype != dtype:
        raise WrongResultError(f"a result is {tensor.dtype}, not {dtype}")
    return _to_numpy(libops.call("phi.view_dtype", tensor, "i16") if dtype == "bf16" else tensor)


def _compare(actual, result, number):
    exact, dtype = np.asarray(result.values), result.dtype
    if actual.shape != exact.shape:
        raise WrongResultError(f"result {number} has shape {actual.shape}, not {exact.shape}")
    rounded = dtypes.cast(exact, dtype)
    is_right = actual == rounded
    if is_right.all():
        return
    is_right = is_right | (np.isnan(actual) & np.isnan(rounded))
    if result.terms is not None and dtype in dtypes.FLOATS:
        of_terms = result.terms_dtype or dtypes.computed_in(dtype)
        allowed = _units(exact, dtype) + _units(result.terms, of_terms) + _SMALLEST[dtype]
        is_right = is_right | (np.isfinite(exact) & (abs(actual - exact) <= allowed))
    if not is_right.all():
        wrong = np.argwhere(~np.asarray(is_right))
        first = tuple(wrong[0].tolist())
        raise WrongResultError(
            f"result {number} has {actual[first]} at {list(first)}, not {exact[first]}; "
            f"{len(wrong)} of {exact.size} are wrong, the last at {wrong[-1].tolist()}"
        )


def _units(values, dtype):
    return _UNITS[dtype] * dtypes.EPSILON[dtype] * np.abs(values)


def _expect_rest_untouched(before, after, outputs):
    for array in outputs:
        array.within(after[id(array.memory)])[...] = array.within(array.memory)
    for number, (key, memory) in enumerate(before.items()):
        if memory.tobytes() != after[key].tobytes():
            changed = np.flatnonzero(memory.view(np.uint8) != after[key].view(np.uint8))
            raise WrongResultError(
                f"element {changed[0] // memory.itemsize} of memory {number} is no output's, "
                "but has changed"
            )
