version: 1
operators:
  - op: empty_strided
    doc: A tensor with these strides whose elements are not initialised; by default f32, on the CPU.
    create: {shape: size, strides: stride}
    aten: [empty_strided.default]
    samples:
      - {size: [2, 3], stride: [1, 4]}
      - {size: [], stride: []}
      - {size: [0, 3], stride: [5, 2]}
      - {size: [2, 3], stride: [1]}
      - {size: [2], stride: [-1]}
      - {size: [-2], stride: [1]}

  - op: zeros
    doc: A tensor of zeros; by default f32 and on the CPU.
    create: {shape: size, fill: 0.0}
    aten: [zeros.default]
    phi:
      zeros: {size: shape, device: place}
    samples:
      - {size: [2, 3]}
      - {size: []}
      - {size: [0, 3]}
      - {size: [4101], dtype: null}
      - {size: [-1]}

  - op: ones
    doc: A tensor of ones; by default f32 and on the CPU.
    create: {shape: size, fill: 1.0}
    aten: [ones.default]
    phi:
      ones: {size: shape, device: place}
    samples:
      - {size: [2, 3]}
      - {size: []}
      - {size: [4101], dtype: null}

  - op: scalar_tensor
    doc: A tensor with no dimensions that holds s; by default f32 and on the CPU.
    promote: f32
    create: {shape: "[]", fill: s}
    aten: [scalar_tensor.default]
    samples:
      - {s: 2}
      - {s: 2, dtype: null}
      - {s: 300, dtype: u8}
