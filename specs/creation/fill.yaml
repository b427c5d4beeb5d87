version: 1
operators:
  - op: empty
    doc: A tensor whose elements are not initialised; by default f32, on the CPU and contiguous.
    create: {shape: size}
    aten: [empty.memory_format]
    samples:
      - {size: [2, 3, 4, 5]}
      - {size: []}
      - {size: [3, 0, 2]}
      - {size: [2, -1]}
      - {size: [2, 3], memory_format: channels_last}

  - op: full
    doc: A tensor that holds fill_value everywhere; by default bool, i64, f32 or c64, as that is.
    create: {shape: size, fill: fill_value}
    aten: [full.default]
    samples:
      - {size: [2, 3]}
      - {size: [], fill_value: -0.0}
      - {size: [0, 3]}
      - {size: [4101], fill_value: nan}
      - {size: [2], fill_value: 1e10}
      - {size: [2], fill_value: 2, dtype: null}
      - {size: [2], fill_value: 0.1, dtype: null}
      - {size: [2], fill_value: true, dtype: null}

  - op: fill
    doc: Every element of self becomes the value, a number that fits its dtype or a 0-dim tensor.
    create: {like: self, fill: value}
    aten:
      fill.Scalar:
      fill_.Tensor:
      copy_.int: {value: other}
      copy_.float: {value: other}
    samples:
      - {self: [2, 3, 4], value: {shape: []}}
      - {self: [2, 3, 4], value: 2}
      - {self: [3, 1367], value: {shape: []}}
      - {self: [3], value: {shape: [], dtype: f64}}
      - {self: [3], value: [3]}
      - {self: [3, 1367], value: -7}
      - {self: [], value: 0.1}
      - {self: [0, 2], value: 1}
      - {self: [3], value: 1e10}
