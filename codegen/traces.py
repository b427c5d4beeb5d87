"""The operators that workload files name.

It finds all that `ops replay` would run from the same files. That command is not built yet when a
selection is made, so this only looks for names, and takes a plain list of them too.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from pathlib import Path

from codegen.entry_specs import USER_NAMESPACE
from codegen.nodes import decode

MAX_FILE_MEBIBYTES = 256

_CATALOGUED = re.compile(r"\b(?:aten\.\w+(?:\.\w+)?|(?:phi|legacy)\.\w+)", re.ASCII)
_OWN = re.compile(rf"\b{USER_NAMESPACE}\.\w+(?:\.\w+)?", re.ASCII)
_UNSEEN = re.compile("[\ufeff\u200b]")
_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_BESIDE_WORKLOADS = ("", "README", "LICENSE", "LICENCE", "NOTICE", "COPYING", "__MACOSX")


def traced_names(path: Path, known: Container[str]) -> set[str]:
    """Of aten and Paddle, and those of the library's own that are `known`. Raises OSError."""
    names: set[str] = set()
    for file in _files_under(path) if path.is_dir() else [path]:
        text = _COMMENT.sub("", _UNSEEN.sub("", _read(file))).replace("::", ".")
        names.update(_CATALOGUED.findall(text))
        names.update(name for name in _OWN.findall(text) if name in known)
    return names


def _files_under(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*"):
        stems = (part.partition(".")[0].upper() for part in path.relative_to(folder).parts)
        if path.is_file() and not any(stem in _BESIDE_WORKLOADS for stem in stems):
            yield path


def _read(path: Path) -> str:
    most_bytes = MAX_FILE_MEBIBYTES << 20
    with path.open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise OSError(f"{path} is larger than {MAX_FILE_MEBIBYTES} MiB")
    return decode(data, errors="replace")
