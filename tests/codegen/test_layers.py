"""Each folder uses only what the "May use" column of docs/architecture.md allows."""

import re

import pytest

from tests.codegen.support import ROOT

PUBLIC_API = ("runtime/include/", "generated/include/", "tools/python/")
# The longest folder that holds a file decides. Each may also use itself.
MAY_USE = {
    "runtime/": (),
    "templates/kernels/": ("runtime/include/",),
    "generated/": ("runtime/include/", "templates/kernels/"),
    "generated/include/": ("runtime/include/",),
    "generated/tests/": ("tests/harness/",),
    "codegen/": (),
    "examples/": PUBLIC_API,
    "tools/": PUBLIC_API,
    "tools/python/": (),
    "tools/torch/": (*PUBLIC_API, "generated/torch/"),
    "tools/phi/": (*PUBLIC_API, "tools/", "codegen/"),
    "tools/record/": ("tools/", "codegen/"),
}
EXCEPTIONS = {
    # Only in the build that runs kernels on the host.
    ("templates/kernels/common/cluster.cuh", "tests/emulator/groups.h"),
    # The table of a user's module has no public interface.
    ("tools/ops/describe_command.cpp", "runtime/include/ops/runtime/detail/table.h"),
    # The program `ops-generate`.
    ("tools/python/libops/_programs.py", "codegen/__main__.py"),
}
_GENERATED = ("generated/include", "generated/src", "generated/torch")
_ROOTS = ("", "runtime/include", "runtime/src", "templates", *_GENERATED)
_INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)', re.MULTILINE)
_IMPORT = re.compile(r"^\s*(?:from (\w[\w.]*) )?import [(\s]*(\w[\w.]*)", re.MULTILINE)


def used_by(path):
    """The files of this tree that it includes or imports."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        # What comes from a package may be a module too.
        pairs = [(of, f"{of}.{name}".strip(".")) for of, name in _IMPORT.findall(text)]
        modules = {module.replace(".", "/") for pair in pairs for module in pair if module}
        names = [each + end for each in modules for end in (".py", "/__init__.py")]
        roots = [ROOT, ROOT / "tools/python"]
    else:
        names, roots = _INCLUDE.findall(text), [path.parent, *(ROOT / each for each in _ROOTS)]
    for name in names:
        if found := next((root / name for root in roots if (root / name).is_file()), None):
            yield found.resolve().relative_to(ROOT).as_posix()


def is_allowed(user, used):
    folder = max((each for each in MAY_USE if user.startswith(each)), key=len)
    is_private = "/detail/" in used and user.startswith(("examples/", "tools/"))
    return used.startswith((folder, *MAY_USE[folder])) and not is_private


def test_no_folder_uses_what_it_may_not():
    suffixes = (".py", ".h", ".c", ".cpp", ".cu", ".cuh")
    files = {path for each in MAY_USE for path in (ROOT / each).rglob("*")}
    uses = {
        (path.relative_to(ROOT).as_posix(), used)
        for path in files
        if path.suffix in suffixes and "build" not in path.relative_to(ROOT).parts
        for used in used_by(path)
    }
    assert len(uses) > 3000
    assert {pair for pair in uses if not is_allowed(*pair)} == EXCEPTIONS


@pytest.mark.parametrize(
    ("user", "used"),
    [
        ("runtime/src/tensor.cpp", "generated/include/ops/ops.h"),
        ("templates/kernels/scan/scan.h", "runtime/src/capture.h"),
        ("generated/include/ops/scan.h", "templates/kernels/scan/scan.h"),
        ("codegen/load.py", "tools/aten/call.py"),
        ("tools/ops/main.cpp", "runtime/include/ops/runtime/detail/fail.h"),
    ],
)
def test_the_rules_refuse(user, used):
    assert not is_allowed(user, used)


def test_the_runtime_and_the_emit_templates_name_no_operator():
    name = re.compile(r'"(?:aten|phi|legacy)\.\w')
    files = [*(ROOT / "runtime/src").rglob("*.*"), *(ROOT / "templates/emit").iterdir()]
    assert [path.name for path in files if name.search(path.read_text(encoding="utf-8"))] == []
