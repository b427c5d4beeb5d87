version: 1
operators:
  - op: var_mean
    doc: >
      The variance and the mean over dim, or over every axis. The variance divides by the count less
      correction, which is 1 by default.
    dtypes: floating
    let:
      lost: value_or(correction, 1)
    reduce:
      combine: welford
      finish:
        var: where(count > 0, m2 / max(count - lost, 0), nan)
        mean: where(count > 0, mean, nan)
    aten:
      var_mean.correction:
      var_mean.default: {correction: 1 if unbiased else 0}
