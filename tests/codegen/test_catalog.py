"""The importer: every catalogued signature, and each trap of the two notations."""

import json
import shutil

import pytest

from codegen.catalog import Alias, Kind, SignatureError, Type, load_catalog, parse_aten_schema
from codegen.catalog.catalog import CATALOG_DIRECTORY, Catalog, CatalogError
from codegen.catalog.extend import pytorch_schemas, rows_to_add, save_rows
from codegen.catalog.phi import parse_phi_signature

CATALOG = load_catalog()


def names_in(namespace):
    return [name for name in CATALOG.names() if name.startswith(f"{namespace}.")]


def test_holds_the_whole_lists():
    assert sum("list" in row.sources for row in CATALOG.aten_rows.values()) == 244
    assert (len(names_in("phi")), len(names_in("legacy"))) == (552, 538)


def test_every_aten_schema_parses_under_its_name():
    for name in names_in("aten"):
        assert CATALOG.find(name).name in (name, CATALOG.current_name(name))
        assert CATALOG.family(name)


def test_every_phi_signature_parses_with_nothing_lost():
    for name, entry in json.loads((CATALOG_DIRECTORY / "op_info.json").read_text()).items():
        signature = CATALOG.find(f"phi.{name}")
        assert sum(a.has_default for a in signature.arguments) == entry["args"].count("=")
        assert len(signature.results) == entry["output"].count("Tensor")
        assert CATALOG.family(f"phi.{name}")


def test_legacy_names_without_a_signature_are_known_as_such():
    unsigned = [name for name in names_in("legacy") if CATALOG.find(name) is None]
    assert len(unsigned) == 109
    assert all(CATALOG.legacy(name).phi_name not in names_in("phi") for name in unsigned)


@pytest.mark.parametrize(
    ("name", "argument", "default"),
    [
        ("phi.conv2d", "strides", (1, 1)),
        ("phi.max_pool2d_with_index", "strides", (1, 1)),
        ("phi.yolo_loss", "class_num", 1),
        ("phi.round", "decimals", 0),
        ("phi.selu", "scale", 1.0507009873554805),
        ("phi.auc", "num_thresholds", 8191),
        ("phi.rrelu", "lower", 0.125),
        ("phi.average_accumulates_", "max_average_window", 2**63 - 1),
        ("phi.average_accumulates_", "min_average_window", 10000),
        ("phi.full", "place", "cpu"),
        ("phi.full", "dtype", "f32"),
        ("phi.eye", "place", None),
        ("phi.sum", "dtype", None),
        ("phi.sum", "axis", ()),
        ("phi.update_loss_scaling_", "stop_update", False),
        ("phi.masked_multihead_attention_", "out_scale", -1.0),
        ("aten.add.Tensor", "alpha", 1),
        ("aten.gelu.default", "approximate", "none"),
        ("aten.max_pool2d_with_indices.default", "dilation", (1, 1)),
        ("aten.max_pool2d_with_indices.default", "stride", ()),
        ("aten.expand.default", "implicit", False),
        ("aten.sum.default", "dtype", None),
    ],
)
def test_defaults_are_typed_values(name, argument, default):
    found = CATALOG.find(name).argument(argument)
    assert found.has_default
    assert repr(found.default) == repr(default)


@pytest.mark.parametrize(
    ("name", "argument", "expected"),
    [
        ("phi.mish", "lambda", Type(Kind.FLOATING)),
        ("phi.reshape", "shape", Type(Kind.INTEGER, is_list=True, list_size=1)),
        ("phi.tdm_sampler", "dtype", Type(Kind.INTEGER)),
        ("phi.sum", "dtype", Type(Kind.DTYPE, is_optional=True)),
        ("aten.mean.dim", "dim", Type(Kind.INTEGER, True, 1, is_optional=True)),
        ("aten.index.Tensor", "indices", Type(Kind.TENSOR, True, has_optional_elements=True)),
    ],
)
def test_types_share_one_vocabulary(name, argument, expected):
    assert CATALOG.find(name).argument(argument).type == expected


def test_phi_results():
    def results(name):
        return [(result.name, result.type.is_list) for result in CATALOG.find(name).results]

    assert results("phi.unbind") == [(None, True)]
    assert results("phi.einsum") == [("out", False), ("inner_cache", True), ("xshape", True)]


def test_aliases_and_keywords():
    out = CATALOG.find("aten.add.out")
    assert [argument.name for argument in out.outs] == ["out"]
    assert out.argument("alpha").keyword_only and not out.argument("other").keyword_only
    assert out.aliased_argument(out.results[0]) == 3
    assert CATALOG.find("aten.split.Tensor").arguments[0].alias == Alias("a", is_written=False)
    assert CATALOG.find("aten.copy_.default").is_in_place


@pytest.mark.parametrize(
    ("plain", "in_place", "out"),
    [
        ("add.Tensor", "add_.Tensor", "add.out"),
        ("div.Tensor_mode", "div_.Tensor_mode", "div.out_mode"),
        ("fill.Scalar", "fill_.Scalar", "fill.Scalar_out"),
        ("mean.default", None, "mean.dtype_out"),
        ("mean.dim", None, "mean.out"),
        ("max.dim", None, "max.dim_max"),
        ("threshold_backward.default", None, "threshold_backward.grad_input"),
        ("full.default", None, "full.out"),
        ("view.default", None, None),
        ("add.int", None, None),
    ],
)
def test_siblings_are_matched_by_structure(plain, in_place, out):
    signature = CATALOG.find(f"aten.{plain}")
    siblings = (CATALOG.in_place_sibling(signature), CATALOG.out_sibling(signature))
    assert [s and s.name.removeprefix("aten.") for s in siblings] == [in_place, out]


