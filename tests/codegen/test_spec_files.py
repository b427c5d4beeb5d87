"""Files as people save them give the same code as clean ones, or an error naming the cause."""

import re

import pytest

from codegen import dtypes
from tests.codegen.support import (
    HEADER,
    ROOT,
    errors_of,
    files_of,
    generate_beside_shipped,
    load,
    own,
    write_spec,
)

CLEAN = HEADER + own("doc: Größer.", "dtypes: floating", "expr: self + 1e-5")


def save(specs, data, name="own/topic.yaml"):
    (specs / name).parent.mkdir(parents=True, exist_ok=True)
    (specs / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return specs


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-32"),
        CLEAN.replace("\n", "\r\n"),
        f"# A title\n\n---\n{CLEAN}\n\n",
        CLEAN.replace("version: 1", "version: '1'").rstrip(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "no bom", "utf-32", "crlf", "title", "quoted version"],
)
def test_the_way_of_saving_changes_nothing(tmp_path, data):
    assert files_of(save(tmp_path / "a b", data)) == files_of(save(tmp_path / "clean", CLEAN))


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        ("", 1, "'version' is missing"),
        (CLEAN.replace("version: 1\n", ""), 1, "'version' is missing"),
        (CLEAN.replace("version: 1", "version: 2"), 1, "unknown version '2'"),
        (own("copy: self"), 1, "must be a mapping"),
        ("version: 1\noperators: {op: f}", 2, "must be a list"),
        (CLEAN.encode("latin-1"), 5, "not UTF-8"),
        (CLEAN.replace("1e-5", "\x07"), 7, "U+0007"),
        (CLEAN.replace("  dtypes", "\tdtypes"), 6, "not YAML"),
        (CLEAN.replace("self + 1e-5", "[x[0] for x in y]"), 7, "not YAML"),
        (CLEAN.replace("Größer.", "&a self").replace("self + 1e-5", "*a"), 7, "aliases"),
        (CLEAN.replace("self + 1e-5", "!!python/name:os.getcwd ''"), 7, "tags"),
        (CLEAN.replace("self + 1e-5", "[" * 100 + "]" * 100), 7, "nested more than"),
        (f"\nMy operators\n\n{CLEAN}", 2, "if it is a title"),
        (CLEAN.replace("  dtypes", "\u00a0 dtypes"), 6, "indented with U+00A0"),
        (CLEAN.replace("\n", "\r").replace("1e-5", "\x07"), 7, "U+0007"),
        (CLEAN + "---\nversion: 1\n", 9, "second YAML document"),
    ],
    ids=lambda value: value if isinstance(value, str) and 0 < len(value) < 30 else "",
)
def test_an_unreadable_file_is_explained(tmp_path, data, line, cause):
    [error] = errors_of(save(tmp_path, data))
    assert error.location.line == line
    assert cause in str(error)


@pytest.mark.parametrize("name", ["top.yaml", "own/a b.yaml", "own/a.yml", "own/deep/a.yaml"])
def test_a_misplaced_spec_is_not_silently_ignored(tmp_path, name):
    [error] = errors_of(save(tmp_path, CLEAN, name))
    assert "<family>/<topic>.yaml" in str(error)


def test_words_that_yaml_would_convert_stay_text(tmp_path):
    cases = [f"  {word}: {{expr: self * 1e-5}}" for word in ("no", "on", "None", "'null'", "1e3")]
    keys = ["doc: no", "dtypes: floating", "switch: mode", "cases:", *cases]
    write_spec(tmp_path, own(*keys, signature="(Tensor self, str? mode) -> Tensor"))
    [entry] = load(tmp_path).topics[0].entries
    assert entry.doc == "no"
    assert entry.case_values == ("no", "on", None, "null", "1e3")
    assert "self * T(1e-05)" in files_of(tmp_path)["src/own/topic_functors.h"]


SPELLED = own(
    "dtypes: [{f16}, {i64}]",
    "tuned: {false}",
    "promote: common if self.rank > 0 else {f16}",
    "let: {{pad: {inf}}}",
    "check: {{pad < 0: never}}",
    "switch: exact",
    "cases:",
    "  {true}: {{reduce: {{combine: sum, keepdim: {true}, axes: 'value_or(dim, 0)'}}}}",
    "  {none}: {{reduce: {{combine: max, dtype: {none}, map: self * (self.dtype == {f16})}}}}",
    "samples: [{{self: {{shape: [2], dtype: {f16}}}, exact: {true}, dim: {none}}}]",
    signature="(Tensor self, int? dim=None, bool? exact=None) -> Tensor",
)
USUAL = {"f16": "f16", "i64": "i64", "true": "true", "false": "false", "none": "null"}
USUAL |= {"inf": "-inf"}


def meaning(specs, **spellings):
    """The generated code and cases, but for descriptions and functors' names, which quote it."""
    path = write_spec(specs, SPELLED.format(**USUAL | spellings))
    files = generate_beside_shipped(path)[1]
    texts = (text for name, text in files.items() if not name.endswith("_by_name.cpp"))
    return re.sub(r"\w+Functor|\s", "", "".join(texts))


@pytest.mark.parametrize(
    "spellings",
    [
        {"f16": "float16", "i64": "int64", "true": "yes", "false": "no", "none": "~"},
        {"f16": "half", "i64": "torch.long", "true": "On", "false": "OFF", "inf": "-.inf"},
        {"true": "TRUE", "false": "False", "none": "None"},
    ],
)
def test_other_spellings_mean_the_same(tmp_path, spellings):
    assert meaning(tmp_path, **spellings) == meaning(tmp_path)


def test_a_name_of_the_spec_outranks_another_spelling(tmp_path):
    signature = "(Tensor self, float half, bool on) -> Tensor"
    write_spec(tmp_path, own("dtypes: f32", "expr: self if on else half", signature=signature))
    assert "on ? self : half" in files_of(tmp_path)["src/own/topic_functors.h"]


def test_the_runtime_knows_the_same_spellings_of_dtypes():
    table = (
        (ROOT / "runtime/src/dtype.cpp").read_text().partition("kNames{{")[2].partition("}};")[0]
    )
    rows = [re.findall(r'"(\w+)"', line) for line in table.splitlines()]
    runtime = {spelling: row[0] for row in rows for spelling in row}
    assert runtime == {word: name for word, name in dtypes.ONE_DTYPE.items() if "." not in word}
