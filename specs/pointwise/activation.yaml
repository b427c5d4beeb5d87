version: 1
operators:
  - op: relu
    doc: The negative elements become 0. NaN stays.
    dtypes: [integer, floating]
    casting: exact
    expr: where(self < 0, 0, self)
    aten: [relu.default]
    phi:
      relu:
        self: x
        with:
          expr: where(self > 0, self, 0)  # NaN gives 0

  - op: threshold_backward
    doc: The gradient of relu and threshold; grad_output, but 0 where self <= threshold.
    dtypes: [integer, floating]
    operands: [self, grad_output]  # the result's strides follow self
    expr: where(self <= threshold, 0, grad_output)
    aten: [threshold_backward.default]

  - op: gelu
    doc: self times the normal distribution function of self; approximate is "none" or "tanh".
    dtypes: floating
    casting: exact
    switch: approximate
    cases:
      none:
        expr: self * normal_cdf(self)
      tanh:  # (1 + tanh(u)) / 2 is sigmoid(2 * u)
        expr: self * sigmoid(self * (sqrt(8 / pi) + sqrt(8 / pi) * 0.044715 * self * self))
    aten: [gelu.default]

  - op: gelu_by_flag
    doc: x times the normal distribution function of x, or with approximate its form in tanh.
    dtypes: floating
    compose: gelu(x, approximate="tanh" if approximate else "none")
    phi: [gelu]

  - op: sigmoid
    doc: 1 / (1 + exp(-self)). Integers give f32.
    dtypes: floating
    promote: floating
    expr: sigmoid(self)
    aten: [sigmoid.default]
    phi: {sigmoid: {self: x}}

  - op: tanh
    doc: The hyperbolic tangent. Integers give f32.
    dtypes: floating
    promote: floating
    expr: tanh(self)
    aten: [tanh.default]
    phi: {tanh: {self: x}}
