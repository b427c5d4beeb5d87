"""Reading an entry's `samples` and `examples`."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from codegen import dtypes, nodes
from codegen.cases.model import COMPUTE, VARYING, Call, Number, Tensor, Value, Word
from codegen.catalog import Argument, Kind, Type
from codegen.diagnostics import Diagnostics, SpecError, suggest
from codegen.expression.host_functions import MEMORY_FORMATS
from codegen.model import Binding, Entry

MAX_ELEMENTS = 1 << 20
MAX_RANK = 64

_EXPECT = "expect"
_FLOAT = re.compile(r"[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|\.?inf|\.?nan)", re.ASCII)
_INTEGER = re.compile(r"[-+]?\d{1,19}", re.ASCII)


@dataclass(frozen=True)
class Sample:
    call: Call
    expect: tuple[Tensor, ...] | None = None


def read_samples(entry: Entry, diagnostics: Diagnostics) -> list[list[Sample]]:
    """For each binding, the samples whose arguments it takes. They may leave some out."""
    sharing = replace(entry, bindings=tuple(b for b in entry.bindings if b.samples is None))
    shared = iter(_distribute(entry.samples, sharing, diagnostics, _read_sample, extra_keys=()))
    return [
        _distribute(b.samples, replace(entry, bindings=(b,)), diagnostics, _read_sample, ())[0]
        if b.samples
        else next(shared)
        for b in entry.bindings
    ]


def read_examples(entry: Entry, diagnostics: Diagnostics) -> list[list[Sample]]:
    """For each binding, the examples that are complete calls of it."""
    return _distribute(entry.examples, entry, diagnostics, _read_example, extra_keys=(_EXPECT,))


def _distribute(
    listed: nodes.Node | None,
    entry: Entry,
    diagnostics: Diagnostics,
    read: Callable[[nodes.Mapping, Entry, Binding], Sample],
    extra_keys: tuple[str, ...],
) -> list[list[Sample]]:
    bindings = entry.bindings
    found: list[list[Sample]] = [[] for _ in bindings]
    known = {name for binding in bindings for name in _parameters(binding)}
    for item in listed.as_items() if listed else ():
        with diagnostics.collect():
            written = item.as_mapping("a set of arguments")
            keys = [key for key, _ in written.pairs if key.text not in extra_keys]
            for key in keys:
                if key.text not in known:
                    raise key.error(f"unknown argument '{key.text}'", suggest(key.text, known))
            # Signatures differ in types too, so a mistake is one only if the set fits none.
            misfits: list[SpecError] = []
            fitted = False
            for samples, binding in zip(found, bindings, strict=True):
                if all(key.text in _parameters(binding) for key in keys):
                    try:
                        samples.append(read(written, entry, binding))
                        fitted = True
                    except SpecError as misfit:
                        misfits.append(misfit)
            if not fitted:
                cause = "no one signature takes all of these arguments"
                raise misfits[0] if misfits else written.error(cause, "split them into two sets")
    return found


def _parameters(binding: Binding) -> dict[str, Argument]:
    """A parameter goes by the entry's name for it where it has one, and by its own otherwise."""
    arguments = binding.signature.arguments
    own = {a.name: a for a in arguments if a.name not in binding.feeds}
    fed = {binding.feeds[a.name]: a for a in arguments if a.name in binding.feeds}
    if binding.signature.namespace != "phi":
        return own | fed
    named = {a.name: a for a in arguments}
    return fed | named if binding.samples else named | fed


def _read_call(
    written: nodes.Mapping, entry: Entry, binding: Binding, read: Callable[[nodes.Node], Value]
) -> Call:
    call = {}
    for name, argument in _parameters(binding).items():
        if node := written.get(name):
            value = _read_value(node, argument.type, read)
            if (
                binding.feeds.get(argument.name, name) in entry.masks
                and isinstance(value, Tensor)
                and value.dtype == VARYING
            ):
                value = replace(value, dtype="bool")
            call[argument.name] = value
    if binding.signature.namespace == "phi":  # Tensors are seeded in the signature's order.
        return {a.name: call[a.name] for a in binding.signature.arguments if a.name in call}
    return call


