"""Mistakes in specs, gathered so that one run reports them all."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

MAX_ERRORS = 200


@dataclass(frozen=True, order=True)
class Location:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class SpecError(Exception):
    """One mistake: where it is, its cause, and what to do about it."""

    def __init__(self, location: Location, cause: str, hint: str) -> None:
        super().__init__(f"{location}: error: {cause}\n  hint: {hint}")
        self.location = location


class InvalidSpecsError(Exception):
    """Every mistake of a run, in file order."""

    def __init__(self, errors: list[SpecError]) -> None:
        super().__init__("\n".join(map(str, errors)))
        self.errors = errors


class Diagnostics:
    def __init__(self) -> None:
        # An expression is checked once per binding and case, so its mistakes repeat.
        self._distinct: dict[str, SpecError] = {}
        self._count = 0

    def __len__(self) -> int:
        """With the repeats, so that it grows whenever something fails."""
        return self._count

    def add(self, error: SpecError) -> None:
        """Raises InvalidSpecsError at the last of MAX_ERRORS, since each hint is a search."""
        self._distinct[str(error)] = error
        self._count += 1
        if len(self._distinct) == MAX_ERRORS:
            self.raise_if_any()

    @contextmanager
    def collect(self) -> Iterator[None]:
        """Records a SpecError raised in the block, and carries on after it."""
        try:
            yield
        except SpecError as error:
            self.add(error)

    def raise_if_any(self) -> None:
        if self._distinct:
            raise InvalidSpecsError(sorted(self._distinct.values(), key=lambda e: e.location))


_MOST_CHOICES = 60


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for an unknown word: the nearest known one, or else all of them, if they are few."""
    choices = sorted(set(known))
    if nearest := difflib.get_close_matches(word, choices, n=1):
        return f"did you mean '{nearest[0]}'?"
    if len(choices) > _MOST_CHOICES:
        return "docs/specs.md and docs/reference/ list the names that exist"
    return f"expected one of: {', '.join(choices)}" if choices else "remove it"
