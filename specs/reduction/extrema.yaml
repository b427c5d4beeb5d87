version: 1
operators:
  - op: amax
    doc: The largest element over dim, or over every axis. NaN beats every number.
    dtypes: real
    reduce: {combine: max}
    aten: [amax.default]

  - op: argmax
    doc: The first position of the largest element along dim, or in the flattened tensor.
    dtypes: [integer, floating]
    reduce: {combine: argmax}
    aten: [argmax.default]
