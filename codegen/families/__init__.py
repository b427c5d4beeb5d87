"""The kinds of computation, by family. Each lowers its part of an entry to a skeleton's call.

Every module here is found by itself. It adds a kind by defining a `Skeleton` with a `key`, and
functions to host expressions by listing them in `HOST_FUNCTIONS`.
"""

import importlib
import pkgutil

from codegen.expression.scope import HostFunction
from codegen.families.skeleton import Skeleton

_MODULES = [
    importlib.import_module(f"{__name__}.{module.name}")
    for module in pkgutil.iter_modules(__path__)
    if not module.name.startswith("_")
]

SKELETONS: dict[str, type[Skeleton]] = {
    each.key: each
    for module in _MODULES
    for each in vars(module).values()
    if isinstance(each, type) and issubclass(each, Skeleton) and "key" in vars(each)
}

HOST_FUNCTIONS: tuple[HostFunction, ...] = tuple(
    function for module in _MODULES for function in getattr(module, "HOST_FUNCTIONS", ())
)