def _read_sample(written: nodes.Mapping, entry: Entry, binding: Binding) -> Sample:
    return Sample(_read_call(written, entry, binding, _read_sample_tensor))


def _read_example(written: nodes.Mapping, entry: Entry, binding: Binding) -> Sample:
    call = _read_call(written, entry, binding, _read_example_tensor)
    for name, argument in _parameters(binding).items():
        if argument.name not in call and not argument.has_default:
            raise written.error(f"the example lacks '{name}'", "give every required argument")
    expect = written.require(_EXPECT, "give the values of the result, as in `expect: [1, 2]`")
    results = binding.signature.results
    if len(results) == 1 and not results[0].type.is_list:
        return Sample(call, (_read_example_tensor(expect),))
    if len(results) > 1 and len(expect.as_items()) != len(results):
        raise expect.error(f"there are {len(results)} results", "list the values of each in turn")
    return Sample(call, tuple(_read_example_tensor(item) for item in expect.as_items()))


def _read_value(node: nodes.Node, type_: Type, read_tensor: Callable[[nodes.Node], Value]) -> Value:
    if isinstance(node, nodes.Text) and node.is_null:
        if not type_.is_optional:
            raise node.error(f"a {type_} cannot be null", "give a value, or leave the argument out")
        return None
    if type_.is_list:
        element = Type(type_.kind, is_optional=type_.has_optional_elements)
        return tuple(_read_value(item, element, read_tensor) for item in node.as_items())
    match type_.kind:
        case Kind.TENSOR:
            return read_tensor(node)
        case Kind.STRING:
            if isinstance(node, nodes.Text) and node.is_quoted:
                return node.text
            return node.as_text("a string argument").text
        case Kind.DTYPE:
            return _read_dtype(node, VARYING)
        case Kind.MEMORY_FORMAT:
            return _read_word(node, "memory format", MEMORY_FORMATS)
        case Kind.DEVICE | Kind.LAYOUT | Kind.GENERATOR:
            raise node.error(f"tests choose the {type_.kind.value} themselves", "leave it out")
    return _read_number(node, type_.kind)


def _read_word(node: nodes.Node, what: str, known: Sequence[str]) -> Word:
    text = node.as_text(f"a {what}").text
    if text not in known:
        raise node.error(f"unknown {what} '{text}'", suggest(text, known))
    return Word(text)


def _read_dtype(node: nodes.Node, placeholder: str) -> Word:
    name = dtypes.ONE_DTYPE.get(node.as_text("a dtype").text)
    return Word(name) if name else _read_word(node, "dtype", (*dtypes.ALL, placeholder))


def _read_number(node: nodes.Node, kind: Kind = Kind.SCALAR) -> Number:
    if not isinstance(node, nodes.Text):
        raise node.error("expected a single value here", "remove the brackets")
    text = node.text
    if text in nodes.TRUTH and kind in (Kind.SCALAR, Kind.BOOLEAN):
        return nodes.TRUTH[text]
    is_integer = _INTEGER.fullmatch(text) and -(2**63) <= int(text) < 2**63
    if is_integer and kind in (Kind.SCALAR, Kind.INTEGER):
        return int(text)
    if _FLOAT.fullmatch(text) and kind in (Kind.SCALAR, Kind.FLOATING):
        return float(text.replace(".inf", "inf").replace(".nan", "nan"))
    wanted = {Kind.BOOLEAN: "true or false", Kind.INTEGER: "an integer"}.get(kind, "a number")
    raise node.error(f"'{text}' is not {wanted}", f"write {wanted}")


def _read_sizes(node: nodes.Node) -> tuple[int, ...]:
    sizes = tuple(int(_read_number(item, Kind.INTEGER)) for item in node.as_items())
    if len(sizes) > MAX_RANK or any(not 0 <= size <= MAX_ELEMENTS for size in sizes):
        raise node.error("not a list of sizes", f"give at most {MAX_RANK}, none negative or huge")
    return sizes


