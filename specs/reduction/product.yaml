version: 1
operators:
  - op: prod
    doc: The product along dim, or of everything. Without dtype, bools and integers give i64.
    dtypes: real
    promote: i64 if common.is_bool or common.is_integer else common
    reduce: {combine: prod, axes: axes}
    aten:
      prod.default: {axes: "[]"}
      prod.dim_int: {axes: "[dim]"}
    phi:
      prod:
        self: x
        axes: wrap_axes(axis, x.rank)[:0] if reduce_all else axis  # checked even when unused
        with: {promote: common}
        samples:
          - {x: [2, 4, 3], axis: [1], keepdim: false, reduce_all: false}
          - {x: [2, 4, 3], axis: [0, -1], keepdim: true, reduce_all: false}
