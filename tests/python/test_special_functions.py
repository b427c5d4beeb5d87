"""The special functions far from where the generated cases go, against mpmath."""

import pytest

import libops

torch = pytest.importorskip("torch")
mpmath = pytest.importorskip("mpmath")  # It comes with PyTorch.

pytestmark = pytest.mark.torch

mpmath.mp.dps = 40


def upper_gamma(a, x):
    if a < 1000:
        return mpmath.gammainc(a, x, regularized=True)
    a = mpmath.mpf(a)
    scale = mpmath.loggamma(a)
    pieces = [x + step * mpmath.sqrt(a) for step in range(0, 64, 2)]
    return mpmath.quad(lambda t: mpmath.exp((a - 1) * mpmath.log(t) - t - scale), pieces)


def scaled_bessel(order):
    return lambda x: mpmath.besseli(order, x) * mpmath.exp(-abs(x))


def expect_close(name, columns, exact, tolerance, **attributes):
    devices = ["cpu", "cuda"] if torch.cuda.is_available() else ["cpu"]
    expected = [float(mpmath.re(exact(*row))) for row in zip(*columns, strict=True)]
    for device in devices:
        tensors = [torch.tensor(column, dtype=torch.float64, device=device) for column in columns]
        found = libops.call(name, *tensors, **attributes).tolist()
        assert found == pytest.approx(expected, rel=tolerance, abs=0)


WIDE = [1e-300, 1e-9, 0.3, 2.5, 7.999, 8.001, 11.5, 12.5, 700.0]


@pytest.mark.parametrize(
    ("name", "values", "exact"),
    [
        ("phi.i0", WIDE, lambda x: mpmath.besseli(0, x)),
        ("phi.i1", [-3.0, *WIDE], lambda x: mpmath.besseli(1, x)),
        ("phi.i0e", [-3.0, *WIDE, 1e12], scaled_bessel(0)),
        ("phi.i1e", [-3.0, *WIDE, 1e12], scaled_bessel(1)),
        ("phi.digamma", [-1e6 - 0.25, -2.9, -1e-9, *WIDE, 1e300], mpmath.digamma),
        ("phi.erfinv", [1e-300, 1e-9, 0.009, 0.011, -0.49, 0.51, 1 - 1e-12], mpmath.erfinv),
    ],
)
def test_one_argument(name, values, exact):
    expect_close(name, [values], exact, 4e-15)


@pytest.mark.parametrize("order", [1, 2, 5, 30])
def test_polygamma(order):
    values = [-40.25, -0.75, 1e-3, 0.5, 3.0, 13.5, 50.0, 1e8]
    expect_close("phi.polygamma", [values], lambda x: mpmath.psi(order, x), 4e-15, n=order)


def test_polygamma_far_left_of_zero_takes_no_long_sum():
    reflected = mpmath.pi**2 / mpmath.sin(mpmath.pi / 4) ** 2
    exact = lambda x: reflected - mpmath.psi(1, 1 - x)  # noqa: E731
    expect_close("phi.polygamma", [[-(2.0**40) - 0.25]], exact, 4e-15, n=1)


@pytest.mark.parametrize(
    ("a", "tolerance"), [(0.01, 1e-12), (2.5, 1e-14), (300.0, 1e-12), (9e4, 1e-9), (1e7, 1e-10)]
)
def test_gammaincc_on_both_sides_of_its_shape(a, tolerance):
    """The exponent of its leading factor loses digits as `a` grows, until an expansion is used."""
    limits = [max(a + distance * a**0.5, a / 8) for distance in (-3, -0.1, 0, 0.1, 3, 12)]
    expect_close("phi.gammaincc", [[a] * len(limits), limits], upper_gamma, tolerance)


def softplus(x):
    return mpmath.log1p(mpmath.exp(x))


FAR_LEFT = [-700.0, -40.0, -15.0]
NEAR_ZERO = [-1e-300, -1e-17, -1e-9]


@pytest.mark.parametrize(
    ("name", "values", "exact"),
    [
        ("aten.softplus.default", FAR_LEFT, softplus),
        ("aten.log_sigmoid.default", [-x for x in FAR_LEFT], lambda x: -softplus(-x)),
        ("aten.sigmoid.default", FAR_LEFT, lambda x: 1 / (1 + mpmath.exp(-x))),
        ("phi.mish", FAR_LEFT, lambda x: x * mpmath.tanh(softplus(x))),
        ("aten.elu.default", NEAR_ZERO, mpmath.expm1),
        ("phi.celu", NEAR_ZERO, mpmath.expm1),
        ("aten.expm1.default", NEAR_ZERO, mpmath.expm1),
        ("aten.log1p.default", NEAR_ZERO, mpmath.log1p),
    ],
)
def test_a_tiny_result_is_not_lost_beside_a_one(name, values, exact):
    """The generated cases allow for cancellation, so they would not notice."""
    attributes = {"lambda": 20.0} if name == "phi.mish" else {}
    expect_close(name, [values], exact, 4e-15, **attributes)
