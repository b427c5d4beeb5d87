"""Linear algebra."""

from collections.abc import Callable, Iterator
from typing import Any, ClassVar

import torch

from tools.aten.call import COMPLEX, DTYPES, Call, leaves
from tools.aten.family import Difference, Family
from tools.aten.operator import Operator

_ITERATING = ("eig", "eigvals", "eigh", "eigvalsh", "svd", "svdvals", "matrix_rank")
_ANY_DTYPE = ("cross", "lu_unpack", "matrix_power")
# For each row or column, as in LAPACK's own tests of a backward error.
_ROUNDINGS = 30


def unpivoted_lu(matrices: torch.Tensor) -> list[torch.Tensor]:
    """The factors, pivots and info that a GPU gives. The frameworks' CPUs always swap rows."""
    factors = torch.linalg.lu_factor_ex(matrices).LU.copy_(matrices)
    order = min(factors.shape[-2:])
    for k in range(order):
        pivot = factors[..., k : k + 1, k]
        factors[..., k + 1 :, k] /= torch.where(pivot == 0, 1, pivot)
        rest = factors[..., k + 1 :, k, None] * factors[..., None, k, k + 1 :]
        factors[..., k + 1 :, k + 1 :] -= rest
    before_a_zero = (factors.diagonal(0, -2, -1) != 0).cumprod(-1).sum(-1)
    info = torch.where(before_a_zero < order, before_a_zero + 1, 0).int()
    pivots = torch.arange(1, order + 1, dtype=torch.int32).repeat(*factors.shape[:-2], 1)
    return [factors, pivots, info]


def hermitian_from(matrices: torch.Tensor, uplo: str) -> torch.Tensor:
    strict = matrices.tril(-1) if uplo.upper() == "L" else matrices.triu(1)
    return strict + strict.mH + matrices.diagonal(0, -2, -1).real.diag_embed()


def _name(call: Call) -> str:
    return call.operator.stem.removeprefix("linalg_").removesuffix("_ex")


def _first(call: Call) -> torch.Tensor:
    tensor: torch.Tensor = call[call.operator.inputs[0].name]
    return tensor


def _matrices(call: Call) -> torch.Tensor:
    """As the operator reads them."""
    name = _name(call)
    given: torch.Tensor = call["input2"] if name == "cholesky_solve" else _first(call)
    if name in ("eigh", "eigvalsh"):
        return hermitian_from(given, call["UPLO"])
    if name == "cholesky" or (name == "matrix_rank" and call["hermitian"]):
        return hermitian_from(given, "U" if call.arguments.get("upper") else "L")
    if name in ("solve_triangular", "cholesky_solve"):
        triangle = given.triu() if call["upper"] else given.tril()
        if call.arguments.get("unitriangular"):
            triangle.diagonal(0, -2, -1).fill_(1)
        return triangle @ triangle.mH if name == "cholesky_solve" else triangle
    if name == "lu_solve":
        _, lower, upper = torch.lu_unpack(given, call["pivots"])
        return lower @ upper
    return given


def _size(values: torch.Tensor) -> float:
    return float(values.abs().max()) if values.numel() else 0.0


def _off_identity(columns: torch.Tensor) -> float:
    return _size(columns.mH @ columns - torch.eye(columns.shape[-1]))


def _off_eigenbasis(hermitian: torch.Tensor, columns: torch.Tensor, descending: bool) -> float:
    """The columns are orthonormal eigenvectors of the first eigenvalues."""
    values = torch.linalg.eigvalsh(hermitian)
    wanted = (values.flip(-1) if descending else values)[..., None, : columns.shape[-1]]
    residual = _size(hermitian @ columns - columns * wanted) / (_size(values) or 1)
    return max(residual, _off_identity(columns))


def _off_eigenvalues(a: torch.Tensor, values: torch.Tensor) -> float:
    """Each makes a singular matrix, and none is there in place of another."""
    shifted = a[..., None, :, :] - values[..., None, None] * torch.eye(a.shape[-1])
    nearness = _size(torch.linalg.svdvals(shifted)[..., -1])
    return max(nearness, _size(values.sum(-1) - a.diagonal(0, -2, -1).sum(-1))) / (_size(a) or 1)


def _off_eigenvectors(a: torch.Tensor, columns: torch.Tensor) -> float:
    images = a.to(columns.dtype) @ columns
    values = (columns.conj() * images).sum(-2)
    residual = _size(images - columns * values[..., None, :]) / (_size(a) or 1)
    return max(residual, _size(columns.norm(dim=-2) - 1), _off_eigenvalues(a, values))


def _off_q(a: torch.Tensor, q: torch.Tensor) -> float:
    return max(_off_identity(q), _size(q @ (q.mH @ a).triu() - a) / (_size(a) or 1))


