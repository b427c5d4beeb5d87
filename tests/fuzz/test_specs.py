"""A damaged spec generates, or is refused with its line and cause. Nothing else may happen."""

import contextlib
import os

import pytest

from codegen.diagnostics import InvalidSpecsError
from tests.codegen.support import generate_beside_shipped
from tests.fuzz.spec_mutations import KINDS, damaged_spec

CASES = int(os.environ.get("OPS_FUZZ_CASES", "100"))
FIRST_SEED = int(os.environ.get("OPS_SEED", "0"))


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_spec(tmp_path, kind):
    path = tmp_path / "topic.yaml"
    generated = 0
    for seed in range(FIRST_SEED, FIRST_SEED + CASES):
        path.unlink(missing_ok=True)  # Truncating it would wait for the disk.
        path.write_bytes(data := damaged_spec(kind, seed))
        try:
            with contextlib.suppress(InvalidSpecsError):
                _, files = generate_beside_shipped(path)
                generated += bool("".join(files.values()).encode())
        except Exception as error:
            error.add_note(f"OPS_SEED={seed} OPS_FUZZ_CASES=1:\n{data.decode(errors='replace')}")
            raise
    assert CASES < 100 or 0 < generated < CASES, "the damage is always or never fatal"
