version: 1
operators:
  - op: det
    doc: The determinant.
    dtypes: [f32, f64, c64, c128]
    check:
      A.rank >= 2 and A.shape[-1] == A.shape[-2]: expected square matrices, not shape {A.shape}
    compose:
      factors: linalg_lu_factor_ex(A)
      out: lu_determinant(factors.LU, factors.pivots)
    aten: [linalg_det.default]
    phi: {det: {A: x}}
    samples:
      - {A: {values: [[2, 7, -1], [9, 1, 3], [-2, 1, 8]]}}
      - {A: {values: [[[1, 2], [2, 4]], [[1, 5], [4, 2]]]}}
      - {A: [2, 0, 0]}
      - {A: [2, 3]}

  - op: slogdet
    doc: >
      The determinant's sign, of magnitude 1 or 0, and the logarithm of its magnitude. Paddle's
      slogdet stacks them.
    dtypes: [f32, f64, c64, c128]
    let:
      factors: linalg_lu_factor_ex(A)
    check:
      A.rank >= 2 and A.shape[-1] == A.shape[-2]: expected square matrices, not shape {A.shape}
    function:
      header: kernels/linalg/solve.h
      call: lu_log_determinant(factors.LU, factors.pivots)
    aten: [linalg_slogdet.default]
    phi:
      slogdet_v2: {A: x}
      slogdet: {A: x, returns: ["stack([sign, to(logabsdet, x.dtype)])"]}
    samples:
      - {A: {values: [[2, 7, -1], [9, 1, 3], [-2, 1, 8]]}}
      - {A: {values: [[[1, 2], [2, 4]], [[1, 5], [4, 2]]]}}
      - {A: [2, 0, 0]}
      - {A: [2, 3]}

  - op: matrix_rank
    doc: >
      How many singular values exceed both atol and rtol times the largest. Without rtol that is
      epsilon times the longer side, or 0 where atol is positive. The tolerances broadcast with the
      batch. With hermitian, only the lower triangle is read.
    dtypes: [f32, f64, c64, c128]
    promote: input.dtype
    let:
      usual: epsilon_of(input.dtype) * max(input.shape[-2], input.shape[-1])
    check:
      input.rank >= 2: expected matrices, not shape {input.shape}
      (atol is None or not atol.dtype.is_complex) and (rtol is None or not rtol.dtype.is_complex):
        the tolerances must be real
    compose:
      values: abs(linalg_eigvalsh(input)) if hermitian else linalg_svdvals(input)
      largest: amax(values, [-1]) if values.shape[-1] > 0 else sum(values, [-1])
      relative: >
        largest * rtol if rtol is not None
        else where(gt(atol, 0), 0, largest * usual) if atol is not None else largest * usual
      bound: maximum(relative, atol) if atol is not None else relative
      out: sum(gt(values, unsqueeze(bound, -1)), [-1])
    aten: [linalg_matrix_rank.atol_rtol_tensor]
    phi:
      matrix_rank_atol_rtol: {input: x, optional: rtol}
    samples:
      - input: {values: [[[1, 2], [2, 4]], [[1, 5], [4, 2]]]}
        atol: {values: [0.5, 5.25], dtype: compute}
        rtol: {values: 0.001, dtype: compute}
      - {input: {values: [[1, 0, 0], [0, 1.0e-9, 0]]}, atol: {values: 0, dtype: compute}, rtol: null}
      - input: {values: [[1, 0, 0], [0, 1.0e-9, 0]]}
        atol: {values: 1.0e-12, dtype: compute}
        rtol: null
      - {input: [2, 3, 0], atol: {values: 0, dtype: compute}, rtol: null}

  - op: matrix_rank_by_numbers
    doc: linalg_matrix_rank, with plain numbers for tolerances.
    dtypes: [f32, f64, c64, c128]
    let:
      usual: epsilon_of(self.dtype) * max(self.shape[-2], self.shape[-1])
      absolute: value_or(atol, 0.0)
    check:
      self.rank >= 2: expected matrices, not shape {self.shape}
    compose: >
      linalg_matrix_rank(self, atol=new_full(self, [], absolute, dtype=f64),
      rtol=new_full(self, [], value_or(rtol, 0.0 if absolute > 0 else usual), dtype=f64),
      hermitian=hermitian)
    aten:
      linalg_matrix_rank.atol_rtol_float:
      linalg_matrix_rank.default: {atol: tol, rtol: 0.0}
    phi:
      matrix_rank:
        self: x
        atol: 0.0 if use_default_tol else tol
        rtol: None if use_default_tol else 0.0
        samples:
          - {x: {values: [[[1, 2], [2, 5]], [[0, 0], [0, 4]]]}, tol: 0.75}
          - {x: {values: [[1, 0, 0], [0, 1.0e-9, 0]]}, tol: 0, use_default_tol: false}
          - {x: {values: [[1, 0, 0], [0, 1.0e-9, 0]]}, tol: 0}
          - {x: [2, 0], tol: 0}
          - {x: [2, 3], tol: 0, hermitian: true}
    samples:
      - {self: {values: [[[1, 2], [2, 5]], [[0, 0], [0, 4]]]}}
      - {self: {values: [[1, 0, 0], [0, 1.0e-9, 0]]}}
      - {self: [3]}

  - op: matrix_rank_above
    doc: >
      How many singular values exceed tol. With Paddle's use_default_tol, they must also exceed
      epsilon times the longer side times the largest.
    dtypes: [f32, f64, c64, c128]
    promote: input.dtype
    let:
      relative: 0.0
    check:
      input.rank >= 2: expected matrices, not shape {input.shape}
    compose: >
      linalg_matrix_rank(input, atol=tol, rtol=new_full(input, [], relative, dtype=f64),
      hermitian=hermitian)
    aten: [linalg_matrix_rank.tol_tensor]
    phi:
      matrix_rank_tol:
        input: x
        tol: atol_tensor
        with:
          let:
            relative: epsilon_of(x.dtype) * max(x.shape[-2], x.shape[-1]) if use_default_tol else 0.0
    samples:
      - input: {values: [[[1, 2], [2, 4]], [[1, 5], [4, 2]]]}
        tol: {values: [0.5, 5.25], dtype: compute}
      - {input: {values: [[1, 0, 0], [0, 1.0e-9, 0]]}, tol: {values: 0, dtype: compute}}

  - op: matrix_power
    doc: The product of n copies of each matrix, or for a negative n of its inverse.
    dtypes: [integer, floating, c64, c128]
    check:
      self.rank >= 2 and self.shape[-1] == self.shape[-2]:
        expected square matrices, not shape {self.shape}
    compose: repeated_product(linalg_inv(self) if n < 0 else self, n)
    aten: [linalg_matrix_power.default]
    phi: {matrix_power: {self: x}}
    samples:
      - {self: {values: [[2, 3, -1], [4, 1, 3], [-2, 1, 5]]}, n: 3}
      - {self: {shape: [2, 3, 3], dtype: c64}, n: 2}
      - {self: [2, 3, 3], n: 0}
      - {self: [3, 3], n: 1}
      - {self: {values: [[[4, 1], [1, 3]], [[1, 5], [4, 2]]]}, n: -1}
      - {self: {values: [[[4, 1], [1, 3]], [[1, 5], [4, 2]]]}, n: -5}
      - {self: {values: [[[4]], [[0]]]}, n: -2}
      - {self: [2, 3], n: 2}

  - op: cross
    doc: >
      The cross products of the vectors along dim, which has size 3. Paddle's axis 9 stands for the
      first axis of that size.
    dtypes: [integer, floating, c64, c128]
    let:
      axis: wrap_axis(dim, self.rank)
      shape: broadcast_shape(self.shape, other.shape)
    check:
      self.dtype == other.dtype: the tensors are {self.dtype} and {other.dtype}
      self.rank == other.rank and self.rank > 0 and self.shape[axis] == 3 and other.shape[axis] == 3:
        the shapes {self.shape} and {other.shape} must have one rank, and size 3 along axis {dim}
    compose: cross_product(expand(self, shape), expand(other, shape), axis)
    aten: [linalg_cross.default]
    phi:
      cross:
        self: x
        other: y
        dim: ([d for d in range(x.rank) if x.shape[d] == 3] + [-1])[0] if axis == 9 else axis
    samples:
      - {self: [3, 4, 3], other: [3, 4, 3]}
      - {self: [2, 3, 5], other: [2, 3, 5], dim: 1}
      - {self: [4, 3], other: [1, 3], dim: 1}
      - {self: [0, 3], other: [0, 3], dim: -1}
      - {self: [2, 2], other: [2, 2], dim: 0}
