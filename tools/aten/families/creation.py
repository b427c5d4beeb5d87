"""Factories and fills."""

from collections.abc import Iterator

from tools.aten.call import Call
from tools.aten.family import Difference, Family, Make, Written
from tools.aten.samples import options_of


class Creation(Family):
    differences = (
        Difference(r"fill_\.Tensor", "no error.* refers to a single memory location"),
        Difference(r"(empty|\w+_like)\.out", "no error.* ('memory_format' argument|required rank)"),
        Difference(r"\w*empty\w*\.out", "no error.* refers to a single memory location"),
    )

    def written_cases(self, make: Make) -> Iterator[Written]:
        for size in (0, 1, 5, -1):
            yield "eye.default", size, options_of(make())
        for tensor in (make(), make(0, 3), make(5, 7), make(4, 6).t(), make(4, 9)[:, 1::2]):
            yield "zero.default", tensor
            yield "zero_.default", tensor

    def is_exact(self, call: Call) -> bool:
        return call.operator.stem not in ("arange", "linspace")

    def bytes_read(self, call: Call) -> dict[str, int]:
        return super().bytes_read(call) | {"self": 0}


FAMILY = Creation()
