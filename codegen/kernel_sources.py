"""Which sources of templates/kernels/ some generated code needs, found before compiling any.

A source is needed when it defines a function that needed code calls, through a header that both
include. This reads the formatted text, in which only declarations start a line. It may take a
source too many; a test compares it with the objects of a full build, so that it takes none too few.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from codegen.render import ROOT

_KERNELS = ROOT / "templates" / "kernels"
_INCLUDE = re.compile(r'^#include "kernels/([^"]+)"', re.MULTILINE)
_COMMENT_OR_STRING = re.compile(r'//.*|"(?:[^"\\\n]|\\.)*"')
_PRIVATE = re.compile(r"^namespace \{$.*?^\}  // namespace$", re.MULTILINE | re.DOTALL)
# What a definition is known by.
_FUNCTION = re.compile(
    r"""^template\ [^<(\n]+<[^(\n]*?(\w+)>+\(     # An explicit instance: its last argument,
      | ^template\ [^<(\n]+\(\s*(?:const\ )?(\w+)  # or else its first parameter's type.
      | ^(?=[\w\[]).*?\b(?:
          ([A-Z]\w*)(?:<.*>)?::[^\s(]+\(          # A member: its class.
        | (\w+)(?:<.*>)?\()                       # A function: its name.
    """,
    re.MULTILINE | re.VERBOSE,
)
_TYPE = re.compile(r"^(?:struct|class|using) (\w+)", re.MULTILINE)
_BARE_DECLARATION = re.compile(r"^[\w\[][^{=\n]*?\(", re.MULTILINE)
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class _File:
    includes: tuple[str, ...]
    types: frozenset[str]
    used: frozenset[str]
    """Its words, but for the names of the functions that it only declares or defines."""
    functions: frozenset[str]

    @classmethod
    def of(cls, text: str) -> _File:
        code = _COMMENT_OR_STRING.sub("", text)
        public = _COMMENT_OR_STRING.sub("", _PRIVATE.sub("", text))
        bodies = _BARE_DECLARATION.sub(lambda start: re.sub(r"\w+\($", "", start[0]), code)
        return cls(
            includes=tuple(_INCLUDE.findall(text)),
            types=frozenset(_TYPE.findall(code)),
            used=frozenset(_WORD.findall(bodies)),
            functions=frozenset(map("".join, _FUNCTION.findall(public))),
        )


def needed_kernel_sources(generated: Iterable[str]) -> list[str]:
    """By path inside templates/kernels/. `generated` has the texts of sources and headers."""
    waiting = {_relative(path) for path in _KERNELS.glob("*/*") if path.suffix in (".cpp", ".cu")}
    needed: set[str] = set()
    headers: set[str] = set()
    used: set[str] = set()
    added = [_File.of(text) for text in generated]
    while added:
        headers.update(*map(_all_includes, added))
        used.update(*(each.used for each in (*added, *map(_read, headers))))
        found = {source for source in waiting - needed if _is_called(source, used, headers)}
        needed |= found
        added = [_read(source) for source in found]
    return sorted(needed)


def _is_called(source: str, used: set[str], headers: set[str]) -> bool:
    file = _read(source)
    called = file.functions & used
    shared = map(_read, _all_includes(file) & headers)
    return any(called & header.functions or called & header.types for header in shared)


@cache
def _all_includes(file: _File) -> frozenset[str]:
    found: set[str] = set()
    waiting = list(file.includes)
    while waiting:
        if (header := waiting.pop()) not in found:
            found.add(header)
            waiting += _read(header).includes
    return frozenset(found)


@cache
def _read(name: str) -> _File:
    return _File.of((_KERNELS / name).read_text(encoding="utf-8"))


def _relative(path: Path) -> str:
    return path.relative_to(_KERNELS).as_posix()
