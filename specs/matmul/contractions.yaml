version: 1
operators:
  - op: einsum
    doc: >
      Sums products of the tensors' elements, as an equation in Einstein's notation says. The two
      lists, which only serve Paddle's gradient, are empty.
    dtypes: [integer, floating]
    einsum: equation
    phi:
      einsum: {returns: [out, "[]", "[]"]}
    samples:
      - {x: [[2, 3, 5], [2, 5, 4]], equation: "bij,bjk->kbi"}
      - {x: [[2, 3, 4, 5], [5, 6, 3]], equation: "abcd,deb->aec"}
      - {x: [[2, 3, 4], [4, 5]], equation: "hij,jk->i"}
      - {x: [[2, 3], [1, 4]], equation: "ij,jk->ki"}
      - {x: [[3], [4]], equation: "i,j->ij"}
      - {x: [[4, 3], [4, 3]], equation: "ij,ij->"}
      - {x: [[], []], equation: ",->"}
      - {x: [[2, 3]], equation: "ij->ji"}
      - {x: [[3, 3]], equation: "ii->"}
      - {x: [[3, 2, 3]], equation: "iji->j"}
      - {x: [[3, 2]], equation: "ij->iji"}
      - {x: [[2, 0], [0, 3]], equation: "ij,jk->ik"}
      - {x: [[2, 3], [3, 4]], equation: "Kj, jB"}
      - {x: [[5, 1, 2, 3], [6, 3, 2]], equation: "...ij,...jk->...ik"}
      - {x: [[3, 2, 4, 3]], equation: "i...i"}
      - {x: [[2, 3], [4, 3, 5], [2, 5], [4]], equation: "bm,omn,bn,o->bo"}
      - {x: [[2, 3], [4, 4]], equation: "ij,jk->ik"}
      - {x: [[2]], equation: "i->j"}
      - {x: [[2, 3]], equation: "i->i"}
      - {x: [[2]], equation: "i,i->"}
      - {x: [[2]], equation: "1->"}

  - op: row_dot
    doc: The dot product of two vectors, or that of each row of two matrices.
    dtypes: [integer, floating]
    check:
      1 <= x.rank <= 2 and x.shape == y.shape:
        x {x.shape} and y {y.shape} must be vectors or matrices of one shape
    compose:
      dot(x, y) if x.rank == 1 else view(bmm(unsqueeze(x, 1), unsqueeze(y, 2)), x.shape[:1])
    phi: [dot]
    samples:
      - {x: [3, 7], y: [3, 7]}
      - {x: [500], y: [500]}
      - {x: [2, 0], y: [2, 0]}
      - {x: [1, 3], y: [3]}
      - {x: [2, 2, 2], y: [2, 2, 2]}

  - op: bilinear
    doc: For each row of x and y and each matrix of weight, x times the matrix times y, plus bias.
    dtypes: [integer, floating]
    let:
      wide: promote_types(x.dtype, f32) if x.dtype.is_floating else x.dtype
    check:
      y.dtype == x.dtype and weight.dtype == x.dtype:
        x, y and weight must have one dtype, not {x.dtype}, {y.dtype} and {weight.dtype}
      x.rank == 2 and y.rank == 2 and x.shape[0] == y.shape[0]:
        x {x.shape} and y {y.shape} must be matrices with equally many rows
      weight.shape[1:] == x.shape[1:] + y.shape[1:]:
        weight {weight.shape} does not fit x {x.shape} and y {y.shape}
      bias is None or bias.shape == [1, weight.shape[0]] and bias.dtype == x.dtype:
        bias must be {x.dtype} of shape {[1, weight.shape[0]]}
    einsum: {equation: "'bm,omn,bn->bo'", tensors: "[to(x, wide), to(weight, wide), to(y, wide)]"}
    phi:
      bilinear:
        optional: bias
        returns: ["to(out + bias if bias is not None else out, x.dtype)"]
    samples:
      - {x: [2, 3], y: [2, 5], weight: [4, 3, 5], bias: [1, 4]}
      - {x: [6, 5], y: [6, 2], weight: [3, 5, 2]}
      - {x: [2, 3], y: [2, 5], weight: [4, 3, 5], bias: [4]}
      - {x: [2, 3], y: [1, 5], weight: [4, 3, 5]}
      - {x: [2, 3], y: [2, 5], weight: [4, 5, 3]}

  - op: kron
    doc: The Kronecker product, in which each element of x scales a block that is y.
    dtypes: [integer, floating]
    let:
      rank: max(x.rank, y.rank)
      outer: filled(rank - x.rank, 1) + x.shape
      inner: filled(rank - y.rank, 1) + y.shape
    check:
      x.dtype == y.dtype: x is {x.dtype} but y is {y.dtype}
    compose:
      # With dense factors the products are dense too, and need no copy.
      left: view(contiguous(x), [outer[d // 2] if d % 2 == 0 else 1 for d in range(2 * rank)])
      right: view(contiguous(y), [inner[d // 2] if d % 2 == 1 else 1 for d in range(2 * rank)])
      out: reshape(left * right, [outer[d] * inner[d] for d in range(rank)])
    phi: [kron]
    samples:
      - {x: [2, 3], y: [3, 2]}
      - {x: [2], y: [2, 3, 2]}
      - {x: [], y: []}
      - {x: [0], y: [2, 2]}
      - {x: [2], y: {shape: [2], dtype: f64}}

  - op: multi_dot
    doc: >
      The product of a chain of matrices, in the cheapest order. The first and the last may be
      vectors.
    dtypes: [integer, floating]
    function: {header: kernels/matmul/chain.h, call: multiply_chain(x)}
    phi: [multi_dot]
    samples:
      - {x: [[2, 5], [5, 3], [3, 4]]}
      - {x: [[5, 2], [2, 6], [6, 1], [1, 7], [7, 3]]}
      - {x: [[3], [3, 4], [4]]}
      - {x: [[3], [3, 4]]}
      - {x: [[2, 0], [0, 2], [2, 3]]}
      - {x: [[2, 2]]}
      - {x: [[2, 2], [2], [2, 2]]}
      - {x: [[2, 3], [2, 3]]}

  - op: batched_gemm
    doc: >
      Multiplies groups of batch_sizes rows of lhs, each by its own matrix of rhs. With trans_lhs, rhs
      is one matrix that is cut alike, and each group gives a matrix of the result.
    dtypes: [integer, floating]
    function:
      header: kernels/matmul/groups.h
      call: multiply_groups(lhs, rhs, batch_sizes, trans_lhs, trans_rhs)
    phi: [batched_gemm]
    samples:
      - {lhs: [6, 4], rhs: [3, 4, 4], batch_sizes: [2, 0, 4], trans_lhs: false, trans_rhs: false}
      - {lhs: [6, 4], rhs: [2, 5, 4], batch_sizes: [5, 1], trans_lhs: false, trans_rhs: true}
      - {lhs: [6, 4], rhs: [6, 3], batch_sizes: [2, 4, 0], trans_lhs: true, trans_rhs: false}
      - {lhs: [6, 4], rhs: [2, 4, 5], batch_sizes: [2, 3], trans_lhs: false, trans_rhs: false}
      - {lhs: [6, 4], rhs: [6, 3], batch_sizes: [6], trans_lhs: true, trans_rhs: true}

  - op: fused_gemm_epilogue
    doc: >
      x times y plus bias, then an activation: none, relu, or gelu's tanh form. reserve_space holds
      the rounded values that the activation takes, and is None without one.
    dtypes: floating
    let:
      weight: y if trans_y else transpose(y, 0, 1)
      sums: linear(transpose(x, -1, -2) if trans_x else x, weight, bias)
    check:
      x.rank >= 2 and y.rank == 2: x {x.shape} must have at least 2 axes, and y {y.shape} 2
      bias.shape == [y.shape[0 if trans_y else 1]]: bias {bias.shape} does not fit y {y.shape}
    switch: activation
    cases:
      none: {compose: {out: sums, reserve_space: None}}
      relu: {compose: {out: relu(sums), reserve_space: sums}}
      gelu: {compose: {out: "gelu(sums, approximate='tanh')", reserve_space: sums}}
    phi: [fused_gemm_epilogue]
    samples:
      - {x: [2, 4, 4], y: [4, 4], bias: [4], trans_x: false, trans_y: false, activation: none}
      - {x: [5, 3], y: [4, 5], bias: [4], trans_x: true, trans_y: true, activation: relu}
      - {x: [3, 5], y: [5, 8], bias: [8], trans_x: false, trans_y: false, activation: gelu}
      - {x: [3, 5], y: [5, 4], bias: [1], trans_x: false, trans_y: false, activation: none}
      - {x: [3, 5], y: [5, 4], bias: [4], trans_x: false, trans_y: false, activation: tanh}
