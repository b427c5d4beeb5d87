"""What a kind of computation provides, and what it is given to work with."""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import ClassVar

from codegen import nodes
from codegen.diagnostics import Diagnostics, suggest
from codegen.dtypes import FLOATING, DTypes
from codegen.expression import ir, types
from codegen.expression.host import expect_type, lower_host
from codegen.expression.ir import Expr, Type
from codegen.expression.scope import Scope
from codegen.expression.syntax import Source, parse
from codegen.model import Assign, Functor, Perform, Statement
from codegen.nodes import Node


@dataclass
class Context:
    """One case of one body, while it is lowered."""

    keys: nodes.Mapping
    """The entry's keys, after those of the case and the binding have replaced them."""
    arguments: dict[str, Type]
    scope: Scope
    outputs: tuple[ir.Name, ...]
    result_names: tuple[str | None, ...]
    kernel_dtypes: DTypes
    """All that this computation runs in, for any binding."""
    diagnostics: Diagnostics
    name_functor: Callable[[Functor], str]
    find_entry: Callable[[nodes.Text], nodes.Mapping]
    """The keys of the entry with this name."""
    statements: list[Statement] = field(default_factory=list)
    headers: set[str] = field(default_factory=set)

    @property
    def result_types(self) -> tuple[Type, ...]:
        return tuple(ir.TENSOR if each.type == ir.OUTPUT else each.type for each in self.outputs)

    def value(self, name: str) -> Expr:
        return self.scope.values[name]()

    def option(
        self, keys: nodes.Mapping, key: str, target: Type, default: Expr, argument: str = ""
    ) -> Expr:
        """The key's expression; else the argument of that name, if there is one; else `default`."""
        source = self.source(keys, key, argument)
        if source is None:
            return default
        value = lower_host(source, self.scope)
        if value.type != target and value.type == target.optional and keys.get(key) is None:
            return types.value_or(value, default)
        return expect_type(source, value, target)

    def optional(self, keys: nodes.Mapping, key: str, target: Type) -> Expr:
        """As `option`, with None for the default, and the argument named as the key."""
        return self.option(keys, key, target.optional, types.constant(None, target.optional), key)

    def source(self, keys: nodes.Mapping, key: str, argument: str) -> Source | None:
        node = keys.get(key)
        if node is None and argument in self.arguments:
            node = nodes.Text(keys.location, argument)
        return parse(node) if node else None

    def operand(self, keys: nodes.Mapping, key: str, target: Type = ir.TENSOR) -> Expr:
        """The key's tensor, by default the first argument that is one, as skeletons take it."""
        source = self.source(keys, key, self.first_argument(target) or self.first_argument())
        if source is None:
            raise keys.error(f"'{key}' is missing", "name the tensor to work on")
        value = lower_host(source, self.scope)
        expect_type(source, value, target)
        return ir.as_operand(value, ast.unparse(source.tree))

    def first_argument(self, of: Type = ir.TENSOR) -> str:
        return next((name for name, found in self.arguments.items() if found == of), "")

    def argument_names(self, node: Node, among: Collection[str]) -> list[str]:
        names = [item.as_text("an argument") for item in node.as_items()]
        for name in names:
            if name.text not in among:
                raise name.error(f"'{name.text}' is not a tensor here", suggest(name.text, among))
        return list(dict.fromkeys(name.text for name in names))

    def require_floating(self, node: Node, what: str) -> None:
        if not set(self.kernel_dtypes) <= set(FLOATING):
            raise node.error(f"{what} is only for floating dtypes", "set `dtypes: floating`")

    def perform(self, header: str, function: str, *arguments: Expr) -> None:
        self.headers.add(header)
        self.statements.append(Perform(ir.Call(ir.VOID, function, arguments)))

    def deliver(self, position: int, value: Expr) -> None:
        """Makes a finished value, of the result's type, that result."""
        output = self.outputs[position]
        if output.type == ir.OUTPUT:
            self.perform("kernels/common/host.h", "host::deliver", output, value)
        elif output.type == ir.TENSORS:
            self.statements.append(Assign(output, ir.Call(value.type, "host::as_vector", (value,))))
        else:
            self.statements.append(Assign(output, value))


class Skeleton:
    key: ClassVar[str]
    """The entry's key that holds this computation."""
    name: ClassVar[str]
    keys: ClassVar[tuple[str, ...]] = ()
    """Those of the mapping under `key`. The first may be written alone, as its whole value."""
    entry_keys: ClassVar[tuple[str, ...]] = ()
    """Keys of the entry that only some skeletons take."""
    computes: ClassVar[bool] = False
    """Whether it does arithmetic, so that its kernels depend on the dtypes."""
    has_several_results: ClassVar[bool] = False
    uses_working_dtype: ClassVar[bool] = False
    returns_view: ClassVar[bool] = False
    """Whether its result always shares an argument's storage."""
    returns_values: ClassVar[bool] = False
    """Whether its result may be anything: a view, a list of tensors or a plain value."""
    returns_lists: ClassVar[bool] = False
    """Whether its results may be lists of tensors. One that goes in place arrives as its inputs."""
    writes_outputs: ClassVar[bool] = True
    """False where it computes its results elsewhere, and would copy them into given outputs."""
    reads_after_writing: ClassVar[bool] = False
    """Whether its output must not be its input, so that in place it needs a temporary."""
    is_inline: ClassVar[bool] = False
    """Whether each binding is lowered by itself, in its own types, to a function in the header."""

    def __init__(self, node: Node) -> None:
        self.node = node
        if isinstance(node, nodes.Mapping):
            self.fields = node
        else:
            short = [(nodes.Text(node.location, key), node) for key in self.keys[:1]]
            self.fields = nodes.Mapping(node.location, tuple(short))

    @property
    def can_write_in_place(self) -> bool:
        return False

    @property
    def initialises(self) -> bool:
        """Whether the results' elements get values."""
        return True

    @property
    def is_hand_written(self) -> bool:
        """Whether the entry only passes its arguments on to C++ that is the whole operator."""
        return False

    @property
    def result_steps(self) -> Node | None:
        """The steps whose names the results take, where the signature gives none."""
        return None

    @property
    def updated_arguments(self) -> Collection[str] | None:
        """What it writes besides its results. None where the operators that it calls may."""
        return None if self.returns_values else ()

    def common_dtype(self, context: Context) -> Expr:
        """The value of `common`."""
        raise NotImplementedError

    def requested_dtypes(self, context: Context) -> list[Expr]:
        """Optional dtypes that outrank `promote`, the strongest first."""
        return []

    def lower(self, context: Context) -> None:
        """Adds the statements that produce the outputs."""
        raise NotImplementedError


def dtype_of(operand: Expr) -> Expr:
    return ir.Member(ir.DTYPE, operand, "dtype", ())
