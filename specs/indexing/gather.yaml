version: 1
operators:
  - op: gather
    doc: For each element of index, the element of self that it picks along dim.
    gather: {elements: index}
    aten:
      gather.default: {ignore: sparse_grad}
    phi:
      take_along_axis:
        self: arr
        index: indices
        dim: axis
        with:
          check:
            self.rank > 0: arr must have a dimension
          gather: {elements: index, wrap: true}
        samples:
          - {arr: [5, 7], indices: {shape: [4, 9], dtype: i64, range: [-7, 7]}, axis: 1}
          - {arr: [6, 2, 3], indices: {shape: [9, 2, 3], dtype: i64, range: [0, 6]}, axis: 0}
          - {arr: [2, 3], indices: {shape: [0, 2], dtype: i64}, axis: 1}
          - {arr: [2, 3], indices: {values: [[3]], dtype: i64}, axis: 1}
          - {arr: [], indices: {values: 0, dtype: i64}, axis: 0}
      index_sample:
        self: x
        dim: 1
        with:
          check:
            self.rank == 2 and index.rank == 2 and self.shape[0] == index.shape[0]:
              x {self.shape} and index {index.shape} must be matrices with the same rows
        samples:
          - {x: [5, 7], index: {shape: [5, 9], dtype: i64, range: [0, 7]}}
          - {x: [3, 2], index: {shape: [3, 0], dtype: i64}}
          - {x: [1, 2], index: {values: [[-1]], dtype: i64}}
          - {x: [3, 2], index: {values: [[0]], dtype: i64}}
          - {x: [3], index: {values: [0], dtype: i64}}
    samples:
      - {self: [5, 7], dim: 1, index: {shape: [4, 9], dtype: i64, range: [0, 7]}}
      - {self: [65], dim: 0, index: {shape: [700], dtype: i64, range: [0, 65]}}
      - self: [2, 9, 8]
        dim: -2
        index: {shape: [2, 5, 8], stride: [5, 1, 0], dtype: i64, range: [0, 9]}
      - {self: [], dim: 0, index: {values: [0, 0], dtype: i64}}
      - {self: [3], dim: 0, index: {values: 2, dtype: i64}}
      - {self: [2, 3], dim: 0, index: {shape: [0, 7, 2], dtype: i64}}
      - {self: [2, 3], dim: 0, index: {values: [[2]], dtype: i64}}
      - {self: [2, 3], dim: 0, index: {values: [[-1]], dtype: i64}}
      - {self: [2, 3], dim: 0, index: {values: [[0, 0, 0, 0]], dtype: i64}}
      - {self: [2, 3], dim: 0, index: {values: [0], dtype: i64}}
      - {self: [2], dim: 0, index: {values: [0], dtype: f32}}

  - op: index_select
    doc: The slices of self that index picks along dim.
    let:
      step: index.strides if index.rank == 1 else [1]
      indices: as_strided(index, [index.numel], step, index.offset)
    check:
      index.rank <= 1: index must be a vector, but has shape {index.shape}
    gather: {slices: indices}
    aten: [index_select.default]
    phi:
      index_select:
        self: x
        dim: axis
        with:
          let:
            indices: select(index, 1, 0) if index.rank == 2 else index
          check:
            self.rank > 0: x must have a dimension
            index.rank == 1 or index.shape[1:] == [1]:
              index must be a vector or a column, but has shape {index.shape}
          gather: {slices: indices, wrap: true}
        samples:
          - {x: [6, 16], index: {shape: [9], dtype: i64, range: [-6, 6]}}
          - {x: [3, 7, 5], index: {shape: [4, 1], dtype: i64, range: [0, 7]}, axis: -2}
          - {x: [3, 2], index: {shape: [0], dtype: i64}}
          - {x: [3, 2], index: {values: [3], dtype: i64}}
          - {x: [3, 2], index: {values: 1, dtype: i64}}
          - {x: [], index: {values: [0], dtype: i64}}
      gather:
        self: x
        dim: int(axis)
        with:
          let:
            indices: reshape(index, [index.numel]) if index.rank == 2 else index
          check:
            self.rank > 0: x must have a dimension
            index.rank < 2 or index.shape[1:] == [1] or index.shape[1:] == [0]:
              index must be a number, a vector or a column, but has shape {index.shape}
          gather: {slices: indices, wrap: true}
        samples:
          - {x: [6, 16], index: {shape: [9], dtype: i64, range: [-6, 6]}}
          - {x: [3, 7, 5], index: {shape: [4, 1], dtype: i64, range: [-7, 7]}, axis: 1}
          - {x: [3, 7], index: {values: 6, dtype: i64}, axis: -1}
          - {x: [3], index: {values: 1, dtype: i64}}
          - {x: [3, 2], index: {shape: [0], dtype: i64}}
          - {x: [3, 2], index: {values: [3], dtype: i64}}
          - {x: [3, 2], index: {values: [[0, 1]], dtype: i64}}
          - {x: [3, 2], index: {values: [0], dtype: i64}, axis: 2}
          - {x: [], index: {values: 0, dtype: i64}}
    samples:
      - {self: [6, 16], dim: 0, index: {shape: [9], dtype: i64, range: [0, 6]}}
      - {self: [3, 7, 5], dim: 1, index: {shape: [4], dtype: i64, range: [0, 7]}}
      - {self: [3, 7], dim: -1, index: {values: 6, dtype: i64}}
      - {self: [], dim: 0, index: {values: [0], dtype: i64}}
      - {self: [3, 2], dim: 0, index: {shape: [0], dtype: i64}}
      - {self: [], dim: 0, index: {values: [0, 0], dtype: i64}}
      - {self: [3, 2], dim: 0, index: {values: [3], dtype: i64}}
      - {self: [3, 2], dim: 0, index: {values: [[0]], dtype: i64}}

  - op: index
    doc: self[indices], as in NumPy. None keeps an axis whole, and a mask is a host read.
    gather: {per_axis: indices}
    aten: [index.Tensor]
    samples:
      - {self: [6, 8], indices: [{shape: [2, 5], dtype: i64, range: [-6, 6]}]}
      - self: [3, 4, 5]
        indices: [null, {shape: [2, 1], dtype: i64, range: [0, 4]}, {values: [4, -5], dtype: i64}]
      - self: [3, 4, 5, 2]
        indices: [null, {values: [3, 0, 3], dtype: i64}, null, {values: [1], dtype: i32}]
      - self: [2, 3, 2, 3, 4]
        indices:
          - {values: [1, 0], dtype: i64}
          - {values: [[2], [-1]], dtype: i64}
          - {values: 1, dtype: i64}
          - {values: [0, 2], dtype: i64}
      - self: {shape: [4, 3, 2], stride: [1, 4, 12]}
        indices: [null, {values: [2, 0], dtype: i64}]
      - {self: [3, 4, 2], indices: [{shape: [3, 4], dtype: bool}]}
      - {self: [3, 2], indices: [{values: true, dtype: bool}, {values: [2, 0], dtype: i64}]}
      - {self: [3, 2], indices: [{shape: [0], dtype: i64}]}
      - {self: [3, 2], indices: [{values: [-4], dtype: i64}]}
      - {self: [0, 2], indices: [{values: [0], dtype: i64}]}
      - {self: [3, 2], indices: [{shape: [2], dtype: bool}]}
      - {self: [3, 3], indices: [{values: [0, 1], dtype: i64}, {values: [0, 1, 2], dtype: i64}]}
      - {self: [3], indices: [null, {values: [0], dtype: i64}]}

  - op: gather_nd
    doc: The slices of x whose first coordinates lie along the last axis of index.
    let:
      coordinates: unbind(index, -1)
    check:
      index.dtype == i64 or index.dtype == i32: index must be i64 or i32, not {index.dtype}
      index.rank > 0 and index.shape[-1] <= x.rank:
        the last size of index {index.shape} must not exceed the rank of x {x.shape}
    switch: index.shape[-1:] == [0]
    cases:
      false:
        gather: {per_axis: coordinates}
      true:
        let:
          repeated: expand(x, index.shape[:-1] + x.shape)
        copy: {from: repeated, memory_format: contiguous}
    phi: [gather_nd]
    samples:
      - {x: [4, 5, 8], index: {shape: [3, 2, 2], dtype: i64, range: [-4, 4]}}
      - {x: [3, 4, 3, 5], index: {shape: [7, 4], dtype: i64, range: [0, 3]}}
      - {x: [3, 2], index: {values: [1], dtype: i64}}
      - {x: [3, 2], index: {values: [2, -1], dtype: i64}}
      - {x: [3, 2], index: {shape: [2, 0], dtype: i64}}
      - {x: [3, 2], index: {shape: [0, 1], dtype: i64}}
      - {x: [3, 2], index: {values: [[0, 2]], dtype: i64}}
      - {x: [3, 2], index: {values: [[0, 0, 0]], dtype: i64}}
      - {x: [3, 2], index: {values: 0, dtype: i64}}
