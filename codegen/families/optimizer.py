"""`update:` changes tensors, or lists of them, in place: an optimizer's step."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from codegen import nodes
from codegen.diagnostics import suggest
from codegen.expression import ir
from codegen.expression.host import lower_host
from codegen.expression.ir import Expr
from codegen.expression.kernel import Kernel, as_bool, as_number
from codegen.expression.steps import Step, Steps
from codegen.expression.syntax import parse, read_name
from codegen.families import elements
from codegen.families.skeleton import Context, Skeleton
from codegen.model import Functor, KernelCost, Let, Perform, Program
from codegen.nodes import Node

MAX_ELEMENTS = 11
MAX_SCALARS = 8
"""`kMaxUpdateElements` and `kMaxUpdateScalars` of templates/kernels/optimizer/update_job.h."""

_OPERAND = ir.Type("operand of an update", "kernels::UpdateOperand")
_TENSORS = (ir.TENSOR, ir.TENSORS)
_NUMBERS = (ir.FLOAT, ir.FLOATS, ir.INTS)
_SCALAR_KEYS = ("scalars", "switches", "counters")
_CONDITION_KEYS = ("skip", "skip_elements", "flag")


@dataclass(frozen=True)
class Writes:
    slots: tuple[int, ...]
    program: Program
    """A result for each slot. That of the elements has the flag as one more."""


@dataclass(frozen=True)
class UpdateFunctor(Functor):
    template: ClassVar[str] = "update.j2"
    kind: ClassVar[str] = "update"
    headers: ClassVar[tuple[str, ...]] = ("kernels/optimizer/update_job.h",)
    cuda_header: ClassVar[str] = "kernels/optimizer/update_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_compute_type=3)
    is_shared_in_topic: ClassVar[bool] = True
    roles: Expr
    skips: Program
    skips_elements: Program
    scalars: Writes
    elements: Writes

    @property
    def instance(self) -> str:
        return f"update_cuda<{self.name}>(const UpdateJob&)"


class Update(Skeleton):
    key = name = "update"
    keys = (
        *("writes", "steps", "of", "master", *_SCALAR_KEYS, *_CONDITION_KEYS),
        *("uses", "keeps", "like"),
    )
    entry_keys = ("tuned",)
    computes = True
    uses_working_dtype = True
    has_several_results = True
    returns_lists = True

    @property
    def can_write_in_place(self) -> bool:
        return True

    @property
    def updated_arguments(self) -> Collection[str] | None:
        if self.fields.get("like"):
            return None
        written = [key.text for key, _ in self.fields.pairs_under("writes")]
        return [*written, *_names(self.fields, "master")]

    def common_dtype(self, context: Context) -> Expr:
        step = _Step(context, self._rule(context))
        return ir.Member(ir.DTYPE, step.bare_operand(step.parameters), "dtype", ())

    def lower(self, context: Context) -> None:
        context.require_floating(self.node, f"`{self.key}`")
        step = _Step(context, self._rule(context))
        kernel = Kernel(context.scope, context.kernel_dtypes, context.diagnostics, can_fault=False)
        functor = step.functor(kernel)
        call: dict[str, Expr] = {
            "elements": ir.braces(*map(step.operand, step.elements)),
            "scalars": ir.braces(*map(step.operand, step.scalars)),
        }
        for name in _names(step.rule, "master"):
            call["master"] = step.operand(name)
        returned = list(context.outputs)
        if flag := step.rule.get("flag"):
            if not returned or returned[-1].type != ir.OUTPUT:
                raise flag.error("the flag has no result", "make the last result a Tensor")
            call["flag"] = ir.Unary(ir.OUTPUT, "&", returned.pop())
        context.perform(
            "kernels/optimizer/update.h",
            f"kernels::update<kernels::{context.name_functor(functor)}>",
            ir.braces(**call),
            elements.parameter_values(context, kernel),
        )
        # The other results are arguments, which they already hold.
        context.statements += (
            Perform(ir.Call(ir.VOID, "static_cast<void>", (each,))) for each in returned
        )

    def _rule(self, context: Context) -> nodes.Mapping:
        """Its own keys, or those of the entry that it is like."""
        like = self.fields.get("like")
        if like is None:
            return self.fields
        if len(self.fields.pairs) > 1:
            raise like.error("'like' takes every key from that entry", "remove the others")
        name = like.as_text("'like'")
        rule = context.find_entry(name).get(self.key)
        if not isinstance(rule, nodes.Mapping) or rule.get("like"):
            raise like.error(f"'{name.text}' has no update of its own", "name an entry that has")
        return rule


def _names(rule: nodes.Mapping, key: str) -> list[str]:
    node = rule.get(key)
    return [item.as_text(f"'{key}'").text for item in (node.as_items() if node else ())]


def _bits(names: Sequence[str], chosen: Collection[str]) -> Expr:
    return ir.Literal(ir.INT, sum(1 << at for at, name in enumerate(names) if name in chosen))


class _Step:
    """A rule, with its names as one entry has them."""

    def __init__(self, context: Context, rule: nodes.Mapping) -> None:
        self.rule = rule
        self._context = context
        rule.require(
            "writes", "give each tensor's new value, as in `writes: {param: param - grad}`"
        )
        self._writes = dict(self._by_name("writes"))
        self._named = [Step(read_name(key), parse(node)) for key, node in rule.pairs_under("steps")]
        listed = (name for key in _SCALAR_KEYS for name in _names(rule, key))
        self.scalars = list(dict.fromkeys(listed))
        self.parameters = next(iter([*_names(rule, "of"), *self._writes]), "")

    @property
    def elements(self) -> list[str]:
        """In an order that only the rule decides, so that like entries share a functor."""
        read = {name for step in self._steps() for name in elements.element_names(step.source.tree)}
        known = read & self._context.scope.values.keys() - {*self.scalars, "working", "common"}
        tensors = (name for name in known if self._context.value(name).type.required in _TENSORS)
        others = {*tensors, *self._writes} - {self.parameters, *self.scalars}
        return [self.parameters, *sorted(others)]

    def bare_operand(self, name: str) -> Expr:
        values = self._context.scope.values
        if name not in values:
            raise self.rule.error(f"'{name}' is no argument", suggest(name, values))
        value = self._context.value(name)
        may_be_number = name in self.scalars and name not in self._writes
        if value.type in (ir.BOOL, ir.INT) and may_be_number:
            value = ir.Convert(ir.FLOAT, value)
        if value.type.required not in (*_TENSORS, ir.NONE, *(_NUMBERS if may_be_number else ())):
            hint = "give a tensor or a list of them; a scalar that is only read may be numbers"
            raise self.rule.error(f"an update cannot take '{name}', which is {value.type}", hint)
        if value.type.is_optional:
            return ir.Call(_OPERAND, f"{_OPERAND.cpp}::of_optional", (ir.text(name), value))
        return ir.Call(_OPERAND, _OPERAND.cpp, (ir.text(name), value))

    def operand(self, name: str) -> Expr:
        operand = self.bare_operand(name)
        for key, method in (("uses", "used_if"), ("keeps", "kept_if")):
            if node := dict(self._by_name(key)).get(name):
                condition = lower_host(parse(node), self._context.scope, ir.BOOL)
                operand = ir.Member(_OPERAND, operand, method, (condition,))
        return operand

    def functor(self, kernel: Kernel) -> UpdateFunctor:
        names = self.elements
        self._check_operands(names)
        switches = _names(self.rule, "switches")
        inputs: dict[str, Expr] = {
            name: ir.Name(ir.NUMBER, f"{array}[{at}]")
            for array, listed in (("in", names), ("scalars", self.scalars))
            for at, name in enumerate(listed)
        }
        inputs |= {name: as_bool(inputs[name]) for name in switches}
        steps = self._steps()
        outputs = tuple(range(len(self._named), len(steps)))
        (program,) = kernel.lower(Steps(tuple(steps), outputs), inputs)
        written = dict(zip(self._writes, map(as_number, program.results), strict=False))
        given = [key for key in _CONDITION_KEYS if self.rule.get(key)]
        conditions = dict(zip(given, map(as_bool, program.results[len(written) :]), strict=True))
        for name, value in (*written.items(), *conditions.items()):
            is_single = name in self.scalars if name in written else name != "flag"
            if is_single and _reads_elements(_pruned(program, [value])):
                node = self._writes.get(name) or self.rule.require(name, "")
                raise node.error(f"'{name}' depends on elements", "compute it from scalars alone")

        def writes(listed: Sequence[str], *more: Expr) -> Writes:
            slots = tuple(at for at, name in enumerate(listed) if name in written)
            return Writes(slots, _pruned(program, [*(written[listed[at]] for at in slots), *more]))

        return UpdateFunctor(
            **elements.functor_fields(kernel),
            roles=ir.braces(
                elements=ir.Literal(ir.INT, len(names)),
                scalars=ir.Literal(ir.INT, len(self.scalars)),
                written_elements=_bits(names, written),
                written_scalars=_bits(self.scalars, written),
                masks=_bits(self.scalars, switches),
                counters=_bits(self.scalars, _names(self.rule, "counters")),
                has_flag=ir.Literal(ir.BOOL, "flag" in conditions),
            ),
            skips=_pruned(program, [conditions.get("skip", ir.FALSE)]),
            skips_elements=_pruned(program, [conditions.get("skip_elements", ir.FALSE)]),
            scalars=writes(self.scalars),
            elements=writes(names, conditions.get("flag", ir.FALSE)),
        )

    def _steps(self) -> list[Step]:
        """The named ones, then what is written, then the conditions."""
        conditions = filter(None, map(self.rule.get, _CONDITION_KEYS))
        unnamed = (Step(None, parse(node)) for node in (*self._writes.values(), *conditions))
        return [*self._named, *unnamed]

    def _by_name(self, key: str) -> list[tuple[str, Node]]:
        return [(name.text, node) for name, node in self.rule.pairs_under(key)]

    def _check_operands(self, names: Sequence[str]) -> None:
        if self.parameters in self.scalars:
            hint = "name the parameters with `of`, or list them first in `writes`"
            raise self.rule.error(f"'{self.parameters}' is a scalar", hint)
        if len(names) > MAX_ELEMENTS or len(self.scalars) > MAX_SCALARS:
            cause = f"more than {MAX_ELEMENTS} tensors, or more than {MAX_SCALARS} scalars"
            raise self.rule.error(cause, "split the operator in two")
        operands = [*names, *self.scalars, *_names(self.rule, "master")]
        for key, among in (("uses", operands), ("keeps", self._writes)):
            for name, _ in self.rule.pairs_under(key):
                if name.text not in among:
                    raise name.error(
                        f"'{key}' cannot name '{name.text}'", suggest(name.text, among)
                    )


def _variables(values: Iterable[Expr]) -> set[str]:
    found: set[str] = set()
    for value in values:
        found |= {value.name} if isinstance(value, ir.Name) else _variables(ir.parts(value))
    return found


def _pruned(program: Program, results: Sequence[Expr]) -> Program:
    """Only the steps that these results need."""
    needed = _variables(results)
    kept: list[Let] = []
    for let in reversed(program.lets):
        if let.variable.name in needed:
            kept.append(let)
            needed |= _variables([let.value])
    return Program(tuple(reversed(kept)), tuple(results))


def _reads_elements(program: Program) -> bool:
    return any(name.startswith("in[") for name in _variables(let.value for let in program.lets))
