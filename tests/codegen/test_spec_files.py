"""Files as people save them give the same code as clean ones, or an error naming the cause."""

import pytest

from tests.codegen.support import HEADER, errors_of, files_of, load, own, write_spec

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
        CLEAN.replace("\n", "\r\n"),
        f"# A title\n\n---\n{CLEAN}\n\n",
        CLEAN.replace("version: 1", "version: '1'").rstrip(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "crlf", "title", "quoted version"],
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
