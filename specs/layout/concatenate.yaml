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
    samples:
      - {tensors: [[2, 3], [2, 3], [2, 3]], dim: 1}
      - {tensors: [[5, 64], [5, 64]]}
      - {tensors: [[33, 7], [33, 7]], dim: -1}
      - {tensors: [[], []]}
      - {tensors: [[0, 2], [0, 2]], dim: 2}
      - {tensors: [[2], {shape: [2], dtype: f64}]}
      - {tensors: [[2, 3], [3, 2]]}
      - {tensors: [[2], [2]], dim: 2}
