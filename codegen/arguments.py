"""An entry's arguments, and how each binding's function supplies them to the body."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain

from codegen import nodes
from codegen.catalog import Argument, Kind
from codegen.diagnostics import Diagnostics, SpecError, suggest
from codegen.entry_specs import BindingSpec, EntrySpec
from codegen.expression import ir, types
from codegen.expression.host import expect_type, lower_host
from codegen.expression.ir import Expr, Type
from codegen.expression.scope import Scope, fixed
from codegen.expression.syntax import names_in, spelled
from codegen.model import Assign, Body, Declaration, Form, Function, Let, Perform, Statement
from codegen.phi import wrapper


@dataclass
class Arguments:
    """By their names in expressions."""

    types: dict[str, Type] = field(default_factory=dict)
    defaults: dict[str, Expr] = field(default_factory=dict)
    broken: dict[str, SpecError] = field(default_factory=dict)
    """Those with no one type. It is a mistake only to use them."""
    extra: dict[nodes.Mapping | None, dict[str, Type]] = field(default_factory=dict)
    """Those that only one `with` sees."""

    def seen_by(self, overrides: nodes.Mapping | None) -> dict[str, Type]:
        return self.types | self.extra.get(overrides, {})


def binding_scope(binding: BindingSpec, declaration: Declaration, outer: Scope) -> Scope:
    """The signature's parameters, as one of its C++ functions has them."""
    values: dict[str, Expr] = {}
    for argument in binding.signature.arguments:
        if of := types.type_of(argument.type):
            values[spelled(argument.name)] = ir.Convert(of, ir.NOTHING)
    # An `_out` form without options takes them from its destination.
    for option in values.keys() & {"dtype", "device"} if declaration.form == Form.OUT else ():
        of = values[option].type
        given = ir.Member(of.required, declaration.parameters[0].variable, option, ())
        values[option] = ir.Convert(of, given)
    for parameter in declaration.parameters:
        variable = parameter.variable
        for argument in parameter.arguments:
            name = spelled(argument.name)
            if variable.type == ir.OPTIONS:
                values[name] = _option(argument, ir.Member(values[name].type, variable, name))
            elif parameter.is_strict:
                values[name] = ir.Member(variable.type, variable, "value")
            else:
                values[name] = variable
    lazy = {name: fixed(value) for name, value in values.items()}
    for argument in binding.signature.arguments if binding.is_phi else ():
        name = spelled(argument.name)
        lazy[name] = partial(wrapper.received, argument, values[name], outer)
    return replace(outer, values=lazy)


def _option(argument: Argument, given: Expr) -> Expr:
    """A member of `TensorOptions`, which is empty where the signature's default is meant."""
    if argument.default is None:
        return given
    default = types.constant(argument.default, given.type.required)
    return ir.Convert(given.type, types.value_or(given, default))


def supplied_values(binding: BindingSpec, scope: Scope) -> dict[str, Expr]:
    """The arguments as this binding alone gives them."""
    passed = {name: scope.values[name]() for name in _passed_on(binding, scope)}
    supplies = binding.supplies.items()
    return passed | {name: lower_host(source, scope) for name, (_, source) in supplies}


def find_arguments(
    entry: EntrySpec, scopes: Mapping[str, Scope], diagnostics: Diagnostics
) -> Arguments:
    """The bindings of the first catalogue define them; phi's after aten's only supply them."""
    arguments = Arguments()
    defining = entry.bindings[0].signature.namespace
    for binding in entry.bindings:
        scope = scopes[binding.name]
        supplied = {name: scope.values[name]().type for name in _passed_on(binding, scope)}
        for name, (_, source) in binding.supplies.items():
            try:
                supplied[name] = lower_host(source, scope).type
            except SpecError as error:
                diagnostics.add(error)
                arguments.broken.setdefault(name, error)
        for name, of in supplied.items():
            is_number_for_tensor = arguments.types.get(name) == ir.TENSOR and of in types.NUMERIC
            if binding.signature.namespace == defining or is_number_for_tensor:
                _add(arguments, name, of, binding)
        if binding.signature.namespace == defining:
            _add_defaults(arguments, binding)
        elif binding.overrides:
            wanted = (_words(binding.overrides) | set(binding.supplies)) - set(arguments.types)
            wanted -= _defined_names(entry.cases[binding.overrides][0].keys)
            arguments.extra[binding.overrides] = {
                n: of for n, of in supplied.items() if n in wanted
            }
    return arguments