def test_dropped_names():
    assert CATALOG.find("aten.sum.SymInt") == CATALOG.find("aten.sum.dim_IntList")
    assert CATALOG.former_names("aten.sum.dim_IntList") == ["aten.sum.SymInt"]
    assert CATALOG.former_names("aten.upsample_nearest2d_backward.default") == []


def test_legacy_names_are_a_namespace_of_their_own():
    assert CATALOG.legacy("legacy.sum").phi_name == "phi.add_n"
    assert CATALOG.legacy_names("phi.mean") == ["legacy.reduce_mean"]
    assert CATALOG.legacy("legacy.sync_batch_norm").phi_name == "phi.sync_batch_norm_"
    signature = CATALOG.find("legacy.reduce_mean")
    assert [argument.name for argument in signature.arguments] == ["X", "dim", "keep_dim"]


def test_suggests_names():
    assert CATALOG.find("aten.relu") is None
    assert "aten.relu.default" in CATALOG.similar_names("aten.relu")
    assert CATALOG.similar_names("phi.concatt")[0] == "phi.concat"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("f(Tensor x)", "not a signature of the form"),
        ("f(Tensor x -> Tensor", r"missing '\)'"),
        ("f(Tensor x)) -> Tensor", r"unmatched '\)'"),
        ("f(Tensr x) -> Tensor", "unknown type 'Tensr'"),
        ("f(Tensor) -> Tensor", "needs a name"),
        ("f(Tensor x,) -> Tensor", "not of the form"),
        ("f(Tensor x, float x) -> Tensor", "two arguments are named 'x'"),
        ("f(int n=1.5) -> Tensor", "not a valid integer"),
        ("f(int n=99999999999999999999) -> Tensor", "not a valid integer"),
        ("f(float a=1/0) -> Tensor", "not a valid floating"),
        ("f(float a=None) -> Tensor", r"write 'float\?'"),
        ("f(bool b=yes) -> Tensor", "True, False"),
        ("f(int[] n=3) -> Tensor", "must be a list"),
        ("f(int n=len('ab')) -> Tensor", "not a valid integer"),
    ],
)
def test_a_bad_schema_names_its_cause(text, cause):
    with pytest.raises(SignatureError, match=cause):
        parse_aten_schema(text)


def test_a_string_default_may_hold_separators():
    signature = parse_aten_schema('f(str s="a, (b -> c") -> (Tensor low, Tensor high)', "mine")
    assert signature.name == "mine.f.default"
    assert signature.arguments[0].default == "a, (b -> c"
    assert [result.name for result in signature.results] == ["low", "high"]


def test_a_phi_default_is_not_run():
    with pytest.raises(SignatureError):
        parse_phi_signature("f", "int n=abs(1)", "Tensor")


SCHEMAS = {
    "aten.zap.default": "aten::zap(Tensor self) -> Tensor",
    "aten.zap.into": "aten::zap.into(Tensor self, *, Tensor(a!) out) -> Tensor(a!)",
    "aten.zap.t": "aten::zap.t(t[] items) -> t",
    "aten.zap_.default": "aten::zap_(Tensor(a!) self) -> Tensor(a!)",
}


def test_adding_brings_siblings_and_keeps_the_rest(tmp_path):
    copy = Catalog(shutil.copytree(CATALOG_DIRECTORY, tmp_path / "catalog"))
    save_rows(copy, rows_to_add(copy, ["aten.zap.default"], "pointwise", SCHEMAS))
    extended = Catalog(copy.directory)
    assert extended.aten_rows.keys() - CATALOG.aten_rows.keys() == SCHEMAS.keys() - {"aten.zap.t"}
    assert CATALOG.aten_rows.items() <= extended.aten_rows.items()
    assert rows_to_add(extended, ["aten.zap.default"], None, SCHEMAS) == []


@pytest.mark.parametrize(
    ("name", "cause"),
    [("aten.zap", "try aten.zap.default"), ("aten.zap.default", "--family"), ("aten.zap.t", "'t'")],
)
def test_adding_refuses_clearly(name, cause):
    with pytest.raises(CatalogError, match=cause):
        rows_to_add(CATALOG, [name], None, SCHEMAS)


@pytest.mark.torch
def test_agrees_with_pytorch_on_every_schema():
    torch = pytest.importorskip("torch")
    schemas = pytorch_schemas()
    for name, row in CATALOG.aten_rows.items():
        assert row.current_name or row.schema == schemas[name]
        theirs = torch._C.parse_schema(row.schema)
        ours = CATALOG.find(name)
        assert len(ours.results) == len(theirs.returns)
        for argument, other in zip(ours.arguments, theirs.arguments, strict=True):
            assert (argument.name, argument.keyword_only) == (other.name, other.kwarg_only)
            assert argument.is_written == torch._C._SchemaInfo(theirs).is_mutable(other.name)
            assert argument.has_default == other.has_default_value()
            if argument.type.kind not in (Kind.DTYPE, Kind.LAYOUT, Kind.MEMORY_FORMAT):
                value = other.default_value
                assert argument.default == (tuple(value) if isinstance(value, list) else value)
