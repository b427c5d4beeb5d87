"""Splitting signatures and reading their default values. Nothing is evaluated as code."""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable, Iterable, Mapping

from codegen.catalog.signature import Argument, Constant, Kind, SignatureError, Type

Symbols = Mapping[Kind, Mapping[str, Constant]]

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_STRING = r"\"[^\"]*\"|'[^']*'"
_LITERAL_SUFFIX = re.compile(r"(?<=[\d.])[fL]\b")
_INT64_RANGE = range(-(2**63), 2**63)
_ARITHMETIC: Mapping[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def split_outside_brackets(text: str, separator: str = ",") -> list[str]:
    """Splits at each `separator` that is in no bracket or string, and trims the pieces."""
    pieces: list[str] = []
    expected: list[str] = []
    start = 0
    for token in re.finditer(f"{_STRING}|{re.escape(separator)}|[][(){{}}]", text):
        if token[0] == separator and not expected:
            pieces.append(text[start : token.start()].strip())
            start = token.end()
        elif token[0] in _CLOSERS:
            expected.append(_CLOSERS[token[0]])
        elif token[0] in _CLOSERS.values() and (not expected or expected.pop() != token[0]):
            raise SignatureError(f"unmatched '{token[0]}' in '{text}'")
    if expected:
        raise SignatureError(f"missing '{expected[-1]}' in '{text}'")
    return [*pieces, text[start:].strip()] if text.strip() else []


def check_distinct_names(arguments: Iterable[Argument]) -> None:
    seen: set[str] = set()
    for argument in arguments:
        if argument.name in seen:
            raise SignatureError(f"two arguments are named '{argument.name}'")
        seen.add(argument.name)


def read_default(text: str, type_: Type, symbols: Symbols) -> Constant:
    """The value that `text` spells for `type_`. `symbols` holds a catalogue's named constants."""
    if not type_.is_list:
        return _read_element(text, type_.kind, symbols)
    if text[:1] + text[-1:] in ("[]", "{}"):
        items = split_outside_brackets(text[1:-1])
        return tuple(_read_element(item, type_.kind, symbols) for item in items)
    if type_.list_size:
        return (_read_element(text, type_.kind, symbols),) * type_.list_size
    raise SignatureError(f"the default of a {type_} must be a list, not '{text}'")


def _read_element(text: str, kind: Kind, symbols: Symbols) -> Constant:
    named = symbols.get(kind, {})
    if text in named:
        return named[text]
    if kind is Kind.STRING and re.fullmatch(_STRING, text):
        return text[1:-1]
    if kind in (Kind.INTEGER, Kind.FLOATING, Kind.SCALAR):
        number = _read_number(text)
        if isinstance(number, int) and number in _INT64_RANGE:
            return float(number) if kind is Kind.FLOATING else number
        if isinstance(number, float) and kind is not Kind.INTEGER:
            return number
    choices = f" (known names: {', '.join(named)})" if named else ""
    raise SignatureError(f"'{text}' is not a valid {kind.value} default{choices}")


def _read_number(text: str) -> float | None:
    """Folds a C++ arithmetic constant such as `1.0f/8` or `(2 << 12) - 1`."""
    try:
        return _fold(ast.parse(_LITERAL_SUFFIX.sub("", text), mode="eval").body)
    except (SyntaxError, ValueError, ArithmeticError, RecursionError, MemoryError):
        return None


def _fold(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int() | float() as value) if not isinstance(value, bool):
            return value
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_fold(operand)
        case ast.BinOp(left=left, op=ast.LShift(), right=ast.Constant(value=int() as bits)):
            if bits < 64:
                return _fold(left) * (1 << bits)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
            return _ARITHMETIC[type(op)](_fold(left), _fold(right))
    raise ValueError("not an arithmetic constant")
