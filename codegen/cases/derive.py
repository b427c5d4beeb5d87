"""Deriving a signature's cases from its types, its skeleton and its entry's samples."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf, nan

from codegen import dtypes
from codegen.cases.latitude import unsettled_input
from codegen.cases.model import (
    VARYING,
    Call,
    Case,
    Number,
    Tensor,
    Value,
    Word,
    dense_strides,
    leaves,
    replace_tensors,
    tensors_in,
)
from codegen.cases.numbers import is_on_numbers, number_calls
from codegen.catalog import Argument, Kind
from codegen.dtypes import DTypes
from codegen.model import Binding, Entry

Shape = tuple[int, ...]

SMALL: Shape = (2, 3, 2)
IMAGE: Shape = (2, 8, 3, 3)

# Operators with several operands get every pair of these.
SPECIAL_FLOATS: tuple[Number, ...] = (0.0, -0.0, 2.0, -1.0, 0.5, inf, -inf, nan)
MORE_SPECIAL_FLOATS: tuple[Number, ...] = (-0.5, 1.0, 3.0, -3.0, 20.0, -20.0, 100.0, -100.0, 6e4)
# Narrow dtypes wrap these. None becomes the lowest i32 or i64, whose division by -1 traps.
SPECIAL_INTEGERS: tuple[Number, ...] = (1, -1, 2, -7, 127, 2**31 - 1, 2**63 - 1, 1 - 2**63)

MIXED_DTYPES = (("f16", "f32"), ("f32", "f64"), ("bf16", "f16"), ("i64", "f16"), ("f32", "i32"))
MIXED_INTEGERS = (("u8", "i8"), ("i32", "i64"), ("bool", "i16"))

# Shapes and axes that reach each kind of reduction kernel, then the corners, then the mistakes.
REDUCTIONS: tuple[tuple[Shape, Shape], ...] = (
    ((3, 515), (-1,)),
    ((3, 512), (1,)),
    ((150, 72), (0,)),
    ((2, 40, 7, 7), (2, 3)),
    ((3, 4, 5), (0, 2)),
)
REDUCTION_CORNERS: tuple[tuple[Shape, Shape], ...] = (
    ((2, 3), ()),
    ((2, 1), (1,)),
    ((), (0,)),
    ((0, 3), (0,)),
    ((0, 3), (1,)),
    ((2, 3), (2,)),
    ((2, 3), (1, -1)),
)


@dataclass(frozen=True)
class _Traits:
    """All that the cases depend on, calls aside. Many bindings agree in it, and share them."""

    arguments: tuple[Argument, ...]
    literals: str
    """The defaults and the cases' values as text, since `True == 1`."""
    entry_names: tuple[str, ...]
    dtypes: DTypes
    usual: DTypes
    family: str
    skeleton: str
    masks: frozenset[str]
    switch: str | None
    case_values: tuple[Value, ...]
    unsettled_input: str | None
    is_phi: bool
    is_product: bool


_derived: dict[tuple[_Traits, str], tuple[Case, ...]] = {}


def derive_cases(
    entry: Entry, family: str, binding: Binding, samples: Sequence[Call], examples: Sequence[Call]
) -> list[Case]:
    """Empty when a required argument is in no sample or example, and cannot be guessed."""
    signature = binding.signature
    traits = _Traits(
        arguments=signature.arguments,
        literals=repr([each.default for each in signature.arguments] + [*entry.case_values]),
        entry_names=tuple(binding.feeds.get(each.name, each.name) for each in signature.arguments),
        dtypes=binding.dtypes,
        usual=usual_dtype(binding),
        family=family,
        skeleton=entry.skeleton,
        masks=frozenset(entry.masks),
        switch=entry.switch,
        case_values=tuple(entry.case_values),
        unsettled_input=unsettled_input(signature),
        is_phi=signature.namespace == "phi",
        is_product=signature.base.endswith("prod"),
    )
    if is_on_numbers(signature):
        return _Deriver(traits).cases(samples, examples, number_calls(signature))
    key = traits, repr([[Case((), call).text for call in each] for each in (samples, examples)])
    if key not in _derived:
        _derived[key] = tuple(_Deriver(traits).cases(samples, examples))
    return list(_derived[key])


