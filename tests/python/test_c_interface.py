import re
import subprocess
from pathlib import Path

import pytest

import libops

ROOT = Path(__file__).parents[2]
LIBRARIES = Path(libops.__file__).parents[2] / "lib"


@pytest.fixture
def run_c(tmp_path):
    def compile_and_run(source):
        program = tmp_path / "program"
        flags = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]
        libraries = [f"-L{LIBRARIES}", f"-Wl,-rpath,{LIBRARIES}", "-lops"]
        include = f"-I{ROOT / 'runtime/include'}"
        subprocess.run(["cc", *flags, include, source, "-o", program, *libraries], check=True)
        return subprocess.run([program], capture_output=True, text=True, check=False)

    return compile_and_run


def test_a_c_program_uses_the_interface(run_c):
    finished = run_c(Path(__file__).with_name("c_interface_test.c"))
    assert (finished.returncode, finished.stderr) == (0, "")


def test_the_manuals_c_program_runs(run_c, tmp_path):
    source = tmp_path / "manual.c"
    source.write_text(re.search(r"```c\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)[1])
    assert run_c(source).stdout == "2 5\n"
