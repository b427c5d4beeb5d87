"""YAML as a tree of nodes that know their lines.

Scalars stay text, and each key decides how to read its own, so `no`, `on` and `1e-5` are never
taken for something else.
"""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from codegen.diagnostics import Diagnostics, Location, SpecError, suggest

MAX_NESTING = 32
MAX_KEYS = 2000
MAX_FILE_MEBIBYTES = 16

TRUTH = {
    spelling: value
    for value, words in ((True, ("true", "yes", "on")), (False, ("false", "no", "off")))
    for word in words
    for spelling in (word, word.title(), word.upper())
}
"""What a word means where a bool is wanted."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_QUOTING_HINT = (
    "indent with spaces, and quote text that starts with one of [ { * & ! % or contains ': '"
)
_NULLS = ("None", "null", "~")
_FIRST_CONTENT = re.compile(r"^ *(?!---)[^\s#%].*", re.MULTILINE)
_ODD_INDENT = re.compile(r"^ *(?:- *)?([^\S\n\t ])", re.MULTILINE)


@dataclass(frozen=True, eq=False)
class Node:
    location: Location

    def error(self, cause: str, hint: str) -> SpecError:
        return SpecError(self.location, cause, hint)

    def as_text(self, what: str) -> Text:
        if not isinstance(self, Text):
            raise self.error(f"{what} must be text", "quote it if it starts with [ or {")
        if not self.text.strip():
            raise self.error(f"{what} is empty", "give it a value, or remove it")
        return self

    def as_mapping(self, what: str) -> Mapping:
        if not isinstance(self, Mapping):
            raise self.error(f"{what} must be a mapping", "write `key: value` lines under it")
        return self

    def as_items(self) -> tuple[Node, ...]:
        """A list's items; anything else counts as a list of one."""
        return self.items if isinstance(self, Sequence) else (self,)


@dataclass(frozen=True, eq=False)
class Text(Node):
    text: str
    is_quoted: bool = False

    @property
    def is_null(self) -> bool:
        return not self.is_quoted and self.text in _NULLS


@dataclass(frozen=True, eq=False)
class Sequence(Node):
    items: tuple[Node, ...]


@dataclass(frozen=True, eq=False)
class Mapping(Node):
    pairs: tuple[tuple[Text, Node], ...]

    def get(self, key: str) -> Node | None:
        return next((value for name, value in self.pairs if name.text == key), None)

    def pairs_under(self, key: str) -> tuple[tuple[Text, Node], ...]:
        """Those of the mapping that the key holds, if it is there."""
        node = self.get(key)
        return node.as_mapping(f"'{key}'").pairs if node else ()

    def require(self, key: str, hint: str) -> Node:
        value = self.get(key)
        if value is None:
            raise self.error(f"'{key}' is missing", hint)
        return value

    def flag(self, key: str, default: bool) -> bool:
        node = self.get(key)
        if node is None:
            return default
        text = node.as_text(f"'{key}'").text
        if text not in TRUTH:
            raise node.error(f"'{key}' cannot be '{text}'", "write true or false")
        return TRUTH[text]

    def check_keys(self, known: Collection[str], diagnostics: Diagnostics) -> None:
        for key, _ in self.pairs:
            if key.text not in known:
                diagnostics.add(key.error(f"unknown key '{key.text}'", suggest(key.text, known)))


def read_yaml(path: Path, shown_as: str, diagnostics: Diagnostics) -> Node:
    """The file's one document. Duplicate keys go to `diagnostics`; worse mistakes are raised."""
    text = _read_text(path, shown_as)
    try:
        return _Composer(shown_as, diagnostics).compose(yaml.parse(text, Loader=_LOADER))
    except yaml.MarkedYAMLError as error:
        _check_pasted_text(text, shown_as)
        last_line = text.rstrip().count("\n") + 1
        line = min(error.problem_mark.line + 1, last_line) if error.problem_mark else 1
        cause = " ".join(filter(None, (error.problem, error.context)))
        raise SpecError(Location(shown_as, line), f"not YAML: {cause}", _QUOTING_HINT) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        raise SpecError(
            Location(shown_as, line),
            f"the control character U+{error.character:04X} is not allowed in YAML",
            "remove it, and save the file as UTF-8",
        ) from error


