"""The command line of scripts/models."""

import argparse
import sys

import torch

import libops.torch
from tools.models import accuracy, speed
from tools.models.zoo import ARCHITECTURES, build

_HALF_TYPES = {"f16": torch.float16, "bf16": torch.bfloat16}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scripts/models",
        description="Run real architectures in PyTorch and on libops.torch. "
        "They come from timm, torchvision and transformers.",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    check = commands.add_parser("check", help="compare outputs and gradients with float64's")
    check.add_argument("--device", choices=("cuda", "cpu"), default="cuda")
    check.add_argument("--no-autocast", action="store_true", help="only f32, not bf16 autocast too")
    timing = commands.add_parser("time", help="time a training step on the GPU")
    timing.add_argument("--dtype", choices=tuple(_HALF_TYPES), default="bf16")
    timing.add_argument("--channels-last", action="store_true")
    timing.add_argument("--compile", action="store_true", help="time torch.compile too")
    for command in (check, timing):
        command.add_argument(
            "models", nargs="*", help=f"default: all of {', '.join(ARCHITECTURES)}"
        )
    return parser


def _check(names: list[str], options: argparse.Namespace) -> bool:
    print("libops' distance from float64, over PyTorch's")
    print(f"{'Model':18}{'Autocast':10}evaluation  training gradients  branches    served")
    autocasts = [None] if options.no_autocast else [None, torch.bfloat16]
    total, are_close = libops.torch.Report(), True
    for name in names:
        results = accuracy.measure(build(name, is_timed=False), options.device, autocasts)
        for autocast, result in zip(autocasts, results, strict=True):
            ratios = "".join(f"{ratio:10.2f}" for ratio in result.ratios.values())
            mark = "" if result.is_close else "  too far"
            served = f"{result.calls.share_served:10.1%}"
            print(f"{name:18}{'bf16' if autocast else '-':10}{ratios}{served}{mark}", flush=True)
            total.served += result.calls.served
            total.passed_on += result.calls.passed_on
            are_close &= result.is_close
    print(total)
    return are_close


def _time(name: str, options: argparse.Namespace) -> None:
    dtype = _HALF_TYPES[options.dtype]
    workload = build(name, is_timed=True).to("cuda", dtype, options.channels_last)
    step = speed.training_step(workload)
    contenders = {
        "eager": speed.Contender(step),
        "libops": speed.Contender(step, libops.torch.enable),
    }
    if options.compile:
        contenders["compile"] = speed.Contender(speed.training_step(workload, compiled=True))
    costs = speed.measure(contenders)
    for contender, cost in costs.items():
        speed_up = costs["eager"].milliseconds / cost.milliseconds
        figures = f"{cost.milliseconds:8.2f} ms {speed_up:6.2f}x {cost.peak_bytes / 1e6:8.0f} MB"
        print(f"{name:18}{contender:10}{figures}")
    print(libops.torch.report(), flush=True)


def main(arguments: list[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    names = options.models or list(ARCHITECTURES)
    if unknown := set(names) - set(ARCHITECTURES):
        parser.error(f"there is no model {min(unknown)}; see --help")
    if getattr(options, "device", "cuda") == "cuda" and not torch.cuda.is_available():
        parser.error("PyTorch sees no GPU")
    try:
        if options.command == "check":
            return 0 if _check(names, options) else 1
        for name in names:
            _time(name, options)
    except (ImportError, libops.Error) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
