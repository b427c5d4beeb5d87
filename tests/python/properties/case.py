"""One call, its operands' memory, and what it must give."""

from dataclasses import dataclass, field

import numpy as np

from tests.python.properties import dtypes


@dataclass(eq=False)
class Array:
    """A view of `memory`, a flat NumPy array that other views may share. Strides count elements."""

    memory: np.ndarray
    dtype: str
    shape: tuple
    strides: tuple
    offset: int

    def within(self, memory):
        size = memory.itemsize
        strides = [stride * size for stride in self.strides]
        return np.ndarray(self.shape, memory.dtype, memory, self.offset * size, strides)

    def write(self, values):
        self.within(self.memory)[...] = dtypes.encode(values, self.dtype)

    @property
    def values(self):
        return dtypes.decode(self.within(self.memory), self.dtype)

    def positions(self):
        return self.within(np.arange(self.memory.size))

    def repeats_elements(self):
        return np.bincount(self.positions().ravel(), minlength=1).max() > 1

    def overlaps(self, other):
        return self.memory is other.memory and np.isin(self.positions(), other.positions()).any()


@dataclass
class Result:
    values: np.ndarray
    dtype: str
    # With None, the values rounded once. Otherwise the size of the terms behind each value, of
    # which a few units of `terms_dtype` may be lost.
    terms: object = None
    terms_dtype: str | None = None
    # The argument that receives it.
    into: Array | None = None


@dataclass
class Case:
    name: str
    args: list
    results: list
    kwargs: dict = field(default_factory=dict)
    # The overload that takes its outputs, then their names.
    out_form: tuple = ()
    in_place_form: str | None = None
    # Whether an output overlaps an input, so that a refusal that changes nothing is right too.
    may_refuse: bool = False

    def arrays(self):
        values = [*self.args, *self.kwargs.values()]
        items = [item for v in values for item in (v if isinstance(v, list) else [v])]
        return [item for item in items if isinstance(item, Array)]

    def memories(self):
        return {id(array.memory): array.memory for array in self.arrays()}

    def __str__(self):
        numbers = {key: number for number, key in enumerate(self.memories())}

        def show(value):
            if isinstance(value, list):
                return f"[{', '.join(map(show, value))}]"
            if not isinstance(value, Array):
                return repr(value)
            place = f"memory {numbers[id(value.memory)]} + {value.offset}"
            shown = f" = {value.values.tolist()}" if 0 < value.values.size <= 12 else ""
            return f"{value.dtype}{list(value.shape)} by {list(value.strides)} at {place}{shown}"

        lines = [*map(show, self.args), *(f"{k}={show(v)}" for k, v in self.kwargs.items())]
        return "\n    ".join([self.name, *lines])