def _off_r(a: torch.Tensor, r: torch.Tensor) -> float:
    return max(_size(r.tril(-1)), _size(r.mH @ r - a.mH @ a) / (_size(a.mH @ a) or 1))


# How far a result whose signs or order are free is from having its defining property.
_BACKWARD_ERRORS: dict[tuple[str, int], Callable[[torch.Tensor, torch.Tensor], float]] = {
    ("qr", 0): _off_q,
    ("qr", 1): _off_r,
    ("eigh", 1): lambda a, v: _off_eigenbasis(a, v, descending=False),
    ("svd", 0): lambda a, u: _off_eigenbasis(a @ a.mH, u, descending=True),
    ("svd", 2): lambda a, vh: _off_eigenbasis(a.mH @ a, vh.mH, descending=True),
    ("eig", 0): _off_eigenvalues,
    ("eigvals", 0): _off_eigenvalues,
    ("eig", 1): _off_eigenvectors,
}


def _amplification(call: Call, a: torch.Tensor) -> float:
    """Of a rounding of the matrices, in a result that is unique."""
    name = _name(call)
    if name in _ITERATING or (name == "matrix_power" and call["n"] >= 0):
        return 1
    if name == "lu_factor" and not call["pivot"]:
        orders = range(1, min(a.shape[-2:]) + 1)
        return _size(a) / min(float(torch.linalg.svdvals(a[..., :k, :k]).min()) for k in orders)
    return _size(torch.linalg.cond(a))


class Linalg(Family):
    op_infos: ClassVar = {"linalg_eigh": "eigvalsh", "linalg_svd": "svdvals"}
    differences = (
        Difference(
            ".*", "PyTorch takes it.* cannot work in", lambda call: not _first(call).numel()
        ),
        Difference(
            r"linalg_matrix_power\..*",
            "PyTorch takes it.* cannot work in",
            lambda call: call["self"].dtype == torch.bool,
        ),
    )

    def dtypes(self, operator: Operator) -> tuple[torch.dtype, ...]:
        return DTYPES + COMPLEX[1:]

    def stand_in(self, call: Call) -> Any:
        """Always a result, so that an `out` only receives it."""
        name = _name(call)
        if name not in _ANY_DTYPE and _first(call).dtype in (torch.float16, torch.bfloat16):
            raise TypeError("no device of PyTorch has it for a half type")
        if name in _ITERATING and not _matrices(call).isfinite().all():
            raise ValueError("a matrix is not finite")
        if call.is_on_gpu:
            return call.run_pytorch()
        if name == "lu_factor" and not call["pivot"]:
            results = unpivoted_lu(call["A"])
            is_ex = call.operator.stem.endswith("_ex")
            if results[2].any() and (not is_ex or call["check_errors"]):
                raise ValueError("a pivot is zero")
            return results if is_ex else results[:2]
        if call.arguments.get("driver") in ("gesvd", "gesvdj", "gesvda"):
            call = call.replace(driver=None)
        results = call.run_pytorch()
        if name == "svd":  # cuSOLVER gives V by columns.
            return [*results[:2], results[2].clone(memory_format=torch.contiguous_format)]
        if name == "eig":  # CUDA's are copied into new, contiguous memory.
            return [results[0], results[1].clone(memory_format=torch.contiguous_format)]
        return results

    def also_right(self, call: Call, index: int, result: torch.Tensor) -> Iterator[torch.Tensor]:
        """Rounding errors are relative to whole matrices, and grow with their condition."""
        name = _name(call)
        if name in ("cross", "lu_unpack") or not (
            result.is_floating_point() or result.is_complex()
        ):
            return
        inputs = {k: v for k, v in call.arguments.items() if k not in call.operator.outputs}
        precise = Call(call.operator.functional, inputs).on_cpu().in_float64()
        a = _matrices(precise)
        if not a.isfinite().all():
            return
        wide = result.to(torch.complex128 if result.is_complex() else torch.float64)
        allowed = _ROUNDINGS * max(a.shape[-2:]) * torch.finfo(result.dtype).eps
        if error := _BACKWARD_ERRORS.get((name, index)):
            is_right = bool(wide.isfinite().all()) and error(a, wide) <= allowed
            yield torch.full(result.shape, is_right)
            return
        exact = list(leaves(self.stand_in(precise)))[index]
        scale = max(_size(exact), 1) if name == "slogdet" else _size(exact)
        if (
            name == "det"
        ):  # No determinant of such columns is larger, so this holds if singular too.
            yield (wide - exact).abs() <= allowed * a.norm(dim=-2).prod(-1)
        else:
            yield (wide - exact).abs() <= allowed * _amplification(precise, a) * scale


FAMILY = Linalg()
