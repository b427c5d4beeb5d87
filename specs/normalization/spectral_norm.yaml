version: 1
operators:
  - op: spectral_norm
    doc: >
      Divides weight by its largest singular value, as a matrix with axis dim for its rows. That is
      estimated by power_iters steps of the power method from u and v, which stay as they are.
    dtypes: floating
    let:
      precise: promote_types(working, f32)
    check:
      2 <= weight.rank <= 5: weight must have 2 to 5 axes, not shape {weight.shape}
      dim == 0 or dim == 1: dim must be 0 or 1, not {dim}
      power_iters >= 0: power_iters must not be negative, but is {power_iters}
      u.numel == weight.shape[dim] and v.numel == product(removed(weight.shape, dim)):
        u {u.shape} and v {v.shape} do not fit weight {weight.shape} with dim {dim}
    compose:
      wide: to(weight, precise)
      matrix: flatten(transpose(wide, 0, dim), 1)
      first: to(flatten(u), precise)
      before: first if power_iters <= 1 else _power_steps(matrix, first, power_iters - 1, eps)
      right: >
        to(flatten(v), precise) if power_iters == 0
        else _unit_product(transpose(matrix, 0, 1), before, eps)
      left: first if power_iters == 0 else _unit_product(matrix, right, eps)
      out: to(wide / dot(left, mv(matrix, right)), working)
    phi: {spectral_norm: {promotion: {none: [weight, u, v]}}}
    samples:
      - weight: {shape: [4, 6], range: [0.5, 2]}
        u: {shape: [4], range: [0.5, 2]}
        v: {shape: [6], range: [0.5, 2]}
      - {weight: [3, 5, 2, 2], u: [5], v: [12], dim: 1, power_iters: 5}
      - weight: {values: [[1, 2], [3, 4]]}
        u: {values: [1, 2]}
        v: {values: [2, 1]}
        power_iters: 0
      - {weight: [2, 3, 1], u: [1], v: [6], dim: 2}
      - {weight: [2, 3], u: [3], v: [2]}

  - op: _power_steps
    doc: A step of phi::spectral_norm. The left singular vector after so many power iterations.
    signature: _power_steps(Tensor matrix, Tensor u, int count, float eps) -> Tensor
    dtypes: [f32, f64]
    iterate:
      start: u
      times: count
      next: _unit_product(matrix, _unit_product(transpose(matrix, 0, 1), previous, eps), eps)
    examples:
      - {matrix: [[2, 0], [0, 1]], u: [1, 1], count: 2, eps: 0, expect: [0.9980526, 0.0623783]}

  - op: _unit_product
    doc: A step of phi::spectral_norm. matrix times vector, divided by its length plus eps.
    signature: _unit_product(Tensor matrix, Tensor vector, float eps) -> Tensor
    dtypes: [f32, f64]
    compose:
      image: mv(matrix, vector)
      out: image / (norm(image, 2) + eps)
    examples:
      - {matrix: [[3, 0], [0, 4]], vector: [1, 1], eps: 5, expect: [0.3, 0.4]}
