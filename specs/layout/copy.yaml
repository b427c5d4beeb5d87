version: 1
operators:
  - op: copy
    doc: Writes src into self, broadcasting, casting and moving between devices as needed.
    copy: {from: src, like: self}
    aten:
      copy_.default:
      copy_.Tensor: {src: other}

  - op: clone
    doc: A copy of self, by default with its axes in the same order in memory.
    copy: self
    aten: [clone.default]
    samples:
      - {self: [3, 67]}
      - {self: [2, 8, 5, 7], memory_format: channels_last}
      - {self: {shape: [67, 35], stride: [1, 67]}, memory_format: contiguous}
      - {self: {shape: [4, 3], stride: [2, 16]}}
      - {self: {shape: [4, 3], stride: [0, 1]}}

  - op: to_copy
    doc: A copy of self with another dtype, device or memory format.
    copy: self
    aten: [_to_copy.default]
    samples:
      - {self: [3, 67]}
      - {self: [3, 67], dtype: bf16}
      - {self: [3, 67], dtype: i8}
      - {self: [3, 67], dtype: c64}
      - {self: {shape: [2, 8, 3, 3], stride: [72, 1, 24, 8]}, dtype: f16, memory_format: contiguous}
      - {self: [2, 8, 5, 7], memory_format: channels_last}
