"""What the families with functors share: tensors in, numbers along, results out."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from codegen import nodes
from codegen.diagnostics import SpecError, suggest
from codegen.dtypes import DTypes
from codegen.expression import ir
from codegen.expression.host_functions import ATTRIBUTES
from codegen.expression.ir import Expr
from codegen.expression.kernel import Kernel, as_number, is_none_test
from codegen.expression.steps import Steps, read_steps
from codegen.families.skeleton import Context
from codegen.model import Program

MAX_OPERANDS = 20
"""`kMaxOperands` of templates/kernels/common/iteration.h: inputs and outputs together."""

ENTRY_KEYS = ("operands", "masks", "numbers", "tuned")

_ROLES = {ir.NUMBER: "common", ir.BOOL: "boolean", ir.POSITION: "index"}


@dataclass(frozen=True)
class Inputs:
    names: tuple[str, ...]
    masks: frozenset[str]

    @property
    def roles(self) -> tuple[str, ...]:
        return tuple("boolean" if name in self.masks else "common" for name in self.names)

    @property
    def elements(self) -> dict[str, Expr]:
        """Each one's value inside the functor."""
        loads = {name: ir.Name(ir.NUMBER, f"in[{at}]") for at, name in enumerate(self.names)}
        zero = ir.Literal(ir.NUMBER, 0)
        return {
            name: ir.Binary(ir.BOOL, "!=", load, zero) if name in self.masks else load
            for name, load in loads.items()
        }

    def operands(self, context: Context) -> list[Expr]:
        return [ir.as_operand(context.value(name), name) for name in self.names]

    def common_dtype(self, context: Context) -> Expr:
        pairs = zip(self.names, self.operands(context), strict=True)
        promoted = [operand for name, operand in pairs if name not in self.masks]
        return ir.Call(ir.DTYPE, "kernels::result_dtype", (ir.braces(*promoted),))


class FunctorFields(TypedDict):
    name: str
    dtypes: DTypes
    parameters: tuple[ir.Name, ...]
    may_fault: bool


def functor_fields(kernel: Kernel) -> FunctorFields:
    """Those that every functor has, once the kernel has lowered all its steps."""
    return {
        "name": "",
        "dtypes": kernel.dtypes,
        "parameters": tuple(kernel.parameters.values()),
        "may_fault": kernel.may_fault,
    }


def read_map(context: Context, fields: nodes.Mapping) -> Steps:
    """What a reduction or a scan makes of each element, by default the first tensor's."""
    first = nodes.Text(fields.location, context.first_argument() or "self")
    return read_steps(fields.get("map") or first, [None])


def requested_dtypes(context: Context, fields: nodes.Mapping) -> list[Expr]:
    """The `dtype` of a reduction or a scan, and then that of a given output."""
    if context.source(fields, "dtype", "dtype") is None:
        return []
    of_output = ATTRIBUTES[ir.OUTPUT]["dtype"](context.outputs[0])
    return [context.optional(fields, "dtype", ir.DTYPE), of_output]


def find_inputs(context: Context, steps: Steps) -> Inputs:
    """The tensors whose elements the steps read, in the arguments' order unless `operands` says.

    That key also names the `let` values that are tensors.
    """
    kinds = (ir.TENSOR, ir.TENSOR.optional, ir.OPERAND)
    tensors = [name for name, of in context.arguments.items() if of in kinds]
    read = {name for step in steps.steps for name in element_names(step.source.tree)}
    names = [name for name in tensors if name in read]
    if order := context.keys.get("operands"):
        lets = [key.text for key, _ in context.keys.pairs_under("let")]
        listed = context.argument_names(order, [*tensors, *lets])
        for name in listed:
            if name in lets and (of := context.value(name).type) not in kinds:
                raise order.error(f"'{name}' is {of}, not a tensor", "leave it out of 'operands'")
        names = list(dict.fromkeys([*listed, *names]))
        tensors += listed
    if not tensors:
        hint = "give it a Tensor argument, or use `create`"
        raise SpecError(steps.steps[0].source.location, "there is no tensor to work on", hint)
    if len(names) + len(context.outputs) > MAX_OPERANDS:
        cause = f"more than {MAX_OPERANDS} inputs and outputs"
        raise SpecError(steps.steps[0].source.location, cause, "split the operator in two")
    names = names or tensors[:1]
    masks = context.keys.get("masks")
    return Inputs(tuple(names), frozenset(context.argument_names(masks, names) if masks else ()))


def element_names(tree: ast.AST) -> set[str]:
    if isinstance(tree, ast.Name):
        return {tree.id}
    is_about_whole = isinstance(tree, ast.Attribute) or is_none_test(tree)
    children = () if is_about_whole else ast.iter_child_nodes(tree)
    return {name for child in children for name in element_names(child)}


def read_choice(keys: nodes.Mapping, key: str, choices: Sequence[str]) -> str:
    """The first of the choices is the default."""
    node = keys.get(key)
    choice = node.as_text(f"'{key}'").text if node else choices[0]
    if node and choice not in choices:
        raise node.error(f"'{key}' cannot be '{choice}'", suggest(choice, choices))
    return choice


def rounds_numbers(keys: nodes.Mapping) -> bool:
    return read_choice(keys, "numbers", ("exact", "rounded")) == "rounded"


def parameter_values(context: Context, kernel: Kernel) -> Expr:
    """A Scalar must suit the working dtype, as PyTorch asks of `alpha` and its like."""
    is_rounded = rounds_numbers(context.keys)
    function = "host::rounded_parameter" if is_rounded else "host::exact_parameter"
    values: list[Expr] = []
    for value, member in kernel.parameters.items():
        if value.type == ir.SCALAR or (is_rounded and value.type == ir.FLOAT):
            label = "a parameter" if member.name.startswith("hoisted") else member.name.rstrip("_")
            values.append(
                ir.Call(ir.SCALAR, function, (ir.text(label), value, context.value("working")))
            )
        else:
            values.append(value)
    return ir.braces(*values)


def output_addresses(context: Context) -> Expr:
    return ir.braces(*(ir.Unary(ir.OUTPUT, "&", output) for output in context.outputs))


def output_roles(programs: Sequence[Program]) -> tuple[str, ...]:
    columns = zip(*(program.results for program in programs), strict=True)
    kinds = ({result.type for result in column} for column in columns)
    return tuple(_ROLES[kind.pop()] if len(kind) == 1 else "common" for kind in kinds)


def with_number_results(programs: Sequence[Program]) -> tuple[Program, ...]:
    return tuple(replace(each, results=tuple(map(as_number, each.results))) for each in programs)
