"""The decisions that show in the records and in the generated text."""

import re
import shutil

import pytest

from codegen import cpp
from codegen.catalog import Catalog
from codegen.expression import host_functions, kernel_functions
from codegen.families import HOST_FUNCTIONS, SKELETONS
from codegen.wrapping import WIDTH, wrap_lines
from tests.codegen.support import ROOT, files_of, load, own, write_spec


@pytest.fixture(scope="module")
def shipped():
    return load(ROOT / "specs")


@pytest.fixture(scope="module")
def entries(shipped):
    return {entry.name: entry for topic in shipped.topics for entry in topic.entries}


def functors_of(specs, *keys, **options):
    write_spec(specs, own(*keys, **options))
    return " ".join(files_of(specs)["src/own/topic_functors.h"].split())


def test_derived_forms_carry_their_catalogue_names(entries):
    def names(entry):
        return [[each.name for each in binding.operators] for binding in entries[entry].bindings]

    assert names("add") == [
        ["aten.add.Tensor", "aten.add.out", "aten.add_.Tensor"],
        ["aten.add.Scalar", "aten.add.Scalar_out", "aten.add_.Scalar"],
        ["phi.add", "legacy.elementwise_add"],
        ["phi.increment", "legacy.increment"],
    ]
    assert names("sum")[1] == ["aten.sum.dim_IntList", "aten.sum.IntList_out", "aten.sum.SymInt"]
    assert names("permute") == [["aten.permute.default"], ["phi.transpose", "legacy.transpose2"]]


def test_legacy_names_take_tensors_where_op_map_allows(shipped):
    operators = {operator.name: operator for operator in shipped.operators}

    def parameters(name):
        return [(each.argument.name, each.accepts_tensor) for each in operators[name].parameters]

    assert parameters("legacy.reduce_mean") == [("X", False), ("dim", True), ("keep_dim", False)]
    assert parameters("legacy.concat") == [("X", False), ("axis", False), ("AxisTensor", True)]
    assert operators["legacy.concat"].results == (("Out", -1),)


def test_both_catalogues_share_one_functor(entries):
    assert [len(entries[name].functors) for name in ("add", "mean", "div")] == [1, 1, 2]


def test_only_the_irregular_operators_are_hand_written(entries):
    """Those for Paddle alone are counted with its coverage."""
    kept = (each for each in entries.values() if each.bindings[0].signature.namespace != "phi")
    hand_written = {entry.name for entry in kept if entry.is_hand_written}
    around_lapack = {"cholesky_ex", "eig", "eigh", "eigvals", "lu_factor_ex", "qr", "svd"}
    around_lapack |= {"inv_ex", "slogdet", "solve_ex"}
    assert hand_written == around_lapack | {
        *("attention_backward", "attention_forward"),
        *("coo_to_dense", "copied", "cudnn_rnn", "cudnn_rnn_backward"),
        *("embedding_bag", "embedding_bag_per_sample_weights_backward"),
        *("fft_c2c", "fft_c2r", "fft_r2c", "multinomial", "one_hot"),
        *("scaled_dot_product_attention", "sparse_coo_tensor"),
    }


def test_shipped_code_keeps_to_the_width():
    files = files_of(ROOT / "specs")
    code = [text for name, text in files.items() if not name.endswith(".json")]
    assert max(len(line) for text in code for line in text.split("\n")) <= WIDTH


def test_short_entries_need_no_more_keys(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "specs/catalog", tmp_path / "catalog")
    schema = "aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor"
    with (tmp_path / "catalog/aten.csv").open("a", encoding="utf-8") as rows:
        rows.write(f'aten.hardshrink.default,added,pointwise,,"{schema}"\n')
    monkeypatch.setattr("codegen.load.load_catalog", lambda: Catalog(tmp_path / "catalog"))
    write_spec(
        tmp_path,
        """
        - op: hardshrink
          dtypes: floating
          expr: where(abs(self) <= lambd, 0, self)
          aten: [hardshrink.default]
          phi: {hardshrink: {self: x, lambd: threshold}}

        - op: mean
          dtypes: floating
          reduce: {map: self, combine: sum, finish: total / count}
          aten: [mean.default, mean.dim]
          phi: {mean: {self: x, dim: axis}}
        """,
    )
    code = " ".join(files_of(tmp_path)["src/own/topic.cpp"].split())
    assert 'run_hardshrink(result, {"x", x}, host::single_precision(threshold))' in code
    assert 'run_mean(result, {"self", self}, dtype.value, std::nullopt, false)' in code
    assert 'run_mean(result, {"x", x}, std::nullopt, axis, keepdim)' in code


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        ("self - (self - 1) * 0.5", "self - (self - T(1)) * T(0.5)"),
        ("self - (self + 2)", "self - (self + T(2))"),
        ("-(-self)", "-(-self)"),
        ("self * sqrt(1 / 4)", "self * T(0.5)"),
        ("self ** 2 + self ** 3", "math::square(self) + math::pow(self, T(3))"),
        ("0 < self <= 1 or self", "T((T(0) < self && self <= T(1)) || self != T(0))"),
        ("(self > 0) * self", "T(self > T(0)) * self"),
        ("not self < 0", "T(!(self < T(0)))"),
    ],
)
def test_kernel_expressions_keep_their_meaning_and_their_type(tmp_path, expression, code):
    assert f"out[0] = {code};" in functors_of(tmp_path, "dtypes: floating", f"expr: {expression}")


