"""Runs the gpt2 program and transformers on the same prompts, each in a process of its own.

Exits with 1 unless their tokens are equal, in f32. Needs torch and transformers.
"""

import argparse
import importlib.metadata
import itertools
import json
import multiprocessing
import operator
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

PROMPTS = (
    "The best way to learn a language is",
    "It's 1969:  they've landed\n\n  on the Moon — naïve café, 東京! ",
)
_DTYPES = {"f32": "float32", "f16": "float16", "bf16": "bfloat16"}
_MEGABYTE = 1e6


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("program", type=Path, help="the built gpt2")
    add("--model", default="distilbert/distilgpt2", help="a folder, or a name on Hugging Face")
    add("--random-weights", action="store_true", help="seeded ones, of the model's shape")
    add("--device", choices=("cuda", "cpu"), default="cuda")
    add("--dtype", choices=tuple(_DTYPES), default="f32")
    add("--tokens", type=int, default=256)
    add("--prompt", action="append", help="may be repeated; the first is timed")
    add("--as-reference", type=Path, help=argparse.SUPPRESS)
    return parser


def _generate_in_pytorch(options: argparse.Namespace) -> None:
    """A bare greedy loop, which is faster than `generate`. It reports as the program does."""
    import torch
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(options.model)
    dtype = getattr(torch, _DTYPES[options.dtype])
    model = transformers.GPT2LMHeadModel.from_pretrained(options.model, dtype=dtype)
    model = model.to(options.device).eval()
    reports = []
    for text in options.prompt:
        prompt = tokenizer(text).input_ids
        given, cache = torch.tensor([prompt], device=options.device), None
        tokens: list[int] = []
        clocks = []
        while len(tokens) < options.tokens and tokenizer.eos_token_id not in tokens[-1:]:
            with torch.inference_mode():
                output = model(given, past_key_values=cache, logits_to_keep=1)
            given, cache = output.logits.argmax(-1), output.past_key_values
            tokens.append(int(given))
            clocks.append(time.monotonic())
        steady = clocks[len(clocks) // 8 :]  # Its first steps still load kernels.
        report = {
            "prompt": prompt,
            "tokens": tokens,
            "tokens_per_second": (len(steady) - 1) / ((steady[-1] - steady[0]) or 1),
            "first_token_clock": clocks[0],
            "peak_tensor_bytes": torch.cuda.max_memory_allocated() if given.is_cuda else None,
        }
        reports.append(report)
    options.as_reference.write_text(json.dumps(reports))


def _save_random_weights(source: Path, folder: Path) -> None:
    import torch
    import transformers

    torch.manual_seed(0)
    # With the usual narrow weights, every token would repeat the one before.
    config = transformers.GPT2Config.from_pretrained(source, initializer_range=0.1)
    transformers.GPT2LMHeadModel(config).save_pretrained(folder)
    for name in ("merges.txt", "vocab.json"):
        shutil.copy(source / name, folder)


def _model_folder(model: str) -> Path:
    if Path(model).is_dir():
        return Path(model)
    from huggingface_hub import snapshot_download

    files = ["config.json", "model.safetensors", "merges.txt", "vocab.json"]
    return Path(snapshot_download(model, allow_patterns=files))


def _measured(command: list[Any], report: Path) -> list[dict[str, Any]]:
    began = time.monotonic()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"error: {command[0]} failed")
    figures = json.loads(report.read_text())
    runs: list[dict[str, Any]] = figures if isinstance(figures, list) else [figures]
    runs[0]["start_up"] = runs[0]["first_token_clock"] - began
    runs[0]["peak_host_bytes"] = 1024 * usage.ru_maxrss
    return runs


def _pytorch_library_bytes() -> int:
    files = importlib.metadata.files("torch") or []
    return sum(Path(file.locate()).stat().st_size for file in files if ".so" in file.suffixes)


def _print_table(ours: dict[str, Any], theirs: dict[str, Any]) -> None:
    print(f"{'':32}{'libops':>10}{'PyTorch':>10}")
    for title, key, unit in (
        ("Tokens a second", "tokens_per_second", 1),
        ("Seconds to the first token", "start_up", 1),
        ("Peak tensor memory (MB)", "peak_tensor_bytes", _MEGABYTE),
        ("Peak host memory (MB)", "peak_host_bytes", _MEGABYTE),
        ("Binaries, vendors' aside (MB)", "binary_bytes", _MEGABYTE),
    ):
        cells = ("-" if run[key] is None else f"{run[key] / unit:.2f}" for run in (ours, theirs))
        print(f"{title:32}", *(cell.rjust(10) for cell in cells), sep="")


def _compare(options: argparse.Namespace, scratch: Path) -> bool:
    folder, report = _model_folder(options.model), scratch / "report.json"
    if options.random_weights:
        # In another process, since a child's peak memory starts from its parent's.
        saver = multiprocessing.Process(target=_save_random_weights, args=(folder, scratch))
        saver.start()
        saver.join()
        folder = scratch
    prompts = options.prompt or PROMPTS
    shared = ["--device", options.device, "--dtype", options.dtype, "--tokens", options.tokens]

    program = [options.program, folder, *shared, "--report", report]
    ours = [_measured([*program, "--prompt", text], report)[0] for text in prompts]
    reference = [sys.executable, __file__, options.program, "--model", folder, *shared]
    reference += [f"--prompt={text}" for text in prompts]
    theirs = _measured([*reference, "--as-reference", report], report)

    ours[0]["binary_bytes"] = options.program.stat().st_size
    theirs[0]["binary_bytes"] = _pytorch_library_bytes()
    _print_table(ours[0], theirs[0])
    are_equal = True
    for own, other in zip(ours, theirs, strict=True):
        texts = [run["prompt"] + run["tokens"] for run in (own, other)]
        alike = sum(itertools.takewhile(bool, map(operator.eq, *texts)))
        print(
            f"The first {alike} of {len(texts[1])} tokens are equal; {len(set(texts[1]))} distinct"
        )
        are_equal &= texts[0] == texts[1]
    return are_equal


def main() -> int:
    options = _parser().parse_args()
    if options.as_reference:
        _generate_in_pytorch(options)
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        are_equal = _compare(options, Path(scratch))
    # Half types round near ties either way.
    return 0 if are_equal or options.dtype != "f32" else 1


if __name__ == "__main__":
    sys.exit(main())
