version: 1
operators:
  - op: norm
    doc: >
      The p-norm over dim, or over every axis; p is 2 by default. inf gives the largest magnitude,
      -inf the smallest, and 0 the number of elements that are not 0.
    dtypes: floating
    let:
      power: float(value_or(p, 2))
      takes_root: "True"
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
        reduce: {map: self ** 2, combine: sum, finish: sqrt(total) if takes_root else total}
      linear:
        reduce: {map: "abs(self) if power == 1 else self != 0", combine: sum}
      extreme:
        reduce: {map: sign(power) * abs(self), combine: max, finish: abs(total)}
      general:
        reduce: {map: abs(self) ** power, combine: sum, finish: total ** (1 / power)}
    aten:
      norm.ScalarOpt_dim:
      norm.Scalar: {dim: "[]"}
    phi:
      p_norm:
        self: x
        p: porder if x.numel > 0 else 2.0  # any norm of nothing is 0
        dim: wrap_axes([axis], x.rank)[:0] if asvector else [axis]  # checked even when unused
        ignore: [epsilon]
        samples:
          - {x: [2, 4, 3]}
          - {x: [3, 70], porder: 1, axis: 0}
          - {x: {values: [[0, 3, -2], [1, 0, 0]]}, porder: 0}
          - {x: [3, 70], porder: inf, keepdim: true, asvector: true}
          - {x: [3, 70], porder: -inf}
          - {x: [3, 70], porder: 3.5}
          - {x: [3, 7], porder: -2}
          - {x: [0, 2], porder: -inf, axis: 0}
      frobenius_norm:
        self: x
        p: 2
        dim: wrap_axes(axis, x.rank)[:0] if reduce_all else axis
        keepdim: keep_dim
        samples:
          - {x: [2, 4, 3], axis: [1, 2], keep_dim: false, reduce_all: false}
      l1_norm: {self: x, p: 1, dim: "[]", samples: [{x: [2, 4, 3]}]}
      squared_l2_norm:
        self: x
        p: 2
        dim: "[]"
        with:
          let: {power: 2.0, takes_root: "False"}
          check: {}
        returns: ["unsqueeze(out, 0)"]
        samples: [{x: [2, 4, 3]}]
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

  - op: dist
    doc: The p-norm of x - y.
    dtypes: floating
    compose: phi.p_norm(flatten(x - y), p)
    phi: {dist: {promotion: none}}
    samples:
      - {x: [2, 4, 3], y: [4, 1]}
      - {x: [3, 70], y: [3, 70], p: 1}
      - {x: {values: [1, 2, 3]}, y: {values: [1, 0, 0]}, p: 0}
      - {x: [3, 7], y: [], p: inf}
      - {x: [3, 7], y: [7], p: -inf}
      - {x: [0, 3], y: [3], p: -inf}
      - {x: [3], y: {shape: [3], dtype: f64}}
      - {x: [2, 3], y: [2]}
