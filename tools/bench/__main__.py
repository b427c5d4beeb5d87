"""The command line of scripts/bench."""

import argparse
import importlib.util
import sys
from pathlib import Path

import libops
from tools.bench import BenchError
from tools.bench.report import Report
from tools.bench.rows import (
    NOT_REACHED,
    ROOT,
    read_rows,
    sample_each_operator,
    sample_rows,
    select_rows,
)
from tools.bench.tables import render
from tools.bench.variants import Variant


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a count")
    return int(text)


def _output_file(text: str) -> Path:
    """Refuses before the run what could not be saved after it."""
    path = Path(text)
    if path.is_dir() or not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a file in an existing folder")
    return path


def _chart_file(text: str) -> Path:
    if not text.endswith((".svg", ".png")):
        raise argparse.ArgumentTypeError(f"{text} does not end in .svg or .png")
    return _output_file(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Time libops and PyTorch on the same workload rows, in multiples of the floor: "
        "the time of a plain copy of the bytes that a row must move.",
        epilog="Exits with 1 when libops fails a row or gets it wrong.",
    )
    add = parser.add_argument
    add("workloads", nargs="*", type=Path, metavar="FILE_OR_DIR", help="default: workloads/")
    add("--device", choices=("cuda", "cpu"), default="cuda", help="default: cuda")
    add("--op", action="append", default=[], help="only this operator: cat, aten.mean.dim")
    add("--family", action="append", default=[], help="only this family of specs/catalog")
    add("--group", help="only the groups with this in their name: depthwise, 1x1")
    add("--dtype", choices=("bf16", "f32"), help="rerun the f16 rows in this dtype")
    add("--channels-last", action="store_true", help="rerun the rows with 4-d tensors so laid out")
    add("--sample", type=_count, metavar="N", help="only N distinct rows, chosen by the seed")
    add("--sample-each", type=_count, metavar="N", help="only N distinct rows of each operator")
    add("--seed", type=_count, default=0, help="of the sample and the data (default: 0)")
    add("--compile", action="store_true", help="time torch.compile too, at seconds a row")
    add(
        "--library",
        action="append",
        default=[],
        type=Path,
        metavar="PATH",
        help="time another build of libops.so too; may be repeated, like --op and --family",
    )
    add("--jobs", type=_count, default=1, metavar="N", help="processes that prepare the rows")
    add("--worst", type=_count, default=10, metavar="N", help="rows to list (default: 10)")
    add("--by-model", action="store_true", help="also list, and draw, each model's speed-up")
    add("--json", type=_output_file, metavar="FILE", help="save every figure")
    add("--chart", type=_chart_file, metavar="FILE", help="draw the summary as .svg or .png")
    add("--load", type=Path, metavar="FILE", help="report from a saved --json file, timing nothing")
    return parser


def _require(package: str, purpose: str) -> None:
    if importlib.util.find_spec(package) is None:
        raise BenchError(f"{purpose} needs the Python package {package}")


def _measure(options: argparse.Namespace) -> Report:
    _require("torch", "timing")
    variant = Variant(options.dtype, options.channels_last)
    rows = read_rows(options.workloads or [ROOT / "workloads"], variant if str(variant) else None)
    selection = select_rows(rows, set(libops.operators()), options.op, options.family)
    # These import PyTorch, which takes seconds and --load does not need.
    from tools.bench.contest import Settings
    from tools.bench.run import run
    from tools.bench.tensors import group_of

    if options.group:
        selection.rows = [row for row in selection.rows if options.group in group_of(row)]
        if not selection.rows:
            raise BenchError(f"no row is in a group named like {options.group}")
    selection.rows = sample_each_operator(selection.rows, options.sample_each, options.seed)
    selection.rows = sample_rows(selection.rows, options.sample, options.seed)
    settings = Settings(
        options.device, options.library, options.compile, options.seed, options.jobs
    )
    report = run(selection, settings)
    report.variant = str(variant)
    return report


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.chart:
            _require("matplotlib", "--chart")
        report = Report.load(options.load) if options.load else _measure(options)
        print(render(report, options.worst, options.by_model), flush=True)
        if options.json:
            report.save(options.json)
        if options.chart:
            from tools.bench.chart import draw, draw_models

            (draw_models if options.by_model else draw)(report, options.chart)
    except (BenchError, libops.Error, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 1 if report.libops_failed() or NOT_REACHED in report.left_out else 0


if __name__ == "__main__":
    sys.exit(main())
