version: 1
operators:
  - op: mm
    doc: The product of two matrices.
    dtypes: [integer, floating]
    check:
      self.rank == 2 and mat2.rank == 2:
        self {self.shape} and mat2 {mat2.shape} must both be matrices
    gemm: mat2
    aten: [mm.default]
    samples:
      - {self: [3, 5], mat2: [5, 4]}
      - {self: {shape: [40, 24], range: [0, 3]}, mat2: {shape: [24, 48], range: [0, 3]}}
      - {self: {shape: [33, 17], range: [0, 3]}, mat2: {shape: [17, 35], range: [0, 3]}}
      - {self: {shape: [4, 3], stride: [0, 0]}, mat2: [3, 2]}
      - {self: [1, 6], mat2: [6, 1]}
      - {self: [3, 0], mat2: [0, 4]}
      - {self: [0, 3], mat2: [3, 4]}
      - {self: [3, 5], mat2: [4, 4]}
      - {self: [5], mat2: [5, 4]}
      - {self: [3, 5], mat2: {shape: [5, 4], dtype: f64}}

  - op: bmm
    doc: The products of two batches of matrices.
    dtypes: [integer, floating]
    check:
      self.rank == 3 and mat2.rank == 3 and self.shape[0] == mat2.shape[0]:
        self {self.shape} and mat2 {mat2.shape} must be batches of equally many matrices
    gemm: mat2
    aten: [bmm.default]
    phi: {bmm: {self: x, mat2: y}}
    samples:
      - {self: [2, 3, 5], mat2: [2, 5, 4]}
      - {self: {shape: [3, 16, 24], range: [0, 3]}, mat2: {shape: [3, 24, 17], range: [0, 3]}}
      - {self: [3, 2, 4], mat2: {shape: [3, 4, 2], stride: [0, 1, 4]}}
      - {self: [2, 3, 0], mat2: [2, 0, 2]}
      - {self: [0, 3, 2], mat2: [0, 2, 2]}
      - {self: [2, 3, 5], mat2: [1, 5, 4]}

  - op: addmm
    doc: beta * self + alpha * (mat1 times mat2). With a beta of 0, self is not read.
    dtypes: [integer, floating]
    check:
      mat1.rank == 2 and mat2.rank == 2:
        mat1 {mat1.shape} and mat2 {mat2.shape} must both be matrices
    gemm: {left: mat1, right: mat2, addend: self}
    aten: [addmm.default]
    phi:
      addmm:
        self: input
        mat1: x
        mat2: y
        with:
          check:
            1 <= input.rank <= 2 and x.rank == 2 and y.rank == 2:
              x {x.shape} and y {y.shape} must be matrices, and input {input.shape} one or a vector
    samples:
      - {self: [3, 4], mat1: {shape: [3, 5], range: [0, 2]}, mat2: {shape: [5, 4], range: [0, 2]}}
      - {self: [48], mat1: {shape: [40, 8], range: [0, 3]}, mat2: {shape: [8, 48], range: [0, 3]}}
      - {self: [3, 1], mat1: [3, 5], mat2: [5, 4]}
      - {self: [], mat1: [3, 5], mat2: [5, 4]}
      - {self: [3, 4], mat1: [3, 5], mat2: [5, 4], beta: 0}
      - {self: [3, 4], mat1: [3, 5], mat2: [5, 4], alpha: 0, beta: 2}
      - {self: [4], mat1: [3, 0], mat2: [0, 4], beta: 3}
      - {self: [3], mat1: [3, 5], mat2: [5, 4]}

  - op: baddbmm
    doc: beta * self + alpha * (batch1 times batch2). With a beta of 0, self is not read.
    dtypes: [integer, floating]
    check:
      batch1.rank == 3 and batch2.rank == 3 and batch1.shape[0] == batch2.shape[0]:
        batch1 {batch1.shape} and batch2 {batch2.shape} must be batches of equally many matrices
    gemm: {left: batch1, right: batch2, addend: self}
    aten: [baddbmm.default]
    phi:
      baddbmm:
        self: unsqueeze(input, 1) if input.rank == 2 else input
        batch1: x
        batch2: y
        with:
          check:
            2 <= input.rank <= 3: input must have 2 or 3 axes, not shape {input.shape}
            x.rank == 3 and y.rank == 3 and x.shape[0] == y.shape[0]:
              x {x.shape} and y {y.shape} must be batches of equally many matrices
        samples:
          - input: [2, 3, 4]
            x: {shape: [2, 3, 5], range: [0, 2]}
            y: {shape: [2, 5, 4], range: [0, 2]}
          - {input: [2, 4], x: [2, 3, 5], y: [2, 5, 4]}
          - {input: [1, 3, 1], x: [2, 3, 5], y: [2, 5, 4], beta: 0}
          - {input: [3, 4], x: [2, 3, 5], y: [2, 5, 4]}
          - {input: [4], x: [2, 3, 5], y: [2, 5, 4]}
      batch_fc:
        self: unsqueeze(bias, 1) if bias.rank == 2 else bias
        batch1: input
        batch2: w
        with:
          check:
            input.rank == 3 and w.rank == 3 and input.shape[0] == w.shape[0]:
              input {input.shape} and w {w.shape} must be batches of equally many matrices
            bias.shape == removed(w.shape, 1):
              bias must have shape {removed(w.shape, 1)}, not {bias.shape}
        samples:
          - {input: [2, 3, 5], w: [2, 5, 4], bias: [2, 4]}
          - {input: [2, 0, 5], w: [2, 5, 4], bias: [2, 4]}
          - {input: [2, 3, 5], w: [2, 5, 4], bias: [4]}
          - {input: [2, 3, 5], w: [1, 5, 4], bias: [1, 4]}
    samples:
      - self: [2, 3, 4]
        batch1: {shape: [2, 3, 5], range: [0, 2]}
        batch2: {shape: [2, 5, 4], range: [0, 2]}
      - {self: [8], batch1: [2, 3, 5], batch2: [2, 5, 8]}
      - {self: [2, 1, 4], batch1: [2, 3, 5], batch2: [2, 5, 4]}
      - {self: [3, 4], batch1: [2, 3, 5], batch2: [2, 5, 4], beta: 0}
      - {self: [3, 4], batch1: [2, 3, 0], batch2: [2, 0, 4], beta: 2}
      - {self: [3, 3, 4], batch1: [2, 3, 5], batch2: [2, 5, 4]}

  - op: mv
    doc: The product of a matrix and a vector.
    dtypes: [integer, floating]
    check:
      self.rank == 2 and vec.rank == 1:
        self {self.shape} must be a matrix and vec {vec.shape} a vector
    gemm: vec
    aten: [mv.default]
    phi: {mv: {self: x}}
    samples:
      - {self: [3, 5], vec: [5]}
      - {self: {shape: [70, 64], range: [0, 3]}, vec: {shape: [64], range: [0, 3]}}
      - {self: [3, 0], vec: [0]}
      - {self: [3, 5], vec: [3]}

  - op: dot
    doc: The sum of the products of two vectors' elements.
    dtypes: [integer, floating]
    check:
      self.rank == 1 and tensor.rank == 1:
        self {self.shape} and tensor {tensor.shape} must both be vectors
    gemm: tensor
    aten: [dot.default]
    samples:
      - {self: [7], tensor: [7]}
      - {self: [5000], tensor: [5000]}
      - {self: [0], tensor: [0]}
      - {self: [3], tensor: [1]}

  - op: matmul
    doc: The matrix product, where leading axes broadcast and a vector is a row or a column.
    dtypes: [integer, floating]
    gemm: other
    aten: [matmul.default]
    phi:
      matmul:
        self: transpose(x, -1, -2) if transpose_x and x.rank > 1 else x
        other: y
        with:
          gemm: {left: self, right: other, transpose_right: transpose_y}
        samples:
          - {x: [2, 4, 4], y: [4, 4]}
          - {x: [2, 5, 3], y: [4, 5], transpose_x: true, transpose_y: true}
          - {x: [5, 1, 2, 3], y: [6, 3, 2]}
          - {x: [5], y: [2, 4, 5], transpose_x: true, transpose_y: true}
          - {x: [5, 3], y: [5], transpose_x: true, transpose_y: true}
          - {x: [5], y: [5]}
          - {x: [3, 0], y: [0, 2]}
          - {x: [], y: [5]}
          - {x: [3, 5], y: [5, 4], transpose_y: true}
          - {x: [3, 5], y: {shape: [5, 4], dtype: f64}}
    samples:
      - {self: [2, 3, 5], other: [5, 4]}
      - {self: [3, 5], other: [2, 5, 4]}
      - {self: [5, 1, 2, 3], other: [6, 3, 2]}
      - {self: [5], other: [2, 5, 4]}
      - {self: [2, 3, 5], other: [5]}
      - {self: [5], other: [5]}
      - {self: [2, 0, 5], other: [5, 4]}
      - {self: [], other: [5]}
      - {self: [2, 3, 5], other: [3, 5, 4]}

  - op: linear
    doc: input times the transpose of weight, plus bias.
    dtypes: [integer, floating]
    check:
      weight.rank <= 2: weight must be a matrix or a vector, but has shape {weight.shape}
    gemm: {right: weight, transpose_right: true, addend: bias}
    aten: [linear.default]
    samples:
      - {input: [2, 3, 5], weight: [4, 5], bias: [4]}
      - {input: {shape: [40, 8], range: [0, 3]}, weight: {shape: [48, 8], range: [0, 3]}, bias: [48]}
      - {input: [5], weight: [4, 5], bias: [4]}
      - {input: [3, 5], weight: [5]}
      - {input: [3, 0], weight: [4, 0], bias: [4]}
      - {input: [3, 5], weight: [5, 4]}
