"""What specs become: frozen records that hold every decision, for the templates to print."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from codegen.catalog import Argument, Signature
from codegen.diagnostics import Location
from codegen.dtypes import DTypes
from codegen.expression.ir import Expr, Name, Type
from codegen.nodes import Node


@dataclass(frozen=True)
class Let:
    kind: ClassVar[str] = "let"
    variable: Name
    value: Expr


@dataclass(frozen=True)
class Refusal:
    """Throws the message when the condition holds."""

    kind: ClassVar[str] = "refusal"
    condition: Expr
    message: tuple[Expr, ...]


@dataclass(frozen=True)
class Perform:
    kind: ClassVar[str] = "perform"
    call: Expr


@dataclass(frozen=True)
class Launch:
    """A skeleton's call. Each family adds its own, printed by the macro that `kind` names."""

    kind: ClassVar[str]
    headers: ClassVar[tuple[str, ...]]


Statement = Let | Refusal | Perform | Launch


@dataclass(frozen=True)
class Functor:
    """The part of an operator that runs per element, and costs kernels."""

    kind: ClassVar[str]
    headers: ClassVar[tuple[str, ...]]
    cuda_header: ClassVar[str]
    name: str

    @property
    def kernel_count(self) -> int:
        raise NotImplementedError


@dataclass(frozen=True)
class Case:
    condition: Expr | None
    statements: tuple[Statement, ...]


@dataclass(frozen=True)
class Body:
    """The checks and the launch that an entry's functions share."""

    name: str
    outputs: tuple[Name, ...]
    parameters: tuple[Name, ...]
    cases: tuple[Case, ...]
    no_case_message: tuple[Expr, ...]
    """Empty without a `switch`, when there is one case with no condition."""


class Form(Enum):
    PLAIN = "plain"
    OUT = "out"
    IN_PLACE = "in_place"


@dataclass(frozen=True)
class Parameter:
    """One of a public C++ function."""

    variable: Name
    cpp_type: str
    default: Expr | None
    arguments: tuple[Argument, ...]
    """What it stands for: several for `TensorOptions`, none for an output."""


@dataclass(frozen=True)
class Declaration:
    namespace: str
    """Inside `ops`: empty, `phi`, or `by_name` for an overload that C++ could not tell apart."""
    name: str
    form: Form
    parameters: tuple[Parameter, ...]
    result: Type

    @property
    def qualified_name(self) -> str:
        return "::".join(filter(None, ("ops", self.namespace, self.name)))


@dataclass(frozen=True)
class Function:
    declaration: Declaration
    label: str
    """What errors call it."""
    outputs: tuple[Let, ...]
    call: Expr


@dataclass(frozen=True)
class NamedParameter:
    argument: Argument
    accepts_tensor: bool = False
    """Whether a tensor may stand for this number or list, as in some of Paddle's old operators."""


@dataclass(frozen=True)
class Operator:
    """One row of the by-name table."""

    name: str
    signature: Signature
    form: Form
    function: Declaration
    parameters: tuple[NamedParameter, ...]
    results: tuple[tuple[str, int], ...]
    """Each one's name, and the position of the parameter that it aliases or -1."""
    call: Expr
    description: str


@dataclass(frozen=True)
class Binding:
    """One signature of an entry, with all that is derived from it."""

    signature: Signature
    location: Location
    dtypes: DTypes
    """Those that it works in, after promotion, in any of its cases."""
    feeds: Mapping[str, str]
    """For each parameter that is passed on as it is, the entry's argument that it becomes."""
    functions: tuple[Function, ...]
    operators: tuple[Operator, ...]
    """The signature's own first; then its `_out`, in-place, former and legacy names."""


@dataclass(frozen=True)
class Entry:
    name: str
    location: Location
    doc: str
    skeleton: str
    """map, reduce, index, view, copy, concatenate, create, compose or function."""
    result: Type
    bindings: tuple[Binding, ...]
    bodies: tuple[Body, ...]
    functors: tuple[Functor, ...]
    headers: tuple[str, ...]
    depends_on: tuple[str, ...]
    """The topics whose operators it calls."""
    switch: str | None
    case_values: tuple[bool | int | str | None, ...]
    samples: Node | None
    examples: Node | None

    @property
    def is_hand_written(self) -> bool:
        return self.skeleton == "function"


@dataclass(frozen=True)
class Topic:
    """One spec file, and one object file."""

    family: str
    name: str
    entries: tuple[Entry, ...]

    @property
    def path(self) -> str:
        return f"{self.family}/{self.name}"

    @property
    def bindings(self) -> list[Binding]:
        return [binding for entry in self.entries for binding in entry.bindings]

    @property
    def operators(self) -> list[Operator]:
        return [operator for binding in self.bindings for operator in binding.operators]

    @property
    def functors(self) -> list[Functor]:
        return [functor for entry in self.entries for functor in entry.functors]

    @property
    def depends_on(self) -> list[str]:
        return sorted({path for entry in self.entries for path in entry.depends_on} - {self.path})


@dataclass(frozen=True)
class Library:
    topics: tuple[Topic, ...]

    @property
    def families(self) -> dict[str, list[Topic]]:
        families: dict[str, list[Topic]] = {}
        for topic in self.topics:
            families.setdefault(topic.family, []).append(topic)
        return families
