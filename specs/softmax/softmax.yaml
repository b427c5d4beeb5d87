version: 1
operators:
  - op: softmax
    doc: The exponentials of the elements along dim, scaled so that they sum to 1.
    dtypes: floating
    promote: value_or(dtype, self.dtype)
    row:
      peak: max(self)
      power: exp(self - peak)
      out: power / sum(power)
    results: {out: {dtype: working}}
    memory_format: contiguous
    aten:
      softmax.int:
        # A cast that loses nothing is left to the kernel.
        self: >
          self if dtype is None or (self.dtype.is_floating and promote_types(self.dtype, dtype) == dtype)
          else to(self, dtype)
      _softmax.default:
        dtype: f32 if half_to_float else None
        with:
          check:
            dtype is None or self.dtype == f16: half_to_float needs f16, not {self.dtype}
    phi:
      softmax: {self: x, dim: axis}
    samples:
      - {self: [3, 37], dim: 1}
      - {self: [2, 9, 16], dim: -2}
      - {self: [2, 1500], dim: -1}
      - {self: [40, 5], dim: 1}
      - {self: [], dim: 0}
      - {self: [3, 0], dim: 1}
      - {self: [3, 4], dim: 2}
