version: 1
operators:
  - op: amax
    doc: The largest element over dim, or over every axis. NaN beats every number.
    dtypes: real
    reduce: {combine: max}
    aten: [amax.default, max.default]

  - op: amin
    doc: The smallest element over dim, or over every axis. NaN beats every number.
    dtypes: real
    reduce: {combine: min}
    aten: [amin.default, min.default]
