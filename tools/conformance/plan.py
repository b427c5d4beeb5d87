"""What a run is asked for, and the tasks that it is cut into. Needs no PyTorch."""

from dataclasses import dataclass, replace

WRITTEN = "written cases"


@dataclass(frozen=True)
class Request:
    device: str
    operators: tuple[str, ...]
    is_whole: bool
    """Also run the OpInfos of other operators, for the calls that they make on the way."""
    sample: int | None
    seed: int
    time_limit: int | None = None
    """In seconds. No task starts after it, and tasks run in a seeded order."""

    def within(self, namespace: str) -> "Request":
        own = tuple(name for name in self.operators if name.startswith(f"{namespace}."))
        return replace(self, operators=own)


@dataclass(frozen=True)
class Task:
    source: str
    """An OpInfo's name, or WRITTEN; or a family of Paddle's operators."""
    dtype: str | None
    """None for an OpInfo's error inputs, and for the written cases that have no dtype."""
    namespace: str = "aten"

    def __str__(self) -> str:
        return f"{self.source}, {self.dtype}" if self.dtype else self.source
