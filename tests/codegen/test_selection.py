"""What --select and --dtypes generate."""

import pytest

from codegen.__main__ import main
from codegen.diagnostics import Diagnostics
from codegen.selection import SelectionError, select
from tests.codegen.support import ROOT, own, write_spec


@pytest.fixture
def specs(tmp_path):
    bound = """
        - op: relu
          dtypes: real
          expr: max(self, 0)
          aten: [relu.default]
          phi: {relu: {self: x}}
        - {op: invert, dtypes: integer, expr: ~self, aten: [bitwise_not.default]}
    """
    write_spec(tmp_path / "specs", bound.rstrip() + "\n", "pointwise/simple")
    composed = own("compose: twice(self)", op="outer") + own("compose: relu(self)", op="twice")
    write_spec(tmp_path / "specs", composed + own("copy: self", op="apart"), "outer/calls")
    return tmp_path / "specs"


def entries(specs, *items, dtypes=()):
    library = select(specs, items, dtypes, Diagnostics()).library
    return {entry.name: entry for topic in library.topics for entry in topic.entries}


@pytest.mark.parametrize(
    "name",
    [
        "relu",
        "relu_",
        "relu_out",
        "ops::relu",
        "aten.relu",
        "aten.relu_.default",
        "phi::relu",
        "legacy.relu",
    ],
)
def test_every_spelling_of_an_operator(specs, name):
    assert entries(specs, name).keys() == {"relu"}


def test_an_operator_brings_what_it_calls_and_outranks_a_family(specs):
    assert entries(specs, "outer").keys() == {"outer", "twice", "relu"}
    assert entries(specs, "outer/").keys() == {"outer", "twice", "relu", "apart"}


@pytest.mark.parametrize("name", ["pointwise", "pointwise/simple"])
def test_a_family_or_a_topic(specs, name):
    assert entries(specs, name).keys() == {"relu", "invert"}


def test_a_trace_gives_its_operators_and_names_those_that_are_missing(specs, tmp_path):
    trace = tmp_path / "trace.txt"
    trace.write_text(
        "Operator: aten.bitwise_not.default\ncnt: 1, ((), {})\nOperator: aten.no.such\n"
    )
    assert entries(specs, str(trace)).keys() == {"invert"}
    assert select(specs, [str(trace)], [], Diagnostics()).unimplemented == ("aten.no.such",)
    trace.write_text("nothing")
    with pytest.raises(SelectionError, match="calls no operator"):
        entries(specs, str(trace))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "latin-1"])
@pytest.mark.parametrize(
    "row",
    ["aten::relu | Café | ((), {})", '{"op":"aten.relu.default"}', "m,torch.ops.aten.relu.default"],
)
def test_a_workload_in_any_form_that_replay_reads(specs, tmp_path, encoding, row):
    folder = tmp_path / "my rows"
    folder.mkdir()
    text = f"Title\r\n# aten.bitwise_not.default\r{row}\r\nops.apart | ((), {{}})"
    (folder / "a table.md").write_bytes(text.encode(encoding))
    for passed_over in ("README.txt", ".backup"):
        (folder / passed_over).write_text("aten.bitwise_not.default")
    assert entries(specs, str(folder)).keys() == {"relu", "apart"}


def test_the_bundled_workloads_are_a_trace():
    chosen = select(ROOT / "specs", [str(ROOT / "workloads")], [], Diagnostics())
    assert not chosen.unimplemented
    assert "aten.convolution_backward.default" in {each.name for each in chosen.library.operators}


def test_dtypes_narrow_the_kernels_that_have_any_of_them(specs):
    found = entries(specs, "pointwise", dtypes=["f16", "f32"])
    assert found["relu"].functors[0].dtypes == ("f16", "f32")
    assert "dtypes: f16, f32\n" in found["relu"].bindings[0].description
    assert found["invert"].functors[0].dtypes == ("u8", "i8", "i16", "i32", "i64")


def test_dtypes_leave_alone_the_skeletons_that_do_not_check_their_functors():
    whole, narrowed = (
        entries(ROOT / "specs", "arange", "flip", "window/", dtypes=each) for each in ([], ["f16"])
    )
    kinds = set()
    for name, entry in whole.items():
        if entry.functors and entry.skeleton in ("create", "index", "window"):
            assert narrowed[name].functors == entry.functors
            kinds.add(entry.skeleton)
    assert kinds >= {"create", "index"}


@pytest.mark.parametrize(
    ("options", "message"),
    [(["--select=reul"], "did you mean 'relu'"), (["--select=relu", "--dtypes=f33"], "'f33'")],
)
def test_a_mistake_writes_nothing(specs, tmp_path, capsys, options, message):
    assert main([f"--specs={specs}", f"--output={tmp_path / 'out'}", *options]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_selection_never_replaces_the_trees_own_output(capsys):
    with pytest.raises(SystemExit):
        main(["--select=relu"])
    assert "--select needs --output" in capsys.readouterr().err
