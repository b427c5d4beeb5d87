version: 1
operators:
  - op: masked_fill
    doc: self, but value where mask holds. A tensor value has no dimensions.
    dtypes: real
    promote: self.dtype
    masks: [mask]
    memory_format: contiguous
    check:
      mask.dtype.is_bool: mask must be bool, not {mask.dtype}
      value.rank == 0: value must have no dimensions, not {value.rank}
      fits(value, working): value cannot be converted to {working} without overflow
    expr: where(mask, value, self)
    aten:
      masked_fill.Scalar:
      masked_fill.Tensor:
        value: cast_on_device(value, self.dtype)
    phi:
      masked_fill:
        self: x
        value: reshape(value, []) if value.numel == 1 else value
        value_shape: value.shape if value.numel != 1 else []
        promotion: {none: [x, value]}
        with:
          let:
            shape: broadcast_shape(x.shape, mask.shape)
          check:
            mask.dtype.is_bool: mask must be bool, not {mask.dtype}
            broadcasts_to(value_shape, shape):
              value of shape {value_shape} does not broadcast to {shape}
        samples:
          - {x: [2, 3], mask: {shape: [2, 3], dtype: bool}, value: []}
          - {x: [5, 64], mask: {shape: [64], dtype: bool}, value: [1, 1, 1]}
          - {x: [3], mask: {shape: [2, 1], dtype: bool}, value: [3]}
          - {x: [3], mask: {shape: [3], dtype: bool}, value: [2, 3]}
          - {x: [3], mask: {shape: [3], dtype: bool}, value: {shape: [], dtype: f64}}
          - {x: [3], mask: {shape: [3], dtype: u8}, value: []}
    samples:
      - {self: [2, 3], mask: {shape: [2, 3], dtype: bool}, value: 2}
      - {self: [5, 64], mask: {shape: [64], dtype: bool}, value: []}
      - {self: [3], mask: {shape: [2, 1], dtype: bool}, value: {shape: [], dtype: f32}}
      - {self: {shape: [2, 3], stride: [1, 2]}, mask: {shape: [3], dtype: bool}, value: []}
      - {self: [3], mask: {shape: [3], dtype: u8}, value: 2}
      - {self: [3], mask: {shape: [3], dtype: bool}, value: -1.0e+10}
