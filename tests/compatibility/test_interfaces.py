"""Programs that were written against a release go on compiling, with the same meaning."""

import os
import re
import subprocess
from collections import defaultdict

import pytest

from codegen.catalog.literals import split_outside_brackets
from tests.codegen.support import ROOT
from tests.compatibility import surface
from tests.compatibility.surface import HEADERS, RELEASED, released

PRELUDE = """
using std::int64_t, std::optional, std::string, std::string_view, std::vector;
namespace ops::released {
template <class T> const T& a();
template <class T> void gives(const T&);
extern Tensor variable;
void calls() {
"""


def split(kind):
    """The header, the result and the parameters."""
    header, result, parameters = re.fullmatch(r"(\S+): (\S+) \((.*)\)", kind).groups()
    return header, result, split_outside_brackets(parameters)


def calls(kind, name):
    """With every argument, and with none that has a default."""
    if struct := kind.partition(": struct ")[2]:
        return [f"{{ const auto& [{name}] = a<{struct}>(); }}"] + [
            f"a<{struct}>().{member};" for member in name.split(",")
        ]
    _, result, parameters = split(kind)
    types = [each.partition("=")[0] for each in parameters]
    arguments = ["variable" if of == "Tensor&" else f"a<{of}>()" for of in types]
    counts = {len(parameters), sum("=" not in each for each in parameters)}
    return [f"gives<{result}>(ops::{name}({', '.join(arguments[:n])}));" for n in counts]


def test_every_released_call_compiles():
    lines = [call for pair in sorted(released(surface.functions)) for call in calls(*pair)]
    families = {kind.partition("/")[0] for kind, _ in released(surface.functions)}
    includes = "".join(f"#include <ops/{family}.h>\n" for family in sorted(families))
    source = f'#include "{RELEASED}/runtime.inc"\n{includes}{PRELUDE}' + "\n".join([*lines, "}}"])
    flags = ["-xc++", "-std=c++20", "-fsyntax-only", f"-I{ROOT}/runtime/include", f"-I{HEADERS}"]
    compiler = os.environ.get("CXX", "c++")
    result = subprocess.run(
        [compiler, *flags, "-"], input=source, capture_output=True, text=True, check=False
    )
    numbers = {int(each) for each in re.findall(r"<stdin>:(\d+):\d+: error", result.stderr)}
    failed = [source.splitlines()[number - 1] for number in sorted(numbers)]
    assert result.returncode == 0, "\n".join([*failed, result.stderr[:4000]])


def keeps_defaults(old, new):
    """A parameter may gain a default, and the function further parameters."""
    pairs = zip(old, new, strict=False)
    kept = all(a.partition("=")[2] in ("", b.partition("=")[2]) for a, b in pairs)
    return kept and len(new) >= len(old)


def test_every_function_keeps_its_header_and_its_defaults():
    present = defaultdict(list)
    for kind, name in surface.functions():
        if ": struct " not in kind:
            header, _, parameters = split(kind)
            present[header, name].append(parameters)
    changed = released(surface.functions) - set(surface.functions())
    for kind, name in (pair for pair in changed if ": struct " not in pair[0]):
        header, _, parameters = split(kind)
        assert any(keeps_defaults(parameters, new) for new in present[header, name]), (kind, name)


@pytest.mark.parametrize("listing", [surface.names, surface.spec_words])
def test_no_name_has_gone(listing):
    assert len(released(listing)) > 400
    assert released(listing) - set(listing()) == set()


def test_the_c_interface_keeps_its_numbers_layouts_and_functions(tmp_path):
    libraries = ROOT / "build/lib"
    source = ["-xc", "-std=c11", f"-I{ROOT}/runtime/include", RELEASED / "c_interface.inc"]
    link = [f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-lops"]
    subprocess.run(["cc", *source, "-o", tmp_path / "program", *link], check=True)
    subprocess.run([tmp_path / "program"], check=True)