def _words(node: nodes.Node) -> set[str]:
    if isinstance(node, nodes.Text):
        return set(re.findall(r"\w+", node.text))
    parts = chain(*node.pairs) if isinstance(node, nodes.Mapping) else node.as_items()
    return {word for part in parts for word in _words(part)}


def _defined_names(keys: nodes.Mapping) -> set[str]:
    """Those of `let` values and of steps."""
    listed = (keys.get(key) for key in ("let", "expr", "compose", "row"))
    return {key.text for each in listed if isinstance(each, nodes.Mapping) for key, _ in each.pairs}


def _passed_on(binding: BindingSpec, scope: Scope) -> list[str]:
    taken = {*binding.supplies, *binding.ignored}
    return [name for name in scope.values if name not in taken]


def _add(arguments: Arguments, name: str, of: Type, binding: BindingSpec) -> None:
    before = arguments.types.get(name, of)
    joined = types.join(before, of)
    if joined is None:
        cause = f"'{name}' is {of} in {binding.name}, and {before} in an earlier binding"
        hint = f"convert it in the binding, as in `{name}: expression`"
        arguments.broken.setdefault(name, SpecError(binding.location, cause, hint))
    arguments.types[name] = joined or before


def _add_defaults(arguments: Arguments, binding: BindingSpec) -> None:
    for argument in binding.signature.arguments:
        name, of = spelled(argument.name), types.type_of(argument.type)
        if of and argument.has_default and name not in binding.supplies:
            arguments.defaults.setdefault(name, types.constant(argument.default, of))


def find_feeds(binding: BindingSpec, scope: Scope, used: Collection[str]) -> dict[str, str]:
    """For each parameter that reaches the body unchanged, the argument that it becomes."""
    feeds = {name: name for name in _passed_on(binding, scope) if name in used}
    for name, (_, source) in binding.supplies.items():
        if isinstance(source.tree, ast.Name) and source.tree.id in scope.values:
            feeds[source.tree.id] = name
    own_names = {spelled(argument.name): argument.name for argument in binding.signature.arguments}
    return {own_names[parameter]: argument for parameter, argument in feeds.items()}


def check_all_used(
    binding: BindingSpec, scope: Scope, used: Collection[str], diagnostics: Diagnostics
) -> None:
    """A parameter that changes nothing is nearly always a slip."""
    reached = {name for name in _passed_on(binding, scope) if name in used}
    reached |= {name for source in binding.returns or () for name in names_in(source.tree)}
    for name, (key, source) in binding.supplies.items():
        reached |= names_in(source.tree)
        if name not in used:
            diagnostics.add(key.error(f"the entry has no use for '{name}'", suggest(name, used)))
    for argument in binding.signature.arguments:
        is_exempt = argument.is_written or argument.type.kind == Kind.LAYOUT
        if not is_exempt and spelled(argument.name) not in reached | binding.ignored:
            cause = f"{binding.name} never uses its parameter '{argument.name}'"
            hint = f"pass it on as `argument: {argument.name}`, or add `ignore: [{argument.name}]`"
            diagnostics.add(SpecError(binding.location, cause, hint))


