"""Writes libops' aten operators as BackendBench's directory backend reads them."""

import argparse
import os
import sys
from pathlib import Path

import libops

_IMPLEMENTATION = '''"""{name}, by libops."""

import libops


def {folder}_kernel_impl(*args, **kwargs):
    return libops.call("{name}", *args, **kwargs)
'''


def export(root: str | os.PathLike[str] = "generated_kernels") -> list[Path]:
    """Writes a folder for each overload, and returns the files. Other files are left alone."""
    files = []
    for name in libops.operators():
        if name.startswith("aten."):
            folder = name.removeprefix("aten.").replace(".", "__")
            files.append(Path(root, folder, f"{folder}_implementation_v1.py"))
            files[-1].parent.mkdir(parents=True, exist_ok=True)
            files[-1].write_text(_IMPLEMENTATION.format(name=name, folder=folder), encoding="utf-8")
    return files


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m libops.backendbench", description=__doc__)
    parser.add_argument(
        "folder", nargs="?", default="generated_kernels", help="default: %(default)s"
    )
    folder = parser.parse_args().folder
    try:
        print(f"Wrote {len(export(folder))} operators to {folder}")
    except (libops.Error, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
