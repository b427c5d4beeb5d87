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

FRAMEWORK_NAMES = {
    "bool": "bool",
    "u8": "uint8",
    "i8": "int8",
    "i16": "int16",
    "i32": "int32",
    "i64": "int64",
    "f16": "float16",
    "bf16": "bfloat16",
    "f32": "float32",
    "f64": "float64",
    "c32": "complex32",
    "c64": "complex64",
    "c128": "complex128",
}
"""What PyTorch and Paddle call them."""

SPELLINGS = {
    **{name: name for name in ALL},
    **{theirs: name for name, theirs in FRAMEWORK_NAMES.items()},
    "b8": "bool",
    "short": "i16",
    "long": "i64",
    "half": "f16",
    "double": "f64",
    "chalf": "c32",
    "cfloat": "c64",
    "cdouble": "c128",
}
"""Those of `ops::parse_dtype`, but for the two that could also mean a whole kind."""

_AMBIGUOUS = {"float": ("f32", "floating"), "int": ("i32", "integer")}
_PREFIXES = ("torch.", "paddle.")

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


ONE_DTYPE = {
    prefix + spelling: name
    for spelling, name in (SPELLINGS | {word: of[0] for word, of in _AMBIGUOUS.items()}).items()
    for prefix in ("", *_PREFIXES)
}
"""Every spelling, where no set of dtypes could be meant."""

WORDS = SETS | {word: (name,) for word, name in ONE_DTYPE.items() if word not in _AMBIGUOUS}
"""All that `dtypes:` takes."""


def read_dtypes(node: Node) -> DTypes:
    names = [item.as_text("a dtype") for item in node.as_items()]
    hint = f"use one of, or a list of: {', '.join(SETS)}"
    for name in names:
        if name.text in _AMBIGUOUS:
            hint = "write {} for the one dtype, or {} for all".format(*_AMBIGUOUS[name.text])
        if name.text not in WORDS:
            raise name.error(f"unknown dtype '{name.text}'", hint)
    if not names:
        raise node.error("'dtypes' is empty", hint)
    return union(*(WORDS[name.text] for name in names))


def in_groups(dtypes: DTypes) -> list[str]:
    """The fewest names that `read_dtypes` reads as these."""
    names: list[str] = []
    left = set(dtypes)
    for name, members in sorted(SETS.items(), key=lambda group: -len(group[1])):
        if left.issuperset(members):
            names.append(name)
            left.difference_update(members)
    return names