class _Deriver:
    def __init__(self, traits: _Traits) -> None:
        self._traits = traits
        self._arguments = traits.arguments
        # Dtypes that it should refuse are tried too.
        self._every = dtypes.union(dtypes.REAL, traits.dtypes)
        self.usual = traits.usual
        self._tuned = dtypes.intersection(("f16", "f32"), traits.dtypes) or self.usual
        self.several = dtypes.union(self._tuned, dtypes.intersection(("i32",), traits.dtypes))

    def cases(
        self, samples: Sequence[Call], examples: Sequence[Call], on_numbers: Sequence[Call] = ()
    ) -> list[Case]:
        calls = [call for call in map(self.completed, samples) if call is not None]
        first = calls[0] if calls else examples[0] if examples else self.completed({})
        if first is None:
            return []
        family, skeleton = self._traits.family, self._traits.skeleton
        # Paddle's arguments depend on the tensors' shapes in more ways than the skeleton tells.
        is_bound_to_shapes = self._traits.is_phi and calls and not self.takes_any_shapes(first)
        is_along_axes = (
            family in ("reduction", "scan", "softmax", "sort") and len(tensors_in(first)) == 1
        )
        cases: Iterable[Case]
        if on_numbers:
            cases = (Case(self.usual, call) for call in on_numbers)
        elif is_bound_to_shapes:
            cases = self.general_cases(first)
        elif is_along_axes or skeleton in ("reduce", "scan", "sort"):
            cases = self.axis_cases(first)
        elif skeleton in ("map", "copy") or not (calls or examples):
            cases = self.elementwise_cases(first)
        else:
            cases = self.general_cases(first if calls else _seeded(first))
        return _merged([*cases, *(Case(self.several, call) for call in calls)], self.usual)

    def completed(self, call: Call) -> Call | None:
        """`call` with guesses for the required arguments that it leaves out."""
        completed = dict(call)
        for argument in self._arguments:
            if argument.type.kind is Kind.DEVICE:
                continue
            if argument.name not in call and not argument.has_default:
                guesses = self._guesses(argument)
                if not guesses:
                    return None
                completed[argument.name] = guesses[0]
            elif argument.name not in call and self._is_factory_dtype(argument):
                completed[argument.name] = Word(VARYING)
        return completed

    def takes_any_shapes(self, call: Call) -> bool:
        """Whether it has tensors of one shape, and no integer but an axis."""
        integers = (a for a in self._arguments if a.type.kind is Kind.INTEGER and a.name in call)
        shapes = {tensor.shape for tensor in tensors_in(call)}
        is_written = any(a.is_written for a in self._arguments)
        return len(shapes) == 1 and not is_written and all(map(self._is_axis, integers))

    def general_cases(self, first: Call) -> Iterator[Case]:
        yield from self._variations(first)
        yield Case(self._tuned, _each(first, lambda t: _special(t, SPECIAL_FLOATS)))
        yield Case(self.usual, _each(first, _with_narrow_indices))

    def elementwise_cases(self, first: Call) -> Iterator[Case]:
        yield from self._variations(_shaped(first, SMALL))
        yield Case(self.usual, _shaped(first, ()))
        yield Case(self.usual, _shaped(first, (0, 3)))
        yield Case(dtypes.union(self.several, ("bf16",)), _shaped(first, (3, 1367)))
        yield Case(self.usual, _each(_shaped(first, IMAGE), _channels_last))
        yield Case(self.usual, _first(_shaped(first, IMAGE), _channels_last))
        yield Case(self.usual, _each(_shaped(first, (5,)), _near_zero))
        for call in self._in_each_mode(first):
            yield Case(self._every, _shaped(call, SMALL))
            yield from self._special_value_cases(call)
        if len(tensors_in(first)) > 1:
            yield from self._mixed_cases(first)

    def axis_cases(self, first: Call) -> Iterator[Case]:
        axes = next(filter(self._is_axis, self._arguments), None)

        def reducing(shape: Shape, dims: Shape) -> Call:
            if axes is None:
                return _shaped(first, shape)
            single = dims[0] if dims else None if axes.type.is_optional else 0
            return {**_shaped(first, shape), axes.name: dims if axes.type.is_list else single}

        yield from self._variations(reducing((2, 4, 3), (1,)))
        yield Case(self._tuned, _first(reducing((2, 4, 3), (1,)), _with_nan))
        if self._traits.is_product:
            # From here on there are so many factors that larger ones would overflow.
            first = _each(first, lambda tensor: replace(tensor, range=(0.9, 1.1)))
        yield Case(self.usual, _shaped(first, (3, 171)))
        yield Case(self.usual, _each(reducing(IMAGE, (2,)), _channels_last))
        for shape, dims in REDUCTIONS:
            yield Case(dtypes.union(self._tuned, ("f64",)), reducing(shape, dims))
        for shape, dims in REDUCTION_CORNERS:
            yield Case(self.usual, reducing(shape, dims))

    def _variations(self, call: Call) -> Iterator[Case]:
        """One call in every dtype, then with one change at a time."""
        yield Case(self._every, call)
        yield Case(self.usual, _each(call, _transposed))
        for argument in self._arguments:
            for value in self._alternatives(argument):
                yield Case(self.several, {**call, argument.name: value})
        if formats := next((a for a in self._arguments if a.type.kind is Kind.MEMORY_FORMAT), None):
            for name in ("contiguous", "preserve", "channels_last"):
                yield Case(self.usual, {**call, formats.name: Word(name)})

    def _special_value_cases(self, first: Call) -> Iterator[Case]:
        def filled(values: tuple[Number, ...]) -> Call:
            values = tuple(each for each in values if repr(each) != self._traits.unsettled_input)
            count = len(values)
            return _each(_shaped(first, (count,), (count, 1)), lambda t: _special(t, values))

        if len(tensors_in(first)) == 1:
            yield Case(dtypes.FLOATING, filled(SPECIAL_FLOATS + MORE_SPECIAL_FLOATS))
        else:
            yield Case(self._tuned, filled(SPECIAL_FLOATS))
        integers = dtypes.intersection(dtypes.INTEGER, self._traits.dtypes)
        yield Case(integers, filled(SPECIAL_INTEGERS))
        yield Case(dtypes.intersection(("i32",), integers), filled((0, 3)))

    def _mixed_cases(self, first: Call) -> Iterator[Case]:
        for shapes in (((5, 64), (64,)), ((5, 64), (5, 1)), ((3, 1), (2, 1, 4)), ((3,), ())):
            yield Case(self._tuned, _shaped(first, *shapes))
        yield Case(self.usual, _shaped(first, (2, 3), (4,)))
        small = _shaped(first, (3,))
        for dtype, other in MIXED_DTYPES + MIXED_INTEGERS:
            yield Case((dtype,), _with_last(small, Tensor((3,), other)))
        # A 0-dim tensor and a plain number count in promotion only when their kind is wider.
        for operand in (Tensor((), "f64", data=(1.5,)), Tensor((), "i64", data=(3,)), 1.5, 3):
            yield Case(self.several, _with_last(small, operand))

    def _in_each_mode(self, call: Call) -> list[Call]:
        """Each case of a `switch` is a computation of its own."""
        switches = filter(self._is_switch, self._arguments)
        others = [(a.name, value) for a in switches for value in self._alternatives(a)]
        return [call, *({**call, name: value} for name, value in others)]

    def _guesses(self, argument: Argument) -> list[Value]:
        if self._is_switch(argument):
            return list(self._traits.case_values)
        # Arguments of one type get different values, so that swapping them shows.
        earlier = [a for a in self._arguments if a.type == argument.type].index(argument)
        is_mask = self._entry_name(argument) in self._traits.masks
        elements: dict[Kind, list[Value]] = {
            Kind.TENSOR: [Tensor(SMALL, "bool" if is_mask else VARYING)],
            Kind.SCALAR: [2 + earlier, 0.5, -3, True],
            Kind.INTEGER: [1],
            Kind.FLOATING: [0.5 + earlier],
            Kind.BOOLEAN: [True, False],
            Kind.DTYPE: [Word(name) for name in ("f32", "f64", "i64", "bool")],
        }
        guesses = elements.get(argument.type.kind, [])
        if argument.type.is_list:
            length = argument.type.list_size or (2 if argument.type.kind is Kind.TENSOR else 1)
            guesses = [(guess,) * length for guess in guesses[:1]]
        return [*guesses, None] if argument.type.is_optional else guesses

    def _alternatives(self, argument: Argument) -> list[Value]:
        """Integers and lists are mostly tied to shapes, so only samples vary them."""
        is_tied = argument.type.is_list or self._is_axis(argument) or argument.name == "pin_memory"
        is_free = argument.type.kind in (Kind.SCALAR, Kind.FLOATING, Kind.BOOLEAN, Kind.DTYPE)
        if argument.type.kind is Kind.TENSOR and argument.type.is_optional:
            # Paddle hardly checks the shapes of these, so only samples give them.
            is_free = not self._traits.is_phi
        if not self._is_switch(argument) and (is_tied or not is_free):
            return []
        # By their text, since `True == 1`.
        default = repr(argument.default) if argument.has_default else None
        return [guess for guess in self._guesses(argument) if repr(guess) != default]

    def _entry_name(self, argument: Argument) -> str:
        return self._traits.entry_names[self._arguments.index(argument)]

    def _is_switch(self, argument: Argument) -> bool:
        return self._entry_name(argument) == self._traits.switch

    def _is_axis(self, argument: Argument) -> bool:
        return bool({argument.name, self._entry_name(argument)} & {"dim", "axis"})

    def _is_factory_dtype(self, argument: Argument) -> bool:
        takes_tensors = any(other.type.kind is Kind.TENSOR for other in self._arguments)
        return argument.type.kind is Kind.DTYPE and not takes_tensors


