"""Prints `version;folder` of a PyTorch that is new enough, without the seconds of an import."""

import importlib.util
import runpy
from pathlib import Path

_OLDEST = (2, 11)


def main() -> None:
    spec = importlib.util.find_spec("torch")
    if spec is None or spec.origin is None:
        return
    folder = Path(spec.origin).parent
    version = runpy.run_path(str(folder / "version.py"))["__version__"]
    if tuple(map(int, version.split(".")[:2])) >= _OLDEST:
        print(f"{version};{folder}")


if __name__ == "__main__":
    main()
