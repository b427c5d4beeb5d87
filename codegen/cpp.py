"""C++ spellings of names, text, types and IR expressions."""

from __future__ import annotations

import keyword
import math
import re
import textwrap
from collections.abc import Iterable
from functools import cache

from codegen.expression import ir
from codegen.model import Declaration, Form

KEYWORDS = frozenset(
    """alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
    constinit continue decltype default delete do double dynamic_cast else enum explicit export
    extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq
    nullptr operator or or_eq private protected public register reinterpret_cast requires return
    short signed sizeof static static_assert static_cast struct switch template this thread_local
    throw true try typedef typeid typename union unsigned using virtual void volatile wchar_t while
    xor xor_eq typeof assert errno linux unix stdin stdout stderr""".split()  # noqa: SIM905
)

# What generated code itself uses as a type or a variable, and macros of the standard headers.
_TAKEN = re.compile(
    r"T|Tensor\w*|Scalar|Dims|Ints|OptionalInts|DType\w*|Device|MemoryFormat|Strict|Fault|Fn|Store"
    r"|Generator|Combine|\w+Result|(out|result|hoisted)\d*|run_\w+|k[A-Z]\w*|scope|options|ruled_axes"
    r"|chosen|in|at|each|from|fault|parameters|state|count|store|map|finish"
    r"|NAN|INFINITY|NULL|EOF|E[A-Z]{3,}|[A-Z]+\d*_[A-Z0-9_]+"
)

