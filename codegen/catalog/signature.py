"""Operator signatures as records, in one vocabulary for aten and phi."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum


class SignatureError(ValueError):
    """A signature that cannot be read. The message names the cause."""


class Kind(Enum):
    """What one element of a value is. The values are the names of `ops::ValueType`."""

    TENSOR = "tensor"
    SCALAR = "scalar"
    INTEGER = "integer"
    FLOATING = "floating"
    BOOLEAN = "boolean"
    STRING = "string"
    DTYPE = "dtype"
    DEVICE = "device"
    LAYOUT = "layout"
    MEMORY_FORMAT = "memory_format"
    GENERATOR = "generator"


# A list is a tuple. A dtype, device, layout or memory format is its name in libops: "f32", "cpu",
# "strided", "contiguous". A Scalar keeps the type of its literal.
Constant = None | bool | int | float | str | tuple["Constant", ...]


@dataclass(frozen=True)
class Type:
    kind: Kind
    is_list: bool = False
    list_size: int = 0
    """N of `int[N]`, which also takes one bare integer; otherwise 0."""
    is_optional: bool = False
    has_optional_elements: bool = False
    spelling: str = field(default="", compare=False)
    """As the catalogue writes it, which tells phi's `float` from its `double`."""

    def __str__(self) -> str:
        return self.spelling or self.kind.value


@dataclass(frozen=True)
class Alias:
    """The `(a!)` of `Tensor(a!)`: tensors with one label share memory."""

    label: str
    is_written: bool


@dataclass(frozen=True)
class Argument:
    name: str
    type: Type
    has_default: bool = False
    default: Constant = None
    keyword_only: bool = False
    alias: Alias | None = None

    @property
    def is_written(self) -> bool:
        return self.alias is not None and self.alias.is_written

    @property
    def is_out(self) -> bool:
        """Whether this is a destination of an `out=` overload."""
        return self.is_written and self.keyword_only


@dataclass(frozen=True)
class Result:
    name: str | None
    type: Type
    alias: Alias | None = None
    is_sparse: bool = False

    @property
    def is_written(self) -> bool:
        return self.alias is not None and self.alias.is_written


@dataclass(frozen=True)
class Signature:
    namespace: str
    base: str
    overload: str | None
    """`default` for an unnamed aten overload; None where there are no overloads, as in phi."""
    arguments: tuple[Argument, ...]
    results: tuple[Result, ...]
    text: str
    """As the catalogue writes it."""

    @property
    def name(self) -> str:
        return ".".join(part for part in (self.namespace, self.base, self.overload) if part)

    @property
    def inputs(self) -> tuple[Argument, ...]:
        return tuple(argument for argument in self.arguments if not argument.is_out)

    @property
    def outs(self) -> tuple[Argument, ...]:
        return tuple(argument for argument in self.arguments if argument.is_out)

    @property
    def is_in_place(self) -> bool:
        """Whether it is as aten's `name_`. Paddle's results each say where they go."""
        is_named_so = self.base.endswith("_") and self.namespace not in ("phi", "legacy")
        return is_named_so and bool(self.arguments) and self.arguments[0].is_written

    def argument(self, name: str) -> Argument | None:
        return next((argument for argument in self.arguments if argument.name == name), None)

    def aliased_argument(self, result: Result) -> int | None:
        """The position of the argument that `result` is, or is a view of."""
        for position, argument in enumerate(self.arguments):
            if result.alias and argument.alias and argument.alias.label == result.alias.label:
                return position
        return None
