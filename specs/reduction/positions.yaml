version: 1
operators:
  - op: argmax
    doc: The first position of the largest element along dim, or in the flattened tensor.
    dtypes: [integer, floating]
    reduce: {combine: argmax}
    aten: [argmax.default]
    phi:
      argmax:
        self: x
        dim: None if flatten else int(axis)
        keepdim: keepdims
        index_dtype: dtype
        with:
          let:
            length: self.numel if dim is None or self.rank == 0 else self.shape[dim]
          check:
            index_dtype == i32 or index_dtype == i64: the indices must be i32 or i64, not {index_dtype}
            index_dtype == i64 or length < 2147483648:
              x of shape {self.shape} has positions that do not fit i32
        returns: ["to(unsqueeze(out, 0) if x.rank == 0 and keepdims and not flatten else out, dtype)"]
        samples:
          - {x: [2, 4, 3], axis: 1}
          - {x: [3, 70], axis: -1, dtype: i32}
          - {x: [3, 70], axis: 0, keepdims: true, flatten: true}
          - {x: {values: [[1, 3, 3, 1], [2, 2, 2, 2]]}, axis: 1}
          - {x: [], axis: 0, keepdims: true}

  - op: argmin
    doc: The first position of the smallest element along dim, or in the flattened tensor.
    dtypes: [integer, floating]
    reduce: {combine: argmin}
    aten: [argmin.default]
    phi:
      argmin:
        self: x
        dim: None if flatten else int(axis)
        keepdim: keepdims
        index_dtype: dtype
        with:
          let:
            length: self.numel if dim is None or self.rank == 0 else self.shape[dim]
          check:
            index_dtype == i32 or index_dtype == i64: the indices must be i32 or i64, not {index_dtype}
            index_dtype == i64 or length < 2147483648:
              x of shape {self.shape} has positions that do not fit i32
        returns: ["to(unsqueeze(out, 0) if x.rank == 0 and keepdims and not flatten else out, dtype)"]
        samples:
          - {x: [2, 4, 3], axis: 1}
          - {x: [3, 70], axis: -1, dtype: i32}
          - {x: [3, 70], axis: 0, keepdims: true, flatten: true}
          - {x: {values: [[1, 3, 3, 1], [2, 2, 2, 2]]}, axis: 1}
          - {x: [], axis: 0, keepdims: true}

  - op: max
    doc: The largest element along dim and its first position. NaN beats every number.
    dtypes: real
    reduce:
      combine: argmax
      axes: axes
      finish: {values: total, indices: index}
    aten: {max.dim: {axes: "[dim]"}}
    phi:
      max_with_index:
        self: unsqueeze(x, 0) if x.rank == 0 and keepdim and not flatten else x
        axes: wrap_axes([int(dim)], x.rank)[:0] if flatten else [int(dim)]
        samples:
          - {x: [2, 4, 3], dim: 1}
          - {x: {values: [[1, 3, 3, 1], [2, 2, 2, 2]]}, dim: -1}
          - {x: [3, 70], dim: 0, keepdim: true, flatten: true}
          - {x: [], dim: 0, keepdim: true}
    samples:
      - {self: [2, 4, 3], dim: 1}
      - {self: {values: [[1, 3, 3, 0], [2, 2, 2, 2]]}, dim: 1}
      - {self: {values: [[1, nan, inf, nan], [-inf, -inf, -inf, -inf]]}, dim: 1}

  - op: min
    doc: The smallest element along dim and its first position. NaN beats every number.
    dtypes: real
    reduce:
      combine: argmin
      axes: axes
      finish: {values: total, indices: index}
    aten: {min.dim: {axes: "[dim]"}}
    phi:
      min_with_index:
        self: unsqueeze(x, 0) if x.rank == 0 and keepdim and not flatten else x
        axes: wrap_axes([int(dim)], x.rank)[:0] if flatten else [int(dim)]
        samples:
          - {x: [2, 4, 3], dim: 1}
          - {x: {values: [[1, 3, 3, 1], [2, 2, 2, 2]]}, dim: -1}
          - {x: [3, 70], dim: 0, keepdim: true, flatten: true}
          - {x: [], dim: 0, keepdim: true}
    samples:
      - {self: [2, 4, 3], dim: 1}
      - {self: {values: [[1, 0, 3, 0], [2, 2, 2, 2]]}, dim: 1}
      - {self: {values: [[1, nan, -inf, nan], [inf, inf, inf, inf]]}, dim: 1}