_ATOM, _PREFIX, _CHOICE = 10, 9, 0
_PRECEDENCE = {
    **dict.fromkeys(("*", "/"), 8),
    **dict.fromkeys(("+", "-"), 7),
    **dict.fromkeys(("<", "<=", ">", ">=", "==", "!="), 5),
    **dict.fromkeys(("&", "|", "^"), 4),
    "&&": 2,
    "||": 1,
}
_ESCAPES = {
    **{byte: f"\\{byte:03o}" for byte in (*range(32), *range(127, 256))},
    **str.maketrans({'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}),
}
_NEEDS_ESCAPE = re.compile(r'[^ -~]|["\\?]')


@cache
def identifier(name: str) -> str:
    """A spec's name as a C++ variable. Different names stay different."""
    stem = name.rstrip("_")
    if keyword.iskeyword(stem) and name != stem:
        return name  # Expressions spell the argument `from` as `from_`, so the two are one name.
    return f"{name}_" if stem in KEYWORDS or _TAKEN.fullmatch(stem) else name


def camel_case(name: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z0-9]+", name))


class UniqueNames:
    """Hands out each name once, numbering the repeats."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def take(self, wanted: str) -> str:
        name, number = wanted, 1
        while name in self._taken:
            number += 1
            name = f"{wanted}{number}"
        self._taken.add(name)
        return name


@cache
def string_literal(text: str) -> str:
    if not _NEEDS_ESCAPE.search(text):
        return f'"{text}"'
    escaped = text.encode("utf-8", "replace").decode("latin-1").translate(_ESCAPES)
    return '"' + re.sub(r"\?(?=\?)", r"?\\", escaped) + '"'  # no trigraphs


def comment(text: str) -> str:
    """Lines that stay a comment whatever the text holds."""
    lines = []
    for paragraph in text.strip().split("\n"):
        printable = "".join(each if each.isprintable() else " " for each in paragraph)
        lines += textwrap.wrap(printable, 92, break_on_hyphens=False) or [""]
    # A backslash at the end would join the next line of code to the comment.
    closed = (f"{line} //" if line.endswith(("\\", "??/")) else line for line in lines)
    return "\n".join(f"/// {line}".rstrip() for line in closed)


def type_name(of: ir.Type) -> str:
    return f"std::optional<{of.cpp}>" if of.is_optional else of.cpp


def parameter_type(of: ir.Type) -> str:
    return type_name(of) if of.is_small else f"const {type_name(of)}&"


@cache
def owning_type(of: ir.Type) -> str:
    """As `type_name`, but a variable of this type keeps its text or tensors alive."""
    owned = {ir.TENSORS: "std::vector<Tensor>", ir.STRING: "std::string"}.get(of.required, of.cpp)
    return f"std::optional<{owned}>" if of.is_optional else owned


def return_type(declaration: Declaration) -> str:
    return owning_type(declaration.result) + "&" * (declaration.form == Form.RESTRIDING)


def variable_type(value: ir.Expr) -> str:
    return "auto" if value.type == ir.TENSORS else type_name(value.type)


def expression(value: ir.Expr) -> str:
    return _print(value)[0]


def expressions(values: Iterable[ir.Expr]) -> str:
    return ", ".join(map(expression, values))


def _operand(value: ir.Expr, at_least: int) -> str:
    text, precedence = _print(value)
    return text if precedence >= at_least else f"({text})"


def _print(value: ir.Expr) -> tuple[str, int]:
    match value:
        case ir.Name(name=name):
            return name, _ATOM
        case ir.Literal():
            text = _literal(value)
            return text, _PREFIX if text[0] == "-" else _ATOM
        case ir.Call(function=function, arguments=arguments):
            return f"{function}({expressions(arguments)})", _ATOM
        case ir.Member(owner=owner, name=name, arguments=arguments):
            member = name if arguments is None else f"{name}({expressions(arguments)})"
            if isinstance(owner, ir.Unary) and owner.operator == "*":
                return f"{_operand(owner.operand, _ATOM)}->{member}", _ATOM
            return f"{_operand(owner, _ATOM)}.{member}", _ATOM
        case ir.Unary(operator=operator, operand=operand):
            return operator + _operand(operand, _ATOM), _PREFIX
        case ir.Binary():
            return _binary(value), _PRECEDENCE[value.operator]
        case ir.Conditional(condition=condition, then=then, otherwise=otherwise):
            first, second = (_operand(part, _CHOICE + 1) for part in (condition, then))
            return f"{first} ? {second} : {expression(otherwise)}", _CHOICE
        case ir.Convert(value=inner):
            return f"{type_name(value.type)}({expression(inner)})", _ATOM
        case ir.Construct(elements=elements):
            return f"{owning_type(value.type)}{{{expressions(elements)}}}", _ATOM
        case ir.Field(name=name, value=inner):
            return f".{name} = {expression(inner)}", _ATOM
        case ir.Lambda(parameter=parameter, body=body):
            declared = f"[[maybe_unused]] {parameter_type(parameter.type)} {parameter.name}"
            text = expression(body)
            if re.search(rf"(?<![\w.>:]){parameter.name}\b", text):
                declared = declared.removeprefix("[[maybe_unused]] ")
            return f"[&]({declared}) {{ return {text}; }}", _ATOM
    raise TypeError(f"no C++ for {value!r}")


def _binary(value: ir.Binary) -> str:
    """Adds the parentheses that compilers ask for to those that C++ needs."""
    own = _PRECEDENCE[value.operator]
    if value.operator in ("&&", "||"):
        is_chain = isinstance(value.left, ir.Binary) and value.left.operator == value.operator
        left, right = (own if is_chain else 3), 3
    elif own >= _PRECEDENCE["+"]:
        left, right = own, own + 1
    elif value.left.type == ir.BOOL or value.operator in "&|^":
        left = right = _ATOM
    else:
        left = right = own + 1
    return f"{_operand(value.left, left)} {value.operator} {_operand(value.right, right)}"


def _literal(literal: ir.Literal) -> str:
    value = literal.value
    if value is None:
        return "std::nullopt"
    if isinstance(value, str):
        if literal.type == ir.STRING:
            return string_literal(value)
        if literal.type == ir.DEVICE:
            return f"Device::{value}()"
        return f"{literal.type.cpp}::{'b8' if value == 'bool' else value}"
    if isinstance(value, bool):
        text = "true" if value else "false"
    elif isinstance(value, int):
        text = "INT64_MIN" if value == -(2**63) else str(value)
    elif math.isfinite(value):
        text = repr(value)
    else:
        text = "double(NAN)" if math.isnan(value) else "-" * (value < 0) + "double(INFINITY)"
    return f"T({text})" if literal.type == ir.NUMBER else text
