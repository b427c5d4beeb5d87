"""Paddle as a reference framework. Importing this needs it, and PyTorch."""

from __future__ import annotations

from typing import Any

import tools.phi.paddle  # noqa: F401 (once, before the processes that record are forked)
from codegen.cases.model import Case, Word
from codegen.cases.recording import STAND_IN, RecordedResult
from codegen.catalog.pinned import PINNED_VERSIONS
from tools.phi.call import DTYPES, Call
from tools.phi.family import family_of
from tools.phi.reference import draws, expected_results, open_results
from tools.record.reference import Reference


class PaddleReference(Reference):
    @property
    def title(self) -> str:
        op = self._suite.signature.base
        if op in family_of(op).stand_ins:
            return STAND_IN
        return f"Paddle {PINNED_VERSIONS['paddle']}"

    def results(self, case: Case, dtype: str) -> list[Any]:
        expected = expected_results(self.call(case, dtype), refines=not self._is_exact)
        return [each.tensor for each in expected]

    def recorded(self, case: Case, dtype: str) -> list[RecordedResult | str]:
        call = self.call(case, dtype)
        expected = expected_results(call, refines=not self._is_exact)
        unsettled = range(len(call.signature.results)) if draws(call) else open_results(call)
        return [self._record(each.tensor, each.position not in unsettled) for each in expected]

    def call(self, case: Case, dtype: str) -> Call:
        call = Call(self._suite.signature, self._arguments(case, dtype))
        return call.mapping(lambda v: DTYPES[v.name] if isinstance(v, Word) else v)
