version: 1
operators:
  - op: cat
    doc: Joins tensors along dim, promoting their dtypes. Tensors of shape [0] are skipped.
    concatenate: tensors
    aten: [cat.default]
    phi:
      concat:
        tensors: x
        dim: int(axis)
        with:
          check:
            all(t.dtype == tensors[0].dtype for t in tensors): x must have one dtype
            all(t.rank == tensors[0].rank for t in tensors): x must have one rank
    samples:
      - {tensors: [[2, 3, 4], [2, 1, 4], [2, 5, 4]], dim: 1}
      - {tensors: [[5, 64], [3, 64]]}
      - {tensors: [[33, 7], [33, 64], [33, 1]], dim: -1}
      - {tensors: [[3]]}
      - {tensors: [[2, 0], [2, 3]], dim: 1}
      - {tensors: [[0], [2, 3]], dim: 1}
      - {tensors: [[2], {shape: [3], dtype: i64}]}
      - tensors:
          - {shape: [2, 8, 3, 3], stride: [72, 1, 24, 8]}
          - {shape: [2, 4, 3, 3], stride: [36, 1, 12, 4]}
        dim: 1
      - {tensors: [[2, 3], [2, 4]]}
      - {tensors: [[2, 3], [2, 3]], dim: 2}
      - {tensors: [[], []]}
      - {tensors: [[33, 7], [33, 64]], axis: -1}
      - {tensors: [[2, 0], [2, 3]], axis: 1}
      - {tensors: [[0], [2, 3]]}
      - {tensors: [[2], [3]], axis: 1}

  - op: stack
    doc: Joins tensors of one shape along a new axis dim.
    concatenate: {tensors: tensors, new_axis: true}
    aten: [stack.default]
    phi:
      stack:
        tensors: x
        dim: axis
        with:
          check:
            all(t.dtype == tensors[0].dtype for t in tensors): x must have one dtype
    samples:
      - {tensors: [[2, 3], [2, 3], [2, 3]], dim: 1}
      - {tensors: [[5, 64], [5, 64]]}
      - {tensors: [[33, 7], [33, 7]], dim: -1}
      - {tensors: [[], []]}
      - {tensors: [[0, 2], [0, 2]], dim: 2}
      - {tensors: [[2], {shape: [2], dtype: f64}]}
      - {tensors: [[2, 3], [3, 2]]}
      - {tensors: [[2], [2]], dim: 2}

  - op: partial_concat
    doc: >
      Joins length columns of each matrix, from start_index on. A negative length takes all the
      rest.
    let:
      columns: x[0].shape[1]
      first: slice_bound(start_index, columns)
      taken: length if length >= 0 else columns - first
      parts:
        as_strided(t, [t.shape[0], taken], t.strides, t.offset + first * t.strides[1]) for t in x
    check:
      len(x) > 0 and all(t.rank == 2 and t.shape == x[0].shape for t in x):
        x must hold matrices of one shape
      all(t.dtype == x[0].dtype for t in x): x must have one dtype
      -columns <= start_index < columns and taken <= columns - first:
        start_index {start_index} and length {length} are out of range for {columns} columns
    concatenate: {tensors: parts, axis: 1}
    phi: [partial_concat]
    samples:
      - {x: [[3, 5], [3, 5]], start_index: 1, length: 3}
      - {x: [[33, 64], [33, 64], [33, 64]], start_index: -16}
      - {x: [[2, 3]]}
      - {x: [[2, 3]], start_index: 1, length: 0}
      - {x: [[0, 3], [0, 3]], start_index: 1}
      - {x: [[2, 3]], start_index: 3}
      - {x: [[2, 3]], start_index: 1, length: 5}
      - {x: [[2, 3], [2, 4]]}
      - {x: [[3]]}
