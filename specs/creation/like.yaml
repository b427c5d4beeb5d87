version: 1
operators:
  - op: empty_like
    doc: >
      A tensor whose elements are not initialised. It has the shape of self, and by default its
      dtype, device and order of axes.
    create: {like: self}
    aten: [empty_like.default]
    phi:
      empty_like: {self: x, device: place, memory_format: contiguous}
    samples:
      - {self: [2, 8, 3, 3]}
      - {self: {shape: [4, 3], stride: [2, 16]}}
      - {self: []}

  - op: full_like
    doc: >
      A tensor that holds one value everywhere. It has the shape of self, and by default its dtype,
      device and order of axes.
    create: {like: self, fill: fill_value}
    aten:
      full_like.default:
      zeros_like.default: {fill_value: 0}
      ones_like.default: {fill_value: 1}
    phi:
      zeros_like: {self: x, fill_value: 0, device: place, memory_format: contiguous}
      ones_like: {self: x, fill_value: 1, device: place, memory_format: contiguous}
      full_like:
        self: x
        fill_value: value if x.numel > 0 else 0
        device: place
        memory_format: contiguous
        with:
          check:
            to_floating(working) == working or lowest(working) <= fill_value <= highest(working):
              value {fill_value} is out of range for {working}
        samples:
          - {x: [2, 3], value: 1}
          - {x: [], value: 1.5}
          - {x: [0, 3], value: 1e10}
          - {x: [3], value: 1e10}
          - {x: [3], value: -inf, dtype: f32}
          - {x: [3], value: -1, dtype: u8}
    samples:
      - {self: [2, 8, 3, 3]}
      - {self: {shape: [4, 3], stride: [2, 16]}}
      - {self: [0, 3]}
      - {self: [3], fill_value: 1e10}

  - op: new_empty
    doc: A tensor whose elements are not initialised, by default with the dtype and device of self.
    promote: self.dtype
    create: {shape: size}
    aten: [new_empty.default]
    samples:
      - {self: [2], size: [3, 4]}
      - {self: [2], size: []}
      - {self: [2], size: [-1]}

  - op: new_empty_strided
    doc: As new_empty, with these strides.
    promote: self.dtype
    create: {shape: size, strides: stride}
    aten: [new_empty_strided.default]
    samples:
      - {self: [2], size: [3, 4], stride: [1, 5]}
      - {self: [2], size: [3, 4], stride: [1]}

  - op: new_full
    doc: A tensor that holds one value everywhere, by default with the dtype and device of self.
    promote: self.dtype
    create: {shape: size, fill: fill_value}
    aten:
      new_full.default:
      new_zeros.default: {fill_value: 0}
      new_ones.default: {fill_value: 1}
    samples:
      - {self: [2], size: [3, 4]}
      - {self: [0], size: [4101]}
      - {self: [2], size: []}
      - {self: [2], size: [2], fill_value: 1e10}
