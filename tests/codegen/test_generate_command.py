"""`python -m codegen`: what it writes, leaves alone and removes."""

import os
import subprocess
import sys

import pytest

from codegen.__main__ import main
from tests.codegen.support import ROOT, copy_shipped_specs, own, write_spec


def scaled(factor, op="f"):
    return own("dtypes: floating", f"expr: self * {factor}", op=op)


def run_as_a_program(specs, output, **environment):
    command = [sys.executable, "-m", "codegen", "--specs", specs, "--output", output]
    subprocess.run(command, cwd=ROOT, env={**os.environ, **environment}, check=True)


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(p.relative_to(folder)): (p.read_bytes(), p.stat().st_mtime_ns) for p in files}


@pytest.fixture
def specs(tmp_path):
    write_spec(tmp_path / "specs", scaled(2), "own/first")
    write_spec(tmp_path / "specs", scaled(3, "g"), "other/second")
    return tmp_path / "specs"


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out put"


@pytest.fixture
def run(specs, output):
    return lambda *options: main(["--specs", str(specs), "--output", str(output), *options])


def test_an_edit_rewrites_only_what_it_changes(run, specs, output):
    assert run() == 0
    before = snapshot(output)
    write_spec(specs, scaled(5), "own/first")
    assert run() == 0
    changed = {name for name, file in snapshot(output).items() if before[name] != file}
    assert changed == {"src/own/first_functors.h", "src/own/first_by_name.cpp"}


def test_check_tells_stale_from_current_and_writes_nothing(run, specs, output, capsys):
    assert run("--check") == 1
    assert not output.exists()
    assert run() == run("--check") == 0
    (output / "src/own/first.cpp").write_text("edited by hand")
    (output / "src/stray.cpp").touch()
    before = snapshot(output)
    assert run("--check") == 1
    assert snapshot(output) == before
    report = capsys.readouterr().err
    assert "out of date: src/own/first.cpp" in report
    assert "no longer generated: src/stray.cpp" in report
    assert run() == run("--check") == 0


def test_the_outputs_of_a_removed_spec_go_with_their_folders(run, specs, output):
    run()
    (specs / "other/second.yaml").unlink()
    assert run() == 0
    assert not [path for path in output.rglob("*") if "other" in path.name]
    assert "second" not in (output / "manifest.cmake").read_text()


def test_a_run_with_a_mistake_changes_nothing(run, specs, output, capsys):
    run()
    before = snapshot(output)
    write_spec(specs, scaled(5), "own/first")
    write_spec(specs, scaled("typo", "g"), "other/second")
    assert run() == 1
    assert snapshot(output) == before
    assert "second.yaml:6: error: unknown name 'typo'" in capsys.readouterr().err


def test_a_run_that_cannot_write_changes_nothing(run, specs, output, capsys):
    run()
    write_spec(specs, scaled(5), "own/first")
    write_spec(specs, scaled(7, "h"), "own/third")
    (output / "src/own/third.cpp").mkdir()
    before = snapshot(output)
    assert run() == 1
    assert snapshot(output) == before
    assert "third.cpp" in capsys.readouterr().err


def test_a_folder_with_other_files_is_not_emptied(run, output, capsys):
    output.mkdir()
    (output / "thesis.txt").write_text("years of work")
    assert run() == 1
    assert list(snapshot(output)) == ["thesis.txt"]
    assert "thesis.txt" in capsys.readouterr().err


def test_a_folder_without_specs_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["--specs", str(tmp_path / "nowhere"), "--output", str(tmp_path / "out")])
    assert "nowhere" in capsys.readouterr().err


def test_the_summary_counts_kernels(run, specs, capsys):
    entries = own("dtypes: real", "reduce: sum", op="a") + own("index: i + 1", op="b")
    write_spec(specs, entries + own("dtypes: [i32, f32]", "expr: -self", op="c"), "third/mixed")
    run()
    rows = {row.split()[0]: row.split()[1:] for row in capsys.readouterr().out.splitlines()}
    assert rows["own"] == ["1", "1", "3", "8"]
    assert rows["third"] == ["1", "3", "8", str(27 + 5 + 4)]


def test_the_output_depends_on_neither_hash_seeds_nor_paths(tmp_path):
    copy_shipped_specs(tmp_path / "specs")
    results = []
    for seed, specs in (("1", ROOT / "specs"), ("2", tmp_path / "specs")):
        run_as_a_program(specs, tmp_path / seed, PYTHONHASHSEED=seed)
        results.append({name: data for name, (data, _) in snapshot(tmp_path / seed).items()})
    assert results[0] == results[1]


def test_700_operators_take_under_five_seconds(specs, output):
    signature = "(Tensor self, Tensor other, Scalar alpha=1) -> Tensor"
    for topic in range(70):
        entries = (
            own(
                "dtypes: real",
                f"check:\n  self.rank < {k + 9}: self has {{self.rank}} axes",
                f"expr: where(self > {k}, self + alpha * other, max(other, {topic}))",
                op=f"op_{topic}_{k}",
                signature=signature,
            )
            for k in range(10)
        )
        write_spec(specs, "".join(entries), f"many/topic{topic}")

    def seconds(folder):
        start = os.times().children_user
        # Python keeps the generator's bytecode, as it does unless it is told not to.
        cache = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(output / "bytecode")}
        run_as_a_program(specs, output / folder, **cache)
        return os.times().children_user - start

    # Other programs slow a run down, so the best counts.
    assert min(map(seconds, "abc")) < 5
