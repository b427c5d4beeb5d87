version: 1
operators:
  - op: accuracy
    doc: >
      The share of the samples whose label is among their indices, their number, and that of all
      samples. Only the shape and dtype of x, the scores at those indices, count.
    dtypes: floating
    promote: x.dtype
    check:
      x.rank == 2 and indices.shape == x.shape:
        x and indices must be matrices of one shape, not {x.shape} and {indices.shape}
      label.shape == [x.shape[0], 1]: label must have shape {[x.shape[0], 1]}, not {label.shape}
      indices.dtype == i64 and label.dtype == i64:
        indices and label must be i64, not {indices.dtype} and {label.dtype}
    compose:
      correct: sum(any(indices == label, 1), dtype=i32)
      total: new_full(correct, [], x.shape[0])
      accuracy: to(correct / max(x.shape[0], 1), f32)
    phi: [accuracy]
    samples:
      - x: [70, 3]
        indices: {shape: [70, 3], dtype: i64, range: [0, 6]}
        label: {shape: [70, 1], dtype: i64, range: [0, 6]}
      - {x: [2, 1], indices: {values: [[1], [2]], dtype: i64}, label: {values: [1, 2], dtype: i64}}
