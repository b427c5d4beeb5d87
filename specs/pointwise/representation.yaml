version: 1
operators:
  - op: isfinite
    doc: Whether x is neither infinite nor NaN.
    dtypes: real
    expr: is_finite(x)
    phi: [isfinite]

  - op: fmax
    doc: The larger of two tensors' elements. NaN gives way to a number.
    dtypes: [integer, floating]
    tuned: false
    expr: where(x >= y or is_nan(y), x, y)
    phi: {fmax: {promotion: floating}}

  - op: fmin
    doc: The smaller of two tensors' elements. NaN gives way to a number.
    dtypes: [integer, floating]
    tuned: false
    expr: where(x <= y or is_nan(y), x, y)
    phi: {fmin: {promotion: floating}}

  - op: heaviside
    doc: 1 where x is positive, y where x is 0, and otherwise 0.
    dtypes: [integer, floating]
    tuned: false
    expr: where(x == 0, y, x > 0)
    phi: {heaviside: {promotion: none}}

  - op: copysign
    doc: The magnitude of x with the sign of y.
    dtypes: real
    numbers: rounded
    tuned: false
    expr: copysign(x, y) if working.is_floating else where(y < 0, -abs(x), abs(x))
    phi: {copysign: {promotion: arithmetic}}

  - op: nextafter
    doc: The value of the dtype that follows x in the direction of y.
    dtypes: floating
    tuned: false
    expr: nextafter(x, y)
    phi: {nextafter: {promotion: floating}}

  - op: round_to_decimals
    doc: Rounds to a multiple of 10 ** -decimals, and ties to the even one. Integers stay.
    dtypes: [integer, floating]
    switch: decimals != 0 and x.dtype.is_floating
    cases:
      false: {compose: round(x)}
      true:
        dtypes: floating
        tuned: false
        let:
          power: 10 ** abs(decimals)
        expr: >
          x if is_inf(x)
          else round(x * power) / power if decimals > 0
          else round(x / power) * power
    phi: [round]
    samples:
      - {}
      - {x: [40], decimals: 1}
      - {x: {values: [0.125, -2.5, 15, 25, 26, -350, .inf, .nan]}, decimals: 2}
      - {x: {values: [4, 15, 25, 26, -35, 120]}, decimals: -1}

  - op: bitwise_left_shift
    doc: Shifts x left by y bits. A count that is negative, or the dtype's width or more, gives 0.
    dtypes: integer
    expr: shift_left(x, y)
    phi: {bitwise_left_shift: {ignore: [is_arithmetic], promotion: none}}

  - op: bitwise_right_shift
    doc: >
      Shifts x right by y bits. Copies of the sign come in if is_arithmetic, and otherwise zeros.
      A negative count shifts every bit out.
    dtypes: integer
    let:
      bits: 8 * element_size(working)
    expr:
      kept_bits: 0 if y < 0 or y > bits else shift_left(1, bits - y) - 1
      shifted: shift_right(x, y) & (-1 if is_arithmetic else kept_bits)
    phi: {bitwise_right_shift: {promotion: none}}
    samples:
      - {is_arithmetic: true}
      - x: {values: [-8, -8, -8, -8, 100, -8, -8, -8]}
        y: {values: [0, 1, 7, 8, 2, 32, 64, -1]}
        is_arithmetic: false

  - op: shard_index
    doc: >
      Each index's position in shard shard_id, when index_num indices are cut into nshards equal
      shards; ignore_value for those of other shards. An index out of range is an error.
    dtypes: [i32, i64]
    let:
      shard_size: ceil_divide(index_num, nshards)
      start: shard_id * shard_size
    check:
      input.rank >= 2 and input.shape[-1] == 1:
        input needs 2 dimensions or more, the last of size 1, not shape {input.shape}
      index_num > 0: index_num must be positive, not {index_num}
      0 <= shard_id < nshards: shard_id = {shard_id} is not one of {nshards} shards
    expr:
      position: checked_index(input, index_num) - start
      sharded: position if 0 <= position < shard_size else ignore_value
    phi: [shard_index]
    samples:
      - {input: {shape: [12, 1], range: [0, 20]}, index_num: 20, nshards: 3, shard_id: 1}
      - {input: {shape: [2, 5, 1], range: [0, 7]}, index_num: 7, nshards: 2, shard_id: 1,
         ignore_value: -5}
      - {input: {values: [[3], [20]]}, index_num: 20, nshards: 2, shard_id: 0}
      - {input: {values: [[3], [-1]]}, index_num: 20, nshards: 2, shard_id: 0}
      - {input: {values: [3, 4]}, index_num: 20, nshards: 2, shard_id: 0}
      - {input: {values: [[3]]}, index_num: 20, nshards: 2, shard_id: 2}
      - {input: {values: [[0]]}, index_num: 0, nshards: 2, shard_id: 0}
