"""The ways to get libops that take too long for CI: `pytest tests/package/slow_routes.py`.

pip needs its index, for scikit-build-core and the generator's packages.
"""

import shutil
import sys

import pytest

from tests.package.support import (
    CONSUMER_OPERATORS,
    CONSUMER_OUTPUT,
    HERE,
    ROOT,
    build,
    configure,
    run,
    write_project,
)

SMALL_BUILD = [
    f"--config-settings=cmake.define.OPS_SELECT={CONSUMER_OPERATORS}",
    "--config-settings=cmake.define.OPS_CUDA=OFF",
    "--config-settings=cmake.build-type=None",
]


def test_a_cpack_archive_is_a_prefix(tmp_path):
    run("cpack", "--config", ROOT / "build/CPackConfig.cmake", "-B", tmp_path)
    [archive] = tmp_path.glob("libops-*.tar.gz")
    run("tar", "-xf", archive, "-C", tmp_path)
    prefix = tmp_path / archive.name.removesuffix(".tar.gz")
    configure(HERE / "consumer", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    build(tmp_path / "build", "consumer")
    assert run(tmp_path / "build/consumer") == CONSUMER_OUTPUT


def test_add_subdirectory_with_a_trace_and_an_operator_of_ones_own(repository, tmp_path):
    write_project(
        tmp_path,
        "set(OPS_SELECT trace.txt)",
        "set(OPS_SELECT_DTYPES f32)",
        f'add_subdirectory("{repository}" libops)',
        "ops_add_library(my_ops SPECS my.yaml NAMESPACE mine)",
        "add_executable(custom_op main.cpp)",
        "target_link_libraries(custom_op my_ops)",
    )
    (tmp_path / "trace.txt").write_text(
        "Operator: aten.relu.default\ncnt: 1, ((T([2], f32),), {})\n"
    )
    for name in ("main.cpp", "my.yaml"):
        shutil.copy(ROOT / "examples/custom_op" / name, tmp_path)
    options = (f"-DOPS_PYTHON={sys.executable}", "-DCMAKE_BUILD_TYPE=None")
    configure(tmp_path, tmp_path / "build", *options)
    build(tmp_path / "build", "custom_op")
    assert "1.46211" in run(tmp_path / "build/custom_op")
    assert run("git", "-C", repository, "diff", "--name-only") == ""


def test_a_selection_gets_what_the_command_needs(repository, tmp_path):
    selection = ("-DOPS_SELECT=relu", "-DOPS_SELECT_DTYPES=f16", "-DOPS_BUILD_TOOLS=ON")
    options = (f"-DOPS_PYTHON={sys.executable}", "-DOPS_CUDA=OFF", "-DCMAKE_BUILD_TYPE=None")
    configure(repository, tmp_path / "build", *selection, *options, "-DOPS_TORCH=OFF")
    build(tmp_path / "build", "ops_command")
    (tmp_path / "trace.txt").write_text(
        "Operator: aten.relu.default\ncnt: 1, ((T([2], f16),), {})\n"
        "Operator: aten.sum.default\ncnt: 1, ((T([2], f32),), {})\n"
    )
    output = run(tmp_path / "build/bin/ops", "replay", tmp_path / "trace.txt", "--device", "cpu")
    assert output.endswith("2 rows: 2 ran, 0 unsupported, 0 failed\n")


@pytest.fixture
def environment(repository, tmp_path):
    """It has a wheel that was built from a git URL."""
    folder = tmp_path / "venv"
    run(sys.executable, "-m", "venv", folder)
    pip, url = (folder / "bin/python", "-m", "pip"), f"git+file://{repository}@tested"
    run(*pip, "wheel", *SMALL_BUILD, "--no-deps", "--wheel-dir", tmp_path, url)
    run(*pip, "install", *tmp_path.glob("libops-*.whl"))
    return folder


def test_pip_gives_the_package_the_command_and_the_generator(environment, tmp_path):
    python, example = environment / "bin/python", ROOT / "examples/custom_op"
    script = "import libops; print('aten.mean.dim' in libops.operators(), libops.cmake_prefix())"
    has_mean, prefix = run(python, "-c", script, cwd=tmp_path).split()
    assert has_mean == "True"
    assert "aten.mean.dim" in run(environment / "bin/ops", "list")

    generate = (environment / "bin/ops-generate", "--namespace", "mine", "--output", "made")
    run(*generate, example / "my.yaml", cwd=tmp_path)
    assert "swiglu_out" in (tmp_path / "made/include/mine/my.h").read_text()

    configure(example, tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    build(tmp_path / "build")
    assert "1.46211" in run(tmp_path / "build/custom_op")
