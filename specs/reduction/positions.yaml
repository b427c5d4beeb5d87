version: 1
operators:
  - op: argmax
    doc: The first position of the largest element along dim, or in the flattened tensor.
    dtypes: [integer, floating]
    reduce: {combine: argmax}
    aten: [argmax.default]

  - op: argmin
    doc: The first position of the smallest element along dim, or in the flattened tensor.
    dtypes: [integer, floating]
    reduce: {combine: argmin}
    aten: [argmin.default]

  - op: max
    doc: The largest element along dim and its first position. NaN beats every number.
    dtypes: real
    reduce:
      combine: argmax
      finish: {values: total, indices: index}
    aten: [max.dim]
    samples:
      - {self: [2, 4, 3], dim: 1}
      - {self: {values: [[1, 3, 3, 0], [2, 2, 2, 2]]}, dim: 1}
      - {self: {values: [[1, nan, inf, nan], [-inf, -inf, -inf, -inf]]}, dim: 1}

  - op: min
    doc: The smallest element along dim and its first position. NaN beats every number.
    dtypes: real
    reduce:
      combine: argmin
      finish: {values: total, indices: index}
    aten: [min.dim]
    samples:
      - {self: [2, 4, 3], dim: 1}
      - {self: {values: [[1, 0, 3, 0], [2, 2, 2, 2]]}, dim: 1}
      - {self: {values: [[1, nan, -inf, nan], [inf, inf, inf, inf]]}, dim: 1}
