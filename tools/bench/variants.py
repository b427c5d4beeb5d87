"""The same rows in another dtype or layout. Values are in the JSON form of `ops rows`."""

from dataclasses import dataclass
from typing import Any

_CHANNELS_LAST_AXES = (1, 3, 2, 0)  # From the innermost.


@dataclass(frozen=True)
class Variant:
    dtype: str | None = None
    """Stands in for f16."""
    channels_last: bool = False

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.dtype, "channels-last" * self.channels_last]))

    def apply(self, value: Any) -> Any:
        match value:
            case list():
                return [self.apply(item) for item in value]
            case {"shape": [_, _, _, _] as shape, "stride": strides} if self.channels_last:
                relaid = value | {"stride": _channels_last(shape, strides)}
                return Variant(self.dtype).apply(relaid)
            case {"dtype": "f16"} if self.dtype:
                return value | {"dtype": self.dtype}
            case dict():
                return {key: self.apply(item) for key, item in value.items()}
        return value


def _channels_last(shape: list[int], strides: list[int] | None) -> list[int]:
    """An axis that is broadcast stays so."""
    result, step = [0] * len(shape), 1
    for axis in _CHANNELS_LAST_AXES:
        if strides is None or strides[axis] != 0:
            result[axis] = step
            step *= max(shape[axis], 1)
    return result
