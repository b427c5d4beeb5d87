"""`random:` runs an expression over fresh random draws for each element."""

from __future__ import annotations

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from codegen import dtypes, nodes
from codegen.diagnostics import suggest
from codegen.expression import ir
from codegen.expression.host import lower_host
from codegen.expression.ir import Expr
from codegen.expression.kernel import Kernel, OwnFunction, as_bool
from codegen.expression.scope import HostFunction
from codegen.expression.steps import Step, Steps, read_steps
from codegen.expression.syntax import Source, parse, read_name
from codegen.families import elements
from codegen.families.creation import Create
from codegen.families.pointwise import MapFunctor
from codegen.families.skeleton import Context, Skeleton, dtype_of
from codegen.model import KernelCost, Program
from codegen.nodes import Node

_HEADER = "kernels/random/random.h"
_CATEGORIES = "kernels/random/categories.h"
_SEED = "kernels/random/seed_in.h"
_SEEDS = "kernels/random/seeds.h"
_DRAWS = {
    "uniform": dtypes.FLOATING,
    "normal": dtypes.FLOATING,
    "exponential": dtypes.FLOATING,
    "bits": dtypes.BOOL + dtypes.INTEGER,
}
_SAMPLERS = {
    "poisson": (2, ("f64",)),
    "binomial": (3, ("f64",)),
    "gamma": (2, ("f64",)),
    "truncated_normal": (3, ("f64",)),
    "integer_between": (3, dtypes.INTEGER),
}
"""The functions of templates/kernels/random/samplers.h: their arguments, and their dtypes."""
_TWO_TENSORS = (ir.TENSOR, ir.TENSOR)

HOST_FUNCTIONS = (
    HostFunction("value_below", (ir.FLOAT, ir.DTYPE), ir.FLOAT, "kernels::value_below", _HEADER),
    HostFunction("seed_in", (ir.TENSOR,), ir.INT, "kernels::seed_in", _SEED, is_hand_written=True),
    HostFunction("uniform_from", (ir.TENSOR, ir.INT), ir.TENSOR, "kernels::uniform_from", _SEEDS),
    *(
        HostFunction(
            name, _TWO_TENSORS, ir.TENSOR, f"kernels::{name}", _CATEGORIES, is_hand_written=True
        )
        for name in ("relative_weights", "pick_categories")
    ),
)


@dataclass(frozen=True)
class RandomFunctor(MapFunctor):
    template: ClassVar[str] = "random.j2"
    kind: ClassVar[str] = "random"
    headers: ClassVar[tuple[str, ...]] = ("kernels/random/draws.h",)
    cuda_header: ClassVar[str] = "kernels/random/random_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_tuned_dtype=3, per_compute_type=1, fixed=1)
    is_shared_in_topic: ClassVar[bool] = True
    draws: tuple[str, ...]

    @property
    def instance(self) -> str:
        return f"random_cuda<{self.name}>(const RandomJob&)"


@dataclass(frozen=True)
class SamplingFunctor(RandomFunctor):
    headers: ClassVar[tuple[str, ...]] = (*RandomFunctor.headers, "kernels/random/samplers.h")


