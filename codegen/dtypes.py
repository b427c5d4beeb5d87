"""Element types, and the sets of them that specs name."""

from __future__ import annotations

from functools import cache

from codegen.nodes import Node

DTypes = tuple[str, ...]
"""Names, always in the order of `ALL`."""

BOOL: DTypes = ("bool",)
INTEGER: DTypes = ("u8", "i8", "i16", "i32", "i64")
FLOATING: DTypes = ("f16", "bf16", "f32", "f64")
COMPLEX: DTypes = ("c32", "c64", "c128")
REAL = BOOL + INTEGER + FLOATING
ALL = REAL + COMPLEX

TUNED: DTypes = ("f16", "bf16", "f32")
"""Those that get kernels of their own."""

BY_COMPUTE_TYPE = (BOOL + INTEGER, TUNED, ("f64",))
"""Those that kernels compute on as int64, as float and as double."""

SETS = {
    "integer": INTEGER,
    "floating": FLOATING,
    "complex": COMPLEX,
    "real": REAL,
    "all": ALL,
    **{name: (name,) for name in ALL},
}


@cache
def union(*sets: DTypes) -> DTypes:
    return tuple(dtype for dtype in ALL if any(dtype in members for members in sets))


def intersection(first: DTypes, second: DTypes) -> DTypes:
    return tuple(dtype for dtype in first if dtype in second)


def read_dtypes(node: Node) -> DTypes:
    names = [item.as_text("a dtype") for item in node.as_items()]
    hint = f"use one of, or a list of: {', '.join(SETS)}"
    for name in names:
        if name.text not in SETS:
            raise name.error(f"unknown dtype '{name.text}'", hint)
    if not names:
        raise node.error("'dtypes' is empty", hint)
    return union(*(SETS[name.text] for name in names))


def in_groups(dtypes: DTypes) -> list[str]:
    """The fewest names that `read_dtypes` reads as these."""
    names: list[str] = []
    left = set(dtypes)
    for name, members in sorted(SETS.items(), key=lambda group: -len(group[1])):
        if left.issuperset(members):
            names.append(name)
            left.difference_update(members)
    return names
