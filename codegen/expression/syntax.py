"""Parsing the text of expressions, and what both lowerings need to know about the trees."""

from __future__ import annotations

import ast
import keyword
import re
import warnings
from dataclasses import dataclass
from functools import cache

from codegen.diagnostics import Location, SpecError
from codegen.nodes import Node, Sequence, Text

MAX_LENGTH = 2000
MAX_DEPTH = 64

SYMBOLS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.And: "&&",
    ast.Or: "||",
}

_INFINITY = ("inf", "Inf", "INF")
_YAML_CONSTANTS = {
    "~": "None",
    **{f"{sign}.{word}": sign.strip("+") + "inf" for sign in ("", "+", "-") for word in _INFINITY},
    **dict.fromkeys((".nan", ".NaN", ".NAN"), "nan"),
}
_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_COMPARING = re.compile(r"[<>]|[=!]=|\bi[ns]\b")
_HOLE = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|[{}])")


@dataclass(frozen=True)
class Source:
    location: Location
    tree: ast.expr

    def error(self, part: ast.AST, cause: str, hint: str) -> SpecError:
        return SpecError(self.location, f"{cause}, in `{ast.unparse(part)}`", hint)

    def part(self, tree: ast.expr) -> Source:
        return Source(self.location, tree)


def parse(node: Node) -> Source:
    """A YAML list is a list of expressions."""
    if isinstance(node, Sequence):
        return Source(
            node.location, ast.List([parse(item).tree for item in node.items], ast.Load())
        )
    text = " ".join(node.as_text("an expression").text.strip().splitlines())
    tree = _parse_text(_YAML_CONSTANTS.get(text, text))
    if isinstance(tree, tuple):
        raise node.error(*tree)
    return Source(node.location, tree)


def parse_message(node: Node) -> list[str | Source]:
    """Text and the expressions in its `{holes}`; `{{` and `}}` are braces."""
    parts: list[str | Source] = []
    for piece in filter(None, _HOLE.split(node.as_text("a message").text.strip())):
        if piece in ("{", "}"):
            raise node.error(f"the message has an unmatched '{piece}'", f"write '{piece * 2}'")
        if piece in ("{{", "}}"):
            parts.append(piece[0])
        else:
            parts.append(parse(Text(node.location, piece[1:-1])) if piece[0] == "{" else piece)
    return parts


def spelled(argument: str) -> str:
    """An argument's name in expressions: `lambda` is `lambda_`."""
    return f"{argument}_" if keyword.iskeyword(argument) else argument


def read_name(node: Node) -> str:
    name = node.as_text("a name").text
    if not _NAME.fullmatch(name) or keyword.iskeyword(name):
        hint = "use ASCII letters, digits and _, and no Python keyword"
        raise node.error(f"'{name}' cannot be a name", hint)
    return name


def names_in(tree: ast.AST) -> set[str]:
    """The names that stand for values, which leaves out those of functions."""
    if isinstance(tree, ast.Name):
        return {tree.id}
    children = [*tree.args, *tree.keywords] if isinstance(tree, ast.Call) else _children(tree)
    return {name for child in children for name in names_in(child)}


def comparisons(tree: ast.Compare) -> list[tuple[ast.expr, ast.cmpop, ast.expr]]:
    """`a < b < c` as `a < b` and `b < c`."""
    return list(zip([tree.left, *tree.comparators], tree.ops, tree.comparators, strict=False))


def _children(tree: ast.AST) -> list[ast.AST]:
    return list(ast.iter_child_nodes(tree))


@cache
def _parse_text(text: str) -> ast.expr | tuple[str, str]:
    """The tree, or a cause and a hint."""
    split_it = "name its parts, with `let` or as steps"
    too_deep = f"the expression is nested more than {MAX_DEPTH} deep", split_it
    if len(text) > MAX_LENGTH:
        return f"the expression is longer than {MAX_LENGTH} characters", split_it
    try:
        tree = _parse_python(text)
    except (RecursionError, MemoryError):
        if len(text) <= MAX_DEPTH:  # The stack was already full.
            raise
        return too_deep
    except (SyntaxError, ValueError) as error:
        cause = error.msg if isinstance(error, SyntaxError) else error
        if "too many nested" in str(cause):
            return too_deep
        hint = "expressions are written as in Python; an argument `lambda` or `from` ends in _"
        return f"cannot read `{text}`: {cause}", hint
    if len(text) > MAX_DEPTH and _is_deeper(tree, MAX_DEPTH):
        return too_deep
    for part in ast.walk(tree) if len(_COMPARING.findall(text)) > 2 else ():
        if isinstance(part, ast.Compare) and any(map(_has_comparison, part.comparators[:-1])):
            return "a comparison in the middle of a chain of comparisons", split_it
    return tree


def _parse_python(text: str) -> ast.expr:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(text, mode="eval").body
        except SyntaxError:
            # YAML would take a leading [ for its own, so a comprehension may go without brackets.
            if " for " in text:
                bracketed = ast.parse(f"[{text}]", mode="eval").body
                if isinstance(bracketed, ast.ListComp):
                    return bracketed
            raise


def _is_deeper(tree: ast.AST, limit: int) -> bool:
    children = _children(tree)
    # `a or b or c` is flat here, and nested once it is lowered.
    own = len(children) - 1 if isinstance(tree, ast.BoolOp | ast.Compare) else 1
    return own > limit or any(_is_deeper(child, limit - own) for child in children)


def _has_comparison(tree: ast.AST) -> bool:
    return any(isinstance(part, ast.Compare) for part in ast.walk(tree))