def decode(data: bytes, errors: str = "strict") -> str:
    """From UTF-8, UTF-16 or UTF-32, with or without a byte order mark, and with any line ends."""
    return re.sub(r"\r\n?", "\n", data.decode(json.detect_encoding(data), errors))


def _check_pasted_text(text: str, shown_as: str) -> None:
    """Two causes for which the parser blames another line."""

    def line_of(found: re.Match[str]) -> Location:
        return Location(shown_as, text.count("\n", 0, found.start()) + 1)

    if (first := _FIRST_CONTENT.search(text)) and not re.search(r"[:{\[]", first[0]):
        cause = f"not YAML: '{first[0].strip()[:40]}' is no `key: value` line"
        raise SpecError(line_of(first), cause, "if it is a title, begin it with #")
    if odd := _ODD_INDENT.search(text):
        raise _oddly_indented(line_of(odd), odd[1])


def _oddly_indented(location: Location, space: str) -> SpecError:
    cause = f"the line is indented with U+{ord(space):04X}"
    return SpecError(location, cause, "indent with plain spaces")


def _read_text(path: Path, shown_as: str) -> str:
    most_bytes = MAX_FILE_MEBIBYTES << 20
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        cause = f"cannot read the file: {error.strerror}"
        raise SpecError(Location(shown_as, 1), cause, "check that it is readable") from error
    if len(data) > most_bytes:
        cause = f"the file is larger than {MAX_FILE_MEBIBYTES} MiB"
        raise SpecError(Location(shown_as, 1), cause, "split it into several topics")
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        location = Location(shown_as, data.count(b"\n", 0, error.start) + 1)
        raise SpecError(location, "the text is not UTF-8", "save the file as UTF-8") from error


class _Composer:
    """Builds nodes from the parser's events, which alone show aliases and depth in time."""

    def __init__(self, file: str, diagnostics: Diagnostics) -> None:
        self._file = file
        self._diagnostics = diagnostics

    def compose(self, events: Iterator[Any]) -> Node:
        documents = [
            self._node(next(events), events, 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        if len(documents) > 1:
            raise documents[1].error("a second YAML document", "remove the `---` above it")
        return documents[0] if documents else Mapping(Location(self._file, 1), ())

    def _node(self, event: Any, events: Iterator[Any], depth: int) -> Node:
        location = Location(self._file, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            raise SpecError(location, "YAML aliases are not supported", "write the value out")
        if event.tag is not None:
            raise SpecError(location, "YAML tags are not supported", _QUOTING_HINT)
        if isinstance(event, yaml.ScalarEvent):
            return Text(location, event.value, is_quoted=event.style in ("'", '"'))
        if depth == MAX_NESTING:
            raise SpecError(location, f"nested more than {MAX_NESTING} deep", "flatten it")
        children = []
        while not isinstance(child := next(events), yaml.CollectionEndEvent):
            children.append(self._node(child, events, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return Sequence(location, tuple(children))
        if len(children) > 2 * MAX_KEYS:
            raise SpecError(location, f"more than {MAX_KEYS} keys", "split the operator in two")
        return Mapping(location, self._pairs(children))

    def _pairs(self, children: list[Node]) -> tuple[tuple[Text, Node], ...]:
        pairs: dict[str, tuple[Text, Node]] = {}
        for node, value in zip(children[::2], children[1::2], strict=True):
            key = node.as_text("a key")
            if key.text[0].isspace() and not key.is_quoted:
                raise _oddly_indented(key.location, key.text[0])
            if key.text in pairs:
                hint = f"it is also on line {pairs[key.text][0].location.line}; keep one"
                self._diagnostics.add(key.error(f"duplicate key '{key.text}'", hint))
            else:
                pairs[key.text] = (key, value)
        return tuple(pairs.values())
