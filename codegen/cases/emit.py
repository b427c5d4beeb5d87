"""The text of the generated tests."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache

from codegen.cases.model import Suite
from codegen.cpp import string_literal
from codegen.render import environment

_WIDTH = 86
_PIECE = re.compile(rf".{{1,{_WIDTH}}}\Z|.{{1,{_WIDTH - 2}}}, |.{{1,{_WIDTH}}}", re.DOTALL)


def render_tests(topics: Mapping[str, Sequence[Suite]]) -> dict[str, str]:
    """By path inside the output folder."""
    template = environment().get_template("test.cpp.j2")
    return {
        f"tests/{path}_test.cpp": template.render(suites=suites, literals_of=_literals_of)
        for path, suites in topics.items()
    }


def _literals_of(suite: Suite) -> list[list[str]]:
    return [
        _case_literals(" ".join(case.dtypes), case.text, *[case.expect_text] if case.expect else [])
        for case in suite.cases
    ]


@cache
def _case_literals(*fields: str) -> list[str]:
    """The fields of a `CaseText`, on as many lines as they need."""
    if sum(len(field) + 4 for field in fields) <= _WIDTH + 4:
        return [", ".join(map(string_literal, fields))]
    literals = ("\n".join(map(string_literal, _PIECE.findall(field) or [""])) for field in fields)
    return ",\n".join(literals).split("\n")
