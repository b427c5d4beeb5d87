version: 1
operators:
  - op: l2_normalize
    doc: >
      Divides x by sqrt(sum(x * x) + epsilon) along axis. Unless is_test, it also returns that
      divisor.
    dtypes: floating
    tuned: false
    row:
      axes: axis
      keepdim: true
      steps:
        norm: sqrt(sum(x * x) + epsilon)
        out: x / norm
    results: {out: {}, norm: {when: not is_test}}
    memory_format: contiguous
    phi: [norm]
    samples:
      - {x: [3, 40], axis: 1, epsilon: 0.001, is_test: false}
      - {x: [2, 70, 3], axis: -2, epsilon: 0, is_test: false}
      - {x: [2, 0], axis: 1, epsilon: 0.25, is_test: false}

  - op: limit_norm
    doc: >
      Scales down each slice along axis whose p-norm exceeds max_norm, to that norm. clip_by_norm
      takes the whole tensor, with p = 2.
    dtypes: floating
    tuned: false
    row:
      axes: summed
      steps:
        norm: sum(x * x if p == 2 else abs(x) ** p) ** (1 / p)
        out: x * (max_norm / norm if norm > max_norm or (spreads_nan and is_nan(norm)) else 1)
    memory_format: contiguous
    phi:
      renorm:
        summed: removed(range(x.rank), wrap_axis(axis, x.rank))
        spreads_nan: "False"
        samples:
          - {x: [4, 3, 5], p: 2, axis: 1, max_norm: 10}
          - {x: [5, 70], p: 1, axis: 0, max_norm: 140}
          - {x: [3, 4], p: 3.5, axis: -1, max_norm: 3}
          - {x: [5], p: 2, axis: 0, max_norm: 2}
          - {x: [0, 3], p: 2, axis: 0, max_norm: 1}
      clip_by_norm:
        summed: range(x.rank)
        p: 2.0
        spreads_nan: "True"
        with:
          check:
            max_norm > 0: max_norm must be positive, not {max_norm}
        samples:
          - {x: [3, 70], max_norm: 2}
          - {x: [3, 70], max_norm: 100}
          - {x: [], max_norm: 0.125}
          - {x: [3], max_norm: 0}
