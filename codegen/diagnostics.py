"""Mistakes in specs, gathered so that one run reports them all."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass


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
        self._errors: list[SpecError] = []

    def __len__(self) -> int:
        return len(self._errors)

    def add(self, error: SpecError) -> None:
        self._errors.append(error)

    @contextmanager
    def collect(self) -> Iterator[None]:
        """Records a SpecError raised in the block, and carries on after it."""
        try:
            yield
        except SpecError as error:
            self.add(error)

    def raise_if_any(self) -> None:
        # An expression is checked once per binding and case, so its mistakes repeat.
        distinct = {str(error): error for error in self._errors}
        if distinct:
            raise InvalidSpecsError(sorted(distinct.values(), key=lambda error: error.location))


_MOST_CHOICES = 60


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for an unknown word: the nearest known one, or else all of them, if they are few."""
    choices = sorted(set(known))
    if nearest := difflib.get_close_matches(word, choices, n=1):
        return f"did you mean '{nearest[0]}'?"
    if len(choices) > _MOST_CHOICES:
        return "docs/specs.md and docs/reference/ list the names that exist"
    return f"expected one of: {', '.join(choices)}" if choices else "remove it"
