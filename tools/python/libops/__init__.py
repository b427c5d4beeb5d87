"""PyTorch's and Paddle's tensor operators, called by name on any DLPack array.

>>> import libops, numpy
>>> x = numpy.arange(6.0).reshape(2, 3)
>>> numpy.from_dlpack(libops.call("aten.mean.dim", x, [1]))
array([1., 4.])
"""

import importlib
from types import ModuleType

from libops._abi import Error
from libops._communicator import Communicator, new_nccl_id, register_ring, unregister_ring
from libops._generator import Generator
from libops._installation import cmake_prefix
from libops._library import Library
from libops._sparse import SparseCoo
from libops._tensor import Tensor

__all__ = [
    "Communicator",
    "Error",
    "Generator",
    "Library",
    "SparseCoo",
    "Tensor",
    "allow_tf32",
    "call",
    "cmake_prefix",
    "manual_seed",
    "new_nccl_id",
    "operators",
    "register_ring",
    "set_allow_tf32",
    "set_workspace_limit",
    "synchronize",
    "unregister_ring",
    "workspace_limit",
]

_library = Library()
call = _library.call
manual_seed = _library.manual_seed
operators = _library.operators
synchronize = _library.synchronize
allow_tf32 = _library.allow_tf32
set_allow_tf32 = _library.set_allow_tf32
workspace_limit = _library.workspace_limit
set_workspace_limit = _library.set_workspace_limit


def __getattr__(name: str) -> ModuleType:
    """`libops.torch` imports PyTorch, so it is loaded only when it is named."""
    if name != "torch":
        raise AttributeError(f"module 'libops' has no attribute {name!r}")
    return importlib.import_module("libops.torch")
