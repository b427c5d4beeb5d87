"""Where random operators get their values."""

from __future__ import annotations

import ctypes
import numbers
from typing import TYPE_CHECKING, Any

from libops import _abi
from libops._abi import Error

if TYPE_CHECKING:
    from libops._library import Library


def unsigned(name: str, value: Any) -> int:
    """64 bits, of which a negative number gives its two's complement, as in PyTorch."""
    if not isinstance(value, numbers.Integral) or not -(2**63) <= int(value) < 2**64:
        raise Error(f"the {name} must be an integer that fits in 64 bits, not {value!r}")
    return int(value) % 2**64


class Generator:
    """For an operator's `generator` argument. Any thread may use it, on any device."""

    __module__ = "libops"
    __slots__ = ("_api", "_handle")

    def __init__(self, seed: int = 0, library: Library | None = None) -> None:
        self._handle = 0
        self._api = _abi.load_default() if library is None else library._api
        self._handle = self._api.ops_create_generator(unsigned("seed", seed))
        if not self._handle:
            raise _abi.last_error(self._api)

    def __del__(self) -> None:
        if self._handle:
            self._api.ops_free_generator(self._handle)

    def manual_seed(self, seed: int) -> Generator:
        """Starts again from the first values of `seed`."""
        self.state = (seed, 0)
        return self

    @property
    def state(self) -> tuple[int, int]:
        """The seed, and how many calls have drawn since. Assign it to go back."""
        seed, offset = ctypes.c_uint64(), ctypes.c_uint64()
        self._api.ops_get_generator_state(self._handle, ctypes.byref(seed), ctypes.byref(offset))
        return (seed.value, offset.value)

    @state.setter
    def state(self, state: tuple[int, int]) -> None:
        seed, offset = unsigned("seed", state[0]), unsigned("offset", state[1])
        self._api.ops_set_generator_state(self._handle, seed, offset)

    def __reduce__(self) -> Any:
        raise TypeError("a libops.Generator cannot be pickled or copied: keep its state")
