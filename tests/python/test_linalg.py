"""Linear algebra by its defining properties, on hard matrices and sizes that reach each routine.

Errors are measured in complex128 on the CPU, in roundings for each row or column.
"""

import math
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import libops

pytestmark = pytest.mark.torch

# LAPACK's own tests allow as many.
ROUNDINGS = 30
# A GPU has one routine for a single matrix, and others for few and for many.
SQUARES = [(1, 1), (7, 7), (70, 70), (2, 3, 5, 5), (40, 33, 33), (2, 70, 70)]
OBLONGS = [(9, 4), (3, 8), (50, 6, 3), (50, 2, 7), (90, 40), (2, 35, 80)]
KINDS = ["random", "ill-conditioned", "rank-deficient"]


class Lab:
    """Makes matrices on the CPU, calls libops on the device, and judges."""

    def __init__(self, torch, device, dtype):
        self.torch, self.device, self.dtype = torch, device, dtype
        self.epsilon = torch.finfo(dtype).eps
        self.generator = torch.Generator().manual_seed(1)

    def random(self, *shape):
        return self.torch.randn(shape, dtype=self.dtype, generator=self.generator)

    def wide(self, tensor):
        return tensor.to(self.torch.complex128)

    def matrices(self, shape, kind="random", hermitian=False):
        """Singular values fall from 1 to 0.1, to 100 roundings, or to 0.1 and then to 0."""
        *batch, rows, columns = shape
        order = min(rows, columns)
        u, v = (self.wide(self.random(*batch, n, order)) for n in (rows, columns))
        u, v = (self.torch.linalg.qr(each).Q for each in (u, v))
        least = 100 * self.epsilon if kind == "ill-conditioned" else 0.1
        values = self.torch.logspace(0, math.log10(least), order, dtype=self.torch.float64)
        if kind == "rank-deficient":
            values[(order + 1) // 2 :] = 0
        product = u * values @ (u if hermitian else v).mH
        return (product if self.dtype.is_complex else product.real).to(self.dtype)

    def on_device(self, values):
        return [v.to(self.device) if self.torch.is_tensor(v) else v for v in values]

    def call(self, name, *args, **kwargs):
        results = libops.call(name, *self.on_device(args), **kwargs)
        libops.synchronize(self.device)
        if self.torch.is_tensor(results):
            return results.cpu()
        return [None if each is None else each.cpu() for each in results]

    def assert_close(self, actual, expected, what, scale=1.0, size=None):
        assert actual.shape == expected.shape, what
        error = float((self.wide(actual) - self.wide(expected)).abs().max())
        roundings = error / (self.epsilon * scale * (size or max(actual.shape[-2:], default=1)))
        assert roundings <= ROUNDINGS, f"{what} is off by {error:.3g}: {roundings:.3g} roundings"

    def assert_product(self, factors, expected, what):
        """Relative to the factors' magnitudes, as a backward error is."""
        product, bound = self.wide(factors[0]), factors[0].abs().double()
        for factor in factors[1:]:
            product, bound = product @ self.wide(factor), bound @ factor.abs().double()
        size = max(max(factor.shape[-2:]) for factor in factors)
        self.assert_close(product, expected.expand_as(product), what, float(bound.max()), size)

    def assert_orthonormal(self, columns, what):
        identity = self.torch.eye(columns.shape[-1])
        self.assert_product([columns.mH, columns], identity, f"{what}^H {what}")


@pytest.fixture(params=["float32", "float64", "complex64", "complex128"])
def lab(request, torch, device):
    return Lab(torch, device, getattr(torch, request.param))


def each_matrix(lab, shapes, kinds=KINDS, **options):
    for shape in shapes:
        for kind in kinds:
            print(shape, kind)
            yield lab.matrices(shape, kind, **options)


def test_cholesky_factors_and_solves_from_one_triangle(lab):
    for a in each_matrix(lab, SQUARES, KINDS[:2], hermitian=True):
        b = lab.random(*a.shape[:-1], 3)
        for upper in (False, True):
            unread = lab.torch.full_like(a, math.nan)
            given = a.triu() + unread.tril(-1) if upper else a.tril() + unread.triu(1)
            factor = lab.call("phi.cholesky", given, upper)
            lower = factor.mH if upper else factor
            assert not lower.triu(1).any()
            lab.assert_product([lower, lower.mH], a, "L L^H")
            lab.assert_product([a, lab.call("phi.cholesky_solve", b, factor, upper)], b, "A X")


def test_lu_reconstructs(lab):
    for a in each_matrix(lab, SQUARES + OBLONGS):
        factors, pivots, _ = lab.call("phi.lu", a)
        p, lower, upper = lab.call("phi.lu_unpack", factors, pivots)
        assert lower.abs().max() <= 1.5  # Pivots are chosen by |real| + |imag|.
        lab.assert_product([p, lower, upper], a, "P L U")


def test_lu_without_pivoting_swaps_nothing(lab):
    for a in each_matrix(lab, SQUARES + OBLONGS, KINDS[:1]):
        a += 2 * lab.torch.eye(*a.shape[-2:])
        factors, pivots, info = lab.call("phi.lu", a, False)
        assert (pivots == lab.torch.arange(1, pivots.shape[-1] + 1)).all()
        assert not info.any()
        lab.assert_product(lab.call("phi.lu_unpack", factors, pivots)[1:], a, "L U")


def test_qr_reconstructs_with_orthonormal_columns(lab):
    for a in each_matrix(lab, SQUARES + OBLONGS):
        for mode in ("reduced", "complete"):
            q, r = lab.call("phi.qr", a, mode)
            assert not r.tril(-1).any()
            lab.assert_orthonormal(q, "Q")
            lab.assert_product([q, r], a, "Q R")


def test_eigh_diagonalizes(lab):
    for a in each_matrix(lab, SQUARES, hermitian=True):
        for uplo, given in (("L", a.tril()), ("U", a.triu())):
            values, vectors = lab.call("phi.eigh", given, uplo)
            assert (values.diff() >= 0).all()
            lab.assert_orthonormal(vectors, "V")
            lab.assert_product([vectors, values.diag_embed(), vectors.mH], a, "V W V^H")
        lab.assert_close(lab.call("phi.eigvalsh", a, "L", True)[0], values, "eigvalsh")


@pytest.mark.parametrize("shape", [(3, 6, 6), (2, 32, 32), (2, 40, 40), (6, 6)])
@pytest.mark.parametrize("name", ["eigh", "svd"])
def test_elements_whose_squares_leave_the_range(lab, name, shape):
    a = lab.matrices(shape, hermitian=True)
    position = 0 if name == "eigh" else 1
    expected = lab.call(f"phi.{name}", a)[position]
    exponent = math.log2(lab.torch.finfo(lab.dtype).max)
    for scale in (2.0 ** round(share * exponent) for share in (-0.6, -0.25, 0.25, 0.6)):
        values = lab.call(f"phi.{name}", a * scale)[position]
        lab.assert_close(values / scale, expected, f"at a scale of {scale:.3g}", size=shape[-1])


def test_eig_gives_every_eigenpair(lab):
    for a in each_matrix(lab, SQUARES[:4]):
        values, vectors = lab.call("phi.eig", a)
        lab.assert_close(vectors.norm(dim=-2), lab.torch.ones(values.shape), "a vector's length")
        lab.assert_product([a, vectors], vectors * values[..., None, :], "A V")
        for found in (values, lab.call("phi.eigvals", a)):
            for power in (1, 2, 3):
                trace = lab.wide(a).matrix_power(power).diagonal(0, -2, -1).sum(-1)
                total = lab.wide(found).pow(power).sum(-1)
                lab.assert_close(total, trace, f"the trace of A^{power}", power, a.shape[-1])


@pytest.mark.parametrize("driver", [None, "gesvd"])
def test_svd_reconstructs_with_orthonormal_factors(lab, driver):
    shapes = [s for s in SQUARES + OBLONGS if not driver or math.prod(s[:-2]) < 10]
    for a in each_matrix(lab, shapes):
        order, size = min(a.shape[-2:]), max(a.shape[-2:])
        for full in (False, True):
            u, s, vh = lab.call("aten.linalg_svd.default", a, full, driver=driver)
            assert (s.diff() <= 0).all()
            lab.assert_orthonormal(u, "U")
            lab.assert_orthonormal(vh.mH, "V")
            lab.assert_product([u[..., :order], s.diag_embed(), vh[..., :order, :]], a, "U S Vh")
        alone = lab.call("aten.linalg_svdvals.default", a, driver=driver)
        lab.assert_close(alone, s, "svdvals", size=size)


def test_solutions_have_small_residuals(lab):
    for a in each_matrix(lab, SQUARES, KINDS[:2]):
        order = a.shape[-1]
        b = lab.random(2, *a.shape[:-1], 4)
        lab.assert_product([a, lab.call("phi.solve", a, b)], b, "solve")
        lab.assert_product([a, lab.call("phi.inverse", a)], lab.torch.eye(order), "inverse")
        factors, pivots, _ = lab.call("phi.lu", a)
        for trans, matrix in (("N", a), ("T", a.mT), ("C", a.mH)):
            x = lab.call("phi.lu_solve", b, factors, pivots, trans)
            lab.assert_product([matrix, x], b, f"lu_solve {trans}")
        for adjoint in (False, True):
            name = "aten.linalg_lu_solve.default"
            x = lab.call(name, factors, pivots, b.mT, left=False, adjoint=adjoint)
            lab.assert_product([x, a.mH if adjoint else a], b.mT, f"on the right, {adjoint=}")


def test_triangular_systems_in_each_layout(lab):
    for a in each_matrix(lab, SQUARES, KINDS[:1]):
        a += 2 * lab.torch.eye(a.shape[-1])
        b = lab.random(*a.shape[:-1], 3)
        shared = a.flatten(0, -2)[: a.shape[-1]]
        for given in (a, a.mT, shared):
            for upper, transpose, unit in ((1, 0, 0), (0, 1, 0), (1, 1, 1), (0, 0, 1)):
                triangle = given.triu() if upper else given.tril()
                if unit:
                    triangle.diagonal(0, -2, -1).fill_(1)
                x = lab.call("phi.triangular_solve", given, b, upper, transpose, unit)
                lab.assert_product([triangle.mT if transpose else triangle, x], b, "T X")
            x = lab.call(
                "aten.linalg_solve_triangular.default", given, b.mT, upper=True, left=False
            )
            lab.assert_product([x, given.triu()], b.mT, "X T")


def test_least_squares_gives_the_shortest_best_solution(lab):
    for shape in [(7, 7), *OBLONGS]:
        for driver, kind, count in (("gels", 0, 2), ("gels", 0, 45), ("gelsd", 2, 2)):
            print(shape, driver, count)
            a, b = lab.matrices(shape, KINDS[kind]), lab.random(*shape[:-1], count)
            if kind == 0:  # The real part of a complex product may be ill-conditioned.
                a += 2 * lab.torch.eye(*shape[-2:])
            x, residuals, rank, _ = lab.call("phi.lstsq", a, b, 1e-3, driver)
            values = lab.torch.linalg.svdvals(lab.wide(a))
            kept = values > 1e-3 * values[..., :1]
            exact = lab.torch.linalg.pinv(lab.wide(a), rtol=1e-3) @ lab.wide(b)
            scale = float(exact.abs().max() * values.max() / values[kept].min())
            lab.assert_close(x, exact, "the solution", scale, max(shape[-2:]))
            assert rank is None if driver == "gels" else rank.equal(kept.sum(-1).int())
            if shape[-2] > shape[-1] and kept.all():
                sums = (lab.wide(a) @ exact - b).abs().square().sum(-2)
                lab.assert_close(residuals, sums, "residuals", float(sums.max()), shape[-2])
            else:
                assert residuals.shape == (0,)


def test_determinants_and_powers(lab):
    for a in each_matrix(lab, SQUARES, KINDS[:1]):
        a = (a + 2 * lab.torch.eye(a.shape[-1])).flip(-2) / 2
        order, exact = a.shape[-1], lab.torch.linalg.det(lab.wide(a))
        sign, logarithm = lab.call("phi.slogdet_v2", a)
        ones = lab.torch.ones(exact.shape)
        lab.assert_close(lab.call("phi.det", a) / exact, ones, "det", size=order)
        lab.assert_close(sign * logarithm.double().exp() / exact, ones, "slogdet", size=order)
        for n in (-2, 0, 5):
            power = lab.wide(a).matrix_power(n)
            scale = float(power.abs().max()) * max(abs(n), 1)
            lab.assert_close(lab.call("phi.matrix_power", a, n), power, f"power {n}", scale)


def test_determinants_do_not_overflow_on_the_way(lab):
    huge = math.sqrt(lab.torch.finfo(lab.dtype).max) / 4
    diagonal = lab.torch.tensor([huge] * 40 + [1 / huge] * 40, dtype=lab.dtype)
    lab.assert_close(lab.call("phi.det", diagonal.diag()), lab.torch.ones(()), "det", size=80)
    sign, logarithm = lab.call("phi.slogdet_v2", -diagonal[:39].diag())
    assert sign == -1
    assert float(logarithm) == pytest.approx(39 * math.log(huge), rel=1e-6)
    assert lab.call("phi.slogdet", lab.torch.ones(2, 2, dtype=lab.dtype)).tolist() == [0, -math.inf]


def test_rank_counts_what_is_above_the_tolerance(lab):
    for order, batch in ((6, (5,)), (50, ())):
        thin = lab.torch.linalg.qr(lab.random(*batch, order, order // 2)).Q
        for hermitian in (False, True):
            rank = lab.call("phi.matrix_rank", thin @ thin.mH, 1e-3, False, hermitian)
            assert (rank == order // 2).all()
    assert lab.call("phi.matrix_rank", lab.torch.ones(9, 5, dtype=lab.dtype), 0) == 1


def test_a_batch_longer_than_one_call_of_a_library(lab):
    a = lab.random(17_000, 2, 2)
    a = a @ a.mH + lab.torch.eye(2)
    lower = lab.call("phi.cholesky", a)
    lab.assert_product([lower, lower.mH], a, "L L^H")
    lab.assert_product([a, lab.call("phi.inverse", a)], lab.torch.eye(2), "inverse")
    lab.assert_product([a, a], lab.call("phi.matrix_power", a, 2), "the square")
    lab.assert_product(lab.call("phi.qr", a), a, "Q R")
    values, vectors = lab.call("phi.eigh", a)
    lab.assert_product([vectors, values.diag_embed(), vectors.mH], a, "V W V^H")
    u, s, vh = lab.call("phi.svd", a)
    lab.assert_product([u, s.diag_embed(), vh], a, "U S Vh")


def test_large_matrices_on_the_gpu(torch, cuda):
    lab = Lab(torch, cuda, torch.float32)
    a = lab.random(2, 520, 520)
    a = a @ a.mT / 520 + torch.eye(520)
    values, vectors = lab.call("phi.eigh", a[0])
    lab.assert_product([vectors, values.diag_embed(), vectors.mH], a[0], "V W V^H")
    lab.assert_product([a, lab.call("phi.inverse", a)], torch.eye(520), "inverse")
    lab.assert_product(lab.call("phi.qr", a), a, "Q R")


@pytest.mark.parametrize("order", [3, 70])
def test_a_failure_names_its_place_in_the_batch(lab, order):
    a = lab.torch.eye(order, dtype=lab.dtype).repeat(2, 3, 1, 1)
    a[1, 1:, 1, 1] = 0
    place = r"matrix \[1, 1\] of the batch "
    for name, rest in (("inverse", ()), ("solve", (a,)), ("matrix_power", (-2,))):
        with pytest.raises(libops.Error, match=f"{name}: {place}is not invertible: pivot 2 "):
            lab.call(f"phi.{name}", a, *rest)
    with pytest.raises(libops.Error, match=f"{place}is not positive definite.* order 2 "):
        lab.call("phi.cholesky", a)
    with pytest.raises(libops.Error, match=f"{place}does not have full rank"):
        lab.call("phi.lstsq", a, a)
    with pytest.raises(libops.Error, match="the matrix is not invertible"):
        lab.call("phi.inverse", a[1, 1])
    codes = [[0, 0, 0], [0, 2, 2]]
    assert lab.call("phi.lu", a)[2].tolist() == codes
    assert lab.call("aten.linalg_cholesky_ex.default", a)[1].tolist() == codes
    assert lab.call("phi.det", a).tolist() == [[1, 1, 1], [1, 0, 0]]


@pytest.mark.parametrize("order", [3, 70])
def test_nan_and_infinity_neither_hang_nor_spread(lab, order):
    for value in (math.nan, math.inf):
        a = lab.torch.eye(order, dtype=lab.dtype).repeat(3, 1, 1)
        a[2, 1, 1] = value
        for name in ("eig", "eigvals", "eigh", "eigvalsh", "svd", "svdvals"):
            with pytest.raises(
                libops.Error, match=r"matrix \[2\] of the batch holds NaN or an inf"
            ):
                lab.call(f"phi.{name}", a)
        for name in ("linalg_inv_ex", "linalg_lu_factor_ex", "linalg_qr", "linalg_cholesky_ex"):
            assert lab.call(f"aten.{name}.default", a)[0][:2].isfinite().all()
        assert lab.call("phi.det", a).isfinite().tolist() == [True, True, False]
    a[2, 1, 1] = math.nan
    with pytest.raises(libops.Error, match=r"matrix \[2\] of the batch is not positive definite"):
        lab.call("phi.cholesky", a)


def test_nan_of_an_earlier_call_leaves_no_trace(lab):
    """OpenBLAS keeps its buffers between calls, and a kernel may read more than it put there."""
    nans = lab.torch.full((64, 64), math.nan, dtype=lab.dtype)
    for order in (2, 3, 4, 5, 7, 11, 38):
        a = lab.matrices((order, order), hermitian=True)
        for name in ("cholesky", "inverse", "qr", "eig", "eigh", "svd"):
            results = []
            for earlier in (lab.torch.zeros_like(nans), nans):
                lab.call("phi.matrix_power", earlier, 2)
                results.append(lab.call(f"phi.{name}", a))
            lab.torch.testing.assert_close(*results, rtol=0, atol=0)


@pytest.mark.parametrize("pivot", [0, 4, -(2**31), 2**31 - 1])
def test_a_pivot_out_of_range_is_an_error(torch, device, pivot):
    lab, a = Lab(torch, device, torch.float32), torch.eye(3)
    pivots = torch.tensor([1, pivot, 3], dtype=torch.int32)
    with pytest.raises(libops.Error, match="out of range"):
        lab.call("phi.lu_solve", a, a, pivots, "N")
    with pytest.raises(libops.Error, match="out of range"):
        lab.call("phi.lu_unpack", a, pivots)
    assert lab.call("phi.det", a) == 1


def test_threads_get_the_same_bits(torch, device):
    lab = Lab(torch, device, torch.float32)
    a = lab.random(3, 40, 40).to(device)
    found = []

    def work():
        stream = torch.cuda.Stream() if device == "cuda" else None
        with torch.cuda.stream(stream):
            results = [libops.call("phi.inverse", a), libops.call("phi.eigh", a)[1]]
            found.append(torch.stack(results).cpu())

    work()
    threads = [threading.Thread(target=work) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [each.equal(found[0]) for each in found] == [True] * 5


@pytest.mark.parametrize("shape", [(70, 70), (20, 5, 5)])
@pytest.mark.parametrize("name", ["cholesky_ex", "inv_ex", "qr", "slogdet"])
def test_a_graph_replays_what_reads_nothing_on_the_host(torch, cuda, name, shape):
    lab, name = Lab(torch, cuda, torch.float32), f"aten.linalg_{name}.default"
    first, second = (lab.matrices(shape, hermitian=True).to(cuda) for _ in range(2))
    expected = libops.call(name, second)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        results = libops.call(name, first)
    first.copy_(second)
    graph.replay()
    torch.testing.assert_close(results, expected)


def test_a_graph_refuses_host_reads_and_stays_valid(torch, cuda):
    a = 2 * torch.eye(4, device=cuda)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        for name in ("cholesky", "inverse", "eig", "eigh", "svd"):
            with pytest.raises(libops.Error, match="cannot be captured in a CUDA graph"):
                libops.call(f"phi.{name}", a)
        doubled = libops.call("phi.add", a, a)
    graph.replay()
    assert doubled.equal(2 * a)


def run_in_a_new_process(script):
    packages = Path(libops.__file__).parents[1]
    subprocess.run([sys.executable, "-c", script], cwd=packages, check=True)


def test_the_first_call_of_a_process_can_be_captured(cuda):
    script = """if True:
        import libops, torch
        a, graph = 2 * torch.eye(70, device="cuda"), torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            inverse, _ = libops.call("aten.linalg_inv_ex.default", a)
        graph.replay()
        assert inverse.equal(a / 4)
    """
    run_in_a_new_process(script)


@pytest.mark.paddle
def test_paddles_own_lapack_may_be_loaded(torch):
    paddle = pytest.importorskip("paddle")
    lab = Lab(torch, "cpu", torch.complex64)
    a = lab.matrices((40, 40), hermitian=True)
    theirs = paddle.linalg.eigvalsh(paddle.to_tensor(a.numpy(), place=paddle.CPUPlace()))
    lab.assert_close(lab.call("phi.eigh", a)[0], torch.from_numpy(theirs.numpy()), "eigenvalues")


def test_no_library_is_loaded_until_it_is_needed():
    script = """if True:
        import libops, pathlib
        def loaded():
            mappings = pathlib.Path("/proc/self/maps").read_text()
            names = ("openblas", "lapack", "cublas", "cusolver")
            return [name for name in names if name in mappings]
        a = libops.call("aten.ones.default", [3, 3], device="cpu")
        a = libops.call("phi.add", a, a)
        assert loaded() == []
        libops.call("phi.det", a)
        assert loaded() == ["openblas"]
    """
    run_in_a_new_process(script)


@pytest.mark.parametrize(
    ("name", "position"), [("qr", 0), ("qr", 1), ("eigh", 1), ("svd", 0), ("svd", 2), ("eig", 1)]
)
def test_conformance_allows_other_signs_but_no_other_error(torch, name, position):
    from tests.python.test_conformance import call_of, judged
    from tools.conformance.tally import Verdict

    call = call_of(f"linalg_{name}.default", Lab(torch, "cpu", torch.float32).random(4, 4))

    def verdict(change):
        def stand_in(a, *_, **__):
            results = list(getattr(torch.linalg, name)(a))
            if name in ("svd", "eig"):
                results[-1] = results[-1].contiguous()
            change(results[position])
            return tuple(results)

        return judged(call, stand_in)[0]

    assert verdict(torch.Tensor.neg_) is Verdict.PASSED
    assert verdict(lambda factor: factor[0, 1].add_(1e-3)) is Verdict.FAILED
