"""The collectives on ring 0 of one rank. tests/python/collectives has several."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

import torch

from codegen.cases.frameworks import NoKernelError
from tools.phi.call import Call
from tools.phi.families._images import need
from tools.phi.family import Family


@contextlib.contextmanager
def _ring_of_one(device: str) -> Iterator[None]:
    import libops  # Recording needs no build.

    libops.register_ring(0, libops.Communicator.alone(device))
    try:
        yield
    finally:
        libops.unregister_ring(0)


def _input(call: Call) -> torch.Tensor:
    x: torch.Tensor = call.x
    if x.dtype == torch.complex32:
        raise NoKernelError("Paddle has no complex half")
    return x


def _own(call: Call) -> torch.Tensor:
    """x, if the call is that of the only rank."""
    for name in ("ring_id", "rank", "root", "root_id"):
        need(not call.signature.argument(name) or call[name] == 0)
    if counted := call.signature.argument("nranks"):
        need(call.nranks in (1, counted.default))
    return _input(call)


def _combined(call: Call) -> torch.Tensor:
    kind = call.reduce_type if call.signature.argument("reduce_type") else 0
    need(0 <= kind <= 6 and not call.x.is_complex())
    return _own(call)


def _cut(call: Call) -> torch.Tensor:
    need(call.x.dim() > 0)
    return _combined(call) if call.op == "reduce_scatter" else _own(call)


def _split(call: Call) -> torch.Tensor:
    need(0 <= call.rank < call.nranks and call.x.dim() > 0 and call.x.shape[-1] % call.nranks == 0)
    part: torch.Tensor = _input(call).tensor_split(call.nranks, -1)[call.rank]
    return part


def _routed(call: Call) -> torch.Tensor:
    counts = call.local_count
    need(call.x.dim() == 2 and counts.dim() == 1)
    need(counts.dtype == call.global_count.dtype == torch.int64)
    need(torch.equal(counts, call.global_count) and bool((counts >= 0).all()))
    need(sum(counts.tolist()) <= len(call.x))
    return _own(call)[: int(counts.sum())]


FAMILY = Family(
    stand_ins={
        **dict.fromkeys(("all_reduce", "c_allreduce_sum", "mp_allreduce_sum", "reduce"), _combined),
        **dict.fromkeys(("all_to_all", "c_concat", "c_scatter", "reduce_scatter"), _cut),
        **dict.fromkeys(("barrier", "broadcast", "partial_allgather"), _own),
        **dict.fromkeys(("global_gather", "global_scatter"), _routed),
        "all_gather": lambda call: torch.atleast_1d(_own(call)),
        "c_identity": _input,
        "c_split": _split,
    },
    setting=_ring_of_one,
)
