"""Reading PyTorch's schema language, and matching an overload with its other forms."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from codegen.catalog.literals import (
    Symbols,
    check_distinct_names,
    read_default,
    split_outside_brackets,
)
from codegen.catalog.signature import Alias, Argument, Kind, Result, Signature, SignatureError, Type

MAX_LENGTH = 20_000

_KINDS = {
    "Tensor": Kind.TENSOR,
    "Scalar": Kind.SCALAR,
    "int": Kind.INTEGER,
    "SymInt": Kind.INTEGER,
    "float": Kind.FLOATING,
    "bool": Kind.BOOLEAN,
    "SymBool": Kind.BOOLEAN,
    "str": Kind.STRING,
    "ScalarType": Kind.DTYPE,
    "Device": Kind.DEVICE,
    "Layout": Kind.LAYOUT,
    "MemoryFormat": Kind.MEMORY_FORMAT,
    "Generator": Kind.GENERATOR,
}

# PyTorch prints an enumerator as its number; native_functions.yaml writes its name.
_TRUTH = {"True": True, "False": False}
_SYMBOLS: Symbols = {
    Kind.BOOLEAN: _TRUTH,
    Kind.SCALAR: _TRUTH,
    Kind.DTYPE: {"4": "i64", "long": "i64", "6": "f32", "float": "f32"},
    Kind.LAYOUT: {"0": "strided", "strided": "strided"},
    Kind.MEMORY_FORMAT: {"0": "contiguous", "contiguous_format": "contiguous"},
}

_NAME = r"[A-Za-z_]\w*"
_HEAD = re.compile(rf"(?:({_NAME})::)?({_NAME})(?:\.({_NAME}))?\s*\((.*)\)", re.ASCII | re.DOTALL)
_DECLARATION = re.compile(
    rf"""(?P<kind>\w+)
    (?:\((?P<label>[a-z])(?P<written>!)?(?:\s*->\s*[a-z*])?\))?
    (?P<suffix>(?:(?P<element_mark>\?)?(?P<list>\[(?P<size>\d{{0,3}})\]))?(?P<mark>\?)?)
    (?:\s+(?P<name>{_NAME}))?
    (?:\s*=\s*(?P<default>.+))?""",
    re.ASCII | re.VERBOSE,
)
_EXAMPLE = "name(Tensor self, float slope=0.5) -> Tensor"


def parse_aten_schema(text: str, namespace: str = "aten") -> Signature:
    """Reads `[namespace::]name[.overload](arguments) -> results`, or raises SignatureError."""
    if len(text) > MAX_LENGTH:
        raise SignatureError(f"the signature is longer than {MAX_LENGTH} characters")
    halves = split_outside_brackets(text, "->")
    head = _HEAD.fullmatch(halves[0]) if len(halves) == 2 and halves[1] else None
    if head is None:
        raise SignatureError(f"'{text}' is not a signature of the form '{_EXAMPLE}'")
    returns = halves[1][1:-1] if halves[1][0] + halves[1][-1] == "()" else halves[1]
    return Signature(
        namespace=head[1] or namespace,
        base=head[2],
        overload=head[3] or "default",
        arguments=_parse_arguments(head[4]),
        results=tuple(_parse_result(item) for item in split_outside_brackets(returns)),
        text=text.strip(),
    )


def find_in_place(plain: Signature, candidates: Iterable[Signature]) -> Signature | None:
    """The overload that writes `plain`'s result to its first argument. Names do not tell."""
    if plain.outs or plain.is_in_place:
        return None
    matches = (c for c in candidates if c.base == plain.base + "_" and c.is_in_place)
    return _with_same_inputs(plain, matches)


def find_out(plain: Signature, candidates: Iterable[Signature]) -> Signature | None:
    """The overload that writes `plain`'s results to `out=` arguments."""
    if plain.outs or any(result.type.kind is not Kind.TENSOR for result in plain.results):
        return None
    matches = (c for c in candidates if c.base == plain.base and len(c.outs) == len(plain.results))
    return _with_same_inputs(plain, (match for match in matches if match.outs))


def _with_same_inputs(plain: Signature, candidates: Iterable[Signature]) -> Signature | None:
    def structure(arguments: Iterable[Argument]) -> list[Type]:
        return [replace(argument.type, list_size=0) for argument in arguments]

    # A factory's `out=` form takes these from the destination.
    options = ("dtype", "layout", "device", "pin_memory")
    accepted = [structure(plain.inputs)]
    if all(plain.argument(option) for option in options):
        accepted.append(structure(a for a in plain.inputs if a.name not in options))
    return next((c for c in candidates if structure(c.inputs) in accepted), None)


def _parse_arguments(text: str) -> tuple[Argument, ...]:
    arguments: list[Argument] = []
    keyword_only = False
    for item in split_outside_brackets(text):
        if item == "*" and not keyword_only:
            keyword_only = True
            continue
        found, type_, alias = _parse_declaration(item)
        if found["name"] is None:
            raise SignatureError(f"the argument '{item}' needs a name after its type")
        argument = Argument(found["name"], type_, keyword_only=keyword_only, alias=alias)
        arguments.append(_with_default(argument, found["default"]))
    check_distinct_names(arguments)
    return tuple(arguments)


def _with_default(argument: Argument, text: str | None) -> Argument:
    if text is None:
        return argument
    if text != "None":
        default = read_default(text, argument.type, _SYMBOLS)
        return replace(argument, has_default=True, default=default)
    if not argument.type.is_optional:
        raise SignatureError(f"'{argument.name}' defaults to None, so write '{argument.type}?'")
    return replace(argument, has_default=True)


def _parse_result(text: str) -> Result:
    found, type_, alias = _parse_declaration(text)
    if found["default"] is not None:
        raise SignatureError(f"the result '{text}' cannot have a default")
    return Result(found["name"], type_, alias)


def _parse_declaration(text: str) -> tuple[re.Match[str], Type, Alias | None]:
    found = _DECLARATION.fullmatch(text)
    if found is None:
        raise SignatureError(f"'{text}' is not of the form 'Type name' or 'Type name=default'")
    if found["kind"] not in _KINDS:
        raise SignatureError(
            f"unknown type '{found['kind']}' in '{text}' (the types are {', '.join(_KINDS)})"
        )
    type_ = Type(
        kind=_KINDS[found["kind"]],
        is_list=found["list"] is not None,
        list_size=int(found["size"] or 0),
        is_optional=found["mark"] is not None,
        has_optional_elements=found["element_mark"] is not None,
        spelling=found["kind"] + found["suffix"],
    )
    alias = Alias(found["label"], found["written"] is not None) if found["label"] else None
    return found, type_, alias
