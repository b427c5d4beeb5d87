version: 1
operators:
  - op: tril
    doc: Each matrix with zeros above a diagonal. Diagonal 0 is the main one, and 1 is above it.
    index:
      at: [row, column]
      keep: column - row <= diagonal
    aten: [tril.default]
    phi:
      tril:
        self: x
        samples:
          - {x: [2, 4, 5]}
          - {x: [33, 67], diagonal: 3}
          - {x: [5, 3], diagonal: -2}
          - {x: [2, 0]}
          - {x: [3]}
    samples:
      - {self: [2, 4, 5]}
      - {self: [33, 67], diagonal: 3}
      - {self: [5, 3], diagonal: -2}
      - {self: [3, 3], diagonal: 9223372036854775807}
      - {self: [2, 0]}
      - {self: [3]}

  - op: triu
    doc: Each matrix with zeros below a diagonal. Diagonal 0 is the main one, and 1 is above it.
    index:
      at: [row, column]
      keep: column - row >= diagonal
    aten: [triu.default]
    phi:
      triu:
        self: x
        samples:
          - {x: [2, 4, 5]}
          - {x: [33, 67], diagonal: 3}
          - {x: [5, 3], diagonal: -2}
          - {x: [2, 0]}
          - {x: [3]}
    samples:
      - {self: [2, 4, 5]}
      - {self: [33, 67], diagonal: 3}
      - {self: [5, 3], diagonal: -2}
      - {self: [0, 2]}
      - {self: [3]}

  - op: fill_diagonal
    doc: >
      A copy of x with value on a diagonal. With wrap, that of a tall matrix starts again after a
      gap of one row. With more than two axes, only wrap reaches its end.
    let:
      # Paddle steps through the elements in row-major order, as rows as long as the second axis.
      width: x.shape[1]
      matrix: reshape(x, [x.numel // max(width, 1), width])
      step: sum(dense_strides(x.shape))
      rows: matrix.shape[0] if wrap else width
      element: cast_number(value, x.dtype)
      shift: max(min(offset, width), -width)
    check:
      x.rank >= 2: x must have at least 2 axes, not {x.shape}
    # One straight run needs no division for each element.
    switch: x.rank == 2 and (not wrap or x.shape[0] <= x.shape[1])
    cases:
      true:
        overwrite:
          region: diagonal(slice(whole, 0, 0, width), shift)
          from: scalar_tensor(element, dtype=x.dtype)
          broadcast: true
          memory_format: contiguous
      false:
        index:
          of: matrix
          at: [row, column]
          keep:
            row >= rows or column - shift >= width or column - shift != -row * width % max(step, 1)
          fill: element
          reshape: x.shape
    phi: [fill_diagonal]
    samples:
      - {x: [7, 3], value: 7}
      - {x: [33, 67], value: 7, offset: 40}
      - {x: [67, 5], value: -1.5, offset: -2, wrap: true}
      - {x: [7, 3], value: 7, offset: 1, wrap: true}
      - {x: [5, 3], value: 7, offset: -1}
      - {x: [3, 3, 3], value: 7, wrap: true}
      - {x: [2, 3, 2], value: 7, offset: 1, wrap: true}
      - {x: [3, 3, 3], value: 7}
      - {x: [0, 2]}
