version: 1
operators:
  - op: norm
    doc: >
      The p-norm over dim, or over every axis; p is 2 by default. inf gives the largest magnitude,
      -inf the smallest, and 0 the number of elements that are not 0.
    dtypes: floating
    let:
      power: float(value_or(p, 2))
      axes: wrap_axes(dim, self.rank) if len(dim) > 0 else range(self.rank)
    check:
      p is None or not p.is_complex: p must be real, not {p}
      power >= 0 or self.numel > 0 or all(self.shape[d] > 0 for d in axes):
        there is nothing to reduce for p = {power}, as self has shape {self.shape}
    switch: >
      "euclidean" if p is None or p == 2 else "linear" if p == 0 or p == 1
      else "extreme" if abs(p) == inf else "general"
    cases:
      euclidean:
        reduce: {map: self ** 2, combine: sum, finish: sqrt(total)}
      linear:
        reduce: {map: "abs(self) if power == 1 else self != 0", combine: sum}
      extreme:
        reduce: {map: sign(power) * abs(self), combine: max, finish: abs(total)}
      general:
        reduce: {map: abs(self) ** power, combine: sum, finish: total ** (1 / power)}
    aten:
      norm.ScalarOpt_dim:
      norm.Scalar: {dim: "[]"}
    samples:
      - {self: [2, 4, 3], p: 2}
      - {self: [3, 70], p: 1}
      - {self: {values: [[0, 3, -2], [nan, 0, 0]]}, p: 0, dim: [1]}
      - {self: [3, 70], p: inf}
      - {self: [3, 70], p: -inf}
      - {self: [3, 70], p: inf, dim: [0]}
      - {self: {values: [[0, 3], [nan, 1], [inf, 1]]}, p: -inf, dim: [1]}
      - {self: {values: [[0, 3], [nan, 1], [inf, 1]]}, p: -2, dim: [1]}
      - {self: [3, 70], p: 3.5, dim: [1]}
      - {self: [0, 2], p: -1, dim: [0]}
      - {self: [0, 2], p: -1, dim: [1]}
      - {self: [0, 2], p: inf}
