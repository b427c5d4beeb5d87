"""What became of the calls."""

from collections import Counter
from dataclasses import dataclass, field

from libops.torch._extension import LOCK, extension


@dataclass
class Report:
    served: Counter[str] = field(default_factory=Counter)
    """The calls that libops ran, by operator."""
    passed_on: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The calls that PyTorch ran, by operator and reason."""

    @property
    def share_served(self) -> float:
        calls = self.served.total() + self.passed_on.total()
        return self.served.total() / calls if calls else 0.0

    def __str__(self) -> str:
        served, passed_on = self.served.total(), self.passed_on.total()
        lines = [f"{served} calls served ({self.share_served:.1%}), {passed_on} passed on"]
        lines += [f"{n:8}  {name}: {reason}" for (name, reason), n in self.passed_on.most_common()]
        return "\n".join(lines)


def report() -> Report:
    """The calls since the backend was last turned on. It lasts after the backend is off."""
    result = Report()
    with LOCK:
        text = extension().ops_torch_report().decode(errors="replace")
    for line in text.split("\n")[:-1]:
        name, count, reason = line.split("\t", 2)
        if reason:
            result.passed_on[name, reason] = int(count)
        else:
            result.served[name] = int(count)
    return result
