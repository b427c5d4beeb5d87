version: 1
operators:
  - op: amax
    doc: The largest element over dim, or over every axis. NaN beats every number.
    dtypes: real
    reduce: {combine: max}
    aten:
      amax.default:
      max.default:
        with:
          promote: promote_types(common, value_or(out.dtype, common))
    phi:
      amax: {self: x, dim: axis}
      max: {self: x, dim: axis}

  - op: amin
    doc: The smallest element over dim, or over every axis. NaN beats every number.
    dtypes: real
    reduce: {combine: min}
    aten:
      amin.default:
      min.default:
        with:
          promote: promote_types(common, value_or(out.dtype, common))
    phi:
      amin: {self: x, dim: axis}
      min: {self: x, dim: axis}
