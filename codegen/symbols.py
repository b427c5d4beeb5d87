"""C++'s own operators on Tensor, such as `+` and `<`. Each calls one of the library's."""

from __future__ import annotations

from dataclasses import dataclass

from codegen.model import Library

_UNARY = {"-": "neg", "~": "bitwise_not"}
_ARITHMETIC = {
    "+": "add",
    "-": "sub",
    "*": "mul",
    "/": "div",
    "%": "remainder",
    "&": "bitwise_and",
    "|": "bitwise_or",
    "^": "bitwise_xor",
}
_COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


@dataclass(frozen=True)
class Symbols:
    """Each maps a symbol to the function that it calls."""

    unary: dict[str, str]
    binary: dict[str, str]
    assignments: dict[str, str]
    topics: list[str]
    """Those that declare the functions."""


def find_symbols(library: Library) -> Symbols:
    """A library that is generated from only some specs has only their symbols."""
    topic_of = {row.name: topic.path for topic in library.topics for row in topic.operators}
    topics: set[str] = set()

    def implemented(table: dict[str, str], *overloads: str) -> dict[str, str]:
        found = {}
        for symbol, function in table.items():
            names = [f"aten.{function}.{overload}" for overload in overloads]
            if all(name in topic_of for name in names):
                found[symbol] = function
                topics.update(topic_of[name] for name in names)
        return found

    in_place = {f"{symbol}=": f"{function}_" for symbol, function in _ARITHMETIC.items()}
    return Symbols(
        unary=implemented(_UNARY, "default"),
        binary=implemented(_ARITHMETIC | _COMPARISONS, "Tensor", "Scalar"),
        assignments=implemented(in_place, "Tensor", "Scalar"),
        topics=sorted(topics),
    )
