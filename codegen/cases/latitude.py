"""Where running PyTorch on the CPU does not tell what an operator means.

Where its CUDA gives something else, tools/aten/families/ says so.
"""

from __future__ import annotations

from codegen.cases.model import Call, leaves
from codegen.catalog import Signature

# They speak of the dtype's own precision or range, so float64 answers another question.
_TIED_TO_DTYPE = ("nextafter", "nan_to_num")
# Inputs on which the CPU's vector and scalar code disagree, as `repr` writes them.
_UNSETTLED_INPUT = {
    **dict.fromkeys(("hardtanh_backward", "hardswish_backward"), "nan"),
    **dict.fromkeys(("maximum", "minimum", "max", "min", "fmax", "fmin"), "-0.0"),
    **dict.fromkeys(("clamp", "clamp_min", "clamp_max"), "-0.0"),
}
# The results, by position, whose signs or order each library chooses.
_FREE_FACTORS = {
    **dict.fromkeys(("linalg_qr", "linalg_eig"), (0, 1)),
    **dict.fromkeys(("linalg_svd", "_linalg_svd"), (0, 2)),
    **dict.fromkeys(("linalg_eigh", "_linalg_eigh"), (1,)),
    "linalg_eigvals": (0,),
}


def unsettled_input(signature: Signature) -> str | None:
    return _UNSETTLED_INPUT.get(signature.base)


def overflows_c_int(signature: Signature, call: Call) -> bool:
    """These keep an integer in 32 bits, where libops keeps all 64."""
    is_narrow = signature.name in ("aten.floor.Scalar", "aten.neg.Scalar", "aten.sum.int")
    numbers = leaves(tuple(call.values()))
    return is_narrow and any(isinstance(each, int) and abs(each) >= 2**31 for each in numbers)


def has_open_values(signature: Signature, call: Call, position: int) -> bool:
    """Dropout draws. Top-k may pick any of equal elements, and unless `sorted` in any order."""
    if position in _FREE_FACTORS.get(signature.base, ()):
        return True
    dropout = call.get("dropout_p", call.get("dropout"))
    if isinstance(dropout, float) and 0 < dropout < 1:
        return True
    return signature.base == "topk" and (position == 1 or call.get("sorted") is False)


def is_sort(signature: Signature) -> bool:
    """libops always sorts stably, so the stable overload is the reference for all of them."""
    return signature.base in ("sort", "argsort")


def is_tied_to_dtype(signature: Signature) -> bool:
    return signature.base.rstrip("_") in _TIED_TO_DTYPE


def traps(signature: Signature, call: Call) -> bool:
    """PyTorch leaves a remainder of two plain integers to the processor, which ends the process."""
    are_integers = all(isinstance(value, int) for value in call.values())
    return signature.base == "remainder" and are_integers and call.get("b") == 0
