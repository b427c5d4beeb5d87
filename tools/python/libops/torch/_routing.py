"""Turning the backend on and off."""

import ctypes
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import libops
from libops._abi import Error
from libops.torch._extension import LOCK, extension


@dataclass(frozen=True)
class _Routes:
    left_out: frozenset[str]
    strict: bool


_current: _Routes | None = None


def _install(routes: _Routes | None) -> None:
    global _current
    with LOCK:
        if _current is not None:
            extension().ops_torch_disable()
            _current = None
        if routes is not None:
            names = (ctypes.c_char_p * len(routes.left_out))(*map(str.encode, routes.left_out))
            if error := extension().ops_torch_enable(names, len(names), routes.strict):
                raise Error(f"cannot register with PyTorch: {error.decode()}")
            _current = routes


class _Enabled:
    """Leaving its `with` block brings back what held before `enable`."""

    def __init__(self, previous: _Routes | None) -> None:
        self._previous = previous

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        _install(self._previous)


def _overloads(operators: Iterable[Any], known: set[str]) -> set[str]:
    found = set()
    for operator in [operators] if isinstance(operators, str) else operators:
        name = str(operator).replace("::", ".").removeprefix("aten.")
        forms = (f"aten.{name}.", f"aten.{name}_.")
        its = {each for each in known if f"{each}.".startswith(forms)}
        if not its:
            raise Error(f"libops has no aten operator named {name!r}: see libops.operators()")
        found |= its
    return found


def enable(
    include: Iterable[Any] | None = None, exclude: Iterable[Any] = (), *, strict: bool = False
) -> _Enabled:
    """Routes PyTorch's calls to libops in every thread, until `disable` or the end of a `with`.

    `include` and `exclude` list operators, as "add" (all its overloads, in place too),
    "aten.add.Tensor" or `torch.ops.aten.add`. With `strict`, a call that libops does not take
    raises, unless its operator was left out. The report starts afresh unless it is on already.
    """
    known = {name for name in libops.operators() if name.startswith("aten.")}
    wanted = known if include is None else _overloads(include, known)
    routes = _Routes(frozenset(known - wanted | _overloads(exclude, known)), strict)
    with LOCK:
        previous = _current
        if previous is None:
            extension().ops_torch_clear_report()
        _install(routes)
    return _Enabled(previous)


def disable() -> None:
    """Gives PyTorch all its kernels back. No other thread may be inside an operator."""
    _install(None)


def is_enabled() -> bool:
    return _current is not None
