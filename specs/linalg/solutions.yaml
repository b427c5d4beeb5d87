version: 1
operators:
  - op: solve_triangular
    doc: >
      Solves self X = B, or without left X self = B, reading one triangle of self. The batches
      broadcast. A zero on the diagonal gives infinities or NaN.
    dtypes: [f32, f64, c64, c128]
    let:
      sides: expand(B, broadcast_shape(self.shape[:-2], B.shape[:-2]) + B.shape[-2:])
    check:
      self.dtype == B.dtype: the matrix is {self.dtype} but the right-hand side is {B.dtype}
      self.rank >= 2 and self.shape[-1] == self.shape[-2]:
        expected square matrices, not shape {self.shape}
      B.rank >= 2 and B.shape[-2 if left else -1] == self.shape[-1]:
        the right-hand side {B.shape} does not fit the matrix {self.shape}
    compose: triangular_solution(self, sides, upper, unitriangular, "N", left)
    aten: [linalg_solve_triangular.default]
    phi:
      triangular_solve:
        self: x
        B: y
        with:
          compose: >
            triangular_solution(self, sides, upper, unitriangular, "T" if transpose else "N", True)
    samples:
      - {self: {values: [[9, 2, -1], [1, 7, 3], [-2, 1, 8]]}, B: {shape: [2, 3, 3], range: [-4, 4]}}
      - {self: {values: [[[4, 1], [1, 3]], [[5, -2], [-2, 6]]]}, B: [3, 1, 2, 4]}
      - {self: [0, 0], B: [0, 2]}
      - {self: [2, 2], B: [3, 1]}

  - op: cholesky_solve
    doc: Solves A X = self, given the Cholesky factor of A. The batches broadcast.
    dtypes: [f32, f64, c64, c128]
    let:
      sides: expand(self, broadcast_shape(self.shape[:-2], input2.shape[:-2]) + self.shape[-2:])
    check:
      self.dtype == input2.dtype:
        the factor is {input2.dtype} but the right-hand side is {self.dtype}
      input2.rank >= 2 and input2.shape[-1] == input2.shape[-2]:
        expected square factors, not shape {input2.shape}
      self.rank >= 2 and self.shape[-2] == input2.shape[-1]:
        the right-hand side {self.shape} does not fit the factor {input2.shape}
    compose: cholesky_solution(input2, sides, upper)
    aten: [cholesky_solve.default]
    phi: {cholesky_solve: {self: x, input2: y}}
    samples:
      - self: {shape: [2, 3, 4], range: [-4, 4]}
        input2: {values: [[9, 2, -1], [1, 7, 3], [-2, 1, 8]]}
      - {self: [2, 1], input2: {values: [[[4, 1], [1, 3]], [[5, -2], [-2, 6]]]}}
      - {self: [0, 2, 1], input2: [2, 2]}
      - {self: [2], input2: [2, 2]}

  - op: lu_solve
    doc: >
      Solves A X = B, or without left X A = B, given the LU factorization of A. With adjoint, A^H
      stands for A; Paddle's trans is N, T for A^T, or C for A^H. The batches broadcast.
    dtypes: [f32, f64, c64, c128]
    promote: LU.dtype
    let:
      sides: expand(B, broadcast_shape(LU.shape[:-2], B.shape[:-2]) + B.shape[-2:])
    check:
      LU.dtype == B.dtype: the factors are {LU.dtype} but the right-hand side is {B.dtype}
      LU.rank >= 2 and LU.shape[-1] == LU.shape[-2]: expected square factors, not shape {LU.shape}
      pivots.dtype == i32 and pivots.shape == LU.shape[:-1]:
        pivots must be i32 of shape {LU.shape[:-1]}, not {pivots.dtype} {pivots.shape}
      B.rank >= 2 and B.shape[-2 if left else -1] == LU.shape[-1]:
        the right-hand side {B.shape} does not fit the factors {LU.shape}
    compose: lu_solution(LU, pivots, sides, "C" if adjoint else "N", left)
    aten: [linalg_lu_solve.default]
    phi:
      lu_solve:
        LU: lu
        B: b
        with: {compose: "lu_solution(LU, pivots, sides, trans, True)"}
        samples:
          - b: {shape: [3, 4], range: [-4, 4]}
            lu: {values: [[9, 2, -1], [1, 7, 3], [0, -1, 8]]}
            pivots: {values: [2, 3, 3], dtype: i32}
            trans: N
          - b: {shape: [2, 2, 3], dtype: c64}
            lu: {values: [[[4, 1], [1, 3]], [[5, -2], [-1, 6]]], dtype: c64}
            pivots: {values: [[2, 2], [1, 2]], dtype: i32}
            trans: C
          - b: [3, 1]
            lu: {values: [[9, 2, -1], [1, 7, 3], [0, -1, 8]]}
            pivots: {values: [2, 3, 3], dtype: i32}
            trans: T
    samples:
      - LU: {values: [[9, 2, -1], [1, 7, 3], [0, -1, 8]]}
        pivots: {values: [2, 3, 3], dtype: i32}
        B: {shape: [2, 3, 3], range: [-4, 4]}
      - LU: {values: [[[4, 1], [1, 3]], [[5, -2], [-1, 6]]]}
        pivots: {values: [[2, 2], [1, 2]], dtype: i32}
        B: [2, 5]
      - {LU: [2, 2], pivots: {values: [1, 2], dtype: i64}, B: [2, 1]}

  - op: solve_ex
    doc: >
      Solves A X = B, or without left X A = B. The batches broadcast. B is taken for vectors if it
      has one axis, or the shape of A less its last axis. info is linalg_lu_factor_ex's.
    dtypes: [f32, f64, c64, c128]
    let:
      has_vectors: B.rank == 1 or B.shape == A.shape[:-1]
      sides: unsqueeze(B, -1) if has_vectors else B
    check:
      A.dtype == B.dtype: the matrix is {A.dtype} but the right-hand side is {B.dtype}
      A.rank >= 2 and A.shape[-1] == A.shape[-2]: expected square matrices, not shape {A.shape}
      left or not has_vectors: the right-hand side {B.shape} is vectors, which need left
      B.rank >= 1 and sides.shape[-2 if left else -1] == A.shape[-1]:
        the right-hand side {B.shape} does not fit the matrix {A.shape}
    compose:
      factors: linalg_lu_factor_ex(A, check_errors=check_errors)
      solution: linalg_lu_solve(factors.LU, factors.pivots, sides, left=left)
      result: by_columns(squeeze(solution, -1)) if has_vectors else solution
      info: factors.info
    aten: [linalg_solve_ex.default]
    samples:
      - {A: {values: [[2, 7, -1], [9, 1, 3], [-2, 1, 8]]}, B: {shape: [2, 3, 3], range: [-4, 4]}}
      - {A: {values: [[[4]], [[0]]]}, B: [1], check_errors: true}

  - op: solve
    doc: As linalg_solve_ex, but a singular matrix is an error.
    dtypes: [f32, f64, c64, c128]
    compose: linalg_solve_ex(A, B, left=left, check_errors=True).result
    aten: [linalg_solve.default]
    phi: {solve: {A: x, B: y}}
    samples:
      - {A: {values: [[2, 7, -1], [9, 1, 3], [-2, 1, 8]]}, B: {shape: [2, 3, 3], range: [-4, 4]}}
      - {A: {values: [[[4, 1], [1, 3]], [[1, 5], [4, 2]]]}, B: [2]}
      - {A: {values: [[[4, 1], [1, 3]], [[1, 5], [4, 2]]]}, B: [2, 2]}
      - {A: {values: [[[4, 1], [1, 3]], [[1, 5], [4, 2]]]}, B: [3, 1, 2, 4]}
      - {A: {values: [[[4]], [[0]]]}, B: [1]}
      - {A: [0, 0], B: [0]}
      - {A: [2, 2], B: [3]}

  - op: inv_ex
    doc: The inverse. info is linalg_lu_factor_ex's.
    dtypes: [f32, f64, c64, c128]
    check:
      A.rank >= 2 and A.shape[-1] == A.shape[-2]: expected square matrices, not shape {A.shape}
    compose:
      factors: linalg_lu_factor_ex(A, check_errors=check_errors)
      inverse: lu_inverse(factors.LU, factors.pivots)
      info: factors.info
    aten: [linalg_inv_ex.default]
    samples:
      - {A: {values: [[2, 7, -1], [9, 1, 3], [-2, 1, 8]]}}
      - {A: {values: [[[4]], [[0]]]}, check_errors: true}

  - op: inverse
    doc: The inverse. A singular matrix is an error.
    dtypes: [f32, f64, c64, c128]
    compose: linalg_inv_ex(A, check_errors=True).inverse
    aten: [linalg_inv.default]
    phi: {inverse: {A: x}}
    samples:
      - {A: {values: [[2, 7, -1], [9, 1, 3], [-2, 1, 8]]}}
      - {A: {values: [[[4, 1], [1, 3]], [[1, 5], [4, 2]]]}}
      - {A: {values: [[[4]], [[0]]]}}
      - {A: [0, 2, 2]}
      - {A: [2, 3]}

  - op: lstsq
    doc: >
      The shortest X that minimises |x X - y|. The driver gels needs full rank, and gives no rank or
      singular values. gelsd, gelss and gelsy drop singular values up to rcond times the largest.
      residuals has each column's sum of squares if x is tall with full rank, but for gelsy.
    dtypes: [f32, f64, c64, c128]
    let:
      epsilon: epsilon_of(x.dtype)
      cutoff: >
        epsilon / 2 if driver == "gelsd" and not 0 < float(rcond) < 1
        else epsilon if driver == "gelss" and float(rcond) < 0 else max(float(rcond), 0.0)
    check:
      x.dtype == y.dtype: x is {x.dtype} but y is {y.dtype}
      x.rank >= 2 and y.shape[:-1] == x.shape[:-1]:
        x {x.shape} and y {y.shape} must be matrices with the same batch and rows
      driver == "gels" or driver == "gelsd" or driver == "gelss" or driver == "gelsy":
        driver must be gels, gelsd, gelss or gelsy, not {driver}
    switch: driver == "gels"
    cases:
      true:
        compose:
          solution: full_rank_solution(x, y)
          residuals: >
            sum(pow(as_parts(matrix_product(x, solution)) - as_parts(y), 2), [-3, -1])
            if x.shape[-2] > x.shape[-1] else new_empty(x, [0], dtype=to_real(x.dtype))
          rank: None
          singular_values: None
      false:
        compose:
          parts: linalg_svd(x, False)
          is_kept: gt(parts.S, slice(parts.S, -1, 0, 1) * cutoff)
          weights: phi.diag_embed(to(where(is_kept, reciprocal(parts.S), 0), x.dtype))
          projected: matrix_product(weights, matrix_product(adjoint(parts.U), y))
          solution: matrix_product(adjoint(parts.Vh), projected)
          residuals: >
            sum(pow(as_parts(matrix_product(x, solution)) - as_parts(y), 2), [-3, -1])
            if x.shape[-2] > x.shape[-1] and driver != "gelsy" and item(all(is_kept)) != 0
            else new_empty(parts.S, [0])
          rank: sum(is_kept, [-1], dtype=i32)
          singular_values: None if driver == "gelsy" else parts.S
    phi: [lstsq]
    samples:
      - {x: {values: [[2, 7], [9, 1], [-2, 1]]}, y: {shape: [3, 2], range: [-4, 4]}}
      - {x: {values: [[2, 7], [9, 1], [-2, 1]]}, y: [3, 5]}
      - {x: {values: [[2, 7, -1], [9, 1, 3]]}, y: [2, 4]}
      - {x: {values: [[[4, 1], [1, 3]], [[1, 5], [4, 2]]]}, y: [2, 2, 1]}
      - {x: {values: [[2, 7], [9, 1], [-2, 1]]}, y: [3, 4], driver: gelsd}
      - {x: {values: [[2, 7, -1], [9, 1, 3]]}, y: [2, 1], driver: gelss}
      - {x: {values: [[2, 4], [1, 2], [-2, -4]]}, y: [3, 1], rcond: 0.001, driver: gelsd}
      - {x: {values: [[2, 4], [1, 2], [-2, -4]]}, y: [3, 1], rcond: 0.001, driver: gelsy}
      - {x: [3, 2], y: [2, 1]}
