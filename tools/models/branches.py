"""The branches that a backward pass takes, where an operator's gradient jumps.

An input that lies within rounding of a ReLU's zero may fall on either side of it in two correct
runs. One such element changes a model's gradients by far more than all their rounding does, so a
run's gradients are also compared with those of a float64 run that is made to take its branches.
"""

from collections import defaultdict
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

_DECIDING_ARGUMENT = {
    "threshold_backward": 1,
    "hardtanh_backward": 1,
    "hardsigmoid_backward": 1,
    "leaky_relu_backward": 1,
    "max_pool2d_with_indices_backward": 7,
}

Branches = dict[str, list[torch.Tensor]]
"""For each of those operators, that argument of its calls, in order."""


class Noting(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.branches: Branches = defaultdict(list)

    def __torch_dispatch__(self, function: Any, _types: Any, args: Any, kwargs: Any = None) -> Any:
        name = function.overloadpacket.__name__
        if name in _DECIDING_ARGUMENT:
            self.branches[name].append(args[_DECIDING_ARGUMENT[name]])
        return function(*args, **kwargs or {})


class Following(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self, branches: Branches) -> None:
        super().__init__()
        self._left = {name: iter(each) for name, each in branches.items()}

    def __torch_dispatch__(self, function: Any, _types: Any, args: Any, kwargs: Any = None) -> Any:
        name = function.overloadpacket.__name__
        if name in _DECIDING_ARGUMENT:
            at = _DECIDING_ARGUMENT[name]
            args = (*args[:at], next(self._left[name]).to(args[at].dtype), *args[at + 1 :])
        return function(*args, **kwargs or {})
