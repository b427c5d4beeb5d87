"""Host functions that ask about a ring of ranks."""

from codegen.expression import ir
from codegen.expression.scope import HostFunction

_HEADER = "kernels/collective/ring.h"
_OF_A_TENSOR = (ir.INT, ir.TENSOR, ir.INT)

HOST_FUNCTIONS = (
    HostFunction("ring_size", _OF_A_TENSOR, ir.INT, "kernels::ring_size", _HEADER),
    HostFunction("ring_rank", _OF_A_TENSOR, ir.INT, "kernels::ring_rank", _HEADER),
    HostFunction("ring_has_others", (ir.INT,), ir.BOOL, "kernels::ring_has_others", _HEADER),
)
