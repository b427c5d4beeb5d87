"""`expr:` runs an expression on each element."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from codegen.expression import ir
from codegen.expression.ir import Expr
from codegen.expression.kernel import Kernel
from codegen.expression.scope import HostFunction
from codegen.expression.steps import read_steps
from codegen.families import elements
from codegen.families.skeleton import Context, Skeleton
from codegen.model import Functor, KernelCost, Program
from codegen.nodes import Node

_HELPERS = "kernels/pointwise/host_helpers.h"

HOST_FUNCTIONS = tuple(
    HostFunction(name, parameters, result, f"kernels::{name}", _HELPERS)
    for name, parameters, result in (
        ("lowest", (ir.DTYPE,), ir.SCALAR),
        ("highest", (ir.DTYPE,), ir.SCALAR),
        ("fits", (ir.OPERAND, ir.DTYPE), ir.BOOL),
        ("divisor_inverse", (ir.OPERAND, ir.OPERAND), ir.FLOAT),
        ("broadcast_shape", (ir.INTS, ir.INTS), ir.INTS),
        ("cast_on_device", (ir.TENSOR, ir.DTYPE), ir.TENSOR),
    )
)


@dataclass(frozen=True)
class MapFunctor(Functor):
    kind: ClassVar[str] = "map"
    headers: ClassVar[tuple[str, ...]] = ()
    cuda_header: ClassVar[str] = "kernels/pointwise/map_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_tuned_dtype=2, per_compute_type=1)
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    programs: tuple[Program, ...]

    @property
    def instance(self) -> str:
        return f"map_cuda<{self.name}>(const MapJob&)"


class Map(Skeleton):
    key = "expr"
    name = "map"
    entry_keys = (*elements.ENTRY_KEYS, "casting", "memory_format")
    computes = True
    uses_working_dtype = True
    has_several_results = True

    @property
    def can_write_in_place(self) -> bool:
        return True

    @property
    def result_steps(self) -> Node:
        return self.node

    def common_dtype(self, context: Context) -> Expr:
        steps = read_steps(self.node, context.result_names)
        return elements.find_inputs(context, steps).common_dtype(context)

    def lower(self, context: Context) -> None:
        steps = read_steps(self.node, context.result_names)
        inputs = elements.find_inputs(context, steps)
        kernel = Kernel(context.scope, context.kernel_dtypes, context.diagnostics)
        programs = kernel.lower(steps, inputs.elements)
        functor = MapFunctor(
            **elements.functor_fields(kernel),
            inputs=inputs.roles,
            outputs=elements.output_roles(programs),
            programs=elements.with_number_results(programs),
        )
        operands = ir.braces(*inputs.operands(context))
        rules = _rules(context)
        if _is_contiguous(context):
            for output, role in zip(context.outputs, functor.outputs, strict=True):
                dtype = rules["dtype"] if role == "common" else ir.Literal(ir.DTYPE, "bool")
                context.perform(_HELPERS, "kernels::allocate_contiguous", output, operands, dtype)
        context.perform(
            "kernels/pointwise/map.h",
            f"kernels::map<kernels::{context.name_functor(functor)}>",
            operands,
            elements.parameter_values(context, kernel),
            elements.output_addresses(context),
            ir.braces(**rules),
        )


def _rules(context: Context) -> dict[str, Expr]:
    """The members of `MapRules`."""
    rules = {"dtype": context.value("working")}
    if elements.rounds_numbers(context.keys):
        rules["round_numbers"] = ir.TRUE
    if elements.read_choice(context.keys, "casting", ("same_kind", "exact")) == "exact":
        rules["casting"] = ir.Name(ir.VOID, "kernels::Casting::none")
    return rules


def _is_contiguous(context: Context) -> bool:
    choices = ("preserve", "contiguous")
    return elements.read_choice(context.keys, "memory_format", choices) == "contiguous"
