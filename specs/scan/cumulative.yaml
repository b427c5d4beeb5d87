version: 1
operators:
  - op: cumsum
    doc: The running sum along dim. Bools and integers give i64, unless dtype is given.
    dtypes: [integer, floating]
    promote: i64 if common.is_bool or common.is_integer else common
    scan: sum
    aten: [cumsum.default]
    phi:
      cumsum:
        self: reshape(x, [x.numel]) if flatten else x
        dim: int(axis)
        with:
          promote: common
          scan: {combine: sum, exclusive: exclusive and x.rank > 0, reverse: reverse}
        samples:
          - {x: [2, 4, 3]}
          - {x: [2, 4, 3], flatten: true, exclusive: true, reverse: true}
          - {x: [3, 700], axis: 1, exclusive: true, reverse: true}
          - {x: [], flatten: true}
          - {x: [], exclusive: true}

  - op: cumprod
    doc: The running product along dim. Bools and integers give i64, unless dtype is given.
    dtypes: [integer, floating]
    promote: i64 if common.is_bool or common.is_integer else common
    scan: prod
    aten: [cumprod.default]
    phi:
      cumprod:
        self: x
        with:
          promote: common
          check:
            x.rank > 0 or dim == 0: dim must be 0 for x with no dimensions, not {dim}
          scan: {combine: prod, exclusive: exclusive and x.rank > 0, reverse: reverse}
        samples:
          - {x: [2, 4, 3], dim: 1}
          - {x: [2, 4, 3], dim: -1, exclusive: true, reverse: true}
          - {x: [], dim: 0, exclusive: true}
