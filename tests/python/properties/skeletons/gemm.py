import math

import numpy as np

from tests.python.properties import dtypes
from tests.python.properties.case import Case, Result

# From here on, cuBLASLt may round a half product before it adds to it.
ROUNDS_TWICE = 2**22
# Below this, f32 holds every sum of the products, which are sixteenths.
EXACT_SUMS = 2**20


def product(draw):
    is_batched, adds, dtype = draw.flag(), draw.flag(), draw.dtype((*dtypes.FLOATS, "i32"))
    rank, room = 3 + is_batched, draw.elements * 8
    *batch, m, n, k = draw.shape(rank, rank, elements=room)
    if draw.one_in(4):
        side = math.isqrt(draw.elements // max(1, math.prod(batch)))
        m, n, k = (draw.size(side, fills=True) for _ in range(3))
    a = draw.tensor((*batch, m, k), dtype, reach=4)
    b = draw.tensor((*batch, k, n), dtype, a, reach=4)
    name = (("mm", "addmm"), ("bmm", "baddbmm"))[is_batched][adds]
    case = Case(f"aten.{name}.default", [a, b], [], {}, (f"aten.{name}.out", "out"))
    # NumPy multiplies integers slowly, and these are exact as floats.
    values = (a.values.astype(np.float64) @ b.values).astype(a.values.dtype)
    is_exact = np.abs(values).max(initial=0) < EXACT_SUMS
    case.results = [Result(values, dtype, None if is_exact else values * math.sqrt(k))]
    if adds:
        addend = draw.tensor(draw.broadcastable(values.shape), dtype, reach=4)
        beta, alpha = draw.pick((1, 1, 0, -2)), draw.pick((1, 1, 2))
        case.args.insert(0, addend)
        case.kwargs, case.in_place_form = {"beta": beta, "alpha": alpha}, f"aten.{name}_.default"
        terms = alpha * values if values.size * k >= ROUNDS_TWICE else None
        case.results = [Result(beta * addend.values + alpha * values, dtype, terms, dtype)]
    return case


GEMM = (product,)
