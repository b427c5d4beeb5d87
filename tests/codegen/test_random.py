"""What `random:` makes of a user's own distribution, and of mistakes in one."""

import pytest

from tests.codegen.support import errors_of, files_of, own, write_spec

UNIFORM = "draws: {u: uniform}"


def distribution(*fields, dtypes="floating", **options):
    return own(f"dtypes: {dtypes}", "random:", *(f"  {field}" for field in fields), **options)


def functors_of(specs, entry):
    write_spec(specs, entry)
    files = files_of(specs)
    return next(text for path, text in files.items() if str(path).endswith("_functors.h"))


def test_draws_follow_the_tensors_in_their_own_order(tmp_path):
    entry = distribution("draws: {z: normal, u: uniform}", "expr: self + u * z")
    text = functors_of(tmp_path, entry)
    assert "Draws<Draw::normal, Draw::uniform>" in text
    assert all(f"{name} = in[{at}];" in text for at, name in enumerate(("self", "z", "u")))


def test_a_tensor_whose_elements_are_unused_is_not_read(tmp_path):
    entry = distribution("draws: {b: bits}", "expr: b % 6 + self.rank", dtypes="integer")
    assert "Inputs = Roles<Role::common>;" in functors_of(tmp_path, entry)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (distribution("expr: self"), "'draws' is missing"),
        (distribution(UNIFORM), "'expr' is missing"),
        (distribution("draws: uniform", "expr: self"), "must be a mapping"),
        (distribution("draws: {u: unifrom}", "expr: u"), "not a kind of draw"),
        (distribution("draws: {self: uniform}", "expr: self"), "'self' is taken"),
        (distribution(UNIFORM, "expr: u", dtypes="[i32, f32]"), "cannot be drawn in i32"),
        (distribution(UNIFORM, "expr: u", "shape: self.shape", "like: self"), "either"),
        (distribution(UNIFORM, "expr: u", signature="(int n) -> Tensor"), "'like'"),
        (distribution(UNIFORM, "expr: poisson(u, self)"), "poisson is not for f16, bf16, f32"),
        (distribution(UNIFORM, "expr: gamma(self, u)", dtypes="f64"), "gamma takes a draw first"),
    ],
)
def test_mistakes_are_explained(tmp_path, entry, cause):
    write_spec(tmp_path, entry)
    (error,) = errors_of(tmp_path)
    assert cause in str(error)
