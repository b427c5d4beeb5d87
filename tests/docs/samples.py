"""The fenced samples of the README and the manual, but for its generated pages."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Sample:
    page: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


def samples(*languages):
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    found = []
    for page in (each for each in pages if each.parent.name != "reference"):
        text, name = page.read_text(encoding="utf-8"), page.relative_to(ROOT).as_posix()
        for fence in _FENCE.finditer(text):
            line = text.count("\n", 0, fence.start()) + 2
            found.append(Sample(name, line, fence[2], textwrap.dedent(fence[3])))
    return [each for each in found if not languages or each.language in languages]
