"""PyTorch's and Paddle's tensor operators, called by name on any DLPack array.

>>> import libops, numpy
>>> x = numpy.arange(6.0).reshape(2, 3)
>>> numpy.from_dlpack(libops.call("aten.mean.dim", x, [1]))
array([1., 4.])
"""

from libops._abi import Error
from libops._generator import Generator
from libops._library import Library
from libops._tensor import Tensor

__all__ = [
    "Error",
    "Generator",
    "Library",
    "Tensor",
    "call",
    "manual_seed",
    "operators",
    "synchronize",
]

_library = Library()
call = _library.call
manual_seed = _library.manual_seed
operators = _library.operators
synchronize = _library.synchronize