def lower_function(
    binding: BindingSpec,
    declaration: Declaration,
    scope: Scope,
    arguments: Arguments,
    body: Body,
    used: Collection[str],
    reads_after_writing: bool,
) -> Function:
    promotion, promoted = wrapper.promote(binding, scope)
    values = [_supply(binding, promoted, arguments, name) for name in used]
    outputs = tuple(replace(each, name=each.name.replace("out", "result")) for each in body.outputs)
    is_direct = declaration.form == Form.OUT or (
        declaration.form == Form.IN_PLACE and not reads_after_writing
    )
    destinations = [each.variable for each in declaration.parameters[: len(outputs) * is_direct]]
    statements: list[Statement] = list(map(_given_output, outputs, destinations))
    # An operand refuses an undefined tensor by itself.
    passed = {
        part for value in values if isinstance(value, ir.Construct) for part in value.elements
    }
    for parameter in declaration.parameters[len(destinations) :]:
        variable = parameter.variable
        if variable.type == ir.TENSOR and variable not in passed:
            check = ir.Call(ir.VOID, "kernels::expect_defined", (ir.text(variable.name), variable))
            statements.append(Perform(check))
        elif variable.type == ir.TENSOR.optional:
            check = ir.Call(ir.VOID, "host::expect_defined", (ir.text(variable.name), variable))
            statements.append(Perform(check))
    run = Perform(ir.Call(ir.VOID, body.name, (*outputs, *map(ir.implicit, values))))
    if binding.places_results:
        writes = body.writes_outputs and not reads_after_writing
        given = wrapper.lower_results(binding, scope, body, outputs, writes)
        statements += [*promotion, *given.before, run, *given.after]
        return public_function(binding, declaration, given.empty, statements, given.value)
    statements.append(run)
    results = list(map(_taken, outputs))
    result = results[0] if len(results) == 1 else ir.braces(*results)
    if declaration.form != Form.PLAIN and not is_direct:
        statements += _write_back(declaration, result)
        result = declaration.parameters[0].variable
    return public_function(binding, declaration, () if is_direct else outputs, statements, result)


def public_function(
    binding: BindingSpec,
    declaration: Declaration,
    outputs: tuple[ir.Name, ...],
    statements: Iterable[Statement],
    result: Expr,
) -> Function:
    return Function(
        declaration=declaration,
        label=binding.name if declaration.namespace else declaration.name,
        unused=frozenset(
            each.variable for each in declaration.parameters if _is_ignored(binding, each.arguments)
        ),
        outputs=outputs,
        statements=tuple(statements),
        result=result,
    )


def _given_output(output: ir.Name, tensor: ir.Name) -> Let:
    return Let(output, ir.braces(ir.text(tensor.name), tensor), is_const=False)


def _taken(output: ir.Name) -> Expr:
    if output.type != ir.OUTPUT:
        return output
    return ir.Call(ir.TENSOR, "std::move", (ir.Member(ir.TENSOR, output, "tensor"),))


def _write_back(declaration: Declaration, result: Expr) -> list[Statement]:
    """Gives the first argument the result's geometry, or else its elements."""
    first = declaration.parameters[0].variable
    if declaration.form == Form.RESTRIDING:
        return [Assign(first, result)]
    output = ir.Name(ir.OUTPUT, "out")
    delivery = ir.Call(ir.VOID, "host::deliver", (output, result))
    return [_given_output(output, first), Perform(delivery)]


def _is_ignored(binding: BindingSpec, arguments: Collection[Argument]) -> bool:
    return any(spelled(argument.name) in binding.ignored for argument in arguments)


def _supply(binding: BindingSpec, scope: Scope, arguments: Arguments, name: str) -> Expr:
    target = arguments.seen_by(binding.overrides)[name]
    label = name
    if name in binding.supplies:
        source = binding.supplies[name][1]
        value = lower_host(source, scope)
        expect_type(source, value, target)
        label = source.tree.id if isinstance(source.tree, ast.Name) else name
    elif name in _passed_on(binding, scope):
        value = scope.values[name]()
    elif name in arguments.defaults or target.is_optional:
        value = arguments.defaults.get(name, ir.NOTHING)
    else:
        cause = f"{binding.name} does not supply '{name}'"
        raise SpecError(binding.location, cause, f"add `{name}: expression` to the binding")
    converted = types.coerce(value, target)
    if converted is None:
        cause = f"'{name}' must be {target}, and {binding.name} gives {value.type}"
        raise SpecError(binding.location, cause, f"convert it, as in `{name}: expression`")
    return ir.as_operand(value, label) if target in (ir.TENSOR, ir.OPERAND) else converted
