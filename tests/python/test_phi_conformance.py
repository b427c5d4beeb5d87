"""scripts/conformance for Paddle's operators: a seeded sample, and that its comparison can fail."""

import os
from types import SimpleNamespace

import pytest

import libops
from codegen.cases.isolation import Crash, map_isolated
from codegen.cases.model import Values
from codegen.catalog import load_catalog
from tools.conformance.__main__ import main
from tools.conformance.tally import Verdict

pytestmark = pytest.mark.paddle


def judged(op, arguments, stand_in, values=Values.ELEMENTWISE):
    """The verdict on a library that answers with `stand_in`."""
    from tools.phi.call import Call
    from tools.phi.conformance.compare import expect, judge
    from tools.phi.conformance.inputs import Trial

    torch = pytest.importorskip("torch")
    trial = Trial(Call(load_catalog().find(f"phi.{op}"), arguments), values)
    library = SimpleNamespace(
        call=lambda _, **keywords: stand_in(**keywords),
        synchronize=lambda _: None,
        manual_seed=torch.manual_seed,
    )
    return judge(trial, expect(trial), "cpu", library)


def refuse(**_):
    raise libops.Error("no")


def test_a_seeded_sample_passes(capsys):
    status = main(["--device", "cpu", "--op", "phi", "--sample", "12", "--jobs", "2"])
    report = capsys.readouterr().out
    assert status == 0, report
    assert " 0 with no case" in report


@pytest.mark.parametrize(
    ("stand_in", "verdict", "reason"),
    [
        (lambda x, y: x + y, Verdict.PASSED, ""),
        (lambda x, y: (x + y) * 1.0001, Verdict.FAILED, "3 of 3 elements differ"),
        (lambda x, y: (x + y).double(), Verdict.FAILED, "f64[3], but Paddle gives result 0 f32[3]"),
        (lambda x, y: (x + y)[None], Verdict.FAILED, "f32[1, 3]"),
        (lambda x, y: x.add_(y), Verdict.FAILED, "the input x was overwritten"),
        (refuse, Verdict.REFUSED, "Paddle takes it"),
    ],
)
def test_each_kind_of_fault_is_seen(torch, stand_in, verdict, reason):
    found = judged("add", {"x": torch.ones(3), "y": torch.arange(1.0, 4)}, stand_in)
    assert found[0] is verdict
    assert reason in found[1]


def test_an_invalid_call_must_be_refused(torch):
    arguments = {"x": torch.ones(3), "y": torch.ones(4)}
    assert judged("add", arguments, refuse)[0] is Verdict.RAISED
    assert judged("add", arguments, lambda x, y: x)[0] is Verdict.FAILED


def test_draws_are_judged_by_distribution_and_seed(torch):
    def reason(stand_in):
        x = torch.linspace(0.05, 0.95, 40)
        return judged("bernoulli", {"x": x}, stand_in, Values.RANDOM)[1]

    unseeded = torch.Generator().manual_seed(5)
    assert reason(lambda x: torch.bernoulli(x)) == ""
    assert "distribution" in reason(lambda x: torch.bernoulli(x * x))
    assert "the mean of element" in reason(lambda x: torch.bernoulli(x.flip(0)))
    assert "libops repeats" in reason(lambda x: (x > 0.5).float())
    assert "the same seed" in reason(lambda x: torch.bernoulli(x, generator=unseeded))


def test_a_crash_costs_one_item():
    answers = list(map_isolated(lambda n: os._exit(3) if n == 2 else n * n, [1, 2, 3]))
    assert answers == [1, Crash(3), 9]
