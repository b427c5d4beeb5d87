version: 1
operators:
  - op: var
    doc: >
      The variance over dim, or over every axis. It divides by the count less correction, which is 1
      by default.
    dtypes: floating
    promote: value_or(out.dtype, common) if common.is_floating else common
    let:
      lost: float(value_or(correction, 1))
    reduce:
      combine: welford
      finish: where(count > 0, m2 / max(count - lost, 0), nan)
    aten:
      var.correction:
      var.default: {correction: 1 if unbiased else 0}
      var.dim: {correction: 1 if unbiased else 0}
    phi:
      variance: {self: x, dim: axis, correction: 0}

  - op: std
    doc: The standard deviation, which is the square root of var.
    dtypes: floating
    promote: value_or(out.dtype, common) if common.is_floating else common
    let:
      lost: float(value_or(correction, 1))
    reduce:
      combine: welford
      finish: where(count > 0, sqrt(m2 / max(count - lost, 0)), nan)
    aten:
      std.correction:
      std.default: {correction: 1 if unbiased else 0}
      std.dim: {correction: 1 if unbiased else 0}
