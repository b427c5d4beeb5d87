"""The function that an entry's bindings share: named values, checks, cases and the launch."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from codegen import cpp, dtypes, nodes
from codegen.arguments import Arguments, binding_scope, public_function, supplied_values
from codegen.diagnostics import Diagnostics, SpecError, suggest
from codegen.dtypes import DTypes
from codegen.entry_specs import BindingSpec, CaseSpec, EntrySpec
from codegen.expression import ir, types
from codegen.expression.host import lower_host
from codegen.expression.ir import Expr
from codegen.expression.scope import Scope
from codegen.expression.syntax import Source, parse, parse_message, read_name, spelled
from codegen.families.skeleton import Context
from codegen.forms import output_names
from codegen.model import Assign, Body, Case, Declaration, Function, Functor, Let, Refusal
from codegen.nodes import Node, Text

CaseValue = bool | int | str | None

_OWN_NAMES = ("working", "common")


@dataclass
class BodyBuilder:
    """Lowers the bodies of one entry, which share functors where they can."""

    entry: EntrySpec
    arguments: Arguments
    outer: Scope
    names: cpp.UniqueNames
    diagnostics: Diagnostics
    find_entry: Callable[[Text], nodes.Mapping]
    topic_functors: dict[Functor, str]
    case_values: list[CaseValue] = field(default_factory=list)
    _functors: dict[Functor, str] = field(default_factory=dict)
    _lets: dict[Text, bool] = field(default_factory=dict)
    """Each `let`, and whether anything has used it."""

    @property
    def functors(self) -> tuple[Functor, ...]:
        return tuple(replace(functor, name=name) for functor, name in self._functors.items())

    def build(self, name: str, cases: tuple[CaseSpec, ...]) -> tuple[Body, list[str]]:
        """The body, and the arguments that it takes."""
        used: set[str] = set()
        overrides = next(key for key, its in self.entry.cases.items() if its is cases)
        arguments = self.arguments.seen_by(overrides)
        known = {**arguments, **self.arguments.broken}
        values = {name: partial(self._argument, name, arguments, used) for name in known}
        scope = replace(self.outer, values=values)
        conditions: list[Expr | None] = [None] * len(cases)
        message: tuple[Expr, ...] = ()
        lets: list[Let] = []
        if switch := self.entry.node.get("switch"):
            with self.diagnostics.collect():
                chosen, label = _switched_value(switch, scope, lets)
                conditions, message = self._switch(chosen, label, cases)
        computed = self.entry.computed[overrides]
        results = computed.types
        outputs = tuple(
            ir.Name(ir.OUTPUT if of == ir.TENSOR else of, name)
            for of, name in zip(results, output_names(len(results)), strict=True)
        )
        lowered = []
        for case, condition in zip(cases, conditions, strict=True):
            with self.diagnostics.collect():
                context = self._lower_case(case, arguments, scope, outputs, computed.names)
                lowered.append(Case(condition, tuple(context.statements)))
        taken = [name for name in arguments if name in used]
        body = Body(
            name=self.names.take(f"run_{name}"),
            outputs=outputs,
            parameters=tuple(_variable(name, arguments[name]) for name in taken),
            lets=tuple(lets),
            cases=tuple(lowered),
            no_case_message=message,
            result_names=self.entry.field_names(overrides),
            writes_outputs=all(case.skeleton.writes_outputs for case in cases),
            helpers=frozenset(self.outer.helpers),
        )
        return body, taken

    def build_inline(
        self, binding: BindingSpec, declaration: Declaration
    ) -> tuple[Function, list[str]]:
        """The whole function of one binding, and the arguments that it uses."""
        if switch := self.entry.node.get("switch"):
            raise switch.error("an inline function has no cases", "write `a if c else b`")
        given = supplied_values(binding, binding_scope(binding, declaration, self.outer))
        used: list[str] = []

        def read(name: str) -> Expr:
            used.append(name)
            return given[name]

        scope = replace(self.outer, values={name: partial(read, name) for name in given})
        known = {name: value.type for name, value in given.items()}
        output = ir.Name(declaration.result, "result")
        case = self.entry.cases[binding.overrides][0]
        names = self.entry.computed[binding.overrides].names
        *statements, last = self._lower_case(case, known, scope, (output,), names).statements
        assert isinstance(last, Assign), "an inline computation ends by delivering its result"
        return public_function(binding, declaration, (), statements, last.value), used

    def check_lets_used(self) -> None:
        for key, is_used in self._lets.items():
            if not is_used:
                self.diagnostics.add(key.error(f"'{key.text}' is never used", "remove it"))

    def _argument(self, name: str, arguments: dict[str, ir.Type], used: set[str]) -> Expr:
        if name in self.arguments.broken:
            raise self.arguments.broken[name]
        used.add(name)
        variable = _variable(name, arguments[name])
        return ir.tensor_of(variable) if arguments[name] == ir.TENSOR else variable

    def _switch(
        self, chosen: Expr, label: str, cases: tuple[CaseSpec, ...]
    ) -> tuple[list[Expr | None], tuple[Expr, ...]]:
        self.case_values = []
        for key in filter(None, (case.value for case in cases)):
            if (value := _case_value(key, chosen.type)) in self.case_values:
                raise key.error(f"the case {value} is listed twice", "keep one")
            self.case_values.append(value)
        conditions: list[Expr | None] = [
            ir.Binary(ir.BOOL, "==", chosen, types.literal(value)) for value in self.case_values
        ]
        choices = ", ".join(map(repr, self.case_values))
        message = (ir.text(f"{label} must be one of {choices}, not "), _printable(chosen))
        return conditions, message

    def _lower_case(
        self,
        case: CaseSpec,
        arguments: dict[str, ir.Type],
        scope: Scope,
        outputs: tuple[ir.Name, ...],
        result_names: tuple[str | None, ...],
    ) -> Context:
        accepted = case_dtypes(case)
        values = dict(scope.values)
        context = Context(
            keys=case.keys,
            arguments=arguments,
            scope=replace(scope, values=values, constants={**scope.constants, "out": outputs[0]}),
            outputs=outputs,
            result_names=result_names,
            kernel_dtypes=self._kernel_dtypes(case),
            diagnostics=self.diagnostics,
            name_functor=partial(self._name_functor, case),
            find_entry=self.find_entry,
            headers=self.outer.headers,
        )
        if taken := [name for name in _OWN_NAMES if name in values]:
            raise self.entry.node.error(f"an argument is named '{taken[0]}'", "rename it")
        promote = case.keys.get("promote") or case.keys
        values["common"] = _Lazy(context, "common", promote, case.skeleton.common_dtype)
        values["working"] = _Lazy(context, "working", promote, partial(_working_dtype, case))
        for key, node in case.keys.pairs_under("let"):
            with self.diagnostics.collect():
                if read_name(key) in values:
                    raise key.error(f"the name '{key.text}' is taken", "choose another")
                self._lets.setdefault(key, False)
                values[key.text] = _Lazy(context, key.text, key, partial(self._let, key, node))
        for condition, message in case.keys.pairs_under("check"):
            with self.diagnostics.collect():
                _add_check(context, condition, message)
        with self.diagnostics.collect():
            if accepted != (context.kernel_dtypes if case.skeleton.computes else dtypes.ALL):
                members = ir.dtype_set(accepted)
                working = context.value("working")
                context.perform("kernels/common/host.h", "host::expect_dtype", working, members)
            elif case.keys.get("promote") and not case.skeleton.uses_working_dtype:
                raise promote.error(f"`{case.skeleton.key}` does not promote", "remove 'promote'")
        case.skeleton.lower(context)
        return context

    def _let(self, key: Text, node: Node, context: Context) -> Expr:
        self._lets[key] = True
        return lower_host(parse(node), context.scope)

    def _kernel_dtypes(self, case: CaseSpec) -> DTypes:
        """Bindings that differ only in their dtypes run one functor, made for all of them."""
        every = (other for cases in self.entry.cases.values() for other in cases)
        return dtypes.union(
            *(case_dtypes(o) for o in every if o.skeleton.node is case.skeleton.node)
        )

    def _name_functor(self, case: CaseSpec, functor: Functor) -> str:
        if not case.keys.flag("tuned", default=True):
            functor = replace(functor, is_tuned=False)
        known = self.topic_functors if functor.is_shared_in_topic else self._functors
        if functor not in known:
            words = f"{self.entry.name} {case.value.text if case.value else ''} functor"
            known[functor] = self.names.take(cpp.camel_case(words))
        return self._functors.setdefault(functor, known[functor])


def _variable(name: str, of: ir.Type) -> ir.Name:
    return ir.Name(ir.OPERAND if of == ir.TENSOR else of, cpp.identifier(name))


def case_refusals(case: CaseSpec) -> list[str]:
    node = case.keys.get("refuses")
    return [item.as_text("'refuses'").text.strip() for item in (node.as_items() if node else ())]


def case_dtypes(case: CaseSpec) -> DTypes:
    node = case.keys.get("dtypes")
    if not case.skeleton.computes:
        return dtypes.read_dtypes(node) if node else dtypes.ALL
    node = case.keys.require("dtypes", "say what it works in, as in `dtypes: floating`")
    accepted = dtypes.read_dtypes(node)
    if dtypes.intersection(accepted, dtypes.COMPLEX):
        hint = "`dtypes: real` is all the others"
        raise node.error(f"`{case.skeleton.key}` does not work in complex dtypes", hint)
    return accepted


class _Lazy:
    """A named value, whose statement goes just before the first one that needs it."""

    def __init__(
        self, context: Context, name: str, node: Node, compute: Callable[[Context], Expr]
    ) -> None:
        self._context = context
        self._name = name
        self._node = node
        self._compute = compute
        self._is_computing = False
        self._variable: ir.Name | None = None

    def __call__(self) -> Expr:
        if self._variable is None:
            if self._is_computing:
                raise self._node.error(f"'{self._name}' depends on itself", "break the cycle")
            self._is_computing = True
            try:
                value = self._compute(self._context)
            finally:
                self._is_computing = False
            self._variable = ir.Name(value.type, cpp.identifier(self._name))
            self._context.statements.append(Let(self._variable, value))
        return self._variable


def _switched_value(node: Node, scope: Scope, lets: list[Let]) -> tuple[Expr, str]:
    """The value, and what an error calls it. An expression is computed once, in `lets`."""
    text = node.as_text("'switch'")
    if text.text.isidentifier():
        label = spelled(text.text)
        if label not in scope.values:
            raise node.error(f"'{label}' is not an argument", suggest(label, scope.values))
        chosen = scope.values[label]()
    else:
        value = lower_host(parse(text), scope)
        lets.append(Let(ir.Name(value.type, "chosen"), value))
        chosen, label = lets[-1].variable, " ".join(text.text.split())
    if chosen.type.required not in (ir.STRING, ir.INT, ir.BOOL):
        raise node.error(f"cannot switch on {chosen.type}", "use a str, int or bool argument")
    return chosen, label


def _working_dtype(case: CaseSpec, context: Context) -> Expr:
    node = case.keys.get("promote")
    rule = node.as_text("'promote'").text if node else "common"
    if node and rule not in ("common", "floating"):
        dtype = lower_host(parse(node), context.scope, ir.DTYPE)
    else:
        dtype = case.skeleton.common_dtype(context)
        if rule == "floating":
            dtype = ir.Call(ir.DTYPE, "kernels::to_floating", (dtype,))
    for requested in reversed(case.skeleton.requested_dtypes(context)):
        dtype = types.value_or(requested, dtype)
    return dtype


def _add_check(context: Context, condition: Text, message: Node) -> None:
    parts: list[Expr] = []
    with context.diagnostics.collect():
        parts = [_message_part(part, context.scope) for part in parse_message(message)]
    holds = lower_host(parse(condition), context.scope, ir.BOOL)
    context.statements.append(Refusal(ir.negated(holds), tuple(parts)))


def _message_part(part: str | Source, scope: Scope) -> Expr:
    if isinstance(part, str):
        return ir.text(part)
    value = lower_host(part, scope)
    printable = (*types.NUMERIC, ir.STRING, ir.DTYPE, ir.DEVICE, ir.MEMORY_FORMAT, ir.INTS)
    if value.type.required not in printable:
        hint = "show a number, a list of integers, or a tensor's .shape or .dtype"
        raise part.error(part.tree, f"a message cannot show {value.type}", hint)
    return _printable(value)


def _printable(value: Expr) -> Expr:
    needs_help = value.type.is_optional or value.type == ir.STRING
    return ir.Call(ir.STRING, "host::shown", (value,)) if needs_help else value


def _case_value(key: Text, of: ir.Type) -> CaseValue:
    if of.is_optional and key.is_null:
        return None
    if of.required == ir.STRING:
        return key.text
    if of.required == ir.BOOL and key.text in nodes.TRUTH:
        return nodes.TRUTH[key.text]
    if of.required == ir.INT and re.fullmatch(r"-?[0-9]{1,18}", key.text):
        return int(key.text)
    raise SpecError(key.location, f"'{key.text}' is no {of}", "name a value of the argument")
