version: 1
operators:
  - op: empty_like
    doc: >
      A tensor whose elements are not initialised. It has the shape of self, and by default its
      dtype, device and order of axes.
    create: {like: self}
    aten: [empty_like.default]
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
