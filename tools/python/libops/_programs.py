"""The commands that the wheel installs. Its package is also a prefix: bin, include, lib, share."""

import os
import sys
from pathlib import Path
from typing import NoReturn

_PREFIX = Path(__file__).resolve().parent


def ops() -> NoReturn:
    os.execv(_PREFIX / "bin" / "ops", ["ops", *sys.argv[1:]])


def generate() -> int:
    sys.path.insert(0, str(_PREFIX / "share" / "ops"))
    from codegen.__main__ import main

    return main(program="ops-generate")