def usual_dtype(binding: Binding) -> DTypes:
    return ("f32",) if "f32" in binding.dtypes or not binding.dtypes else binding.dtypes[-1:]


def _merged(cases: Iterable[Case], usual: DTypes) -> list[Case]:
    """One case per distinct call, in only the dtypes that can hold its values."""
    merged: dict[str, Case] = {}
    for case in cases:
        varying = [tensor for tensor in tensors_in(case.call) if tensor.dtype == VARYING]
        wanted = dtypes.union(case.dtypes, merged[case.text].dtypes if case.text in merged else ())
        if any(tensor.has_fractions for tensor in varying):
            wanted = dtypes.intersection(wanted, dtypes.FLOATING + dtypes.COMPLEX)
        if not varying and Word(VARYING) not in leaves(tuple(case.call.values())):
            wanted = usual
        if wanted:
            merged[case.text] = Case(wanted, case.call)
    return list(merged.values())


def _seeded(call: Call) -> Call:
    return replace_tensors(call, lambda _, t: replace(t, data=None) if t.dtype == VARYING else t)


def _shaped(call: Call, *shapes: Shape) -> Call:
    """The tensors take the shapes in turn, and keep their dtypes and ranges."""
    return replace_tensors(
        call, lambda at, t: Tensor(shapes[at % len(shapes)], t.dtype, range=t.range)
    )


