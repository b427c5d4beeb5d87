"""A computation's text: one expression, or an ordered mapping of named ones."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass

from codegen.diagnostics import SpecError
from codegen.expression.syntax import Source, parse, read_name
from codegen.nodes import Mapping, Node


@dataclass(frozen=True)
class Step:
    name: str | None
    source: Source

    def check_name(self, taken: Container[str]) -> None:
        if self.name and self.name in taken:
            cause = f"the name '{self.name}' is taken"
            raise SpecError(self.source.location, cause, "give this step another name")

    def unused(self) -> SpecError:
        cause = f"the step '{self.name}' is never used"
        return SpecError(self.source.location, cause, "use it in a later step, or remove it")


@dataclass(frozen=True)
class Steps:
    steps: tuple[Step, ...]
    outputs: tuple[int, ...]
    """The positions of those that are results."""


def read_steps(node: Node, results: Sequence[str | None]) -> Steps:
    """The results are the steps that have their names, or else the last ones."""
    if isinstance(node, Mapping):
        steps = tuple(Step(read_name(key), parse(value)) for key, value in node.pairs)
    else:
        steps = (Step(None, parse(node)),)
    if len(steps) < len(results):
        cause = f"expected {len(results)} results, found {len(steps)}"
        raise node.error(cause, "write one `name: expression` line for each result")
    names = [step.name for step in steps]
    if all(result and result in names for result in results):
        return Steps(steps, tuple(map(names.index, results)))
    return Steps(steps, tuple(range(len(steps) - len(results), len(steps))))
