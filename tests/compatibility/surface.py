"""What this tree offers its users, as the lines of the lists in released/.

`python -m tests.compatibility.surface` adds it to those lists, which a release does.
"""

import re
from collections import defaultdict
from pathlib import Path

from codegen import entries
from codegen.catalog.literals import split_outside_brackets
from codegen.expression import host_functions, kernel_functions
from codegen.families import HOST_FUNCTIONS, SKELETONS
from tests.codegen.support import ROOT

RELEASED = Path(__file__).with_name("released")
HEADERS = ROOT / "generated/include"

_DECLARATION = re.compile(
    r"^(?:inline )?namespace (?P<opens>phi|by_name) |^}  // namespace (?P<closes>phi|by_name)"
    r"|^struct (?P<struct>\w+) {(?P<members>[^}]*)"
    r"|^(?:inline )?(?P<result>[\w:<>&]+) (?P<name>\w+)\((?P<parameters>[^;]*?)\)(?:;| {)$",
    re.MULTILINE,
)


def functions():
    """`header: result (parameters)`, and a name; or `header: struct Name`, and a member."""
    for path in sorted(HEADERS.glob("ops/*/*.h")):
        header, space = path.relative_to(HEADERS / "ops").with_suffix(""), ""
        for found in _DECLARATION.finditer(path.read_text(encoding="utf-8")):
            if found["opens"] or found["closes"]:
                space = f"{found['opens']}::" if found["opens"] else ""
            elif found["struct"]:
                members = re.findall(r"(\w+);", found["members"])
                yield f"{header}: struct {space}{found['struct']}", ",".join(members)
            elif space != "by_name::":
                parameters = map(_parameter, split_outside_brackets(found["parameters"]))
                result = _short(found["result"])
                yield f"{header}: {result} ({', '.join(parameters)})", space + found["name"]


def _parameter(text):
    """What a caller passes, and the default."""
    declared, _, default = " ".join(text.split()).partition(" = ")
    of = re.sub(r"^const (.*)&$|^Strict<(.*)>$", r"\1\2", declared.rpartition(" ")[0])
    return _short(f"{of}={default}" if default else of)


def _short(text):
    return text.replace("std::", "")


def names():
    """Those that the C interface finds, by their overload."""
    for path in sorted((ROOT / "generated/src").glob("*/*_by_name.cpp")):
        for name in re.findall(r'^    \.name = "([^"]+)"', path.read_text(encoding="utf-8"), re.M):
            space, base, *overload = name.split(".")
            yield ".".join([space, "*", *overload]), base


def spec_words():
    """The keys of version 1, and the functions that its expressions can call."""
    yield from (("entry", key) for key in entries.ENTRY_KEYS)
    yield from (("phi binding", key) for key in entries.PHI_BINDING_KEYS)
    for key, skeleton in SKELETONS.items():
        yield from ((f"under {key}", each) for each in skeleton.keys)
        yield from ((f"beside {key}", each) for each in skeleton.entry_keys)
    for name, function in kernel_functions.FUNCTIONS.items():
        yield from ((f"kernel {of} {function.arity}", name) for of in _kinds(function))
    overloads = [(name, each) for name, its in host_functions.FUNCTIONS.items() for each in its]
    for name, each in (*overloads, *((each.name, each) for each in HOST_FUNCTIONS)):
        yield f"host ({', '.join(map(str, each.parameters))})", name
    yield from (("constant", name) for name in host_functions.CONSTANTS)
    for owner, attributes in host_functions.ATTRIBUTES.items():
        yield from ((f"attribute of {owner}", name) for name in attributes)


def _kinds(function):
    return ["floats"] * function.takes_floats + ["integers"] * function.takes_integers


def released(listing):
    """The pairs of one of those functions, as its file has them."""
    path = RELEASED / f"{listing.__name__}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {
        (kind, word)
        for kind, words in (line.split(" | ") for line in lines)
        for word in words.split()
    }


def release(listing):
    groups = defaultdict(list)
    for kind, word in sorted({*released(listing), *listing()}):
        groups[kind].append(word)
    text = "".join(f"{kind} | {' '.join(words)}\n" for kind, words in groups.items())
    (RELEASED / f"{listing.__name__}.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    for each in (functions, names, spec_words):
        release(each)
