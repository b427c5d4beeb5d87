version: 1
operators:
  - op: add
    doc: self + alpha * other
    dtypes: real
    check:
      working.is_floating or not alpha.is_floating:
        alpha must be an integer for {working}, not {alpha}
      working.is_bool or not alpha.is_bool: alpha can be a bool only for bool tensors, not {working}
      not alpha.is_complex: alpha must be real, not {alpha}
    expr: self + alpha * other
    aten: [add.Tensor, add.Scalar]
    phi:
      add: {self: x, other: y, promotion: arithmetic}
      increment:
        self: x
        other: value if x.dtype.is_floating else cast_number(value, x.dtype)
        with:
          check:
            x.numel <= 1: x must have one element, not shape {x.shape}
        samples:
          - {x: [1], value: 1.75}
          - {x: [], value: -2.5}
          - {x: [1, 1]}
          - {x: [0]}
          - {x: [2]}

  - op: sub
    doc: self - alpha * other
    dtypes: [integer, floating]
    let:
      minus_alpha: -alpha  # it is this that must fit the dtype
    check:
      not (self.dtype.is_bool or other.dtype.is_bool): cannot subtract with a bool operand
      working.is_floating or not alpha.is_floating:
        alpha must be an integer for {working}, not {alpha}
      alpha.is_integer or alpha.is_floating: alpha must be an integer or a float, not {alpha}
    expr: self + minus_alpha * other
    aten: [sub.Tensor, sub.Scalar]
    phi:
      subtract:
        self: x
        other: y
        promotion: arithmetic
        with:
          check:  # one bool operand is promoted
            not working.is_bool: cannot subtract two bool tensors
        samples:
          - {}
          - {x: {shape: [3], dtype: bool}, y: {shape: [], dtype: i64}}

  - op: mul
    doc: self * other
    dtypes: real
    expr: self * other
    aten: [mul.Tensor, mul.Scalar]
    phi:
      multiply: {self: x, other: y, promotion: arithmetic}
      apply_per_channel_scale:
        self: x
        other: scales
        promotion: none
        with:
          dtypes: floating
          check:
            x.rank == 2: x must have 2 dimensions, not shape {x.shape}
            scales.shape == x.shape[1:]: scales must have shape {x.shape[1:]}, not {scales.shape}
        samples:
          - {x: [3, 16], scales: [16]}
          - {x: [3, 16], scales: [1]}
          - {x: [16], scales: [16]}
