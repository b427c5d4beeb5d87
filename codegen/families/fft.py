"""A host function for the Fourier transforms."""

from codegen.expression import ir
from codegen.expression.scope import HostFunction

HOST_FUNCTIONS = (
    HostFunction(
        "fft_normalization",
        (ir.STRING, ir.BOOL),
        ir.INT,
        "kernels::fft_normalization",
        "kernels/fft/fft.h",
    ),
)
