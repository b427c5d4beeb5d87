"""The command line of scripts/conformance."""

import argparse
import sys

import libops
from tools.conformance.plan import Request
from tools.conformance.workers import run


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive count")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scripts/conformance",
        description="Compare libops with PyTorch on its OpInfo inputs, or with Paddle.",
        epilog="Exits with 1 when a call fails or is refused, or when without --sample an "
        "operator gets no case.",
    )
    add = parser.add_argument
    add("--device", choices=("cuda", "cpu"), help="default: cuda if there is a GPU")
    add(
        "--op",
        action="append",
        default=[],
        metavar="NAME",
        help="only add, aten.add.Tensor or phi.add; or phi, for all of Paddle's (default: aten's)",
    )
    add(
        "--sample",
        type=_positive,
        metavar="N",
        help="only about N inputs of each OpInfo, or phi operator",
    )
    add("--time-limit", type=_positive, metavar="SECONDS", help="start no task after this long")
    add("--seed", type=int, default=0, help="of the sample and the data (default: 0)")
    add("--jobs", type=_positive, default=1, metavar="N", help="processes to use (default: 1)")
    return parser


def _select(names: list[str]) -> list[str]:
    """A bare name covers the in-place forms too."""
    operators = [name for name in libops.operators() if name.startswith("aten.")]
    chosen = set()
    for name in names:
        found = [op for op in operators if f".{name}." in f".{op}." or f".{name}_." in f".{op}"]
        if is_phi := f"{name}.".startswith("phi."):
            found = [op for op in libops.operators() if f"{op}.".startswith(f"{name}.")]
        if not found:
            raise LookupError(f"libops has no {'phi' if is_phi else 'aten'} operator named {name}")
        chosen.update(found)
    return sorted(chosen or operators)


def _default_device() -> str:
    try:
        libops.call("aten.empty.memory_format", [1], device="cuda")
    except libops.Error:
        return "cpu"
    return "cuda"


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        operators = _select(options.op)
        device = options.device or _default_device()
        is_whole = not options.op and not options.sample
        limits = options.sample, options.seed, options.time_limit
        request = Request(device, tuple(operators), is_whole, *limits)
        tally = run(request, options.jobs)
    except (LookupError, ImportError, libops.Error) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print(f"Device: {device}", *tally.report(operators), sep="\n")
    lacks_cases = not (options.sample or tally.tasks_left) and tally.without_case(operators)
    return 1 if tally.examples or tally.crashes or lacks_cases else 0


if __name__ == "__main__":
    sys.exit(main())