class Random(Skeleton):
    key = name = "random"
    keys = (
        *("expr", "draws", "require", "generator", "seed", "stored_as", "mask_dtype"),
        *("shape", "like", "dtype", "device", "pin_memory", "memory_format"),
    )
    entry_keys = ("masks", "tuned")
    computes = True
    uses_working_dtype = True
    has_several_results = True

    @property
    def can_write_in_place(self) -> bool:
        return self.fields.get("shape") is None

    @property
    def result_steps(self) -> Node:
        return self.fields.require("expr", "write the value of an element, such as `expr: u < p`")

    def common_dtype(self, context: Context) -> Expr:
        if self.fields.get("shape"):
            return ir.Literal(ir.DTYPE, "f32")
        return dtype_of(context.operand(self.fields, "like"))

    def requested_dtypes(self, context: Context) -> list[Expr]:
        if context.source(self.fields, "dtype", "dtype") is None:
            return []
        return [context.optional(self.fields, "dtype", ir.DTYPE)]

    def lower(self, context: Context) -> None:
        steps = self._steps(context)
        inputs = _read_inputs(context, steps)
        draws = self._draws(context)
        values = elements.Inputs((*inputs.names, *draws), inputs.masks)
        samplers = _Samplers(context.kernel_dtypes, draws)
        kernel = Kernel(
            context.scope, context.kernel_dtypes, context.diagnostics, own_functions=samplers.all
        )
        programs = kernel.lower(steps, values.elements)
        has_requirement = self.fields.get("require") is not None
        if has_requirement:
            programs = tuple(map(_with_requirement, programs))
        roles = elements.output_roles(programs)
        functor = (SamplingFunctor if samplers.are_used else RandomFunctor)(
            name="",
            dtypes=kernel.dtypes,
            parameters=tuple(kernel.parameters.values()),
            may_fault=kernel.may_fault or has_requirement,
            inputs=values.roles,
            outputs=roles,
            programs=elements.with_number_results(programs),
            draws=tuple(draws.values()),
        )
        self._create_first_output(context, is_condition=roles[0] == "boolean")
        rules = {"dtype": context.value("working")}
        generator = ir.implicit(context.optional(self.fields, "generator", ir.GENERATOR))
        if generator != ir.NOTHING:
            rules["generator"] = generator
        for key, of in (("seed", ir.INT), ("mask_dtype", ir.DTYPE)):
            if node := self.fields.get(key):
                rules[key] = lower_host(parse(node), context.scope, of)
        context.perform(
            _HEADER,
            f"kernels::random<kernels::{context.name_functor(functor)}>",
            ir.braces(*inputs.operands(context)),
            elements.parameter_values(context, kernel),
            elements.output_addresses(context),
            ir.braces(**rules),
        )

    def _steps(self, context: Context) -> Steps:
        """Those of `expr`, and then `require` as one more result."""
        steps = read_steps(self.result_steps, context.result_names)
        if requirement := self.fields.get("require"):
            last = Step(None, parse(requirement))
            return Steps((*steps.steps, last), (*steps.outputs, len(steps.steps)))
        return steps

    def _draws(self, context: Context) -> dict[str, str]:
        hint = "name each draw and its kind, such as `draws: {u: uniform}`"
        node = self.fields.require("draws", hint)
        if not isinstance(node, nodes.Mapping) or not node.pairs:
            raise node.error("'draws' must be a mapping with at least one draw", hint)
        draws = {}
        for key, value in node.pairs:
            name, kind = read_name(key), value.as_text("a kind of draw").text
            if name in context.scope.values:
                raise key.error(f"the name '{name}' is taken", "give this draw another name")
            if kind not in _DRAWS:
                raise value.error(f"'{kind}' is not a kind of draw", suggest(kind, _DRAWS))
            if others := [each for each in context.kernel_dtypes if each not in _DRAWS[kind]]:
                hint = "narrow `dtypes`, and use `promote` and `stored_as` for the others"
                raise value.error(f"{kind} cannot be drawn in {', '.join(others)}", hint)
            draws[name] = kind
        return draws

    def _create_first_output(self, context: Context, is_condition: bool) -> None:
        """As `create` would, from the keys that the two share."""
        pairs = [(key, value) for key, value in self.fields.pairs if key.text in Create.keys]
        if not self.fields.get("shape") and not self.fields.get("like"):
            here = self.fields.location
            pairs.append((nodes.Text(here, "like"), nodes.Text(here, context.first_argument())))
        natural = ir.Literal(ir.DTYPE, "bool") if is_condition else context.value("working")
        dtype = context.option(self.fields, "stored_as", ir.DTYPE, natural)
        creation = Create(nodes.Mapping(self.fields.location, tuple(pairs)))
        creation.lower(replace(context, scope=context.scope.with_values({"working": dtype})))


@dataclass
class _Samplers:
    """The functions that make as many trials as they need out of one draw."""

    dtypes: dtypes.DTypes
    draws: Mapping[str, str]
    are_used: bool = False

    @property
    def all(self) -> dict[tuple[str, int], OwnFunction]:
        return {(name, arity): partial(self._call, name) for name, (arity, _) in _SAMPLERS.items()}

    def _call(self, name: str, source: Source, arguments: Sequence[Expr]) -> Expr:
        accepted = _SAMPLERS[name][1]
        if others := [each for each in self.dtypes if each not in accepted]:
            hint = f"work in {accepted[-1]}, and use `stored_as` for the others"
            raise source.error(source.tree, f"{name} is not for {', '.join(others)}", hint)
        assert isinstance(source.tree, ast.Call)
        if self.draws.get(ast.unparse(source.tree.args[0])) not in ("uniform", "bits"):
            hint = "give it a `uniform` draw of its own, or `bits` for integers"
            raise source.error(source.tree, f"{name} takes a draw first", hint)
        self.are_used = True
        return ir.Call(ir.NUMBER, f"samplers::{name}", tuple(arguments))


def _read_inputs(context: Context, steps: Steps) -> elements.Inputs:
    """Unlike `expr`, this may read no tensor's elements at all."""
    parts = [part for step in steps.steps for part in ast.walk(step.source.tree)]
    owners = [part.value for part in parts if isinstance(part, ast.Attribute)]
    read = {part.id for part in parts if isinstance(part, ast.Name) and part not in owners}
    if any(context.arguments.get(name) in (ir.TENSOR, ir.OPERAND) for name in read):
        return elements.find_inputs(context, steps)
    return elements.Inputs((), frozenset())


def _with_requirement(program: Program) -> Program:
    """Makes the last result, a condition, something that computing the first one checks."""
    first, *others, condition = program.results
    arguments = (as_bool(condition), first, ir.Name(ir.VOID, "fault"))
    return replace(program, results=(ir.Call(first.type, "required", arguments), *others))
