version: 1
operators:
  - op: sum
    doc: The sum over dim, or over every axis. Bools and integers give i64, unless dtype is given.
    dtypes: real
    promote: i64 if common.is_bool or common.is_integer else common
    reduce: {combine: sum}
    aten: [sum.default, sum.dim_IntList]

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
