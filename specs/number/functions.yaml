version: 1
operators:
  - op: floor_number
    doc: Rounds down to an integer, which must fit 64 bits.
    number: {of: floor, result: int}
    aten: [floor.int, floor.float, floor.Scalar]

  - op: round_number
    doc: Rounds to the nearest whole float, and ties to the even one.
    number: {of: round, result: float, precision: f32}
    aten: [round.int, round.float, round.Scalar]

  - op: sqrt_number
    doc: The square root.
    number: {of: sqrt, result: float, precision: f32}
    aten: [sqrt.int, sqrt.float, sqrt.Scalar]

  - op: exp_number
    doc: e to the power of a.
    number: {of: exp, result: float, precision: f32}
    aten: [exp.int, exp.float, exp.Scalar]

  - op: erf_number
    doc: The error function.
    number: {of: erf, result: float, precision: f32}
    aten: [erf.int, erf.float, erf.Scalar]

  - op: sin_number
    doc: The sine of an angle in radians.
    number: {of: sin, result: float, precision: f32}
    aten: [sin.int, sin.float, sin.Scalar]

  - op: cos_number
    doc: The cosine of an angle in radians.
    number: {of: cos, result: float, precision: f32}
    aten: [cos.int, cos.float, cos.Scalar]

  - op: tanh_number
    doc: The hyperbolic tangent.
    number: {of: tanh, result: float, precision: f32}
    aten: [tanh.int, tanh.float, tanh.Scalar]
