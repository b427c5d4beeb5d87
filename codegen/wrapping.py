"""Breaking long lines of C++, far quicker than a formatter and with no tool to install."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cache
from typing import NamedTuple

WIDTH = 100

_STRING = r'"(?:[^"\\]+|\\.)*+"'
_TOKEN = re.compile(rf"{_STRING}|[(\[{{]|[)\]}}]|, | = | (?=(?:[?:+*/-]|&&|\|\||[=!<>]=) )")
_LITERAL = re.compile(_STRING)
_WORD = re.compile(r"(?:\\[^n]|[^\\ ]+)*+(?:\\n| +|$)")
_LONGEST_PIECE = 86


class _Break(NamedTuple):
    column: int
    cost: int
    is_forced: bool = False

    @property
    def level(self) -> int:
        """Deeper brackets indent more, and so does an operator than a comma beside it."""
        return 2 * (self.cost // 8) + (self.cost % 8 > 1)


def wrap_lines(text: str) -> str:
    return "\n".join(_wrap(line) if len(line) > WIDTH else line for line in text.split("\n"))


@cache
def _wrap(line: str) -> str:
    if line.lstrip().startswith(("//", "#")):
        return line
    line = _LITERAL.sub(_split_string, line)
    indent = len(line) - len(line.lstrip())
    breaks = _find_breaks(line)
    lines = []
    levels: list[int] = []
    start, margin = indent, indent
    columns = [each.column for each in breaks]
    while (first := bisect_right(columns, start)) < len(breaks):
        fitting = breaks[first : bisect_right(columns, start + WIDTH - margin)]
        forced = next((each for each in fitting if each.is_forced), None)
        if not forced and len(line) - start + margin <= WIDTH:
            break
        # A line that is barely begun is worth breaking only when nothing better fits.
        chosen = forced or min(
            fitting or [breaks[first]],
            key=lambda each: (each.cost + 12 * (each.column - start < 24), -each.column),
        )
        lines.append(" " * margin + line[start : chosen.column].rstrip())
        if not (forced and levels):
            levels = [*(level for level in levels if level < chosen.level), chosen.level]
        start, margin = chosen.column, indent + 2 + 2 * min(len(levels), 4)
    return "\n".join([*lines, " " * margin + line[start:]])


def _split_string(found: re.Match[str]) -> str:
    """A long literal as adjacent ones, cut after spaces and line ends."""
    if len(found[0]) <= _LONGEST_PIECE and "\\n" not in found[0]:
        return found[0]
    pieces = [""]
    for word in _WORD.findall(found[0][1:-1]):
        if (
            pieces[-1]
            and word
            and (len(pieces[-1] + word) > _LONGEST_PIECE or pieces[-1].endswith("\\n"))
        ):
            pieces.append("")
        pieces[-1] += word
    return " ".join(f'"{piece}"' for piece in pieces)


def _find_breaks(line: str) -> list[_Break]:
    """Where a line may end; it is best done outside brackets, and at the loosest operator."""
    breaks = []
    depth = 0
    for token in _TOKEN.finditer(line):
        text, end = token[0], token.end()
        if text in "([{":
            depth += 1
            if line[end : end + 1] not in (")", "}", "&", "["):
                breaks.append(_Break(end + (line[end : end + 1] == " "), 8 * depth + 1))
        elif text in ")]}":
            depth -= 1
        elif text == ", ":
            breaks.append(_Break(end, 8 * depth))
        elif text == " = ":
            breaks.append(_Break(end, 8 * depth + 6))
        elif text == " ":
            looseness = {"?": 2, ":": 2, "|": 3, "&": 4, "*": 7, "/": 7}.get(line[end], 5)
            breaks.append(_Break(end, 8 * depth + looseness))
        elif text[0] == '"' and line.startswith(' "', end):
            breaks.append(_Break(end + 1, 8 * depth + 1, is_forced=True))
    return breaks
