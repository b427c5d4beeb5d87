version: 1
operators:
  - op: silu
    doc: self * sigmoid(self)
    dtypes: floating
    casting: exact
    expr: self * sigmoid(self)
    aten: [silu.default]
    phi:
      silu: {self: x}
      swish: {self: x}

  - op: elu
    doc: scale * self, but scale * alpha * (exp(input_scale * self) - 1) where self is negative.
    dtypes: floating
    casting: exact
    expr: scale * where(self < 0, alpha * expm1(input_scale * self), self)
    aten: [elu.default]
    phi:
      elu: {self: x}
      celu: {self: x, input_scale: 1 / alpha}
      selu: {self: x}
    samples:  # exp magnifies the rounding of a large input_scale * self
      - {self: {shape: [2, 3], range: [-1, 1]}}
      - {self: {values: [0.0, -0.0, 3, -3, -20, -100, .inf, -.inf, .nan]}}

  - op: softplus
    doc: log(1 + exp(beta * self)) / beta, or self where beta * self exceeds threshold.
    dtypes: floating
    casting: exact
    expr: self if beta * self > threshold else log1p(exp(beta * self)) / beta
    aten: [softplus.default]
    phi: {softplus: {self: x}}

  - op: log_sigmoid
    doc: log(sigmoid(self)), accurate in both tails.
    dtypes: floating
    casting: exact
    expr: min(0, self) - log1p(exp(-abs(self)))
    aten: [log_sigmoid.default]
    phi: {logsigmoid: {self: x}}
