"""How many operators and kernels each family has, so that growth in build cost is seen early."""

from __future__ import annotations

from collections.abc import Sequence

from codegen import dtypes
from codegen.model import Functor, Library, Topic


def kernel_count(functor: Functor) -> int:
    cost = functor.cost
    tuned = len(dtypes.intersection(functor.dtypes, dtypes.TUNED)) * functor.is_tuned
    computed = sum(
        bool(dtypes.intersection(functor.dtypes, each)) for each in dtypes.BY_COMPUTE_TYPE
    )
    return cost.fixed + cost.per_tuned_dtype * tuned + cost.per_compute_type * computed


def summarize(library: Library) -> str:
    rows = [("family", "topics", "entries", "names", "kernels")]
    rows += [_row(family, topics) for family, topics in library.families.items()]
    rows.append(_row("total", library.topics))
    width = max(len(row[0]) for row in rows)
    return "\n".join(
        row[0].ljust(width) + "".join(cell.rjust(9) for cell in row[1:]) for row in rows
    )


def _row(label: str, topics: Sequence[Topic]) -> tuple[str, str, str, str, str]:
    entries = sum(len(topic.entries) for topic in topics)
    names = sum(len(topic.operators) for topic in topics)
    kernels = sum(kernel_count(functor) for topic in topics for functor in topic.functors)
    return label, str(len(topics)), str(entries), str(names), str(kernels)
