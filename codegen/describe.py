"""What an entry became, in the lines that `ops describe` prints below its spec."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from codegen import cpp, dtypes
from codegen.expression import ir
from codegen.model import HIDDEN_NAMESPACE, Binding, Declaration, Entry, Functor, Parameter, Topic
from codegen.summary import kernel_count


def with_full_descriptions(topic: Topic) -> Topic:
    def described(entry: Entry, binding: Binding) -> Binding:
        lines = (binding.description, *_outcome(topic, entry, binding))
        return replace(binding, description="\n".join(lines))

    entries = (
        replace(entry, bindings=tuple(described(entry, each) for each in entry.bindings))
        for entry in topic.entries
    )
    return replace(topic, entries=tuple(entries))


def _outcome(topic: Topic, entry: Entry, binding: Binding) -> Iterator[str]:
    yield f"header: <{topic.header_of(topic.path)}>"
    namespace = topic.family if topic.own_topics else "ops"
    for declaration in (each.declaration for each in binding.functions):
        if declaration.namespace != HIDDEN_NAMESPACE:
            yield f"C++: {_prototype(namespace, declaration)}"
    if len(binding.operators) > 1:
        yield f"by name: {', '.join(each.name for each in binding.operators)}"
    for functor in entry.functors:
        yield f"functor: {functor.name}{_kernels(functor)}"
    if entry.depends_on:
        yield f"calls operators of: {', '.join(entry.depends_on)}"


def _prototype(namespace: str, declaration: Declaration) -> str:
    parameters = ", ".join(map(_parameter, declaration.parameters))
    return f"{cpp.return_type(declaration)} {namespace}::{declaration.local_name}({parameters})"


def _parameter(parameter: Parameter) -> str:
    default = f" = {cpp.expression(ir.implicit(parameter.default))}" if parameter.default else ""
    return f"{parameter.cpp_type} {parameter.variable.name}{default}"


def _kernels(functor: Functor) -> str:
    count = kernel_count(functor)
    text = f", in {count} GPU kernel{'s' * (count != 1)}" if count else ""
    tuned = dtypes.intersection(functor.dtypes, dtypes.TUNED)
    if tuned and functor.is_tuned and functor.cost.per_tuned_dtype:
        text += f", tuned for {', '.join(tuned)}"
    return text
