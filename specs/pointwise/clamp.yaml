version: 1
operators:
  - op: maximum
    doc: The larger of two tensors' elements, or NaN if either is.
    dtypes: real
    expr: max(self, other)
    aten:
      maximum.default:
      clamp_min.Tensor: {other: min}
    phi: {maximum: {self: x, other: y, promotion: floating}}

  - op: minimum
    doc: The smaller of two tensors' elements, or NaN if either is.
    dtypes: real
    expr: min(self, other)
    aten:
      minimum.default:
      clamp_max.Tensor: {other: max}
    phi: {minimum: {self: x, other: y, promotion: floating}}

  - op: clamp
    doc: Raises self to at least min, then lowers it to at most max. NaN in any of them gives NaN.
    dtypes: [integer, floating]
    promote: result_dtype(self, value_or(min, False), value_or(max, False))
    casting: exact
    let:
      min_bound: value_or(min, lowest(working))
      max_bound: value_or(max, highest(working))
    check:
      min is not None or max is not None: min and max cannot both be None
    expr: clamp(self, min_bound, max_bound)
    aten: [clamp.default, clamp_min.default, clamp_max.default]
    phi:
      clip:
        self: x
        min: min if x.dtype.is_floating else cast_number(min, x.dtype)
        max: max if x.dtype.is_floating else cast_number(max, x.dtype)
        with:
          check:
            min_bound <= max_bound: min = {min_bound} must not be above max = {max_bound}
        samples:
          - {min: -1, max: 2}
          - {min: -1.5, max: 2.75}
          - {min: 1.7, max: 1.2}
          - {min: 1, max: 1}
          - {x: {shape: [3], dtype: f32}, min: .nan, max: 1}
    samples:
      - {min: -1, max: 2}
      - {min: 1}
      - {max: 1}
      - {min: .nan}
      - {max: .nan}
      - {max: 1000, self: {shape: [3], dtype: i8}}

  - op: clamp_between_tensors
    doc: Raises self to at least min, then lowers it to at most max. NaN in any of them gives NaN.
    dtypes: real
    check:
      min is not None or max is not None: min and max cannot both be None
      min is None or max is None or not working.is_bool: cannot clamp bools from both sides
    expr:
      raised: self if min is None else max(self, min)
      clamped: raised if max is None else min(raised, max)
    aten: [clamp.Tensor]
    samples:
      - {self: [2, 3], min: [2, 3], max: [2, 3]}
      - {self: [2, 3], min: [3]}
      - {self: [3], max: [2, 1]}
