"""Seeded damage to one spec entry: to its bytes, its keys, an expression or its signature."""

import copy
import functools
import random
import re

import yaml

from tests.codegen.support import ROOT

_TOKEN = re.compile(r"\w+(?:\.\d*)?|->|\*\*|//|[=!<>]=|\s+|.", re.DOTALL)
_ODD_TOKENS = [
    *("0", "-1", "1e999", "1e-999", "1j", "0x10", "1_0", "9" * 19, "9" * 400, "''", "'a'", "b'a'"),
    *("f'{x}'", "'\\ud800'", "'\\0'", "...", "[]", "()", "{}", "[[]]", "[:]", "[::0]", "*", "**"),
    *("None", "True", "lambda", " if ", " else ", " for ", " in ", " is ", " not ", ":=", "@", "é"),
    *("ª", "_", "__", "?", "[1]", "[999]", "(a)", "(a!)", "=None", "=[]", "=1e999", "=1<<63"),
    *("out", "working", "common", "class", "\n", "\\", "#", '"', "{", "}", ",", "=", "."),
]
_ODD_VALUES = ["", "~", "no", [], {}, [[]], [{}], {"": ""}, {"a": {}}, ["a", "a"], "-1", "0"]
_ODD_BYTES = [b"\0", b"\xff", b"\r", b"\t", b"\xc2\x85", b"\xef\xbb\xbf", b"---", b"&a ", b"? "]
_ODD_BYTES += [b"*a", b"!", b"|", b">", b"'", b'"', b'"\\ud800"', b"%YAML 9", b"[", b"{", b": "]


@functools.cache
def _entries():
    paths = sorted((ROOT / "tests/compatibility/released").glob("*.yaml"))
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return [each for path in paths for each in yaml.load(path.read_text(), loader)["operators"]]


def _places(value):
    """Each container below it, with each of its keys."""
    if not isinstance(value, str):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


@functools.cache
def _all_places():
    return [place for entry in _entries() for place in _places(entry)]


def _with_other_tokens(text, other, rng):
    tokens = _TOKEN.findall(text)
    for _ in range(rng.choice((1, 1, 2, 3))):
        at = rng.randrange(len(tokens) + 1)
        source = rng.choice((tokens, _TOKEN.findall(other), _ODD_TOKENS)) or _ODD_TOKENS
        start = rng.randrange(len(source))
        length = 1 if source is _ODD_TOKENS else rng.choice((0, 1, 1, 1, 3, 6))
        tokens[at : at + rng.choice((0, 1, 1, 1, 2, 5))] = source[start : start + length]
    return "".join(tokens)


def _damage_keys(entry, rng):
    owner, key = rng.choice([*_places(entry)])
    other, other_key = rng.choice(_all_places())
    match rng.randrange(5):
        case 0:
            del owner[key]
        case 1:
            owner[key] = copy.deepcopy(rng.choice(_ODD_VALUES))
        case 2 if isinstance(owner, dict):
            owner[str(other_key)] = owner.pop(key) if rng.random() < 0.3 else other[other_key]
        case 3:
            alike = [each[at] for each, at in _all_places() if at == key]
            owner[key] = rng.choice(alike or _ODD_VALUES)
        case _:
            owner[key] = other[other_key]


def _damage_expression(entry, rng):
    left_alone = ("op", "doc", "signature", "samples", "examples")
    places = [(entry, key) for key in entry if key not in left_alone]
    places += [below for _, key in places for below in _places(entry[key])]
    texts = [(owner, key) for owner, key in places if isinstance(owner[key], str)]
    owner, key = rng.choice(texts)
    other, other_key = rng.choice(rng.choice((texts, _all_places())))
    donor = str(other[other_key])
    if owner is entry.get("check") and rng.random() < 0.5:
        owner[_with_other_tokens(key, donor, rng)] = owner.pop(key)
    else:
        owner[key] = _with_other_tokens(owner[key], donor, rng)


def _damage_signature(entry, rng):
    other = rng.choice(_signed())["signature"]
    head, _, rest = entry["signature"].partition("(")
    entry["signature"] = head + _with_other_tokens(f"({rest}", other, rng)


def _signed():
    return [entry for entry in _entries() if isinstance(entry.get("signature"), str)]


def _damaged_bytes(data, rng):
    for _ in range(rng.choice((1, 1, 2, 4))):
        at, start = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        new = rng.choice((b"", rng.randbytes(1), rng.choice(_ODD_BYTES), data[start : start + 20]))
        data = data[:at] + new + data[at + rng.choice((0, 1, 1, 8, len(data))) :]
    return data


_DAMAGE = {"keys": _damage_keys, "expression": _damage_expression, "signature": _damage_signature}
KINDS = ("bytes", *_DAMAGE)


def damaged_spec(kind, seed):
    rng = random.Random(f"{kind} {seed}")
    entry = copy.deepcopy(rng.choice(_signed() if kind == "signature" else _entries()))
    if kind in _DAMAGE:
        _DAMAGE[kind](entry, rng)
    document = {"version": "1", "operators": [entry]}
    data = yaml.dump(document, Dumper=_Dumper, sort_keys=False, width=1000).encode()
    return data if kind in _DAMAGE else _damaged_bytes(data, rng)


class _Dumper(getattr(yaml, "CBaseDumper", yaml.BaseDumper), yaml.representer.SafeRepresenter):
    """Quotes only where it must, since `null` and `'null'` differ, and writes no aliases."""

    def ignore_aliases(self, data):
        return True
