version: 1
operators:
  - op: sum
    doc: The sum over dim, or over every axis. Bools and integers give i64, unless dtype is given.
    dtypes: real
    promote: i64 if common.is_bool or common.is_integer else common
    reduce: {combine: sum}
    aten: [sum.default, sum.dim_IntList]
    phi:
      sum:
        self: x
        dim: axis
        with: {promote: i64 if common.is_bool or common == i32 else common}

  - op: mean
    doc: The mean over dim, or over every axis. Integers need a floating dtype argument.
    dtypes: floating
    check:
      value_or(dtype, self.dtype).is_floating:
        needs a floating self or dtype; self is {self.dtype} and dtype is {dtype}
    reduce:
      combine: sum
      finish:
        whole: total if working.is_bool else trunc_divide(total, max(count, 1))
        out: total / count if working.is_floating else whole
    aten: [mean.default, mean.dim]
    phi:
      mean:
        self: x
        dim: axis
        with: {dtypes: [bool, i32, i64, floating], check: {}}
      mean_all: {self: x}

  - op: trace
    doc: >
      The sums of the diagonals that axis1 and axis2 span. A positive offset is above the main one.
    dtypes: real
    compose: sum(diagonal(x, offset, axis1, axis2), -1, dtype=x.dtype)
    phi: [trace]
    samples:
      - {x: [3, 4], offset: 0}
      - {x: [4, 2, 5], offset: 1, axis1: 2, axis2: 0}
      - {x: [2, 70, 72], offset: -3, axis1: -2, axis2: -1}
      - {x: [2, 3], offset: 5}
      - {x: [0, 3]}
      - {x: [3, 3], axis1: 1, axis2: -1}
      - {x: [3]}

  - op: reduce_as
    doc: >
      Sums x down to the shape of target, which broadcasts to that of x. Sums of bool and i32 are
      i64.
    dtypes: real
    promote: i64 if x.dtype.is_bool or x.dtype == i32 else x.dtype
    let:
      added: x.rank - target.rank
      axes: d for d in range(x.rank) if d < added or target.shape[d - added] != x.shape[d]
    check:
      broadcasts_to(target.shape, x.shape):
        target of shape {target.shape} does not broadcast to x of shape {x.shape}
    compose: view(sum(x, axes, dtype=working), target.shape) if len(axes) > 0 else clone(x)
    phi: [reduce_as]
    samples:
      - {x: [2, 4, 3], target: [4, 1]}
      - {x: [3, 70], target: {shape: [3, 1], dtype: f64}}
      - {x: [2, 3], target: [2, 3]}
      - {x: [2, 3], target: []}
      - {x: [0, 3], target: [3]}
      - {x: [2, 3], target: [2]}

  - op: partial_sum
    doc: >
      The sum of one range of columns of several matrices. A length of -1 takes all the columns from
      start_index on.
    dtypes: real
    let:
      columns: x[0].shape[1]
      count: columns - start_index if length == -1 else length
    check:
      len(x) > 0 and all(each.rank == 2 and each.shape == x[0].shape for each in x):
        x must hold at least one matrix, and all of one shape
      all(each.dtype == x[0].dtype for each in x): all of x must be {x[0].dtype}
      0 <= start_index < columns and 0 <= count <= columns - start_index:
        start_index {start_index} and length {length} are no range of {columns} columns
    compose: sum(stack([narrow(each, 1, start_index, count) for each in x]), 0, dtype=x[0].dtype)
    phi: [partial_sum]
    samples:
      - {x: [[3, 7], [3, 7], [3, 7]], start_index: 2, length: 4}
      - {x: [[3, 7], [3, 7]], start_index: 1}
      - {x: [[2, 3]]}
      - {x: [[2, 3], [2, 3]], start_index: 1, length: 3}
      - {x: [[2, 3], [2, 3]], start_index: 3}
      - {x: [[2, 3], [2, 4]]}
