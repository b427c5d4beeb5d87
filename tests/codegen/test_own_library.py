"""The generator on a user's own files. tests/package/ builds and runs such libraries."""

import pytest

from codegen import own as own_library
from codegen.__main__ import main
from codegen.diagnostics import Diagnostics, InvalidSpecsError
from codegen.generate import generate_own
from codegen.load import declare_library
from tests.codegen.support import HEADER, ROOT, own

DOUBLE = ("dtypes: floating", "expr: self * 2")


@pytest.fixture(scope="module")
def shipped():
    return declare_library(ROOT / "specs", Diagnostics())


@pytest.fixture
def generate(shipped, monkeypatch, tmp_path):
    monkeypatch.setattr(own_library, "declare_library", lambda *_: shipped)

    def files_of(entries, name="my.yaml", namespace="mine"):
        (tmp_path / name).write_text(HEADER + entries)
        return generate_own([tmp_path / name], namespace, "my_ops")[1]

    return files_of


@pytest.mark.parametrize(
    ("expression", "call"),
    [
        ("relu(self)", "ops::own_mine::relu("),
        ("ops.relu(self)", "ops::relu("),
        ("sigmoid(self)", "ops::sigmoid("),
        ("self * self", "ops::mul("),
        ("mine.mul(self)", "ops::own_mine::mul("),
    ],
)
def test_which_operator_a_name_means(generate, expression, call):
    hiding = own(*DOUBLE, op="relu") + own(*DOUBLE, op="mul")
    assert call in generate(hiding + own(f"compose: {expression}"))["src/mine/my.cpp"]


def test_in_its_own_entry_a_name_means_the_shipped_operator(generate):
    source = generate(own("compose: relu(self) + 1", op="relu"))["src/mine/my.cpp"]
    assert "ops::relu(" in source
    assert '#include "ops/pointwise/activation.h"' in source


def test_the_files_do_not_depend_on_the_computation(generate):
    assert generate(own(*DOUBLE)).keys() == generate(own("compose: relu(self)")).keys()


@pytest.mark.parametrize(
    ("entries", "options", "cause"),
    [
        ("- {op: f, dtypes: f32, expr: self, aten: relu.default}", {}, "cannot bind"),
        ("  []", {}, "there is no operator"),
        (own(*DOUBLE), {"name": "my_by_name.yaml"}, "cannot be called"),
        (own(*DOUBLE), {"name": "sum.yaml", "namespace": "reduction"}, "one of libops"),
        (own("compose: g(self)") + own("compose: f(self)", op="g"), {}, "calls itself"),
    ],
)
def test_mistakes(generate, entries, options, cause):
    with pytest.raises(InvalidSpecsError, match=cause):
        generate(entries, **options)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--output=out"], "need --namespace"),
        (["--namespace=mine"], "need --namespace and --output"),
        (["--output=out", "--namespace=a::b"], "cannot name a namespace"),
        (["--output=out", "--namespace=ops"], "is taken"),
        (["--output=out", "--namespace=mine", "--name=../x"], "cannot name a header"),
    ],
)
def test_mistakes_on_the_command_line(capsys, options, cause):
    with pytest.raises(SystemExit):
        main(["my.yaml", *options])
    assert cause in capsys.readouterr().err