def _read_shape(node: nodes.Node) -> tuple[int, ...]:
    shape = _read_sizes(node)
    if math.prod(shape) > MAX_ELEMENTS:
        raise node.error(f"more than {MAX_ELEMENTS} elements", "keep test tensors small")
    return shape


def _read_strides(node: nodes.Node, shape: Sequence[int]) -> tuple[int, ...]:
    strides = _read_sizes(node)
    if len(strides) != len(shape):
        raise node.error("'stride' and the shape differ in length", "give one per axis")
    if sum(stride * (size - 1) for stride, size in zip(strides, shape, strict=True)) > MAX_ELEMENTS:
        raise node.error(f"it spans more than {MAX_ELEMENTS} elements", "keep test tensors small")
    return strides


def _read_nested(node: nodes.Node) -> Tensor:
    if not isinstance(node, nodes.Sequence):
        return Tensor((), data=(_read_number(node),))
    rows = [_read_nested(item) for item in node.items]
    if any(row.shape != rows[0].shape for row in rows):
        raise node.error("the rows differ in length", "a tensor's values must be rectangular")
    shape = (len(rows), *(rows[0].shape if rows else ()))
    return Tensor(shape, data=tuple(value for row in rows for value in row.data or ()))


def _read_sample_tensor(node: nodes.Node) -> Value:
    if isinstance(node, nodes.Mapping):
        return _read_detailed(node, ("shape", "values", "dtype", "stride", "range", "distinct"))
    return Tensor(_read_shape(node)) if isinstance(node, nodes.Sequence) else _read_number(node)


def _read_example_tensor(node: nodes.Node) -> Tensor:
    if not isinstance(node, nodes.Mapping):
        return _read_nested(node)
    node.require("values", "write `{values: [1, 2], dtype: i32}`")
    return _read_detailed(node, ("values", "dtype"))


def _read_detailed(node: nodes.Mapping, keys: Sequence[str]) -> Tensor:
    for key, _ in node.pairs:
        if key.text not in keys:
            raise key.error(f"unknown key '{key.text}'", suggest(key.text, keys))
    values, bounds = node.get("values"), node.get("range")
    if values and (node.get("shape") or bounds):
        raise node.error("'values' leaves no room for 'shape' or 'range'", "keep one or the other")
    if values:
        tensor = _read_nested(values)
    else:
        tensor = Tensor(_read_shape(node.require("shape", "give a 'shape', or the 'values'")))
    if dtype := node.get("dtype"):
        tensor = replace(tensor, dtype=_read_dtype(dtype, COMPUTE).name)
        if (
            tensor.dtype not in (*dtypes.FLOATING, *dtypes.COMPLEX, COMPUTE)
            and tensor.has_fractions
        ):
            raise node.error(f"{tensor.dtype} cannot hold these values", "write integers")
    if stride := node.get("stride"):
        tensor = replace(tensor, stride=_read_strides(stride, tensor.shape))
    if bounds:
        limits = tuple(_read_number(item, Kind.FLOATING) for item in bounds.as_items())
        if len(limits) != 2 or not -(2**62) < limits[0] < limits[1] < 2**62:
            raise bounds.error("not a range", "write [low, high], with low less than high")
        tensor = replace(tensor, range=limits)
    if axis := node.get("distinct"):
        tensor = replace(tensor, distinct=_read_distinct_axis(axis, tensor))
    return tensor


def _read_distinct_axis(node: nodes.Node, tensor: Tensor) -> int:
    axis, rank = int(_read_number(node, Kind.INTEGER)), len(tensor.shape)
    if not -rank <= axis < rank:
        raise node.error(f"the shape has no axis {axis}", "name the axis that has no repeats")
    low, high = tensor.range or (0, 0)
    if low % 1 or high % 1 or high - low < max(tensor.shape[axis], 1):
        cause = f"'distinct' needs a range of {tensor.shape[axis]} whole numbers or more"
        raise node.error(cause, "write `range: [low, high]` with integers")
    return axis % rank
