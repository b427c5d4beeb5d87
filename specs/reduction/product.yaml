version: 1
operators:
  - op: prod
    doc: The product along dim, or of everything. Without dtype, bools and integers give i64.
    dtypes: real
    promote: i64 if common.is_bool or common.is_integer else common
    reduce: {combine: prod}
    aten:
      prod.default: {dim: None}
      prod.dim_int:
