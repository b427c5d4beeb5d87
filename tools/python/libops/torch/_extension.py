"""Finds and loads the extension that was built for the running PyTorch."""

import ctypes
import functools
import threading
from pathlib import Path

import torch

from libops._abi import Error

LOCK = threading.RLock()
"""Its functions are for one thread at a time."""

_FOLDER = Path(__file__).resolve().parents[2]


def load_from(folder: Path, version: str) -> ctypes.CDLL:
    """Under another version of PyTorch an extension may load, and silently catch nothing."""
    path = folder / f"libops_torch-{version}.so"
    advice = "build libops with -DOPS_PYTHON=<this Python>"
    if not path.exists():
        built = [each.stem.partition("-")[2] for each in sorted(folder.glob("libops_torch-*.so"))]
        state = f"was built for PyTorch {' and '.join(built)}" if built else "was not built"
        raise Error(f"libops' PyTorch backend {state}, and this is PyTorch {version}: {advice}")
    try:
        extension = ctypes.CDLL(str(path))
    except OSError as error:
        raise Error(f"cannot load libops' PyTorch backend ({error}): {advice}") from error
    for name in ("version", "enable", "report"):
        getattr(extension, f"ops_torch_{name}").restype = ctypes.c_char_p
    extension.ops_torch_enable.argtypes = [ctypes.c_void_p, ctypes.c_int64, ctypes.c_bool]
    if (built_for := extension.ops_torch_version().decode()) != version:
        raise Error(f"{path} was built for PyTorch {built_for}, not {version}: {advice}")
    return extension


@functools.cache
def extension() -> ctypes.CDLL:
    return load_from(_FOLDER, str(torch.__version__))
