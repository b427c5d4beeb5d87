version: 1
operators:
  - op: logcumsumexp
    doc: >-
      The logarithm of the running sum of exponentials along axis. It starts from the lowest finite
      value.
    promote: floating
    dtypes: floating
    scan: {combine: log_sum_exp, axis: axis}
    phi:
      logcumsumexp:
        x: reshape(x, [x.numel]) if flatten else x
        exclusive: exclusive and x.rank > 0
    samples:
      - {x: [2, 4, 3]}
      - {x: [2, 4, 3], flatten: true, exclusive: true, reverse: true}
      - {x: {values: [1000, -.inf, 1000, -1000, .inf]}}
      - {x: [], exclusive: true}

  - op: running_max
    doc: The largest element so far along dim. NaN stays once it is met.
    signature: running_max(Tensor self, int dim=-1) -> Tensor
    dtypes: [integer, floating]
    scan: max
    examples:
      - {self: [2, 1, 3, 0], expect: [2, 2, 3, 3]}

  - op: cummax
    doc: The largest element so far along axis, and where it last stood.
    dtypes: [integer, floating]
    let:
      along: wrap_axis(axis, x.rank)
      length: x.shape[along] if x.rank > 0 else 1
    check:
      dtype == i64 or dtype == i32: dtype must be i64 or i32, not {dtype}
      fits(length - 1, dtype): "{dtype} cannot hold the indices of {length} elements"
    compose:
      out: running_max(x, axis)
      is_new: logical_or(x == out, isnan(x)) if x.dtype.is_floating else x == out
      positions: >-
        view(arange(length, dtype=dtype, device=x.device),
             [length if d == along else 1 for d in range(x.rank)])
      indices: running_max(positions * is_new, axis)
    phi: [cummax]
    samples:
      - {x: [2, 4, 3]}
      - {x: {values: [1, 1, .nan, 3, .nan, 0]}, dtype: i32}

  - op: running_min
    doc: The smallest element so far along dim. NaN stays once it is met.
    signature: running_min(Tensor self, int dim=-1) -> Tensor
    dtypes: [integer, floating]
    scan: min
    examples:
      - {self: [2, 1, 3, 0], expect: [2, 1, 1, 0]}

  - op: cummin
    doc: The smallest element so far along axis, and where it last stood.
    dtypes: [integer, floating]
    let:
      along: wrap_axis(axis, x.rank)
      length: x.shape[along] if x.rank > 0 else 1
    check:
      dtype == i64 or dtype == i32: dtype must be i64 or i32, not {dtype}
      fits(length - 1, dtype): "{dtype} cannot hold the indices of {length} elements"
    compose:
      out: running_min(x, axis)
      is_new: logical_or(x == out, isnan(x)) if x.dtype.is_floating else x == out
      positions: >-
        view(arange(length, dtype=dtype, device=x.device),
             [length if d == along else 1 for d in range(x.rank)])
      indices: running_max(positions * is_new, axis)
    phi: [cummin]
    samples:
      - {x: [2, 4, 3]}
      - {x: {values: [1, 1, .nan, 3, .nan, 0]}, dtype: i32}
