version: 1
operators:
  - op: copied
    doc: src, broadcast and cast into a new tensor that is otherwise like self, strides included.
    copy: {from: src, like: self, strides: distinct_strides(self)}
    aten: [copy.default]

  - op: lift_fresh_copy
    doc: A contiguous copy of self.
    copy: {from: self, memory_format: contiguous}
    aten: [lift_fresh_copy.default]

  - op: select_scatter
    doc: A copy of self with src at position index along dim.
    overwrite: {region: "select(whole, dim, index)", from: src}
    aten: [select_scatter.default]
    samples:
      - {self: [2, 3, 4], src: [2, 4], dim: 1, index: 2}
      - {self: [5], src: {shape: [], dtype: f64}, dim: 0, index: -1}
      - {self: {shape: [2, 3], stride: [2, 8]}, src: [3], dim: 0, index: 1}
      - {self: {shape: [2, 3], stride: [0, 1]}, src: [3], dim: 0, index: 1}
      - {self: [2, 3], src: [1], dim: 0, index: 1}
      - {self: [2, 3], src: [3], dim: 0, index: 2}

  - op: slice_scatter
    doc: A copy of self with src in the slice from start up to end along dim.
    overwrite: {region: "slice(whole, dim, start, end, step)", from: src}
    aten: [slice_scatter.default]
    samples:
      - {self: [2, 7, 3], src: [2, 3, 3], dim: 1, start: 1, end: -1, step: 2}
      - {self: [4, 64], src: [4, 64]}
      - {self: [5], src: [0], start: 4, end: 2}
      - {self: [5], src: [2], start: 2}
      - {self: [5], src: [5], step: 0}
