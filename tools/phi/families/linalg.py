"""Linear algebra."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import torch

from tools.aten.families.linalg import hermitian_from, unpivoted_lu
from tools.phi.call import Call
from tools.phi.families._images import need
from tools.phi.family import Difference, Family, Make, refuse

_HALVES = (torch.float16, torch.bfloat16)
_ITERATING = "eig|eigvals|eigh|eigvalsh|svd|svdvals|matrix_rank.*"
_DRIVERS = ("gels", "gelsd", "gelss", "gelsy")


def _is_not_finite(call: Call) -> bool:
    return not call.x.isfinite().all()


def _has_empty_tensor(call: Call) -> bool:
    return not all(each.numel() for each in call.tensors)


def _does_not_fit(call: Call) -> bool:
    x, y = call.x, call.y
    if x.dim() < 2 or y.dim() < 1:
        return False
    has_vectors = call.op == "solve" and (y.dim() == 1 or y.shape == x.shape[:-1])
    rows = y.shape[-1:] if has_vectors else y.shape[-2:-1]
    return bool(rows != x.shape[-1:] or x.shape[-2] != x.shape[-1])


def _has_other_pivots(call: Call) -> bool:
    x = call.x
    return bool(
        call.unpack_pivots and x.dim() >= 2 and call.y.shape != (*x.shape[:-2], min(x.shape[-2:]))
    )


def _is_singular_and_complex(call: Call) -> bool:
    x = call.x
    is_square = x.dim() >= 2 and x.shape[-2] == x.shape[-1]
    return bool(x.is_complex() and is_square and (torch.linalg.slogdet(x).sign == 0).any())


def _has_a_matrix_of_zeros(call: Call) -> bool:
    return call.driver == "gels" and call.x.dim() >= 2 and not call.x.flatten(-2).any(-1).all()


def _lu_solve(call: Call) -> torch.Tensor:
    need(call.trans in ("N", "T", "C"))
    lu = call.lu.conj().resolve_conj() if call.trans == "T" else call.lu
    solution: torch.Tensor = torch.linalg.lu_solve(
        lu, call.pivots, call.b, adjoint=call.trans != "N"
    )
    return solution


def _empty_lstsq(call: Call) -> list[Any]:
    x, y = call.x, call.y
    need(x.dtype == y.dtype and x.dim() >= 2 and x.shape[:-1] == y.shape[:-1])
    need(call.driver in _DRIVERS)
    values = torch.linalg.svdvals(x)
    rank = torch.linalg.matrix_rank(x, rtol=max(call.rcond, 0)).int()
    has_residuals = x.shape[-2] > x.shape[-1] and call.driver != "gelsy"
    has_residuals &= call.driver == "gels" or bool((rank == x.shape[-1]).all())
    return [
        x.new_zeros(*x.shape[:-2], x.shape[-1], y.shape[-1]),
        y.abs().square().sum(-2) if has_residuals else values.new_empty(0),
        None if call.driver == "gels" else rank,
        values if call.driver in ("gelsd", "gelss") else None,
    ]


def _cases(make: Make) -> Iterator[tuple[str, dict[str, Any]]]:
    """Well-conditioned, so that the usual tolerances hold."""
    real = make(1).dtype
    if real in _HALVES:
        return
    for dtype in (real, real.to_complex()):

        def some(*shape: int, dtype: torch.dtype = dtype) -> torch.Tensor:
            return make(shape, low=-1, high=1, dtype=dtype)

        def regular(*shape: int) -> torch.Tensor:
            return some(*shape) / max(shape[-2:]) ** 0.5 + 3 * torch.eye(*shape[-2:])

        for batch, order in (((), 1), ((), 37), ((3, 2), 4), ((5,), 9)):
            square, sides = regular(*batch, order, order), some(*batch, order, 3)
            mixed = square.flip(-2)
            lu, pivots = (each.contiguous() for each in torch.linalg.lu_factor(mixed))
            for op in ("det", "slogdet", "slogdet_v2", "inverse", "lu", "eigh", "svd", "svdvals"):
                yield op, {"x": mixed / 3}
            yield "solve", {"x": mixed, "y": some(2, *batch, order, 2)}
            yield "lu_unpack", {"x": lu, "y": pivots}
            yield "cross", {"x": sides, "y": some(*sides.shape), "axis": -1}
            for upper in (False, True):
                yield "cholesky", {"x": hermitian_from(square, "L"), "upper": upper}
                yield "cholesky_solve", {"x": sides, "y": square, "upper": upper}
                yield "eigvalsh", {"x": square, "uplo": "U" if upper else "L", "is_test": upper}
                for transpose in (False, True):
                    flags = {"upper": upper, "transpose": transpose}
                    yield "triangular_solve", {"x": square, "y": sides, **flags}
            for trans in "NTC":
                yield "lu_solve", {"b": sides, "lu": lu, "pivots": pivots, "trans": trans}
            for n in (-3, 2, 5):
                yield "matrix_power", {"x": mixed / 3, "n": n}
            for rows in (order, order + 5, max(order - 2, 1)):
                x, y = regular(*batch, rows, order), some(*batch, rows, 2)
                yield "lu", {"x": x.flip(-2)}
                for driver in _DRIVERS:
                    yield "lstsq", {"x": x, "y": y, "driver": driver, "rcond": 1e-4}
            thin = regular(*batch, order + 3, (order + 1) // 2)
            deficient = thin @ thin.mH
            yield "lstsq", {"x": deficient, "y": deficient / 9, "driver": "gelsd", "rcond": 1e-3}
            for hermitian in (False, True):
                given = {"x": deficient, "hermitian": hermitian}
                small = torch.tensor(1e-2, dtype=real)
                yield "matrix_rank", {**given, "tol": 1e-2, "use_default_tol": False}
                yield "matrix_rank_tol", {**given, "atol_tensor": small}
                yield "matrix_rank_atol_rtol", {**given, "atol": small * 0, "rtol": small}


FAMILY = Family(
    open_results={
        "qr": lambda _: (0, 1),
        "eig": lambda _: (0, 1),
        "eigvals": lambda _: (0,),
        "eigh": lambda _: (1,),
        "eigvalsh": lambda _: (1,),
        "svd": lambda _: (0, 2),
    },
    differences=(
        Difference(
            "(?!cross|matrix_power|lu_unpack).*",
            "Half types are refused, as by Paddle's CPU",
            lambda call: call.tensors[0].dtype in _HALVES,
            refuse,
        ),
        Difference(
            "matrix_power",
            "A half type has no inverse",
            lambda call: call.x.dtype in _HALVES and call.n < 0,
            refuse,
        ),
        Difference(
            "det",
            "A vector is an error; Paddle gives an empty tensor",
            lambda call: call.x.dim() < 2,
            refuse,
        ),
        Difference(
            _ITERATING,
            "NaN or an infinity is an error; Paddle may end the process",
            _is_not_finite,
            refuse,
        ),
        Difference(
            "lu",
            "pivot may be false on the CPU too",
            lambda call: not call.pivot,
            lambda call: unpivoted_lu(call.x),
        ),
        Difference(
            "lu_solve",
            "The batches broadcast, and may be empty; Paddle reads past the shorter one, or raises",
            lambda call: call.b.shape[:-2] != call.lu.shape[:-2] or _has_empty_tensor(call),
            _lu_solve,
        ),
        Difference(
            "solve|triangular_solve",
            "A right-hand side that does not fit is an error; Paddle may leave the result unset",
            _does_not_fit,
            refuse,
        ),
        Difference(
            "lu_unpack",
            "Pivots of another shape are an error; Paddle may read past them",
            _has_other_pivots,
            refuse,
        ),
        Difference(
            "slogdet",
            "The sign of a singular complex matrix is 0, as in slogdet_v2; Paddle gives NaN",
            _is_singular_and_complex,
            lambda call: torch.stack(torch.linalg.slogdet(call.x)),
        ),
        Difference(
            "svdvals",
            "The batch axes stay; Paddle's CPU merges them, against its own shape rule",
            lambda call: call.x.dim() > 3,
            lambda call: torch.linalg.svdvals(call.x),
        ),
        Difference(
            "cross",
            "The tensors broadcast",
            lambda call: call.x.shape != call.y.shape and call.axis != 9,
            lambda call: torch.linalg.cross(call.x, call.y, dim=call.axis),
        ),
        Difference(
            "lstsq",
            "An empty problem has results of the usual shapes and dtypes",
            _has_empty_tensor,
            _empty_lstsq,
        ),
        Difference(
            "lstsq",
            "gels needs full rank; Paddle gives zeros for a matrix of zeros",
            _has_a_matrix_of_zeros,
            refuse,
        ),
    ),
    cases=_cases,
)
