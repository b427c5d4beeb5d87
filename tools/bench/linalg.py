"""Times linear algebra beside torch.linalg: `python3 -m tools.bench.linalg --help`."""

import argparse
import ctypes
import math
import statistics
import time
from collections.abc import Callable, Iterator

import torch

import libops

Contenders = tuple[Callable[[], object], ...]
"""libops through its C interface, libops from Python, and PyTorch."""

_DTYPES = {"f32": "float32", "f64": "float64", "c64": "complex64", "c128": "complex128"}
_MOST_CALLS = 30
_SHORT_SECONDS = 0.005


def _in_libops(name: str, *args: object, **kwargs: object) -> Contenders:
    """The first has its arguments packed ahead and libops' own memory, as a C++ program would."""
    library = libops.Library()
    operator, arguments, values, keywords = library._pack(name, args, kwargs)
    packed, results = b"".join(values), ctypes.c_uint64()
    where = ctypes.byref(results)

    def bare(_kept: object = arguments) -> None:
        if library._api.ops_call(operator.address, packed, keywords, len(values), None, where):
            raise library._failure(None)
        library._api.ops_free_results(results.value)

    return bare, lambda: library.call(name, *args, **kwargs)


def _contenders(shape: list[int], dtype: torch.dtype, device: str) -> dict[str, Contenders]:
    order = shape[-1]
    a = torch.randn(shape, dtype=dtype, device=device) / order**0.5
    b = torch.randn([*shape[:-1], min(order, 16)], dtype=dtype, device=device)
    definite = a @ a.mH + torch.eye(order, device=device)
    lower = torch.linalg.cholesky(definite)
    lu, pivots = torch.linalg.lu_factor(a)
    vectors = torch.randn([math.prod(shape[:-1]), 3], dtype=dtype, device=device)

    def twins(name: str, *args: object, **kwargs: object) -> Contenders:
        theirs = getattr(torch.linalg, name, None) or getattr(torch, name)
        ours = f"aten.{'linalg_' * hasattr(torch.linalg, name)}{name}.default"
        return *_in_libops(ours, *args, **kwargs), lambda: theirs(*args, **kwargs)

    return {
        "cholesky": twins("cholesky", definite),
        "cholesky_solve": twins("cholesky_solve", b, lower),
        "lu_factor": twins("lu_factor", a),
        "lu_solve": twins("lu_solve", lu, pivots, b),
        "lu_unpack": twins("lu_unpack", lu, pivots),
        "solve": twins("solve", a, b),
        "solve_triangular": twins("solve_triangular", lower, b, upper=False),
        "inv": twins("inv", a),
        "slogdet": twins("slogdet", a),
        "matrix_power": twins("matrix_power", a, 5),
        "cross": twins("cross", vectors, vectors.flip(0)),
        "lstsq": (
            *_in_libops("phi.lstsq", a, b),
            lambda: torch.linalg.lstsq(a, b, driver="gels"),
        ),
        "qr": twins("qr", a),
        "eigh": twins("eigh", definite),
        "svd": twins("svd", a),
        "eig": twins("eig", a),
    }


def _milliseconds(contenders: Contenders, device: str, seconds: float) -> list[float]:
    """The median wall time of a call and the wait for it. The contenders take turns."""

    def timed(call: Callable[[], object]) -> float:
        start = time.perf_counter()
        call()
        if device == "cuda":
            torch.cuda.synchronize()
        return time.perf_counter() - start

    def turn() -> list[float]:
        """A short call is repeated, so that it does not pay for the caches that another left."""
        times = []
        for each in contenders:
            first = timed(each)
            times.append(timed(each) if first < _SHORT_SECONDS else first)
        return times

    warming = sum(map(timed, contenders))
    turns = [turn()]
    count = min(int(seconds / min(warming, sum(turns[0]))), _MOST_CALLS)
    turns += [turn() for _ in range(count - 1)]
    return [1000 * statistics.median(times) for times in zip(*turns, strict=True)]


def rows(options: argparse.Namespace) -> Iterator[str]:
    yield (
        "| Operator | Shape | libops, ms | From Python | PyTorch | Speed-up |\n" + "|---" * 6 + "|"
    )
    dtype = getattr(torch, _DTYPES[options.dtype])
    for shape in options.shape or ("64", "512", "4096", "10000x4", "10000x16"):
        sizes = [int(size) for size in shape.split("x")]
        every = _contenders([*sizes, sizes[-1]], dtype, options.device)
        if unknown := {*options.op, *options.skip} - every.keys():
            raise SystemExit(f"unknown operator {min(unknown)}; there are {', '.join(every)}")
        for name in (n for n in options.op or every if n not in options.skip):
            times = _milliseconds(every[name], options.device, options.seconds)
            cells = " | ".join(f"{each:.3f}" for each in times)
            yield f"| {name} | {shape} | {cells} | {times[-1] / times[0]:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.bench.linalg", description=__doc__)
    usual_device = "cuda" if torch.cuda.is_available() else "cpu"
    parser.add_argument("--device", choices=("cuda", "cpu"), default=usual_device)
    parser.add_argument("--dtype", choices=_DTYPES, default="f32")
    parser.add_argument("--shape", nargs="+", help="orders, or batches such as 10000x4")
    parser.add_argument("--op", nargs="+", default=[], help="only these operators")
    parser.add_argument("--skip", nargs="+", default=[], help="not these operators")
    parser.add_argument("--seconds", type=float, default=0.2, help="to repeat each row for")
    torch.manual_seed(0)
    for row in rows(parser.parse_args()):
        print(row, flush=True)


if __name__ == "__main__":
    main()
