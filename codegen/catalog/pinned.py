"""The releases of PyTorch and Paddle whose meaning the catalogues have."""

from __future__ import annotations

import importlib
from typing import Any

PINNED_VERSIONS = {"torch": "2.13", "paddle": "3.3"}


class FrameworkError(Exception):
    """A framework is missing, or is not the pinned release."""


def import_pinned(name: str) -> Any:
    wanted = PINNED_VERSIONS[name]
    try:
        module = importlib.import_module(name)
    except ImportError as error:
        raise FrameworkError(f"this needs {name} {wanted}: {error}") from error
    if not module.__version__.startswith(f"{wanted}."):
        raise FrameworkError(f"this needs {name} {wanted}, not {module.__version__}")
    return module
