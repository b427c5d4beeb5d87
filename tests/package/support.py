"""Building projects outside the tree, as a user of libops does."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).resolve().parent
_TREE_VARIABLES = ("PYTHONPATH", "OPS_PYTHON")
CONSUMER_OPERATORS = "add,copy_,mean,mul,relu,sum"
CONSUMER_OUTPUT = "means: 1 3\nsums: 9 6\ncopied: 6 values, last 5\nvendor libraries: 0\n"


def attempt(*command, **options):
    """Without the variables through which the tree's own tests find their Python."""
    environment = {name: value for name, value in os.environ.items() if name not in _TREE_VARIABLES}
    return subprocess.run(
        list(map(str, command)),
        env=environment | options.pop("env", {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
        **options,
    )


def run(*command, **options):
    result = attempt(*command, **options)
    assert result.returncode == 0, result.stdout
    return result.stdout


def configure(source, folder, *options, generator="Ninja"):
    return run("cmake", "-S", source, "-B", folder, "-G", generator, *options)


def build(folder, *targets):
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", os.cpu_count())
    return run("cmake", "--build", folder, "--parallel", jobs, "--target", *(targets or ["all"]))


def write_project(folder, *lines):
    folder.mkdir(parents=True, exist_ok=True)
    start = ("cmake_minimum_required(VERSION 3.25)", "project(user CXX)")
    (folder / "CMakeLists.txt").write_text("\n".join((*start, *lines, "")))
    return folder
