"""The keys of a `phi` binding, which complete its signature."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from codegen import nodes
from codegen.catalog import Alias, Argument, Kind, Signature
from codegen.diagnostics import suggest
from codegen.expression.syntax import Source, parse
from codegen.nodes import Node

KEYS = ("optional", "in_place", "view_of", "returns", "promotion", "samples")
PROMOTIONS = ("arithmetic", "floating", "none")


@dataclass(frozen=True)
class Promotion:
    rule: str
    tensors: tuple[str, ...]


def result_name(signature: Signature, position: int) -> str:
    return signature.results[position].name or "out"


def completed_signature(signature: Signature, options: nodes.Mapping) -> Signature:
    """With the inputs that may be None, and the results that are inputs or views of them."""
    arguments = {argument.name: argument for argument in signature.arguments}
    optional = options.get("optional")
    for item in optional.as_items() if optional else ():
        argument = arguments[_one_of(item, arguments, "parameter")]
        of = replace(argument.type, is_optional=True, spelling=f"{argument.type}?")
        arguments[argument.name] = replace(argument, type=of, has_default=True)
    completed = replace(signature, arguments=tuple(arguments.values()))
    results = [result_name(signature, at) for at in range(len(signature.results))]
    for key in ("in_place", "view_of"):
        for result, target in options.pairs_under(key):
            position = results.index(_one_of(result, results, "result"))
            name = _one_of(target, _tensors(completed), "tensor")
            if completed.results[position].alias:
                raise result.error(f"'{result.text}' is listed twice", "keep one")
            is_list = signature.results[position].type.is_list
            if key == "in_place" and arguments[name].type.is_list != is_list:
                cause = f"one of '{result.text}' and '{name}' is a list, and the other is not"
                raise target.error(cause, "name an input of the result's type")
            completed = _aliased(completed, position, name, is_written=key == "in_place")
    return completed


def as_view(signature: Signature) -> Signature:
    """Its first result may lie in its first tensor's memory, unless the binding has said more."""
    tensors = _tensors(signature)
    if not tensors or any(result.alias for result in signature.results):
        return signature
    return _aliased(signature, 0, tensors[0], is_written=False)


def read_returns(signature: Signature, options: nodes.Mapping) -> tuple[Source, ...] | None:
    node = options.get("returns")
    if node is None:
        return None
    items, count = node.as_items(), len(signature.results)
    if len(items) != count:
        cause = f"{signature.name} has {count} results, and 'returns' lists {len(items)}"
        raise node.error(cause, "write an expression, or None, for each")
    return tuple(map(parse, items))


def read_promotion(signature: Signature, options: nodes.Mapping) -> Promotion | None:
    node = options.get("promotion")
    if node is None:
        return None
    tensors = _tensors(signature)
    if isinstance(node, nodes.Mapping) and len(node.pairs) == 1:
        node, listed = node.pairs[0]
        names = [_one_of(item, tensors, "tensor") for item in listed.as_items()]
    else:
        names = tensors[:2]
    rule = _one_of(node, PROMOTIONS, "rule")
    are_plain = not any(
        each.type.is_list or each.type.is_optional
        for each in signature.arguments
        if each.name in names
    )
    if rule != "none" and not (len(names) == 2 and are_plain):
        raise node.error(f"'{rule}' is a rule on two tensors", f"write `{{{rule}: [x, y]}}`")
    return Promotion(rule, tuple(names))


def is_single_precision(argument: Argument) -> bool:
    """Whether Paddle keeps this attribute in a C++ float."""
    return argument.type.spelling in ("float", "float[]", "Scalar(float)")


def _tensors(signature: Signature) -> list[str]:
    return [each.name for each in signature.arguments if each.type.kind is Kind.TENSOR]


def _one_of(node: Node, known: Collection[str], what: str) -> str:
    text = node.as_text(f"a {what}").text
    if text not in known:
        raise node.error(f"there is no {what} '{text}'", suggest(text, known))
    return text


def _aliased(signature: Signature, position: int, name: str, is_written: bool) -> Signature:
    alias = Alias(name, is_written)
    arguments = (
        replace(each, alias=alias) if each.name == name and not each.is_written else each
        for each in signature.arguments
    )
    results = list(signature.results)
    results[position] = replace(results[position], alias=alias)
    return replace(signature, arguments=tuple(arguments), results=tuple(results))
