"""What specs become: frozen records that hold every decision, for the templates to print."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import ClassVar

from codegen.catalog import Argument, Signature
from codegen.diagnostics import Location
from codegen.dtypes import DTypes
from codegen.expression.ir import SCALAR, SPARSE_COO, Expr, Name, Type, dtype_set
from codegen.nodes import Node

HIDDEN_NAMESPACE = "by_name"
INLINE_NAMESPACE = "number"


def own_namespace(namespace: str) -> str:
    """The one inside `ops` that holds the library which a user calls `namespace`."""
    return f"own_{namespace}"


@dataclass(frozen=True)
class Let:
    kind: ClassVar[str] = "let"
    variable: Name
    value: Expr
    is_const: bool = True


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
class Assign:
    kind: ClassVar[str] = "assign"
    variable: Name
    value: Expr


@dataclass(frozen=True)
class AxisLoop:
    """Lists the axes that an index rule applies to."""

    kind: ClassVar[str] = "axis_loop"
    rank: Expr
    condition: Expr | None
    axis: Expr


Statement = Let | Refusal | Perform | Assign | AxisLoop


@dataclass(frozen=True)
class Program:
    """Straight-line kernel code."""

    lets: tuple[Let, ...]
    results: tuple[Expr, ...]


@dataclass(frozen=True)
class KernelCost:
    """How many kernels a skeleton's .cuh file instantiates for one functor."""

    per_tuned_dtype: int = 0
    per_compute_type: int = 0
    fixed: int = 0


@dataclass(frozen=True)
class Functor:
    """The part of an operator that runs per element. Each family adds its own fields."""

    template: ClassVar[str] = "functors.j2"
    kind: ClassVar[str]
    """The macro of `template`, in templates/emit/, that prints the struct's members."""
    headers: ClassVar[tuple[str, ...]] = ()
    """What those members need."""
    cuda_header: ClassVar[str]
    cost: ClassVar[KernelCost] = KernelCost()
    is_shared_in_topic: ClassVar[bool] = False
    """Whether entries of one topic that come to the same functor use one copy of its kernels."""
    name: str
    dtypes: DTypes
    parameters: tuple[Name, ...]
    may_fault: bool
    is_tuned: bool = field(default=True, kw_only=True)
    """False leaves it only the general kernels."""

    @property
    def dtype_set(self) -> Expr:
        return dtype_set(self.dtypes)

    @property
    def instance(self) -> str:
        """The skeleton's CUDA entry point for it."""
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
    lets: tuple[Let, ...]
    """What the cases' conditions read."""
    cases: tuple[Case, ...]
    no_case_message: tuple[Expr, ...]
    """Empty without a `switch`, when there is one case with no condition."""
    result_names: tuple[str, ...] = ()
    """What a binding's `returns` calls the outputs."""
    writes_outputs: bool = True
    """False where it computes its results elsewhere, and would copy them into given outputs."""
    helpers: frozenset[str] = frozenset()
    """The families' host functions that its entry has called."""


class Form(Enum):
    PLAIN = "plain"
    OUT = "out"
    IN_PLACE = "in_place"
    RESTRIDING = "restriding"
    """A view that replaces its argument's shape, strides and offset."""


@dataclass(frozen=True)
class Parameter:
    """One of a public C++ function."""

    variable: Name
    cpp_type: str
    default: Expr | None
    arguments: tuple[Argument, ...]
    """What it stands for: several for `TensorOptions`, none for an output."""
    is_strict: bool = False


@dataclass(frozen=True)
class Declaration:
    namespace: str
    """Inside `ops`: empty, `phi`, `number`, or `by_name` where C++ could not tell it apart."""
    name: str
    form: Form
    parameters: tuple[Parameter, ...]
    result: Type
    root: str = field(default="ops", kw_only=True)
    """The namespace of its library."""

    @property
    def is_inline(self) -> bool:
        return self.namespace == INLINE_NAMESPACE

    @property
    def gives_way(self) -> bool:
        """Whether a call that fits another overload as well takes that one."""
        return self.is_inline and any(each.variable.type == SCALAR for each in self.parameters)

    @property
    def own_struct(self) -> str | None:
        """The name of a result struct that no other function shares."""
        return self.result.cpp.partition("phi::")[2] or None

    @property
    def members(self) -> tuple[tuple[str, bool], ...]:
        """Those of its result struct, and whether each is a list."""
        of = self.result
        return tuple((of.member(each), each in of.list_fields) for each in of.fields)

    @property
    def local_name(self) -> str:
        is_nested = self.namespace and not self.is_inline
        return f"{self.namespace}::{self.name}" if is_nested else self.name

    @property
    def qualified_name(self) -> str:
        return f"{self.root}::{self.local_name}"


@dataclass(frozen=True)
class Function:
    declaration: Declaration
    label: str
    """What errors call it."""
    unused: frozenset[Name]
    outputs: tuple[Name, ...]
    """Those that start empty; a statement declares each of the others."""
    statements: tuple[Statement, ...]
    result: Expr


@dataclass(frozen=True)
class NamedParameter:
    argument: Argument
    accepts_tensor: bool = False
    """Whether a tensor may stand for this number or list, as in some of Paddle's old operators."""


