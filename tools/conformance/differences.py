"""Where libops differs from PyTorch on purpose. docs/conformance.md gives the reasons."""

import re

from tools.conformance.call import Call

# The operators, and what the comparison says about them.
_DIFFERENCES = (
    (r".*", r"PyTorch takes it.* several elements of \w+ .* share one address"),
    (r"fill_\.Tensor", "no error.* refers to a single memory location"),
    (r"\w+\.Scalar(_mode)?_out|sum\.out", "no error.* Expected out tensor to have dtype"),
    (r"empty\.out", "no error.* 'memory_format' argument is incompatible"),
)


def is_deliberate(call: Call, reason: str) -> bool:
    name = call.operator.name.removeprefix("aten.")
    return any(re.fullmatch(names, name) and re.match(text, reason) for names, text in _DIFFERENCES)