def _each(call: Call, change: Callable[[Tensor], Tensor]) -> Call:
    return replace_tensors(call, lambda _, tensor: change(tensor))


def _first(call: Call, change: Callable[[Tensor], Tensor]) -> Call:
    """Changes the first tensor whose dtype varies."""
    return _change_one(call, 0, change)


def _with_last(call: Call, operand: Value) -> Call:
    """Replaces the last tensor whose dtype varies."""
    return _change_one(call, -1, lambda _: operand)


def _change_one(call: Call, which: int, change: Callable[[Tensor], Value]) -> Call:
    varying = [at for at, tensor in enumerate(tensors_in(call)) if tensor.dtype == VARYING]
    chosen = varying[which] if varying else None
    return replace_tensors(call, lambda at, tensor: change(tensor) if at == chosen else tensor)


def _is_free(tensor: Tensor) -> bool:
    return tensor.dtype == VARYING and tensor.range is None and tensor.data is None


def _special(tensor: Tensor, values: tuple[Number, ...]) -> Tensor:
    return replace(tensor, special=values) if _is_free(tensor) else tensor


def _with_nan(tensor: Tensor) -> Tensor:
    return replace(tensor, sprinkle=nan)


def _with_narrow_indices(tensor: Tensor) -> Tensor:
    return replace(tensor, dtype="i32") if tensor.dtype == "i64" else tensor


def _near_zero(tensor: Tensor) -> Tensor:
    return replace(tensor, range=(-0.001, 0.001)) if _is_free(tensor) else tensor


def _transposed(tensor: Tensor) -> Tensor:
    rank = len(tensor.shape)
    return replace(tensor, stride=dense_strides(tensor.shape, range(rank))) if rank > 1 else tensor


def _channels_last(tensor: Tensor) -> Tensor:
    return replace(tensor, stride=dense_strides(tensor.shape, (1, 3, 2, 0)))