@dataclass(frozen=True)
class Operator:
    """One row of the by-name table."""

    name: str
    symbol: str
    signature: Signature
    form: Form
    parameters: tuple[NamedParameter, ...]
    results: tuple[tuple[str, int], ...]
    """Each one's name, and the position of the parameter that it aliases or -1."""
    statements: tuple[Let, ...]
    function: str
    """The one that reads its arguments and calls."""
    call: Expr | None
    """None where an earlier row has defined the function."""
    fields: tuple[tuple[str, bool], ...] = ()
    """The members of the call's result, if it has several, and whether each is a list."""


@dataclass(frozen=True)
class Binding:
    """One signature of an entry, with all that is derived from it."""

    signature: Signature
    location: Location
    dtypes: DTypes
    """Those that it works in, after promotion, in any of its cases."""
    feeds: Mapping[str, str]
    """For each parameter that is passed on as it is, the entry's argument that it becomes."""
    description: str
    computations: tuple[str, ...]
    """The spec's text, a line for each case."""
    refusals: tuple[str, ...]
    """What it refuses of the calls that its reference accepts."""
    functions: tuple[Function, ...]
    operators: tuple[Operator, ...]
    """The signature's own first; then its `_out`, in-place, former and legacy names."""
    samples: Node | None = None
    """Its own, which replace the entry's."""


@dataclass(frozen=True)
class Entry:
    name: str
    location: Location
    doc: str
    skeleton: str
    """The `name` of its kind of computation, such as map or reduce."""
    result: Type
    bindings: tuple[Binding, ...]
    bodies: tuple[Body, ...]
    functors: tuple[Functor, ...]
    headers: tuple[str, ...]
    depends_on: tuple[str, ...]
    """The topics whose operators it calls."""
    masks: tuple[str, ...]
    """The tensors that must be bool."""
    is_hand_written: bool
    is_initialised: bool
    """False where the results' elements are left as they were."""
    switch: str | None
    case_values: tuple[bool | int | str | None, ...]
    samples: Node | None
    examples: Node | None

    @property
    def functions(self) -> list[Function]:
        return [function for binding in self.bindings for function in binding.functions]

    @property
    def inline_functions(self) -> list[Function]:
        return [function for function in self.functions if function.declaration.is_inline]

    @property
    def compiled_functions(self) -> list[Function]:
        return [function for function in self.functions if not function.declaration.is_inline]

    @property
    def public_declarations(self) -> list[Declaration]:
        every = (function.declaration for function in self.functions)
        return [each for each in every if each.namespace != HIDDEN_NAMESPACE]

    def declarations(self, namespace: str) -> list[Declaration]:
        return [f.declaration for f in self.functions if f.declaration.namespace == namespace]


@dataclass(frozen=True)
class Topic:
    """One spec file, and one object file."""

    family: str
    name: str
    entries: tuple[Entry, ...]
    own_topics: frozenset[str] = frozenset()
    """In a user's library, whose namespace is `family`, the paths of all its topics."""

    @property
    def path(self) -> str:
        return f"{self.family}/{self.name}"

    @property
    def nesting(self) -> str:
        """Appended to a C++ namespace, it keeps a user's symbols apart from all others."""
        return f"::{own_namespace(self.family)}" if self.own_topics else ""

    def header_of(self, path: str) -> str:
        return f"{path}.h" if path in self.own_topics else f"ops/{path}.h"

    @property
    def bindings(self) -> list[Binding]:
        return [binding for entry in self.entries for binding in entry.bindings]

    @property
    def declarations(self) -> list[Declaration]:
        return [function.declaration for entry in self.entries for function in entry.functions]

    @property
    def has_strict_parameter(self) -> bool:
        return any(each.is_strict for declared in self.declarations for each in declared.parameters)

    @property
    def has_writing_form(self) -> bool:
        return any(each.form in (Form.OUT, Form.IN_PLACE) for each in self.declarations)

    @property
    def operators(self) -> list[Operator]:
        return [operator for binding in self.bindings for operator in binding.operators]

    @property
    def functors(self) -> list[Functor]:
        return list({f.name: f for entry in self.entries for f in entry.functors}.values())

    @property
    def functor_headers(self) -> list[str]:
        mathematics = (header for header in self.headers if header.startswith("kernels/math/"))
        return sorted(
            {*mathematics, *(header for each in self.functors for header in each.headers)}
        )

    @property
    def cuda_headers(self) -> list[str]:
        return sorted({functor.cuda_header for functor in self.functors})

    @property
    def headers(self) -> list[str]:
        return sorted({header for entry in self.entries for header in entry.headers})

    @property
    def inline_headers(self) -> list[str]:
        """What the functions that its header defines need."""
        if any(entry.result == SPARSE_COO for entry in self.entries):
            return ["ops/runtime/sparse.h"]
        entries = [entry for entry in self.entries if entry.inline_functions]
        own = {header for entry in entries for header in entry.headers}
        called = {self.header_of(path) for entry in entries for path in entry.depends_on}
        return sorted({"ops/runtime/detail/fail.h", *own, *called}) if entries else []

    @property
    def depends_on(self) -> list[str]:
        return sorted({path for entry in self.entries for path in entry.depends_on} - {self.path})


@dataclass(frozen=True)
class Library:
    topics: tuple[Topic, ...]

    @property
    def operators(self) -> list[Operator]:
        """Sorted by name, as the table is."""
        every = (operator for topic in self.topics for operator in topic.operators)
        return sorted(every, key=lambda operator: operator.name)

    @property
    def families(self) -> dict[str, list[Topic]]:
        families: dict[str, list[Topic]] = {}
        for topic in self.topics:
            families.setdefault(topic.family, []).append(topic)
        return families