def test_kinds_are_chosen_at_compile_time(tmp_path):
    code = functors_of(tmp_path, "dtypes: real", "expr: exp(self) if working.is_floating else 1")
    assert re.search(r"if constexpr .* = std::exp\(self\); } else { out\[0\] = T\(1\); }", code)


@pytest.mark.parametrize(
    ("dtypes", "expression", "may_fault"),
    [("real", "1 // self", True), ("floating", "1 // self", False), ("real", "self % 2", False)],
)
def test_only_an_integer_divisor_that_may_be_zero_faults(tmp_path, dtypes, expression, may_fault):
    write_spec(tmp_path, own(f"dtypes: {dtypes}", f"expr: {expression}"))
    assert load(tmp_path).topics[0].functors[0].may_fault == may_fault


def test_an_index_rule_leaves_to_the_host_what_no_coordinate_enters(tmp_path):
    code = functors_of(tmp_path, "index: (n - 1) // 2 - i * self.rank")
    assert "kParameters = 2;" in code
    assert "return hoisted0 - at * hoisted1;" in code


def test_the_manifest_names_the_topics_that_a_composition_calls(tmp_path):
    write_spec(tmp_path, own("copy: self", op="base"), "own/lower")
    write_spec(tmp_path, own("compose: base(base(self))"), "own/upper")
    manifest = " ".join(files_of(tmp_path)["manifest.cmake"].split())
    assert "set(OPS_MANIFEST_own/upper_DEPENDS own/lower)" in manifest
    assert "set(OPS_MANIFEST_own/upper_NAMES ops.f ops.f_out ops.f_)" in manifest
    assert "set(OPS_MANIFEST_own/lower_CUDA_SOURCES)" in manifest


def test_a_named_function_is_flagged(tmp_path):
    write_spec(tmp_path, own("function: {header: own/odd.h, call: odd(self)}"))
    files = files_of(tmp_path)
    assert '#include "own/odd.h"' in files["src/own/topic.cpp"]
    assert "kernels::odd(out, self);" in files["src/own/topic.cpp"]
    assert ".hand_written = true" in files["src/own/topic_by_name.cpp"]


def test_different_names_stay_different_in_cpp():
    names = ["new", "new_", "out", "out_", "T", "x", "x_", "lambda"]
    assert len(set(map(cpp.identifier, names))) == len(names)
    assert not set(map(cpp.identifier, names)) & {"new", "out", "T"}


def test_wrapping_changes_only_white_space_and_where_literals_are_cut():
    text = 'one, "two" (three)\n' + "word " * 40 + "\\n \\"
    line = f"  fail({', '.join(['argument + 1'] * 20)}, {cpp.string_literal(text)});"
    wrapped = wrap_lines(line)
    assert max(map(len, wrapped.split("\n"))) <= WIDTH
    assert re.sub(r"\n +", " ", re.sub(r'"\n +"', "", wrapped)) == line


def test_the_manual_lists_every_function_and_its_first_example_is_valid(tmp_path):
    manual = (ROOT / "docs/specs.md").read_text(encoding="utf-8")
    kernel, host = manual.split("### Kernel expressions")[1].split("### Host expressions")
    kernel += (ROOT / "docs/specs/functions.md").read_text(encoding="utf-8")
    assert kernel_functions.FUNCTIONS.keys() <= set(re.findall(r"\w+", kernel))
    assert host_functions.FUNCTIONS.keys() <= set(re.findall(r"\w+", host))
    write_spec(tmp_path, manual.split("operators:\n")[1].split("```")[0])
    assert [each.name for each in load(tmp_path).operators] == [
        "ops.leaky",
        "ops.leaky_",
        "ops.leaky_out",
    ]


def test_the_manual_names_every_computation_with_its_keys_and_host_functions():
    pages = [ROOT / "docs/specs.md", *(ROOT / "docs/specs").glob("*.md")]
    manual = "".join(page.read_text(encoding="utf-8") for page in pages)
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual))))
    keys = {key for each in SKELETONS.values() for key in (each.key, *each.keys, *each.entry_keys)}
    assert (keys | {function.name for function in HOST_FUNCTIONS}) - named == set()
    assert all(f"(specs/{page.name}" in pages[0].read_text(encoding="utf-8") for page in pages[1:])


def test_an_entry_that_is_all_cpp_is_hand_written(entries):
    assert entries["einsum"].is_hand_written
    assert not entries["bilinear"].is_hand_written
    # No other operator calls `to_complex`.
    assert entries["as_complex"].is_hand_written


def test_a_name_alone_makes_no_sparse_result(tmp_path):
    write_spec(tmp_path, own("copy: self", op="_sparse_coo_tensor_like"))
    assert str(load(tmp_path).topics[0].entries[0].result) == "Tensor"
