version: 1
operators:
  - op: cumsum
    doc: The running sum along dim. Bools and integers give i64, unless dtype is given.
    dtypes: [integer, floating]
    promote: i64 if common.is_bool or common.is_integer else common
    scan: sum
    aten: [cumsum.default]

  - op: cumprod
    doc: The running product along dim. Bools and integers give i64, unless dtype is given.
    dtypes: [integer, floating]
    promote: i64 if common.is_bool or common.is_integer else common
    scan: prod
    aten: [cumprod.default]
