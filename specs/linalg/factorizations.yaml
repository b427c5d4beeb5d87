version: 1
operators:
  - op: cholesky_ex
    doc: >
      The lower triangle L with L L^H = self, or with upper L^H. Only that triangle of self is read.
      info is 0, or the order of the first leading minor that is not positive.
    dtypes: [f32, f64, c64, c128]
    check:
      self.rank >= 2 and self.shape[-1] == self.shape[-2]:
        expected square matrices, not shape {self.shape}
    function:
      header: kernels/linalg/factor.h
      call: factor_cholesky(self, upper, check_errors)
    aten: [linalg_cholesky_ex.default]
    samples:
      - {self: {values: [[9, 2, -1], [1, 7, 3], [-2, 1, 8]]}}
      - {self: [2, 0, 0]}
      - {self: {values: [[[4]], [[-1]]]}, check_errors: true}

  - op: cholesky
    doc: As linalg_cholesky_ex, but a matrix that is not positive definite is an error.
    dtypes: [f32, f64, c64, c128]
    compose: linalg_cholesky_ex(self, upper=upper, check_errors=True).L
    aten: [linalg_cholesky.default]
    phi: {cholesky: {self: x}}
    samples:
      - {self: {values: [[9, 2, -1], [1, 7, 3], [-2, 1, 8]]}}
      - {self: {values: [[[4, 1], [1, 3]], [[5, -2], [-2, 6]]]}}
      - {self: {values: [[[4]], [[-1]]]}}
      - {self: [0, 2, 2]}
      - {self: [2, 3]}

  - op: lu_factor_ex
    doc: >
      L below the diagonal and U from it on, where A = P L U and L has ones on its diagonal. Row i
      was swapped with pivots[i], counting from 1. info is 0, or the place of the first zero pivot.
    dtypes: [f32, f64, c64, c128]
    check:
      A.rank >= 2: expected matrices, not shape {A.shape}
    function:
      header: kernels/linalg/factor.h
      call: factor_lu(A, pivot, check_errors)
    aten: [linalg_lu_factor_ex.default]
    phi: {lu: {A: x}}
    samples:
      - {A: {values: [[2, 7, -1], [9, 1, 3], [-2, 1, 8]]}}
      - {A: {values: [[[1, 2], [2, 4]], [[1, 5], [4, 2]]]}}
      - {A: {values: [[1, 7, -1, 2], [6, 1, 3, 5]]}}
      - {A: {values: [[[1, 7], [2, -1], [6, 1]], [[5, 1], [1, 2], [0, 4]]]}}
      - {A: [2, 0, 3]}
      - {A: [3]}

  - op: lu_factor
    doc: As linalg_lu_factor_ex, but a zero pivot is an error.
    dtypes: [f32, f64, c64, c128]
    compose:
      factors: linalg_lu_factor_ex(A, pivot=pivot, check_errors=True)
      LU: factors.LU
      pivots: factors.pivots
    aten: [linalg_lu_factor.default]
    samples:
      - {A: {values: [[2, 7, -1], [9, 1, 3], [-2, 1, 8]]}}
      - {A: {values: [[[4]], [[0]]]}}

  - op: lu_unpack
    doc: >
      P, L and U of an LU factorization. Those that are not asked for are empty, and in Paddle None.
    let:
      order: min(LU_data.shape[-2], LU_data.shape[-1])
      swaps: LU_data.shape[:-2] + [order]
    check:
      LU_data.rank >= 2: expected matrices, not shape {LU_data.shape}
      not unpack_pivots or LU_pivots.dtype == i32 and LU_pivots.shape == swaps:
        the pivots must be i32 of shape {swaps}, not {LU_pivots.dtype} {LU_pivots.shape}
    compose:
      P: lu_permutation(LU_data, LU_pivots) if unpack_pivots else new_empty(LU_data, [0])
      L: >
        with_unit_diagonal(tril(slice(LU_data, -1, 0, order))) if unpack_data
        else new_empty(LU_data, [0])
      U: triu(slice(LU_data, -2, 0, order)) if unpack_data else new_empty(LU_data, [0])
    aten: [lu_unpack.default]
    phi:
      lu_unpack:
        LU_data: x
        LU_pivots: y
        unpack_data: unpack_ludata
        returns:
          - P if unpack_pivots else None
          - L if unpack_ludata else None
          - U if unpack_ludata else None
    samples:
      - {LU_data: [2, 3, 3], LU_pivots: {values: [[2, 3, 3], [3, 2, 3]], dtype: i32}}
      - {LU_data: [4, 2], LU_pivots: {values: [4, 3], dtype: i32}}
      - {LU_data: [2, 5], LU_pivots: {values: [2, 2], dtype: i32}}
      - {LU_data: [2, 0], LU_pivots: {shape: [0], dtype: i32}}

  - op: qr
    doc: >
      A = Q R, with orthonormal columns in Q and an upper triangular R. mode is reduced; complete,
      for a square Q; or r, for which Q is empty, and in Paddle None.
    dtypes: [f32, f64, c64, c128]
    check:
      A.rank >= 2: expected matrices, not shape {A.shape}
      mode == "reduced" or mode == "complete" or mode == "r":
        mode must be reduced, complete or r, not {mode}
    function:
      header: kernels/linalg/factor.h
      call: factor_qr(A, mode == "complete", mode != "r")
    aten: [linalg_qr.default]
    phi: {qr: {A: x, returns: ['None if mode == "r" and x.numel > 0 else Q', R]}}
    samples:
      - {A: {shape: [2, 4, 3], range: [-4, 4]}}
      - {A: [4, 2], mode: complete}
      - {A: [2, 5], mode: reduced}
      - {A: [3, 2], mode: r}
      - {A: [2, 0], mode: complete}
      - {A: [2, 2], mode: raw}

  - op: eigh
    doc: >
      The eigenvalues of Hermitian matrices in ascending order, and their eigenvectors as columns.
      Only the triangle UPLO, L or U, is read.
    dtypes: [f32, f64, c64, c128]
    check:
      A.rank >= 2 and A.shape[-1] == A.shape[-2]: expected square matrices, not shape {A.shape}
      UPLO == "L" or UPLO == "U" or UPLO == "l" or UPLO == "u": UPLO must be L or U, not {UPLO}
    function:
      header: kernels/linalg/factor.h
      call: decompose_hermitian(A, UPLO == "U" or UPLO == "u", compute_v)
    aten: [_linalg_eigh.default]
    phi:
      eigh: {A: x}
      eigvalsh:
        A: x
        UPLO: uplo
        compute_v: not is_test or x.numel == 0
        returns: [eigenvalues, None if is_test and x.numel > 0 else eigenvectors]
    samples:
      - {A: {shape: [2, 3, 3], range: [-4, 4]}}
      - {A: [4, 4], UPLO: U}
      - {A: [0, 0]}
      - {A: [2, 3]}

  - op: eigh_with_vectors
    doc: _linalg_eigh, always with the eigenvectors.
    dtypes: [f32, f64, c64, c128]
    compose: _linalg_eigh(self, UPLO, True)
    aten: [linalg_eigh.default]
    samples:
      - {self: {shape: [2, 3, 3], range: [-4, 4]}, UPLO: U}

  - op: eigvalsh
    doc: The eigenvalues of linalg_eigh.
    dtypes: [f32, f64, c64, c128]
    compose: _linalg_eigh(self, UPLO, False).eigenvalues
    aten: [linalg_eigvalsh.default]
    samples:
      - {self: {shape: [2, 3, 3], range: [-4, 4]}}
      - {self: [4, 4], UPLO: U}
      - {self: [2, 2], UPLO: both}

  - op: eig
    doc: Complex eigenvalues in no set order, and their eigenvectors as columns of length 1.
    dtypes: [f32, f64, c64, c128]
    check:
      self.rank >= 2 and self.shape[-1] == self.shape[-2]:
        expected square matrices, not shape {self.shape}
    function: {header: kernels/linalg/factor.h, call: decompose_general(self)}
    aten: [linalg_eig.default]
    phi: {eig: {self: x}}
    samples:
      - {self: {shape: [2, 3, 3], range: [-4, 4]}}
      - {self: [3, 1, 1]}
      - {self: [0, 2, 2]}
      - {self: [2, 3]}

  - op: eigvals
    doc: The eigenvalues of linalg_eig.
    dtypes: [f32, f64, c64, c128]
    check:
      self.rank >= 2 and self.shape[-1] == self.shape[-2]:
        expected square matrices, not shape {self.shape}
    function: {header: kernels/linalg/factor.h, call: general_eigenvalues(self)}
    aten: [linalg_eigvals.default]
    phi: {eigvals: {self: x}}
    samples:
      - {self: {shape: [2, 3, 3], range: [-4, 4]}}
      - {self: [3, 1, 1]}
      - {self: [0, 0]}
      - {self: [3]}

  - op: svd
    doc: >
      A = U diag(S) Vh, with S descending. With full_matrices, U and Vh are square. The driver gesvd
      keeps a GPU from trying Jacobi's method first.
    dtypes: [f32, f64, c64, c128]
    let:
      method: value_or(driver, "gesvdj")
    check:
      A.rank >= 2: expected matrices, not shape {A.shape}
      method == "gesvd" or method == "gesvdj" or method == "gesvda":
        driver must be gesvd, gesvdj or gesvda, not {driver}
    function:
      header: kernels/linalg/factor.h
      call: decompose_singular(A, full_matrices, compute_uv, method != "gesvd")
    aten: [_linalg_svd.default, linalg_svd.default]
    phi: {svd: {A: x}}
    samples:
      - {A: {shape: [2, 4, 3], range: [-4, 4]}}
      - {A: [2, 5]}
      - {A: [2, 0], full_matrices: false}
      - {A: [3]}

  - op: svdvals
    doc: The singular values, in descending order.
    dtypes: [f32, f64, c64, c128]
    compose: _linalg_svd(A, False, False, driver=driver).S
    aten: [linalg_svdvals.default]
    phi: {svdvals: {A: x}}
    samples:
      - {A: {shape: [2, 4, 3], range: [-4, 4]}}
      - {A: [2, 5]}
      - {A: [0, 2]}
