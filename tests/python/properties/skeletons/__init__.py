"""For each skeleton, functions from a `Draw` to a `Case` whose results come from NumPy.

A function draws all its tensors before it reads their values, since they may share memory.
"""

from tests.python.properties.skeletons import (
    convolution,
    gemm,
    images,
    indexing,
    layout,
    lines,
    pointwise,
    reduction,
    row,
    update,
)

SKELETONS = {
    "map": pointwise.MAP,
    "reduce": reduction.REDUCE,
    "row": row.ROW,
    "copy": layout.COPY,
    "concatenate": layout.CONCATENATE,
    "index": layout.INDEX,
    "gather": indexing.GATHER,
    "scatter": indexing.SCATTER,
    "scan": lines.SCAN,
    "sort": lines.SORT,
    "window": images.WINDOW,
    "resample": images.RESAMPLE,
    "gemm": gemm.GEMM,
    "convolution": convolution.CONVOLUTION,
    "update": update.UPDATE,
}
