"""The installed package, used by projects that know nothing of the tree."""

import json
import os
import shlex
import shutil
import sys

import pytest

from tests.package.support import (
    CONSUMER_OUTPUT,
    HERE,
    ROOT,
    attempt,
    build,
    configure,
    run,
    write_project,
)


@pytest.fixture(scope="module")
def consumer(prefix, tmp_path_factory):
    folder = tmp_path_factory.mktemp("consumer")
    options = (f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    (folder / "configure.log").write_text(configure(HERE / "consumer", folder, *options))
    build(folder)
    return folder


@pytest.mark.parametrize("program", ["consumer", "shared_consumer"])
def test_a_consumer_runs(consumer, program):
    assert run(consumer / program) == CONSUMER_OUTPUT


def test_a_consumer_runs_where_no_gpu_shows(consumer):
    assert run(consumer / "consumer", env={"CUDA_VISIBLE_DEVICES": ""}) == CONSUMER_OUTPUT


def test_a_consumer_needs_neither_nvcc_nor_python(consumer):
    assert "languages: CXX\n" in (consumer / "configure.log").read_text()
    cache = (consumer / "CMakeCache.txt").read_text()
    assert not [word for word in ("CUDA", "NVCC", "PYTHON", "Python") if word in cache]


def test_no_flag_leaks_into_a_consumer(consumer, prefix):
    for unit in json.loads((consumer / "compile_commands.json").read_text()):
        words = shlex.split(unit["command"])
        assert words[1 : words.index("-o")] == ["-isystem", str(prefix / "include"), "-std=gnu++20"]
    link = run("ninja", "-C", consumer, "-t", "commands", "consumer").splitlines()[-1]
    assert {word for word in shlex.split(link) if word.startswith("-")} <= {
        "-o",
        "-ldl",
        "-lrt",
        "-pthread",
    }


def test_a_small_program_is_under_5_mb(consumer, tmp_path):
    run("strip", consumer / "consumer", "-o", tmp_path / "stripped")
    assert (tmp_path / "stripped").stat().st_size < 5_000_000
    assert "libcu" not in run("readelf", "--dynamic", tmp_path / "stripped")


def test_no_installed_text_names_the_tree(prefix):
    files = [path for path in prefix.rglob("*") if path.suffix in (".cmake", ".pc")]
    assert files
    for path in files:
        text = path.read_text()
        assert str(ROOT) not in text, path
        assert str(prefix.parent) not in text, path


@pytest.mark.parametrize("package", ["ops", "ops-shared"])
def test_pkg_config(prefix, consumer, package, tmp_path):
    [folder] = prefix.rglob("pkgconfig")
    flags = run("pkg-config", "--cflags", "--libs", package, env={"PKG_CONFIG_PATH": str(folder)})
    [include] = (flag[2:] for flag in shlex.split(flags) if flag.startswith("-I"))
    assert os.path.samefile(include, prefix / "include")  # noqa: PTH121
    compiled = consumer / "CMakeFiles/consumer.dir/main.cpp.o"
    run(os.environ.get("CXX", "c++"), compiled, *shlex.split(flags), "-o", tmp_path / "main")
    is_shared = "libops.so" in run("readelf", "--dynamic", tmp_path / "main")
    assert is_shared == (package == "ops-shared")
    assert run(tmp_path / "main", env={"LD_LIBRARY_PATH": str(folder.parent)}) == CONSUMER_OUTPUT


def test_the_command_and_the_python_package_are_installed(prefix):
    assert "aten.mean.dim" in run(prefix / "bin/ops", "list")
    script = "import libops; print(libops.cmake_prefix(), 'aten.mean.dim' in libops.operators())"
    path = {"PYTHONPATH": str(prefix / "share/ops/python")}
    assert run(sys.executable, "-c", script, env=path) == f"{prefix} True\n"


def printed_values(program):
    return json.loads(run(program).partition(" f32")[0])


def test_the_custom_op_example_follows_its_spec(prefix, tmp_path):
    source, folder = tmp_path / "my project", tmp_path / "build"
    shutil.copytree(ROOT / "examples/custom_op", source, ignore=shutil.ignore_patterns("build"))
    options = (f"-DCMAKE_PREFIX_PATH={prefix}", f"-DOPS_PYTHON={sys.executable}")
    configure(source, folder, *options, generator="Unix Makefiles")
    build(folder)
    assert printed_values(folder / "custom_op") == pytest.approx([0, 1.462117, -1.075766])
    assert "Generating" not in build(folder)

    spec = source / "my.yaml"
    text = spec.read_text()
    spec.write_text(text.replace("sigmoid", "sigmiod"))
    for _ in range(2):
        failed = attempt("cmake", "--build", folder)
        assert failed.returncode != 0
        assert "my.yaml:7: error: unknown function 'sigmiod'" in failed.stdout

    spec.write_text(text.replace("gate * sigmoid(gate) * up", "gate + up"))
    assert "main.cpp" not in build(folder)
    assert printed_values(folder / "custom_op") == [5, 3, 3]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("mine SPECS nowhere.yaml", "there is no spec file"),
        ("mine my.yaml", "usage: ops_add_library"),
        ("mine SPECS my.yaml LINK ops", "LINK is ops::ops or ops::shared"),
        ("mine SPECS my.yaml ./my.yaml", "two specs are called my"),
    ],
)
def test_a_mistaken_call_is_explained(prefix, tmp_path, call, message):
    # As if the library had no CUDA, which takes seconds to enable.
    without_cuda = 'set_property(GLOBAL PROPERTY OPS_CUDA_VERSION "")'
    write_project(tmp_path, "find_package(ops REQUIRED)", without_cuda, f"ops_add_library({call})")
    shutil.copy(ROOT / "examples/custom_op/my.yaml", tmp_path)
    options = (f"-DCMAKE_PREFIX_PATH={prefix}", f"-DOPS_PYTHON={sys.executable}")
    result = attempt("cmake", "-S", tmp_path, "-B", tmp_path / "build", *options)
    assert result.returncode != 0
    assert message in " ".join(result.stdout.split())
